/* What lies under a body, and the way down through a platform. */
#include "motion.h"

/* The cells of the map that a span covers once it has moved. With none, `last` is below `first`. */
struct cell_range {
    scn_coord first, last;
};

static void find_cells(struct cell_range *range, const struct span *span, scn_coord offset,
                       scn_count size) {
    /* Tiles and the rest are added apart, since the whole sum could overflow. */
    scn_coord tiles = (scn_coord)(TO_TILES(span->at) + TO_TILES(offset));
    scn_coord rest = (scn_coord)((span->at & (SCN_TILE - 1)) + (offset & (SCN_TILE - 1)));
    range->first = (scn_coord)(tiles + TO_TILES(rest));
    range->last = (scn_coord)(tiles + TO_TILES(rest + (scn_coord)(span->size * SCN_PIXEL) - 1));
    if (range->first < 0) range->first = 0;
    if (range->last >= (scn_coord)size) range->last = (scn_coord)(size - 1);
}

uint8_t scn_body_terrain(scn_manager *m, scn_obj obj, scn_coord dx, scn_coord dy) {
    node_ref n = scn__body_owner(M_ obj, 0);
    const struct layer *map = n ? MAP_OF(n) : NULL;
    if (!map || !map->terrain) return 0;
    struct cell_range columns, rows;
    find_cells(&columns, &BODY(n)->span[0], dx, map->size[0]);
    find_cells(&rows, &BODY(n)->span[1], dy, map->size[1]);
    uint8_t bits = 0;
    for (scn_coord row = rows.first; row <= rows.last; ++row) {
        for (scn_coord column = columns.first; column <= columns.last; ++column) {
            uint16_t tile = scn__ground_tile(M_ map, column, row);
            if (tile != NO_TILE) bits |= PEEK(map->terrain + tile, map->solid_bank);
        }
    }
    return bits;
}

scn_result scn_body_drop(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    const struct layer *map = MAP_OF(n);
    struct layer walls;
    if (map) {
        walls = *map;
        walls.terrain = NULL;
    }
    uint8_t hits = scn__body_slide(M_ BODY(n), map ? &walls : NULL, 0, 1);
    BODY_MOVED(n);
    FORGET_FOOTING(n);
    return (scn_result)hits;
}
