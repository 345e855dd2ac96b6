/* Telling the backend what has changed since the last picture. */
#include "picture.h"

static void blank_area(MANAGER_ uint8_t column, uint8_t row, uint8_t width, uint8_t height) {
    CELLS.column = column;
    CELLS.row = row;
    CELLS.width = width;
    CELLS.height = height;
    CELLS.tiles = CELLS.attributes = NULL;
    SCREEN.write_cells(SCREEN.picture_user, &CELLS);
}

static uint8_t at_most(scn_count count, uint8_t limit) {
    return count < limit ? (uint8_t)count : limit;
}

static void paint_map(MANAGER_ const struct layer *map) {
    for (uint8_t axis = 0; axis != 2; ++axis) {
        scn_count size = map ? map->size[axis] : 0;
        PLAY.map_block[axis] = at_most(size, BLOCK_CELLS);
        PLAY.last_corner[axis] = size - PLAY.map_block[axis];
        PLAY.map_corner[axis] = scn__map_wanted_corner(M_ axis);
    }
    CELLS.layer = SCN_LAYER_MAP;
    uint8_t width = PLAY.map_block[0], height = PLAY.map_block[1];
    /* A map that is short one way may still scroll the other. */
    if (width < SCREEN_COLUMNS && height)
        blank_area(M_ width, 0, SCREEN_COLUMNS - width, height > SCREEN_ROWS ? 32 : height);
    if (height < SCREEN_ROWS)
        blank_area(M_ 0, height, width > SCREEN_COLUMNS ? 32 : SCREEN_COLUMNS,
                   SCREEN_ROWS - height);
    AREA.column = PLAY.map_corner[0];
    AREA.row = PLAY.map_corner[1];
    AREA.width = width;
    AREA.height = height;
    if (map && width) scn__paint_area(M_ map);
}

#if !SCN_SMALL
/* A camera whose view is smaller than the screen can take the picture past the map's far edges. */
static scn_bool shows_past_edge(scn_manager *m, const struct layer *map) {
    return (PLAY.scroll[0] && PLAY.scroll[0] + SCN_SCREEN_WIDTH > (scn_coord)map->size[0] * 8) ||
           (PLAY.scroll[1] && PLAY.scroll[1] + SCN_SCREEN_HEIGHT > (scn_coord)map->size[1] * 8);
}

static void paint_past_edge(scn_manager *m, const struct layer *map) {
    CELLS.layer = SCN_LAYER_MAP;
    blank_area(m, 0, 0, 32, 32);
    AREA.column = PLAY.map_corner[0] = (scn_count)PLAY.scroll[0] / 8;
    AREA.row = PLAY.map_corner[1] = (scn_count)PLAY.scroll[1] / 8;
    AREA.width = PLAY.map_block[0] = at_most(map->size[0] - AREA.column, BLOCK_CELLS);
    AREA.height = PLAY.map_block[1] = at_most(map->size[1] - AREA.row, BLOCK_CELLS);
    scn__paint_area(m, map);
    PLAY.changed |= CHANGED_MAP; /* This is no block that could be streamed. */
}
#endif

static void present_map(MANAGER_ scn_bool repaint) {
    if (repaint) PLAY.scroll[0] = -1; /* which no camera on a map has */
    scn__map_scroll(M);
    if (!SCREEN.write_cells) return;
#if !SCN_SMALL
    if (PLAY.shown[SCN_LAYER_MAP] && shows_past_edge(m, PLAY.shown[SCN_LAYER_MAP]->layers)) {
        paint_past_edge(m, PLAY.shown[SCN_LAYER_MAP]->layers);
        return;
    }
#endif
    if (!repaint)
        scn__map_stream(M);
    else
        paint_map(M_ PLAY.shown[SCN_LAYER_MAP] ? PLAY.shown[SCN_LAYER_MAP]->layers : NULL);
}

void scn__window_aim(MANAGER) {
    const struct layer *window = &PLAY.shown[SCN_LAYER_WINDOW]->layers[SCN_LAYER_WINDOW];
    AREA.column = AREA.row = 0;
    AREA.width = at_most(window->size[0], SCREEN_COLUMNS);
    AREA.height = at_most(window->size[1], SCREEN_ROWS);
    CELLS.layer = SCN_LAYER_WINDOW;
}

/* The blank around a window is only written as far as it can be seen. */
static void surround_window(MANAGER_ uint8_t x, uint8_t y) {
    scn__window_aim(M);
    uint8_t width = AREA.width, height = AREA.height;
    uint8_t columns = (uint8_t)(SCREEN_COLUMNS - x / 8);
    uint8_t rows = (uint8_t)(SCREEN_ROWS - y / 8);
    if (columns <= PLAY.window_painted[0] && rows <= PLAY.window_painted[1]) return;
    PLAY.window_painted[0] = columns;
    PLAY.window_painted[1] = rows;
    if (columns > width) blank_area(M_ width, 0, columns - width, height);
    if (rows > height) blank_area(M_ 0, height, columns, rows - height);
}

void scn__window_present_at(MANAGER_ uint8_t x, uint8_t y) {
    if (x >= SCN_SCREEN_WIDTH || y >= SCN_SCREEN_HEIGHT) {
        x = 0;
        y = SCN_SCREEN_HEIGHT;
    } else if (SCREEN.write_cells) {
        surround_window(M_ x, y);
    }
    if (SCREEN.place_window) SCREEN.place_window(SCREEN.picture_user, x, y);
}

static void present_window(MANAGER_ scn_bool repaint) {
    const struct scenery *scenery = PLAY.shown[SCN_LAYER_WINDOW];
    const struct layer *window = scenery ? &scenery->layers[SCN_LAYER_WINDOW] : NULL;
    scn_bool has_cells = window && window->size[0];
    if (repaint) PLAY.window_painted[0] = 0;
    if (has_cells && repaint && SCREEN.write_cells) {
        scn__window_aim(M);
        scn__paint_area(M_ window);
    }
    if (has_cells && !scenery->window_hidden)
        scn__window_present_at(M_ scenery->window_at[0], scenery->window_at[1]);
    else
        scn__window_present_at(M_ 0, SCN_SCREEN_HEIGHT);
}

void scn__owners_choose(MANAGER) {
    for (uint8_t layer = 0; layer != 2; ++layer) {
        struct scenery *owner = NULL;
        for (scn_count index = 0; index != G.height; ++index) {
            struct scenery *scenery = SCENERY(STACKED(index));
            if (scenery && scenery->layers[layer].id) owner = scenery;
        }
        if (owner != PLAY.shown[layer]) PLAY.changed |= (uint8_t)(CHANGED_MAP << layer);
        PLAY.shown[layer] = owner;
        PLAY.shown_id[layer] = owner ? owner->layers[layer].id : 0;
    }
}

void scn__play_present(MANAGER) {
    if (PLAY.changed & CHANGED_OWNERS) scn__owners_choose(M);
    uint8_t changed = PLAY.changed;
    PLAY.changed = 0;
    if (changed & CHANGED_BACKEND) {
        if (SCREEN.split_screen) SCREEN.split_screen(SCREEN.picture_user, NULL);
        if (SCREEN.set_shades) SCREEN.set_shades(SCREEN.picture_user, NULL);
    }
    /* The brightness goes first, so that what loads in the dark is never seen. */
    if ((changed & CHANGED_BRIGHTNESS) && SCREEN.set_brightness)
        SCREEN.set_brightness(SCREEN.picture_user, (uint8_t)(PLAY.fade.level >> 8));
    if (changed & CHANGED_TILESETS) scn__tilesets_upload(M);
    present_map(M_ changed & CHANGED_MAP);
    if (changed & (CHANGED_WINDOW | CHANGED_WINDOW_PLACE))
        present_window(M_ changed & CHANGED_WINDOW);
    if ((changed & CHANGED_CELLS) && SCREEN.write_cells) scn__paint_changed_cells(M);
    scn__sprites_end(M);
}
