/* Bringing video memory up to date with the loaded tilesets. */
#include "sprite.h"

static void upload_tileset(MANAGER_ const scn_tileset *tileset) {
    uint8_t layer = tileset->kind ? SCN_LAYER_SPRITES : SCN_LAYER_MAP;
    if (tileset->palette_count && SCREEN.load_palettes)
        SCREEN.load_palettes(SCREEN.picture_user, layer, tileset->first_palette,
                             tileset->palette_count, tileset->palettes, tileset->bank);
    if (tileset->tile_count && SCREEN.load_tiles)
        SCREEN.load_tiles(SCREEN.picture_user, layer, (uint16_t)tileset->first_tile,
                          (uint16_t)tileset->tile_count, tileset->tiles, tileset->bank);
}

/* What a scene shows without loading it must not depend on the scenes before: the tile around a
 * map, and the first palettes. */
static void clear_areas(MANAGER_ uint8_t areas) {
    static const uint8_t blank[16] = {0};
    static const uint16_t greys[4] = {0x7FFF, 0x56B5, 0x294A, 0};
    if ((areas & AREA_TILE_0) && SCREEN.load_tiles)
        SCREEN.load_tiles(SCREEN.picture_user, SCN_LAYER_MAP, 0, 1, blank, BANK_NOW);
    if (!SCREEN.load_palettes) return;
    if (areas & AREA_MAP_PALETTES)
        SCREEN.load_palettes(SCREEN.picture_user, SCN_LAYER_MAP, 0, 1, greys, BANK_NOW);
    if (areas & AREA_SPRITE_PALETTES)
        SCREEN.load_palettes(SCREEN.picture_user, SCN_LAYER_SPRITES, 0, 1, greys, BANK_NOW);
}

void scn__tilesets_upload(MANAGER) {
    uint8_t stale = PLAY.stale_areas, unused = stale;
    for (scn_count i = 0; i != PLAY.load_count; ++i) {
        const struct load *load = &PLAY.loads[i];
        if (!load->tileset.first_tile) unused &= (uint8_t) ~(load->areas & AREA_TILE_0);
        if (!load->tileset.first_palette)
            unused &= (uint8_t) ~(load->areas & (AREA_MAP_PALETTES | AREA_SPRITE_PALETTES));
    }
    clear_areas(M_ unused);
    for (scn_count i = 0; i != PLAY.load_count; ++i) {
        struct load *load = &PLAY.loads[i];
        if (load->uploaded && !(load->areas & stale)) continue;
        upload_tileset(M_ & load->tileset);
        load->uploaded = 1;
        stale |= load->areas; /* it may have covered a later one */
    }
    PLAY.stale_areas = 0;
}
