/* Written by scene-pack. Changes will be lost. */
#include "actors.h"

static const scn_sprite_part actors_frame0[] = {
    {-4, -4, 0, 0x00}, {SCN_PART_END, 0, 0, 0},
};
static const scn_sprite_part *const actors_frames[] = {
    actors_frame0,
};
static const uint8_t actors_tileset_tiles[] = {
    0xFF, 0x80, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00,
};
static const uint16_t actors_tileset_palettes[] = {
    0x7FFF, 0x7FFF, 0x294A, 0x0000,
};
const scn_tileset actors_tileset = {
    .struct_size = sizeof(scn_tileset),
    .kind = SCN_TILESET_SPRITES,
    .tile_count = 1,
    .first_tile = 0,
    .palette_count = 1,
    .first_palette = 0,
    .tiles = actors_tileset_tiles,
    .palettes = actors_tileset_palettes,
    .frame_count = 1,
    .frames = actors_frames,
};
