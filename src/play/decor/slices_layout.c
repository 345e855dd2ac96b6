/* Cutting the screen into slices, at each edge of the window's parts and of the bands. */
#include "decor.h"

/* Where the top of a row of the map is on the screen, or the nearest line to that. */
static uint8_t line_of_row(MANAGER_ scn_count row) {
    scn_coord line = (scn_coord)((scn_coord)row * 8 - SLICES.scroll_y);
    return line < 0 ? 0 : line > SCN_SCREEN_HEIGHT ? SCN_SCREEN_HEIGHT : (uint8_t)line;
}

/* Has the slice, which starts at `line`, show the band that lies there, or end before the next. */
static void add_band(MANAGER_ uint8_t index, uint8_t line) {
    scn_slice *slice = &SLICES.table[index];
    for (uint8_t i = SLICES.shown_bands[0]; i != SLICES.shown_bands[1]; ++i) {
        const struct band *band = &SLICES.bands[i];
        uint8_t edge = line_of_row(M_ band->given.row + band->given.height);
        if (edge <= line) continue;
        uint8_t top = line_of_row(M_ band->given.row);
        if (top > line) {
            edge = top;
        } else {
            slice->flags |= SCN_SLICE_BAND;
            slice->scroll_y =
                (uint8_t)((uint8_t)(band->layer_row - band->given.row) * 8 + SLICES.scroll_y);
            SLICES.band_of[index] = i;
        }
        if (edge < slice->end) slice->end = edge;
        return;
    }
}

void scn__slices_lay_out(MANAGER) {
    for (uint8_t index = 0, line = 0; line != SCN_SCREEN_HEIGHT; line = SLICES.table[index++].end) {
        scn_slice *slice = &SLICES.table[index];
        ASSERT(index < SCN_MAX_SLICES);
        slice->flags = slice->scroll_x = slice->scroll_y = 0;
        if (line < SLICES.top_end) {
            slice->window_x = 0;
            slice->end = SLICES.top_end;
            if (SLICES.cover & SCN_COVER_TOP) slice->flags = SCN_SLICE_NO_SPRITES;
        } else if (line < SLICES.rest_start) {
            slice->window_x = SCN_SCREEN_WIDTH;
            slice->end = SLICES.rest_start;
        } else {
            slice->window_x = SLICES.rest_x;
            slice->end = SCN_SCREEN_HEIGHT;
            if (SLICES.cover & SCN_COVER_REST) slice->flags = SCN_SLICE_NO_SPRITES;
        }
        if (slice->window_x) add_band(M_ index, line);
    }
}
