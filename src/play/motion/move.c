/* Moving a body against its scene's map. sm83/move.s has the Game Boy's shortcut. */
#include "motion.h"

uint16_t scn__ground_tile(MANAGER_ const struct layer *map, scn_coord column, scn_coord row) {
    if ((play_distance)column >= map->size[0] || (play_distance)row >= map->size[1]) return NO_TILE;
    const struct override *override =
        PLAY.override_count ? scn__override_find(M_ map, (scn_count)column, (scn_count)row) : NULL;
    scn_size index = CELL_INDEX(map, (scn_count)column, (scn_count)row);
    uint8_t tile = override ? override->tile : PEEK(map->cells + index, map->bank);
    uint8_t attributes = override          ? override->attributes
                         : map->attributes ? PEEK(map->attributes + index, map->bank)
                                           : 0;
    return tile < map->solid_count && !(attributes & SCN_ATTR_HIGH_TILE) ? tile : NO_TILE;
}

scn_bool scn__cell_stops(MANAGER_ const struct layer *map, scn_coord column, scn_coord row,
                         scn_bool or_platform) {
    uint16_t tile = scn__ground_tile(M_ map, column, row);
    if (tile == NO_TILE) return 0;
    return PEEK(map->solid + tile, map->solid_bank) ||
           (or_platform && map->terrain &&
            (PEEK(map->terrain + tile, map->solid_bank) & SCN_TERRAIN_PLATFORM));
}

/* A move along one axis. Lines of cells lie across it, and lanes along it. */
struct sweep {
    const struct layer *map;
    scn_coord first_lane, last_lane;
    scn_coord rear, front; /* the lines that the body's two edges start in */
    int8_t step;
    uint8_t axis;
};

static scn_bool is_wall(MANAGER_ const struct sweep *sweep, scn_coord line, scn_coord lane,
                        scn_bool or_platform) {
    return sweep->axis ? scn__cell_stops(M_ sweep->map, lane, line, or_platform)
                       : scn__cell_stops(M_ sweep->map, line, lane, or_platform);
}

/* A lane that is solid from end to end of the body is one that it moves along, not into. */
static scn_bool would_go_deeper(MANAGER_ const struct sweep *sweep) {
    scn_bool buried = 1, wall_ahead = 0;
    for (scn_coord lane = sweep->first_lane; lane <= sweep->last_lane; ++lane) {
        if (!is_wall(M_ sweep, sweep->front, lane, 0)) {
            buried = 0;
            continue;
        }
        for (scn_coord line = sweep->rear; line != sweep->front; line += sweep->step)
            if (!is_wall(M_ sweep, line, lane, 0)) return 1;
        wall_ahead |= is_wall(M_ sweep, sweep->front + sweep->step, lane, 0);
    }
    return buried && wall_ahead;
}

static scn_bool line_stops(MANAGER_ const struct sweep *sweep, scn_coord line) {
    for (scn_coord lane = sweep->first_lane; lane <= sweep->last_lane; ++lane)
        if (is_wall(M_ sweep, line, lane, sweep->axis && sweep->step > 0) &&
            !is_wall(M_ sweep, line - sweep->step, lane, 0))
            return 1;
    return 0;
}

/* The first line up to `last` that the body cannot enter: `front` if it cannot move at all, and
 * the one after `last` if nothing stops it. */
static scn_coord first_stop(MANAGER_ struct sweep *sweep, const struct body *body, scn_coord last) {
    uint8_t across = !sweep->axis;
    scn_coord lanes = (scn_coord)sweep->map->size[across];
    scn_coord lines = (scn_coord)sweep->map->size[sweep->axis];
    sweep->first_lane = TO_TILES(body->span[across].at);
    sweep->last_lane = TO_TILES(body->span[across].at + (scn_coord)(BODY_EXTENT(body, across) - 1));
    /* One lane outside the map stands for all. */
    if (sweep->first_lane < -1) sweep->first_lane = -1;
    if (sweep->last_lane > lanes) sweep->last_lane = lanes;
    if (would_go_deeper(M_ sweep)) return sweep->front;
    scn_coord line = sweep->front + sweep->step;
    if (sweep->step > 0) {
        for (line = line < 0 ? 0 : line; line <= last && line < lines; ++line)
            if (line_stops(M_ sweep, line)) return line;
    } else {
        for (line = line < lines ? line : lines - 1; line >= last && line >= 0; --line)
            if (line_stops(M_ sweep, line)) return line;
    }
    return last + sweep->step;
}

static scn_bool slide(MANAGER_ const struct layer *map, struct body *body, uint8_t axis,
                      scn_coord delta) {
    scn_coord *at = &body->span[axis].at;
    scn_coord inner = delta > 0 ? BODY_EXTENT(body, axis) - 1 : 0; /* from `at` to the front */
    scn_coord edge = *at + inner, end = delta > 0 ? SCN_MAX_COORD - 1 : -SCN_MAX_COORD;
    scn_bool hit = delta > 0 ? edge > end - delta : edge < end - delta;
    scn_coord goal = hit ? end : edge + delta;
    if (map) {
        struct sweep sweep = {map, 0, 0, 0, 0, 0, axis};
        sweep.step = delta > 0 ? 1 : -1;
        sweep.front = TO_TILES(edge);
        sweep.rear = TO_TILES(delta > 0 ? *at : *at + (scn_coord)(BODY_EXTENT(body, axis) - 1));
        scn_coord stop = first_stop(M_ & sweep, body, TO_TILES(goal));
        if (stop == sweep.front) return 1;
        if (stop != TO_TILES(goal) + sweep.step) {
            goal = delta > 0 ? stop * SCN_TILE - 1 : (stop + 1) * SCN_TILE;
            hit = 1;
        }
    }
    *at = goal - inner;
    return hit;
}

HOT_PATH uint8_t scn__body_slide(MANAGER_ struct body *body, const struct layer *map, scn_coord dx,
                                 scn_coord dy) {
    uint8_t hits = 0;
    if (dx && slide(M_ map, body, 0, dx)) hits = dx > 0 ? SCN_HIT_RIGHT : SCN_HIT_LEFT;
    if (dy && slide(M_ map, body, 1, dy)) hits |= dy > 0 ? SCN_HIT_BOTTOM : SCN_HIT_TOP;
    ASSERT(body->span[0].at >= -SCN_MAX_COORD && body->span[1].at >= -SCN_MAX_COORD);
    return hits;
}

scn_result scn_body_move(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    uint8_t hits = scn__body_slide(M_ BODY(n), MAP_OF(n), dx, dy);
    BODY_MOVED(n);
    return (scn_result)hits;
}

#ifdef __SDCC
void scn__walls_fetch(node_ref scene) {
    PLAY.walls_scene = scene;
    PLAY.walls.size[0] = 0;
    if (SCENERY(scene)) PLAY.walls = SCENERY(scene)->layers[SCN_LAYER_MAP];
    PLAY.solid_to_terrain = (size_t)PLAY.walls.terrain - (size_t)PLAY.walls.solid;
}
#endif
