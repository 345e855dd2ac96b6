/* Showing the palettes that scenes have changed. */
#include "decor.h"

void scn__palette_mark(MANAGER_ uint8_t palette) {
    PALETTES.unshown[palette / 8] |= (uint8_t)(1 << palette % 8);
    DECOR.unshown |= PART_BIT(PART_PALETTES);
}

/* The last one takes its place. */
void scn__palette_drop(MANAGER_ struct palette_change *change) {
    const struct palette_change *last = &PALETTES.items[--PALETTES.count];
    scn__palette_mark(M_ change->palette);
    if (change != last) *change = *last;
}

#define EACH_CHANGE_BACKWARDS()                                                                    \
    for (struct palette_change *change = PALETTES.items + PALETTES.count;                          \
         change != PALETTES.items && (--change, 1);)

static const struct palette_change *topmost_change(MANAGER_ uint8_t palette) {
    const struct palette_change *best = NULL;
    EACH_CHANGE_BACKWARDS() {
        if (change->palette == palette &&
            (!best || scn__decor_height(M_ change->scene) > scn__decor_height(M_ best->scene)))
            best = change;
    }
    return best;
}

static void show_colors(MANAGER_ uint8_t palette) {
    static const uint16_t greys[4] = {0x7FFF, 0x56B5, 0x294A, 0};
    const struct palette_change *change = topmost_change(M_ palette);
    const uint16_t *colors = change ? change->colors : greys;
    scn_count height = change ? scn__decor_height(M_ change->scene) + 1 : 0;
    uint8_t bank = BANK_NOW, area = palette < 8 ? AREA_MAP_PALETTES : AREA_SPRITE_PALETTES;
    const struct load *load = PLAY.loads;
    for (scn_count left = PLAY.load_count; left; --left, ++load) {
        uint8_t index = (uint8_t)(palette % 8 - load->tileset.first_palette);
        if (!(load->areas & area) || index >= load->tileset.palette_count ||
            scn__decor_height(M_ load->scene) < height)
            continue;
        colors = load->tileset.palettes + (size_t)index * 4;
        bank = load->tileset.bank;
    }
    SCREEN.load_palettes(SCREEN.picture_user, palette < 8 ? SCN_LAYER_MAP : SCN_LAYER_SPRITES,
                         palette % 8, 1, colors, bank);
}

static void show_shades(MANAGER) {
    uint8_t shades[3] = {0xE4, 0xE4, 0x1B};
    for (uint8_t i = 0; i != sizeof shades; ++i) {
        const struct palette_change *change = topmost_change(M_ SCN_PALETTE_DMG_MAP + i);
        if (change) shades[i] = (uint8_t)change->colors[0];
    }
    SCREEN.set_shades(SCREEN.picture_user, shades);
}

static void show_palettes(MANAGER) {
    if (DECOR.changed & CHANGED_TILESETS)
        EACH_CHANGE_BACKWARDS() scn__palette_mark(M_ change->palette);
    for (uint8_t group = 0; group != 2 && SCREEN.load_palettes; ++group) {
        uint8_t palette = (uint8_t)(group * 8);
        for (uint8_t bits = PALETTES.unshown[group]; bits; bits >>= 1, ++palette)
            if (bits & 1) show_colors(M_ palette);
    }
    if (PALETTES.unshown[2] && SCREEN.set_shades) show_shades(M);
    PALETTES.unshown[0] = PALETTES.unshown[1] = PALETTES.unshown[2] = 0;
}

void scn__palettes_hook(MANAGER_ uint8_t event, scn_count which) {
    if (event == DECOR_SHOW) show_palettes(M);
    if (event != DECOR_SCENE_END) return;
    EACH_CHANGE_BACKWARDS() {
        if (change->scene == which) scn__palette_drop(M_ change);
    }
}
