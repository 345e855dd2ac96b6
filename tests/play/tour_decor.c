/* The tour's text, split screen, animated tiles and changed palettes. */
#include "tour.h"

static scn_result write_text(scn_manager *m, const uint8_t *roll) {
    static const char *const texts[] = {"ab", "7:@A\n\n09b",           "0123456789ABC", "B\nz",
                                        NULL, "012345678901234567890", "C1\n22\n3"};
    uint8_t layer = roll[0] & 1;
    scn_count column = roll[1] % 8, row = roll[2] % 3;
    if (layer == SCN_LAYER_MAP) {
        column += (scn_count)(scn_camera_x(m) / SCN_TILE + roll[0] % 16);
        row += (scn_count)(scn_camera_y(m) / SCN_TILE + roll[3] % 16);
    }
    if (roll[0] < 20) return scn_text_write(m, layer, 0, 0, NULL, 0);
    if (roll[0] >= 176) /* A counter, which mostly finds its line there already. */
        return scn_text_write_number(m, layer, roll[0] & 2, roll[0] & 2,
                                     (uint32_t)roll[1] << roll[2] % 10, roll[0] & 2 ? 5 : 3);
    if (roll[0] < 80)
        return scn_text_write_number(m, layer, column, row, (uint32_t)roll[1] << roll[2] % 25,
                                     roll[3] % 12);
    return scn_text_write(m, layer, column, row, texts[roll[3] % 7], roll[1] / 8 % 3);
}

static scn_result set_bands(scn_manager *m, const uint8_t *roll) {
    scn_band bands[SCN_MAX_BANDS];
    scn_count row = (scn_count)(scn_camera_y(m) / SCN_TILE);
    for (uint8_t i = 0; i < SCN_MAX_BANDS; i++) {
        bands[i].row = row += roll[i] % 3;
        row += bands[i].height = 1 + roll[i] / 64;
        bands[i].speed = roll[3 - i];
        bands[i].drift = (int8_t)(roll[i] & 8 ? 0 : roll[i] - 127);
    }
    return scn_map_set_bands(m, bands, roll[0] / 4 % (SCN_MAX_BANDS + 1));
}

static scn_result set_palette(scn_manager *m, const uint8_t *roll) {
    uint16_t colors[4];
    for (uint8_t i = 0; i < 4; i++) colors[i] = (uint16_t)(roll[i] * 129U);
    return scn_palette_set(m, roll[0] < 128 ? SCN_PALETTE_DMG_MAP + roll[0] % 4 : roll[0] % 16,
                           roll[1] < 80 ? NULL : colors);
}

scn_result tour_decorate(scn_manager *m, uint8_t choice, const uint8_t *roll) {
    switch (choice % 32) {
    case 0: return scn_text_set_font(m, '0', 'C', 0, roll[0]);
    case 1:
    case 2: return scn_window_split(m, roll[0] % 4, roll[1] % 5);
    case 3: return set_bands(m, roll);
    case 4:
        return scn_tileset_animate(m, tour_moving_tiles + roll[0] % 2, roll[1] % 5, TOUR_ART_BANK);
    case 5:
    case 6: return set_palette(m, roll);
    default: return choice < 90 ? write_text(m, roll) : scn_text_typing(m);
    }
}
