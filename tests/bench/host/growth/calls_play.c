/* Bodies, sprites, the camera and the map. */
#include "growth.h"

static scn_obj found[4];

LOOP(scn_body_set, m, OBJ, 10, 10, 1, 1)
LOOP(scn_body_place, m, OBJ, box_of(i).y, box_of(i).x)
LOOP(scn_body_move, m, OBJ, 3 * SCN_TILE, SCN_TILE)
LOOP(scn_body_x, m, OBJ)
LOOP(scn_body_y, m, OBJ)
LOOP(scn_body_dx, m, OBJ)
LOOP(scn_body_dy, m, OBJ)
LOOP(scn_sprite_set, m, OBJ, 0, 0, 2, 0)
LOOP(scn_camera_follow, m, OBJ)
LOOP_WITH(scn_body_remove, "", UPDATES, NULL) { scn_body_remove(m, OBJ); }

LOOP_WITH(scn_body_set_velocity, "", UPDATES, NULL) {
    scn_body_set_velocity(m, OBJ, 100, 0, SCN_WALL_BOUNCE);
}

LOOP_WITH(scn_body_find, "", 0, NULL) {
    const scn_box box = box_of(i);
    scn_body_find(m, &box, 1, found, 4);
}

LOOP_WITH(scn_body_find, " after each move", 0, NULL) {
    const scn_box box = box_of(i);
    scn_body_move(m, OBJ, 3 * SCN_TILE, SCN_TILE);
    scn_body_find(m, &box, 1, found, 4);
}

LOOP(scn_body_find_nearest, m, box_of(i).x, box_of(i).y, SCN_MAX_COORD, 1, found, 1)

#define CELL i % MAP_SIZE, i / MAP_SIZE

LOOP(scn_map_tile, m, CELL)
LOOP(scn_tileset_load, m, (uint8_t)(i % SCN_MAX_TILESETS), &sprites, 0)

LOOP_WITH(scn_map_set_tile, " and back", 0, NULL) {
    scn_map_set_tile(m, CELL, 2, 0);
    scn_map_set_tile(m, CELL, i % 5 == 0, 0);
}

static const scn_animation_step blink[] = {{0, 2}, {1, 2}, {SCN_ANIMATION_LOOP, 0}};

LOOP(scn_body_set_walk, m, OBJ, 1, 16, SCN_WALK_TURN_AT_LEDGES)
LOOP(scn_body_hits, m, OBJ)
LOOP(scn_body_terrain, m, OBJ, 0, 1)
LOOP(scn_body_drop, m, OBJ)
LOOP(scn_sprite_play, m, OBJ, 0, blink, 0, 0)
LOOP(scn_sprite_ended, m, OBJ)
LOOP(scn_stream_left, m, OBJ)
