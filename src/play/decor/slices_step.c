/* What bands do in each update and each picture. */
#include "decor.h"

void scn__slices_scroll(MANAGER) {
    const uint8_t *index = SLICES.band_of;
    for (scn_slice *slice = SLICES.table;; ++slice, ++index) {
        if (slice->flags & SCN_SLICE_BAND) {
            const struct band *band = &SLICES.bands[*index];
            slice->scroll_x =
                (uint8_t)(((uint16_t)PLAY.scroll[0] * band->given.speed + band->drifted) >> 4);
        }
        if (slice->end == SCN_SCREEN_HEIGHT) return;
    }
}

void scn__bands_drift(MANAGER_ node_link scene) {
    for (struct band *band = SLICES.bands; band != SLICES.bands + SLICES.band_count; ++band)
        if (band->scene == scene) band->drifted = (uint16_t)(band->drifted + band->given.drift);
}
