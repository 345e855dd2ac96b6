/* Writing cells to the backend, and keeping the map under the camera. */
#include "picture.h"

static void paint_override(MANAGER_ const struct override *override) {
    CELLS.column = override->column % 32;
    CELLS.row = override->row % 32;
    CELLS.width = CELLS.height = 1;
    CELLS.tiles = &override->tile;
    CELLS.attributes = &override->attributes;
    SCREEN.write_cells(SCREEN.picture_user, &CELLS);
}

void scn__paint_area(MANAGER_ const struct layer *layer) {
    scn_size index = CELL_INDEX(layer, AREA.column, AREA.row);
    CELLS.tiles = layer->cells + index;
    CELLS.attributes = layer->attributes ? layer->attributes + index : NULL;
    CELLS.stride = layer->size[0];
    CELLS.bank = layer->bank;
    CELLS.column = AREA.column % 32;
    CELLS.row = AREA.row % 32;
    CELLS.width = AREA.width;
    CELLS.height = AREA.height;
    SCREEN.write_cells(SCREEN.picture_user, &CELLS);
    for (scn_count i = 0; i != PLAY.override_count; ++i) {
        const struct override *override = &PLAY.overrides[i];
        if (override->layer_id == layer->id &&
            (scn_count)(override->column - AREA.column) < AREA.width &&
            (scn_count)(override->row - AREA.row) < AREA.height)
            paint_override(M_ override);
    }
}

void scn__paint_changed_cells(MANAGER) {
    struct override *override = PLAY.overrides;
    for (scn_count left = PLAY.override_count; left; --left, ++override) {
        if (!override->unpainted) continue;
        override->unpainted = 0;
        scn_count column = override->column, row = override->row;
        CELLS.layer = override->layer_id & 1;
        if (override->layer_id != PLAY.shown_id[CELLS.layer]) continue;
        if (CELLS.layer == SCN_LAYER_MAP) {
            if (column < PLAY.map_corner[0] || row < PLAY.map_corner[1]) continue;
            column -= PLAY.map_corner[0];
            row -= PLAY.map_corner[1];
        }
        if (column < BLOCK_CELLS && row < BLOCK_CELLS) paint_override(M_ override);
    }
}

static void shift_block(MANAGER_ uint8_t axis, scn_count to) {
    scn_count from = PLAY.map_corner[axis], first = to, count = from - to;
    if (to > from) {
        count = to - from;
        if (count < BLOCK_CELLS) first = from + BLOCK_CELLS;
    }
    if (count > BLOCK_CELLS) count = BLOCK_CELLS;
    PLAY.map_corner[axis] = to;
    AREA.column = axis ? PLAY.map_corner[0] : first;
    AREA.row = axis ? first : PLAY.map_corner[1];
    AREA.width = axis ? PLAY.map_block[0] : (uint8_t)count;
    AREA.height = axis ? (uint8_t)count : PLAY.map_block[1];
    CELLS.layer = SCN_LAYER_MAP;
    scn__paint_area(M_ PLAY.shown[SCN_LAYER_MAP]->layers);
}

scn_count scn__map_wanted_corner(MANAGER_ uint8_t axis) {
    scn_count line = (scn_count)(PLAY.scroll[axis] / 8);
    if (axis && line) --line;
    return line < PLAY.last_corner[axis] ? line : PLAY.last_corner[axis];
}

void scn__map_stream(MANAGER) {
    scn_count column = scn__map_wanted_corner(M_ 0), row = scn__map_wanted_corner(M_ 1);
    if (column != PLAY.map_corner[0]) {
        scn_count top = (scn_count)(PLAY.scroll[1] / 8);
        shift_block(M_ 0, column);
        if (top >= PLAY.map_corner[1] && top - PLAY.map_corner[1] <= SPARE_ROWS) return;
    }
    if (row != PLAY.map_corner[1]) shift_block(M_ 1, row);
}

void scn__map_scroll(MANAGER) {
    const struct scenery *scenery = PLAY.shown[SCN_LAYER_MAP];
    scn_coord x = 0, y = 0;
    if (scenery && scenery->layers[SCN_LAYER_MAP].size[0]) {
        x = scenery->camera[0].at;
        y = scenery->camera[1].at;
    }
    if (x == PLAY.scroll[0] && y == PLAY.scroll[1]) return;
    PLAY.scroll[0] = x;
    PLAY.scroll[1] = y;
    if (SCREEN.scroll) SCREEN.scroll(SCREEN.picture_user, (uint8_t)x, (uint8_t)y);
}
