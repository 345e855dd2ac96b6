/* The calls that split the screen: a window in two parts, and parallax bands. */
#include "decor.h"

#if SCN_SMALL
struct slices scn__slices;
#endif

static scn_bool attach_slices(MANAGER) {
    LINK_BACKEND(slices);
    return ATTACH_PART(PART_SLICES, scn__slices_part, SLICES);
}

scn_result scn_window_split(scn_manager *m, uint8_t top_rows, uint8_t cover) {
    if (top_rows > SCREEN_ROWS || cover > (SCN_COVER_TOP | SCN_COVER_REST))
        return FAIL(SCN_ERR_INVALID, "the window's top is past 18 rows, or its cover is unknown");
    if (!scn__scenery_open(M) || !attach_slices(M)) return LAST_ERROR;
    SPLIT(LINK(scn__scene_now(M))) = (uint8_t)(top_rows | cover << SPLIT_COVER_SHIFT);
    PLAY.changed |= CHANGED_WINDOW_PLACE;
    return SCN_OK;
}

static scn_result check_bands(MANAGER_ const struct layer *map, const scn_band *band,
                              scn_count count) {
    scn_count below = 0, rows = 0;
    for (; count; --count, ++band) {
        if (map->size[0] < SCN_BAND_WIDTH || !band->height || band->row < below ||
            band->row > map->size[1] || band->height > (scn_count)(map->size[1] - band->row))
            return FAIL(SCN_ERR_INVALID, "bands must lie in order in a map of 32 columns or more");
        below = band->row + band->height;
        rows += band->height;
    }
    if (rows > SCN_MAX_BAND_ROWS) return FAIL(SCN_ERR_TOO_BIG, "a map's bands can have 14 rows");
    return SCN_OK;
}

scn_result scn_map_set_bands(scn_manager *m, const scn_band *bands, scn_count count) {
    scn_band given[SCN_MAX_BANDS];
    if (count > SCN_MAX_BANDS) return FAIL(SCN_ERR_TOO_BIG, "a map can have 4 bands");
    if (count && !bands) return FAIL(SCN_ERR_INVALID, "the bands are NULL");
    if (count) scn_bank_copy(NULL, given, bands, count * sizeof *bands, CALLER_BANK);
    const struct scenery *scenery = scn__scenery_open(M);
    if (!scenery || check_bands(M_ scenery->layers, given, count) || !attach_slices(M))
        return LAST_ERROR;
    node_link scene = LINK(scn__scene_now(M));
    scn_count total = count;
    for (uint8_t i = 0; i != SLICES.band_count; ++i)
        if (SLICES.bands[i].scene != scene) ++total;
    if (total > MAX_BANDS) return FAIL(SCN_ERR_FULL, "other scenes have too many bands");
    scn__bands_drop(M_ scene);
    PLAY.changed |= CHANGED_WINDOW_PLACE; /* The first slices have yet to learn where it lies. */
    uint8_t layer_row = SCREEN_ROWS;
    for (const scn_band *from = given; from != given + count; ++from) {
        struct band *band = &SLICES.bands[SLICES.band_count++];
        band->drifted = 0;
        band->given = *from;
        band->scene = scene;
        band->layer_row = layer_row;
        layer_row += (uint8_t)from->height;
        if (from->drift) DECOR.stepping |= PART_BIT(PART_SLICES);
    }
    return SCN_OK;
}
