/* Telling the backend what has changed since the last picture.
 *
 * The map's layer holds a block of 21x21 cells from `map_corner`, or all of a smaller map. The
 * screen needs 21x19, so a new row can wait out a picture that has a new column to write. */
#include "internal.h"

#define BLOCK_CELLS 21
#define SPARE_ROWS (BLOCK_CELLS - SCREEN_ROWS - 1)

/* These work on play.area, since a Game Boy is slow to pass and read arguments. */
#define AREA PLAY.area
#define CELLS PLAY.cells

static void write_area(MANAGER) {
    CELLS.column = AREA.column % 32;
    CELLS.row = AREA.row % 32;
    SCREEN.write_cells(SCREEN.picture_user, &CELLS);
}

static void blank_area(MANAGER_ uint8_t column, uint8_t row, uint8_t width, uint8_t height) {
    AREA.column = column;
    AREA.row = row;
    CELLS.width = width;
    CELLS.height = height;
    CELLS.tiles = CELLS.attributes = NULL;
    write_area(M);
}

static void paint_override(MANAGER_ const struct override *override) {
    CELLS.column = override->column % 32;
    CELLS.row = override->row % 32;
    CELLS.width = CELLS.height = 1;
    CELLS.tiles = &override->tile;
    CELLS.attributes = &override->attributes;
    SCREEN.write_cells(SCREEN.picture_user, &CELLS);
}

static void paint_area(MANAGER_ const struct layer *layer) {
    scn_size index = CELL_INDEX(layer, AREA.column, AREA.row);
    CELLS.tiles = layer->cells + index;
    CELLS.attributes = layer->attributes ? layer->attributes + index : NULL;
    CELLS.stride = layer->size[0];
    CELLS.bank = layer->bank;
    CELLS.width = AREA.width;
    CELLS.height = AREA.height;
    write_area(M);
    AREA.layer_id = layer->id;
    for (scn_count next = 0; (next = scn_override_in_area(M_ next)) != 0;)
        paint_override(M_ & PLAY.overrides[(scn_count)(next - 1)]);
}

#ifndef __SDCC /* sm83/view.s has the Game Boy's */
scn_count scn_override_in_area(MANAGER_ scn_count from) {
    while (from != PLAY.override_count) {
        const struct override *override = &PLAY.overrides[from++];
        if (override->layer_id == AREA.layer_id &&
            (scn_count)(override->column - AREA.column) < AREA.width &&
            (scn_count)(override->row - AREA.row) < AREA.height)
            return from;
    }
    return 0;
}
#endif

static uint8_t at_most(scn_count count, uint8_t limit) {
    return count < limit ? (uint8_t)count : limit;
}

static void aim_at_block(MANAGER) {
    AREA.column = PLAY.map_corner[0];
    AREA.row = PLAY.map_corner[1];
    AREA.width = PLAY.map_block[0];
    AREA.height = PLAY.map_block[1];
}

static void shift_block(MANAGER_ uint8_t axis, scn_count to) {
    scn_count from = PLAY.map_corner[axis], first = to, count = from - to;
    if (from == to) return;
    if (to > from) {
        count = to - from;
        if (count < BLOCK_CELLS) first = from + BLOCK_CELLS;
    }
    if (count > BLOCK_CELLS) count = BLOCK_CELLS;
    PLAY.map_corner[axis] = to;
    aim_at_block(M);
    if (axis) {
        AREA.row = first;
        AREA.height = (uint8_t)count;
    } else {
        AREA.column = first;
        AREA.width = (uint8_t)count;
    }
    CELLS.layer = SCN_LAYER_MAP;
    paint_area(M_ PLAY.shown[SCN_LAYER_MAP]->layers);
}

/* Where the block belongs for the camera. */
static scn_count wanted_column(MANAGER) {
    scn_count column = (scn_count)((play_distance)PLAY.scroll[0] / 8);
    return column < PLAY.last_corner[0] ? column : PLAY.last_corner[0];
}

static scn_count wanted_row(MANAGER_ scn_count top) {
    if (top) --top;
    return top < PLAY.last_corner[1] ? top : PLAY.last_corner[1];
}

static void stream_map(MANAGER) {
    scn_count column = wanted_column(M), top = (scn_count)((play_distance)PLAY.scroll[1] / 8);
    if (column != PLAY.map_corner[0]) {
        shift_block(M_ 0, column);
        if ((scn_count)(top - PLAY.map_corner[1]) <= SPARE_ROWS && top >= PLAY.map_corner[1]) {
            PLAY.changed |= CHANGED_ROW;
            return;
        }
    }
    top = wanted_row(M_ top);
    if (top != PLAY.map_corner[1]) shift_block(M_ 1, top);
}

static void paint_map(MANAGER_ const struct layer *map) {
    for (uint8_t axis = 0; axis != 2; ++axis) {
        scn_count size = map ? map->size[axis] : 0;
        PLAY.map_block[axis] = at_most(size, BLOCK_CELLS);
        PLAY.last_corner[axis] = size - PLAY.map_block[axis];
    }
    PLAY.map_corner[0] = wanted_column(M);
    PLAY.map_corner[1] = wanted_row(M_(scn_count)((play_distance)PLAY.scroll[1] / 8));
    CELLS.layer = SCN_LAYER_MAP;
    uint8_t width = PLAY.map_block[0], height = PLAY.map_block[1];
    /* A map that is short one way may still scroll the other. */
    if (width < SCREEN_COLUMNS && height)
        blank_area(M_ width, 0, SCREEN_COLUMNS - width, height > SCREEN_ROWS ? 32 : height);
    if (height < SCREEN_ROWS)
        blank_area(M_ 0, height, width > SCREEN_COLUMNS ? 32 : SCREEN_COLUMNS,
                   SCREEN_ROWS - height);
    aim_at_block(M);
    if (map && width) paint_area(M_ map);
}

static void present_map(MANAGER_ scn_bool repaint) {
    const struct view *view = PLAY.shown[SCN_LAYER_MAP];
    scn_coord x = 0, y = 0;
    if (view && view->layers[SCN_LAYER_MAP].size[0]) {
        x = view->camera[0].at;
        y = view->camera[1].at;
    }
    if (x == PLAY.scroll[0] && y == PLAY.scroll[1] && !repaint) return;
    PLAY.scroll[0] = x;
    PLAY.scroll[1] = y;
    if (SCREEN.scroll)
        SCREEN.scroll(SCREEN.picture_user, (uint8_t)PLAY.scroll[0], (uint8_t)PLAY.scroll[1]);
    if (!SCREEN.write_cells) return;
    if (repaint)
        paint_map(M_ view ? view->layers : NULL);
    else if (view)
        stream_map(M);
}

static void aim_at_window(MANAGER_ const struct layer *window) {
    AREA.column = AREA.row = 0;
    AREA.width = at_most(window->size[0], SCREEN_COLUMNS);
    AREA.height = at_most(window->size[1], SCREEN_ROWS);
    CELLS.layer = SCN_LAYER_WINDOW;
}

/* The blank around a window is only written as far as it can be seen. */
static void surround_window(MANAGER_ const struct view *view) {
    aim_at_window(M_ & view->layers[SCN_LAYER_WINDOW]);
    uint8_t width = AREA.width, height = AREA.height;
    uint8_t columns = (uint8_t)(SCREEN_COLUMNS - view->window_at[0] / 8);
    uint8_t rows = (uint8_t)(SCREEN_ROWS - view->window_at[1] / 8);
    if (columns <= PLAY.window_painted[0] && rows <= PLAY.window_painted[1]) return;
    PLAY.window_painted[0] = columns;
    PLAY.window_painted[1] = rows;
    if (columns > width) blank_area(M_ width, 0, columns - width, height);
    if (rows > height) blank_area(M_ 0, height, columns, rows - height);
}

static void present_window(MANAGER_ scn_bool repaint) {
    const struct view *view = PLAY.shown[SCN_LAYER_WINDOW];
    const struct layer *window = view ? &view->layers[SCN_LAYER_WINDOW] : NULL;
    scn_bool has_cells = window && window->size[0];
    scn_bool seen = has_cells && !view->window_hidden && view->window_at[0] < SCN_SCREEN_WIDTH &&
                    view->window_at[1] < SCN_SCREEN_HEIGHT;
    if (repaint) PLAY.window_painted[0] = 0;
    if (has_cells && repaint && SCREEN.write_cells) {
        aim_at_window(M_ window);
        paint_area(M_ window);
    }
    if (seen && SCREEN.write_cells) surround_window(M_ view);
    if (SCREEN.place_window)
        SCREEN.place_window(SCREEN.picture_user, seen ? view->window_at[0] : 0,
                            seen ? view->window_at[1] : SCN_SCREEN_HEIGHT);
}

static void paint_changed_cells(MANAGER) {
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

static void choose_owners(MANAGER) {
    for (uint8_t layer = 0; layer != 2; ++layer) {
        struct view *owner = NULL;
        for (scn_count index = 0; index != G.height; ++index) {
            struct view *view = VIEW(STACKED(index));
            if (view && view->layers[layer].id) owner = view;
        }
        if (owner != PLAY.shown[layer]) PLAY.changed |= (uint8_t)(CHANGED_MAP << layer);
        PLAY.shown[layer] = owner;
        PLAY.shown_id[layer] = owner ? owner->layers[layer].id : 0;
    }
}

static void present_changes(MANAGER) {
    if (PLAY.changed & CHANGED_OWNERS) choose_owners(M);
    uint8_t changed = PLAY.changed;
    PLAY.changed = 0;
    /* The brightness goes first, so that what loads in the dark is never seen. */
    if ((changed & CHANGED_BRIGHTNESS) && SCREEN.set_brightness)
        SCREEN.set_brightness(SCREEN.picture_user, (uint8_t)(PLAY.fade.level >> 8));
    if (changed & CHANGED_TILESETS) scn_tilesets_upload(M);
    present_map(M_ changed & CHANGED_MAP);
    if (changed & (CHANGED_WINDOW | CHANGED_WINDOW_PLACE))
        present_window(M_ changed & CHANGED_WINDOW);
    if ((changed & CHANGED_CELLS) && SCREEN.write_cells) paint_changed_cells(M);
}

void scn_play_present(MANAGER) {
    if (PLAY.changed)
        present_changes(M);
    else
        present_map(M_ 0);
    scn_sprites_end(M);
}
