/* png2asset's output as it is, in whichever banks the linker picks. */
#pragma bank 255
#include "hero.h"
#include "wood.h"
#include <scene/play.h>

BANKREF(level)

static const scn_tileset tiles = {
    .struct_size = sizeof(scn_tileset),
    .bank = BANK(wood),
    .tiles = wood_tiles,
    .tile_count = wood_TILE_COUNT,
    .palettes = wood_palettes,
    .palette_count = wood_PALETTE_COUNT,
};
static const scn_map map = {
    .struct_size = sizeof(scn_map),
    .bank = BANK(wood),
    .width = wood_WIDTH / 8,
    .height = wood_HEIGHT / 8,
    .cells = wood_map,
    .attributes = wood_map_attributes,
};
static const scn_tileset sprites = {
    .struct_size = sizeof(scn_tileset),
    .bank = BANK(hero),
    .kind = SCN_TILESET_TALL_SPRITES,
    .tiles = hero_tiles,
    .tile_count = hero_TILE_COUNT,
    .palettes = hero_palettes,
    .palette_count = hero_PALETTE_COUNT,
    .frames = hero_metasprites,
    .frame_count = 2,
};

static scn_result level_init(scn_manager *m, void *data) {
    (void)data;
    scn_tileset_load(m, 0, &tiles, 0);
    scn_tileset_load(m, 1, &sprites, 0);
    return scn_map_set(m, &map, 0);
}

static void level_draw(scn_manager *m, void *data) {
    (void)data;
    scn_sprite_draw(m, 1, 0, 0, 80 * SCN_PIXEL, 72 * SCN_PIXEL);
}

const scn_scene_type level_type = {
    .struct_size = sizeof(scn_scene_type),
    .init = level_init,
    .draw = level_draw,
};
