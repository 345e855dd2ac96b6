/* Moving a body against its scene's map. sm83/move.s has the Game Boy's shortcut. */
#include "motion.h"

static scn_bool cell_is_solid(MANAGER_ const struct layer *map, scn_count column, scn_count row) {
    const struct override *override = scn__override_find(M_ map, column, row);
    scn_size index = CELL_INDEX(map, column, row);
    uint8_t tile = override ? override->tile : PEEK(map->cells + index, map->bank);
    if (tile >= map->solid_count || !PEEK(map->solid + tile, map->solid_bank)) return 0;
    if (override) return !(override->attributes & SCN_ATTR_HIGH_TILE);
    return !map->attributes || !(PEEK(map->attributes + index, map->bank) & SCN_ATTR_HIGH_TILE);
}

/* Whether the body would meet a solid cell in a column (axis 0) or a row of the map. */
static scn_bool line_is_solid(MANAGER_ const struct layer *map, const struct body *body,
                              uint8_t axis, scn_count line) {
    uint8_t across = !axis;
    scn_coord cell = TO_TILES(body->span[across].at);
    scn_coord last = TO_TILES(body->span[across].at + BODY_EXTENT(body, across) - 1);
    if (cell < 0) cell = 0;
    for (; cell <= last && cell < (scn_coord)map->size[across]; ++cell) {
        if (axis ? cell_is_solid(M_ map, (scn_count)cell, line)
                 : cell_is_solid(M_ map, line, (scn_count)cell))
            return 1;
    }
    return 0;
}

static scn_bool slide_forward(MANAGER_ const struct layer *map, struct body *body, uint8_t axis,
                              play_distance distance) {
    scn_coord extent = BODY_EXTENT(body, axis);
    scn_coord edge = (scn_coord)(body->span[axis].at + extent);
    scn_bool hit = distance > (play_distance)(SCN_MAX_COORD - (play_distance)edge);
    scn_coord goal = hit ? SCN_MAX_COORD : (scn_coord)(edge + (scn_coord)distance);
    scn_coord line = edge > 0 ? (scn_coord)(TO_TILES(edge - 1) + 1) : 0;
    for (; map && line < (scn_coord)map->size[axis] && line * SCN_TILE < goal; ++line) {
        if (!line_is_solid(M_ map, body, axis, (scn_count)line)) continue;
        goal = (scn_coord)(line * SCN_TILE);
        hit = 1;
    }
    body->span[axis].at = (scn_coord)(goal - extent);
    return hit;
}

static scn_bool slide_back(MANAGER_ const struct layer *map, struct body *body, uint8_t axis,
                           scn_coord delta) {
    scn_coord edge = body->span[axis].at;
    scn_bool hit = (play_distance)(0 - (play_distance)delta) >
                   (play_distance)(SCN_MAX_COORD + (play_distance)edge);
    scn_coord goal = hit ? -SCN_MAX_COORD : (scn_coord)(edge + delta);
    scn_coord after = map ? TO_TILES(edge) : 0; /* the line after the next to test */
    if (map && after > (scn_coord)map->size[axis]) after = (scn_coord)map->size[axis];
    for (; after > 0 && after * SCN_TILE > goal; --after) {
        if (!line_is_solid(M_ map, body, axis, (scn_count)(after - 1))) continue;
        goal = (scn_coord)(after * SCN_TILE);
        hit = 1;
    }
    body->span[axis].at = goal;
    return hit;
}

uint8_t scn__body_slide(MANAGER_ struct body *body, const struct layer *map, scn_coord dx,
                        scn_coord dy) {
    uint8_t hits = 0;
    if (dx > 0 && slide_forward(M_ map, body, 0, (play_distance)dx)) hits = SCN_HIT_RIGHT;
    if (dx < 0 && slide_back(M_ map, body, 0, dx)) hits = SCN_HIT_LEFT;
    if (dy > 0 && slide_forward(M_ map, body, 1, (play_distance)dy)) hits |= SCN_HIT_BOTTOM;
    if (dy < 0 && slide_back(M_ map, body, 1, dy)) hits |= SCN_HIT_TOP;
    ASSERT(body->span[0].at >= -SCN_MAX_COORD && body->span[1].at >= -SCN_MAX_COORD);
    return hits;
}

scn_result scn_body_move(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    const struct scenery *scenery = SCENERY(SCENE_OF(n));
    uint8_t hits = scn__body_slide(M_ BODY(n), scenery ? scenery->layers : NULL, dx, dy);
    BODY_MOVED(n);
    return (scn_result)hits;
}

#ifdef __SDCC
void scn__walls_fetch(node_ref scene) {
    PLAY.walls_scene = scene;
    PLAY.walls.size[0] = 0;
    if (SCENERY(scene)) PLAY.walls = SCENERY(scene)->layers[SCN_LAYER_MAP];
}
#endif
