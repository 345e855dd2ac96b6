#include "swarm.h"

struct arena *arena_of(scn_manager *m) {
    return scn_data(m, scn_scene_at(m, 0));
}

static scn_coord read_coord(scn_manager *m, const scn_row *row, const char *column) {
    return (scn_coord)(scn_row_float(m, row, column, 0) * SCN_PIXEL);
}

scn_box area_of(scn_manager *m, const scn_row *row) {
    return (scn_box){read_coord(m, row, "pos_x"), read_coord(m, row, "pos_y"),
                     read_coord(m, row, "width"), read_coord(m, row, "height")};
}

scn_result take_body(scn_manager *m, scn_point at, scn_count size, scn_flags layers,
                     scn_flags mask) {
    scn_obj self = scn_self(m);
    scn_result result = scn_body_set(m, self, size, size, layers, mask);
    return result ? result : scn_body_place(m, self, at.x, at.y);
}

scn_result swarm_prepare(scn_manager *m) {
    if (scn_scene_register(m, SCENE_LOADING, &loading_type) ||
        scn_scene_register(m, SCENE_ARENA, &arena_type) ||
        scn_scene_register(m, SCENE_PAUSE, &pause_type) ||
        scn_scene_register(m, SCENE_GAME_OVER, &game_over_type) ||
        scn_obj_register(m, HERO, &hero_type) || scn_obj_register(m, NEST, &nest_type) ||
        scn_obj_register_packed(m, BAT, &bat_type, 0) ||
        scn_obj_register_packed(m, BEETLE, &beetle_type, 0) ||
        scn_obj_register_packed(m, SHOT, &shot_type, 0) ||
        scn_obj_register_packed(m, GEM, &gem_type, 0))
        return scn_last_error(m);
    return SCN_OK;
}

scn_result swarm_start(scn_manager *m) {
    scn_result result = swarm_prepare(m);
    return result ? result : scn_scene_set(m, scn_scene_create(m, SCENE_LOADING, NULL, 0));
}
