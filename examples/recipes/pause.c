/* A pause menu. docs/recipes.md explains it. */
#include <scene/backend/headless.h>
#include <scene/scene.h>
#include <stdio.h>

enum { SCENE_LEVEL, SCENE_PAUSE };

static void level_update(scn_manager *m, void *data) {
    int *time = data;
    printf("the level's time is %d\n", ++*time);
    if (scn_input_pressed(m, 0) & SCN_BUTTON_START)
        scn_scene_push_deferred(m, scn_scene_create(m, SCENE_PAUSE, NULL, 0));
}

static scn_result level_on_message(scn_manager *m, void *data, const scn_message *message) {
    if (message->id == SCN_MSG_COVERED) puts("the music stops");
    if (message->id == SCN_MSG_UNCOVERED) puts("the music goes on");
    return SCN_OK;
}

static void pause_update(scn_manager *m, void *data) {
    uint16_t pressed = scn_input_pressed(m, 0);
    if (pressed & SCN_BUTTON_START) {
        scn_scene_pop_deferred(m);
    } else if (pressed & SCN_BUTTON_SELECT) {
        scn_scene_select(m, scn_scene_at(m, 0)); /* The next call acts on the level. */
        scn_scene_restart_deferred(m, NULL, 0);
    }
}

static const scn_scene_type pause_type = {
    .struct_size = sizeof(scn_scene_type),
    .flags = SCN_SCENE_DRAW_BELOW,
    .update = pause_update,
};

static const scn_scene_type level_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = sizeof(int),
    .update = level_update,
    .on_message = level_on_message,
};

int main(void) {
    static const scn_input_step script[] = {{1, SCN_BUTTON_START}, {30, 0},
                                            {1, SCN_BUTTON_START}, {1, 0},
                                            {1, SCN_BUTTON_START}, {1, SCN_BUTTON_SELECT}};
    scn_headless *headless = scn_headless_create(NULL);
    if (!headless) return 1;
    scn_headless_play(headless, script, 6);
    scn_manager *m = scn_manager_create(NULL);
    scn_backend_set(m, scn_headless_backend(headless));
    scn_scene_register(m, SCENE_LEVEL, &level_type);
    scn_scene_register(m, SCENE_PAUSE, &pause_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_LEVEL, NULL, 0));
    for (int frame = 0; frame != 36; frame++) scn_update(m);
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    scn_headless_destroy(headless);
    return error != SCN_OK;
}
