/* A pool of bullets. docs/recipes.md explains it. */
#include <scene/play.h>
#include <stdio.h>

enum { SCENE_RANGE };
enum { OBJ_BULLET };
enum { SUBSYSTEM_BULLETS };
enum { LAYER_BULLET = 1, BULLET_COUNT = 3 };

static scn_result bullets_init(scn_manager *m, void *data, const scn_row *row) {
    for (int i = 0; i != BULLET_COUNT; i++) {
        scn_obj bullet = scn_obj_spawn(m, OBJ_BULLET, NULL, 0);
        if (!bullet || scn_body_set(m, bullet, 4, 4, LAYER_BULLET, 0) ||
            scn_group_add(m, scn_self(m), bullet) || scn_obj_kill(m, bullet))
            return scn_last_error(m);
    }
    return SCN_OK;
}

static const scn_obj_type bullets_type = {
    .struct_size = sizeof(scn_obj_type),
    .flags = SCN_OBJ_GROUP,
    .init = bullets_init,
};

static scn_obj fire(scn_manager *m, scn_coord x, scn_coord y) {
    scn_obj bullet = scn_group_find_killed(m, scn_subsystem_get(m, SUBSYSTEM_BULLETS));
    if (!bullet) return 0; /* All are in flight. */
    scn_obj_appear(m, bullet);
    scn_body_place(m, bullet, x, y);
    scn_body_set_velocity(m, bullet, 4 * SCN_PIXEL, 0, SCN_WALL_KILL);
    return bullet;
}

static scn_result range_init(scn_manager *m, void *data) {
    static const uint8_t cells[] = {0, 0, 0, 1};
    static const uint8_t solid[] = {0, 1};
    static const scn_map corridor = {.struct_size = sizeof corridor,
                                     .width = 4,
                                     .height = 1,
                                     .cells = cells,
                                     .solid = solid,
                                     .solid_count = 2};
    return scn_map_set(m, &corridor, 0);
}

static void range_update(scn_manager *m, void *data) {
    printf("frame %d: %s\n", (int)scn_frame(m), fire(m, 0, 0) ? "bang" : "click");
}

static const scn_obj_type bullet_type = {.struct_size = sizeof(scn_obj_type)};
static const scn_scene_type range_type = {
    .struct_size = sizeof(scn_scene_type),
    .init = range_init,
    .update = range_update,
};

int main(void) {
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_BULLET, &bullet_type);
    scn_subsystem_register(m, SUBSYSTEM_BULLETS, &bullets_type);
    scn_scene_register(m, SCENE_RANGE, &range_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_RANGE, NULL, 0));
    for (int frame = 0; frame != 9; frame++) scn_update(m);
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
