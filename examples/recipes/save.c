/* Save and quit. docs/recipes.md explains it. */
#include <scene/save.h>
#include <scene/scene.h>
#include <stdio.h>

enum { SCENE_FARM };
enum { OBJ_HEN };
enum { MSG_LAY };

struct hen {
    int32_t eggs;
};

static scn_result hen_init(scn_manager *m, void *data, const scn_row *row) {
    return scn_post_after(m, scn_self(m), MSG_LAY, NULL, 0, 60, 60) ? SCN_OK : scn_last_error(m);
}

static scn_result hen_on_message(scn_manager *m, void *data, const scn_message *message) {
    struct hen *hen = data;
    printf("frame %d: egg %d\n", (int)scn_frame(m), (int)++hen->eggs);
    return SCN_OK;
}

static const scn_obj_type hen_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Hen",
    .data_size = sizeof(struct hen),
    .flags = SCN_OBJ_PLAIN_DATA,
    .init = hen_init,
    .on_message = hen_on_message,
};

static scn_result farm_init(scn_manager *m, void *data) {
    return scn_obj_spawn(m, OBJ_HEN, NULL, 0) ? SCN_OK : scn_last_error(m);
}

static void farm_update(scn_manager *m, void *data) {
    if (scn_frame(m) % 100 == 0) scn_quit(m);
}

static const scn_scene_type farm_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "Farm",
    .init = farm_init,
    .update = farm_update,
};

static scn_bool write_bytes(void *file, const void *bytes, scn_size size) {
    return fwrite(bytes, 1, size, file) == size;
}

/* Goes on from `saved` if it has a size, and writes the game to `file` when the player quits. */
static scn_result play(const void *saved, scn_size size, FILE *file) {
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_HEN, &hen_type);
    scn_scene_register(m, SCENE_FARM, &farm_type);
    scn_result result = size ? scn_save_load(m, NULL, saved, size)
                             : scn_scene_set(m, scn_scene_create(m, SCENE_FARM, NULL, 0));
    if (result == SCN_OK) result = scn_run(m);

    scn_save_config config = {.struct_size = sizeof config, .write = write_bytes, .user = file};
    if (result == SCN_OK) result = scn_save_write(m, &config);
    if (result == SCN_OK) printf("frame %d: saved\n", (int)scn_frame(m));
    if (result != SCN_OK) fprintf(stderr, "%s\n", scn_last_message(m));
    scn_manager_destroy(m);
    return result;
}

int main(void) {
    static char saved[4096];
    size_t size = 0;
    for (int evening = 0; evening != 2; evening++) {
        FILE *file = tmpfile();
        if (!file) return perror("the save"), 1;
        scn_result result = play(saved, (scn_size)size, file);
        rewind(file);
        size = fread(saved, 1, sizeof saved, file);
        if (fclose(file) != 0 || result != SCN_OK) return 1;
    }
    return 0;
}
