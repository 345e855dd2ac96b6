/* Changing a palette. */
#include "decor.h"

#if SCN_SMALL
struct palettes scn__palettes;
#endif

static uint8_t nearest_shades(const uint16_t *colors) {
    uint8_t lights = 0;
    for (uint8_t left = 4; left; --left, ++colors) {
        uint8_t low = (uint8_t)*colors, high = (uint8_t)(*colors >> 8);
        uint8_t red = low & 31, blue = high >> 2 & 31;
        uint8_t twice_green = (uint8_t)((low >> 4 & 14) | (high & 3) << 4);
        /* The greys are 0, 10, 21 and 31 of each, and this sum has four channels. */
        uint8_t sum = (uint8_t)(red + twice_green + blue);
        lights = (uint8_t)(lights >> 2 | (sum > 104  ? 0xC0
                                          : sum > 62 ? 0x80
                                          : sum > 20 ? 0x40
                                                     : 0));
    }
    return (uint8_t)~lights;
}

scn_result scn_palette_set(scn_manager *m, uint8_t palette, const uint16_t *colors) {
    uint8_t bank = CALLER_BANK;
    if (palette > SCN_PALETTE_DMG_INVERTED)
        return FAIL(SCN_ERR_INVALID, "there is no palette %u", (unsigned)palette);
    node_ref n = scn__scene_find(M_ FOR_CHANGE);
    if (!n) return LAST_ERROR;
    if (!HAS_PART(PART_PALETTES) &&
        (!scn__play_attach(M) || !ATTACH_PART(PART_PALETTES, scn__palettes_hook, PALETTES)))
        return LAST_ERROR;
    struct palette_change *change = PALETTES.items;
    uint8_t left = PALETTES.count;
    for (; left && (change->palette != palette || change->scene != LINK(n)); --left) ++change;
    if (!colors) {
        if (left) scn__palette_drop(M_ change);
        return SCN_OK;
    }
    if (!left && PALETTES.count == SCN_MAX_PALETTE_CHANGES)
        return FAIL(SCN_ERR_FULL, "%u palettes are changed already", (unsigned)PALETTES.count);
    if (!left) ++PALETTES.count;
    change->scene = LINK(n);
    change->palette = palette;
    scn_bank_copy(NULL, change->colors, colors, sizeof change->colors, bank);
    if (palette >= SCN_PALETTE_DMG_MAP) change->colors[0] = nearest_shades(change->colors);
    scn__palette_mark(M_ palette);
    return SCN_OK;
}
