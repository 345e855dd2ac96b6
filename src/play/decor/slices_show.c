/* Telling the backend how the screen is split. */
#include "decor.h"

void scn__bands_drop(MANAGER_ node_link scene) {
    struct band *kept = SLICES.bands;
    uint8_t left = SLICES.band_count;
    DECOR.stepping &= (uint8_t)~PART_BIT(PART_SLICES);
    for (const struct band *band = kept; left; --left, ++band) {
        if (band->scene == scene) {
            --SLICES.band_count;
            continue;
        }
        if (band->given.drift) DECOR.stepping |= PART_BIT(PART_SLICES);
        if (kept != band) *kept = *band;
        ++kept;
    }
    SLICES.bands_changed = 1;
    DECOR.unshown |= PART_BIT(PART_SLICES);
}

static void paint_band(MANAGER_ const struct band *band) {
    const struct layer *map = PLAY.shown[SCN_LAYER_MAP]->layers;
    scn_size index = CELL_INDEX(map, 0, band->given.row);
    CELLS.tiles = map->cells + index;
    CELLS.attributes = map->attributes ? map->attributes + index : NULL;
    CELLS.stride = map->size[0];
    CELLS.bank = map->bank;
    CELLS.layer = SCN_LAYER_WINDOW;
    CELLS.column = 0;
    CELLS.row = band->layer_row;
    CELLS.width = SCN_BAND_WIDTH;
    CELLS.height = (uint8_t)band->given.height;
    SCREEN.write_cells(SCREEN.picture_user, &CELLS);
}

static void choose_bands(MANAGER) {
    SLICES.shown_bands[0] = SLICES.shown_bands[1] = 0;
    if (!PLAY.shown[SCN_LAYER_MAP] || !SCREEN.write_cells) return;
    for (uint8_t i = 0; i != SLICES.band_count; ++i) {
        if (SLICES.bands[i].scene != PLAY.shown_id[SCN_LAYER_MAP] >> 1) continue;
        if (!SLICES.shown_bands[1]) SLICES.shown_bands[0] = i;
        SLICES.shown_bands[1] = i + 1;
        paint_band(M_ & SLICES.bands[i]);
    }
}

static void place_window_parts(MANAGER) {
    const struct scenery *scenery = PLAY.shown[SCN_LAYER_WINDOW];
    SLICES.top_end = SLICES.cover = 0;
    SLICES.rest_start = SCN_SCREEN_HEIGHT;
    if (!scenery || scenery->window_hidden || !scenery->layers[SCN_LAYER_WINDOW].size[0]) return;
    uint8_t split = SPLIT(PLAY.shown_id[SCN_LAYER_WINDOW] >> 1), rows = split & SPLIT_ROWS;
    uint8_t y = scenery->window_at[1], top = (uint8_t)(rows * 8);
    SLICES.top_end = top;
    SLICES.cover = split >> SPLIT_COVER_SHIFT;
    SLICES.rest_x = scenery->window_at[0];
    if (SLICES.rest_x < SCN_SCREEN_WIDTH && y < SCN_SCREEN_HEIGHT &&
        rows < scenery->layers[SCN_LAYER_WINDOW].size[1])
        SLICES.rest_start = y < top ? top : y;
    if (!top) return;
    /* In one piece it shows the same cells, which is all that some backends can do. */
    scn__window_present_at(M_ 0, SLICES.rest_start - top);
    if (SCREEN.split_screen && SCREEN.place_window) SCREEN.place_window(SCREEN.picture_user, 0, 0);
}

static void show_slices(MANAGER) {
    if (DECOR.changed & (CHANGED_WINDOW | CHANGED_WINDOW_PLACE)) place_window_parts(M);
    if (!SCREEN.split_screen) return;
    if (SLICES.bands_changed || (DECOR.changed & CHANGED_MAP)) choose_bands(M);
    if (SLICES.bands_changed || SLICES.scroll_y != PLAY.scroll[1] ||
        (DECOR.changed & (CHANGED_MAP | CHANGED_WINDOW | CHANGED_WINDOW_PLACE))) {
        SLICES.scroll_y = PLAY.scroll[1];
        scn__slices_lay_out(M);
    }
    SLICES.bands_changed = 0;
    scn__slices_scroll(M);
    if (SLICES.shown_bands[1]) DECOR.unshown |= PART_BIT(PART_SLICES);
    scn_bool split = SLICES.shown_bands[1] | SLICES.top_end ||
                     ((SLICES.cover & SCN_COVER_REST) && SLICES.rest_start != SCN_SCREEN_HEIGHT);
    SCREEN.split_screen(SCREEN.picture_user, split ? SLICES.table : NULL);
}

void scn__slices_part(MANAGER_ uint8_t event, scn_count which) {
    if (event == DECOR_STEP) scn__bands_drift(M_ which);
    if (event == DECOR_SHOW) show_slices(M);
    if (event == DECOR_LAYER_SET && !(which & 1) && SLICES.band_count)
        scn__bands_drop(M_ which >> 1);
#if SCN_SMALL
    if (event == DECOR_SCENE_END) SPLIT(which) = 0;
#endif
}
