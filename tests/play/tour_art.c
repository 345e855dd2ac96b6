/* Noise, in which every misplaced byte shows. */
#include "tour.h"

#define NOISE(i) ((uint8_t)(((i)*73UL + 11) * ((i) + 5UL) % 65521 >> 3))
#define TIMES_4(f, i) f(i), f((i) + 1), f((i) + 2), f((i) + 3)
#define TIMES_16(f, i) TIMES_4(f, i), TIMES_4(f, (i) + 4), TIMES_4(f, (i) + 8), TIMES_4(f, (i) + 12)
#define TIMES_64(f, i)                                                                             \
    TIMES_16(f, i), TIMES_16(f, (i) + 16), TIMES_16(f, (i) + 32), TIMES_16(f, (i) + 48)
#define TIMES_320(f, i)                                                                            \
    TIMES_64(f, i), TIMES_64(f, (i) + 64), TIMES_64(f, (i) + 128), TIMES_64(f, (i) + 192),         \
        TIMES_64(f, (i) + 256)
#define TIMES_1600(f)                                                                              \
    TIMES_320(f, 0), TIMES_320(f, 320), TIMES_320(f, 640), TIMES_320(f, 960), TIMES_320(f, 1280)
#define CELL(i) (NOISE(i) % 20)
#define COLOR(i) ((uint16_t)(NOISE(i) * 127U))

static const uint8_t bytes[] = {TIMES_1600(NOISE)};
static const uint8_t cells[] = {TIMES_1600(CELL)};
static const uint16_t colors[] = {TIMES_64(COLOR, 7)};
static const uint8_t solid[] = {0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2};
static const uint8_t terrain[sizeof solid] = {0, 1, 2, 0x81, 0, 4, 0, 9, 0x10, 0, 0x20, 0x41};

const scn_animation_step tour_steps[] = {
    {0, 1}, {1, 3}, {2, 2},   {SCN_ANIMATION_LOOP, 0}, {TOUR_FRAMES, 1}, {1, 1},
    {0, 2}, {7, 0}, {2, 255}, {SCN_ANIMATION_LOOP, 0}};

/* Most rows lie near the maps' corner, and some at the ends of the world. */
#define ALONG(i)                                                                                   \
    ((scn_coord)((i) < 16    ? (i)*250L - SCN_MAX_COORD                                            \
                 : (i) > 303 ? (i)*200L - 35300                                                    \
                             : (i) * (long)(i) / 4 - 900))
#define ACROSS(i) ((scn_coord)((i) % 8 ? NOISE(i) * 21L - 900 : (i) % 16 ? 28000 : -31000))
#define REST(i)                                                                                    \
    (i) % 61 ? NOISE(i) % 21 : 255, NOISE((i) + 1) % 21, (i) % 2, (i) % 5, (i) % 3 ? NULL : odd
#define BY_X(i)                                                                                    \
    { ALONG(i), ACROSS(i), REST(i) }
#define BY_Y(i)                                                                                    \
    { ACROSS((i) / 3), ALONG(i), REST(i) }
static const scn_cell odd[] = {SCN_CELL_INT("odd", 7), SCN_CELL_END};
static const char *const types[] = {"A", "bb"};
static const scn_stream_row rows_by_x[] = {TIMES_320(BY_X, 0)};
static const scn_stream_row rows_by_y[] = {TIMES_320(BY_Y, 0)};
const scn_stream tour_streams[2] = {{sizeof(scn_stream), TOUR_ROWS, 2, 0, rows_by_x, types},
                                    {sizeof(scn_stream), TOUR_ROWS - 3, 2, 1, rows_by_y, types}};

static const scn_sprite_part pair[] = {{-8, -8, 0, 0}, {0, 8, 2, 0x21}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part one[] = {{-3, -4, 4, 0x12}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part none[] = {{SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part four[] = {
    {-16, -8, 6, 0x40}, {0, 8, 8, 0}, {16, -8, 10, 3}, {0, 9, 12, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part wide[] = {
    {-50, -100, 0, 0}, {50, 100, 2, 0}, {60, 110, 4, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part *const frames[TOUR_FRAMES] = {pair, four, one, none};
static const scn_sprite_part *const wide_frames[TOUR_FRAMES] = {wide, one, pair, wide};

const scn_tileset tour_tiles = {.struct_size = sizeof(scn_tileset),
                                .tile_count = 20,
                                .tiles = bytes,
                                .palette_count = 8,
                                .palettes = colors};
const scn_tileset tour_high_tiles = {
    .struct_size = sizeof(scn_tileset), .first_tile = 256, .tile_count = 20, .tiles = bytes + 320};
const scn_tileset tour_sprites = {.struct_size = sizeof(scn_tileset),
                                  .kind = SCN_TILESET_TALL_SPRITES,
                                  .first_tile = 120,
                                  .tile_count = 14,
                                  .tiles = bytes + 700,
                                  .palette_count = 8,
                                  .palettes = colors + 32,
                                  .frames = frames,
                                  .frame_count = TOUR_FRAMES};
const scn_tileset tour_wide_sprites = {.struct_size = sizeof(scn_tileset),
                                       .kind = SCN_TILESET_TALL_SPRITES,
                                       .first_tile = 2,
                                       .tile_count = 6,
                                       .tiles = bytes + 1000,
                                       .first_palette = 2,
                                       .frames = wide_frames,
                                       .frame_count = TOUR_FRAMES};
const scn_tileset tour_short_sprites = {.struct_size = sizeof(scn_tileset),
                                        .kind = SCN_TILESET_SPRITES,
                                        .first_tile = 120,
                                        .tile_count = 14,
                                        .tiles = bytes + 1200,
                                        .frames = frames,
                                        .frame_count = TOUR_FRAMES};

const scn_map tour_map = {.struct_size = sizeof(scn_map),
                          .width = TOUR_MAP_SIZE,
                          .height = TOUR_MAP_SIZE,
                          .cells = cells,
                          .attributes = bytes,
                          .solid = solid,
                          .solid_count = sizeof solid,
                          .terrain = terrain};
const scn_map tour_plain_map = {.struct_size = sizeof(scn_map),
                                .width = 100,
                                .height = 16,
                                .cells = cells,
                                .solid = solid,
                                .solid_count = sizeof solid,
                                .terrain = terrain};
const scn_map tour_widest_map = {.struct_size = sizeof(scn_map),
                                 .width = SCN_MAX_MAP_SIZE,
                                 .height = 6,
                                 .cells = cells,
                                 .solid = solid,
                                 .solid_count = sizeof solid};
const scn_map tour_tallest_map = {.struct_size = sizeof(scn_map),
                                  .width = 6,
                                  .height = SCN_MAX_MAP_SIZE,
                                  .cells = cells,
                                  .attributes = bytes,
                                  .solid = cells + 1,
                                  .solid_count = 256,
                                  .terrain = bytes};
const scn_map tour_panel = {.struct_size = sizeof(scn_map),
                            .width = 12,
                            .height = 3,
                            .cells = cells + 9,
                            .attributes = bytes + 9};

static const scn_animation_step quick[] = {{2, 1}, {0, 2}, {17, 1}, {SCN_ANIMATION_LOOP, 0}};
static const scn_animation_step slow[] = {{1, 5}, {3, 9}, {SCN_ANIMATION_ONCE, 0}};
const scn_tile_animation tour_moving_tiles[] = {{quick, bytes + 1, 3, 1},
                                                {slow, bytes + 2, 14, 5},
                                                {quick, bytes + 3, 258, 2},
                                                {quick, bytes + 4, 128, 2},
                                                {slow, bytes + 5, 17, 3}};
