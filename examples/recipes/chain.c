/* A chain of explosions. docs/recipes.md explains it. */
#include <scene/scene.h>
#include <stdio.h>
#include <stdlib.h>

enum { SCENE_YARD };
enum { OBJ_BARREL };
enum { SUBSYSTEM_BARRELS };
enum { MSG_BLAST, MSG_EXPLODE };
enum { REACH = 24, FUSE_FRAMES = 6 };

struct barrel {
    int x;
    scn_timer fuse;
};

static scn_result barrel_init(scn_manager *m, void *data, const scn_row *row) {
    return scn_group_add(m, scn_subsystem_get(m, SUBSYSTEM_BARRELS), scn_self(m));
}

static scn_result barrel_on_message(scn_manager *m, void *data, const scn_message *message) {
    struct barrel *barrel = data;
    if (message->id == MSG_BLAST) {
        const int *x = message->payload;
        if (!barrel->fuse && abs(barrel->x - *x) <= REACH)
            barrel->fuse = scn_post_after(m, scn_self(m), MSG_EXPLODE, NULL, 0, FUSE_FRAMES, 0);
    } else if (message->id == MSG_EXPLODE) {
        printf("frame %d: the barrel at %d explodes\n", (int)scn_frame(m), barrel->x);
        scn_obj_remove_deferred(m, scn_self(m));
        scn_group_send_all(m, scn_subsystem_get(m, SUBSYSTEM_BARRELS), MSG_BLAST, &barrel->x,
                           sizeof barrel->x);
    }
    return SCN_OK;
}

static const scn_obj_type barrel_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(struct barrel),
    .init = barrel_init,
    .on_message = barrel_on_message,
};
static const scn_obj_type barrels_type = {.struct_size = sizeof(scn_obj_type),
                                          .flags = SCN_OBJ_GROUP};
static const scn_scene_type yard_type = {.struct_size = sizeof(scn_scene_type)};

int main(void) {
    static const struct barrel barrels[] = {{.x = 0}, {.x = 10}, {.x = 20}, {.x = 40}, {.x = 90}};
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_BARREL, &barrel_type);
    scn_subsystem_register(m, SUBSYSTEM_BARRELS, &barrels_type);
    scn_scene_register(m, SCENE_YARD, &yard_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_YARD, NULL, 0));
    scn_obj first = scn_obj_spawn(m, OBJ_BARREL, barrels, sizeof *barrels);
    for (int i = 1; i != 5; i++) scn_obj_spawn(m, OBJ_BARREL, &barrels[i], sizeof *barrels);
    scn_post(m, first, MSG_EXPLODE, NULL, 0);
    for (int frame = 0; frame != 60; frame++) scn_update(m);
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
