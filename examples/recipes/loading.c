/* A loading screen. docs/recipes.md explains it. STAGE_ROOT is the folder that has StageData. */
#include <scene/backend/headless.h>
#include <scene/scene.h>
#include <scene/stage.h>
#include <stdio.h>

enum { SCENE_LOADING, SCENE_LEVEL };
enum { OBJ_PALM };
enum { BYTES_A_FRAME = 1000 }; /* Few, since this stage is tiny. A game might take 64 KiB. */

static scn_result loading_init(scn_manager *m, void *data) {
    scn_stage_config config = {.struct_size = sizeof config, .name = "Island"};
    scn_stage *stage = data;
    *stage = scn_stage_load(m, &config);
    return *stage ? SCN_OK : scn_last_error(m);
}

static void loading_update(scn_manager *m, void *data) {
    const scn_stage *stage = data;
    scn_result result = scn_load_poll(m, *stage, BYTES_A_FRAME);
    if (result == SCN_OK)
        result = scn_scene_set_deferred(m, scn_scene_create(m, SCENE_LEVEL, stage, sizeof *stage));
    if (result < 0) scn_fail(m, result, scn_last_message(m));
}

static void loading_draw(scn_manager *m, void *data) {
    scn_count progress = scn_load_progress(m, *(scn_stage *)data);
    printf("[%-10.*s]\n", (int)(10 * progress / SCN_PROGRESS_DONE), "##########");
}

static scn_result level_init(scn_manager *m, void *data) {
    return scn_stage_place(m, *(scn_stage *)data, NULL);
}

static void level_destroy(scn_manager *m, void *data) { scn_load_release(m, *(scn_stage *)data); }

static void level_update(scn_manager *m, void *data) {
    printf("the level has %d palms\n", (int)scn_obj_find_by_type(m, OBJ_PALM, NULL, 0));
    scn_quit(m);
}

static const scn_scene_type loading_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(scn_stage),
    .init = loading_init,
    .update = loading_update,
    .draw = loading_draw,
};
static const scn_scene_type level_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(scn_stage),
    .init = level_init,
    .update = level_update,
    .destroy = level_destroy,
};
static const scn_obj_type palm_type = {.struct_size = sizeof(scn_obj_type), .name = "Palm"};

int main(void) {
    scn_headless_config files = {.struct_size = sizeof files, .root = STAGE_ROOT};
    scn_headless *headless = scn_headless_create(&files);
    if (!headless) return 1;
    scn_manager *m = scn_manager_create(NULL);
    scn_backend_set(m, scn_headless_backend(headless));
    scn_obj_register(m, OBJ_PALM, &palm_type);
    scn_scene_register(m, SCENE_LOADING, &loading_type);
    scn_scene_register(m, SCENE_LEVEL, &level_type);
    scn_result result = scn_scene_set(m, scn_scene_create(m, SCENE_LOADING, NULL, 0));
    if (result == SCN_OK) result = scn_run(m);
    if (result != SCN_OK) fprintf(stderr, "%s\n", scn_last_message(m));
    scn_manager_destroy(m);
    scn_headless_destroy(headless);
    return result != SCN_OK;
}
