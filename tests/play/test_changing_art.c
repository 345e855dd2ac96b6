/* Animated tiles and changed palettes. */
#include "../harness.h"

#include "fixture.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, LIGHT = 0xADADAD, DARK = 0x525252 };

/* Frames of two tiles, which read as the numbers in their first rows. */
static const uint8_t frames[3][2][16] = {
    {{10, 10}, {11, 11}}, {{20, 20}, {21, 21}}, {{30, 30}, {31, 31}}};
static const scn_animation_step cycle[] = {{0, 2}, {2, 1}, {1, 3}, {SCN_ANIMATION_LOOP, 0}};
static const scn_animation_step once[] = {{1, 1}, {2, 1}, {SCN_ANIMATION_ONCE, 0}};
static const scn_tile_animation water[] = {{cycle, &frames[0][0][0], 1, 2},
                                           {once, &frames[0][0][0], 130, 2}};
static const uint8_t cells[] = {1, 2, 130, 131};
static const scn_map pond = {
    .struct_size = sizeof(scn_map), .width = 4, .height = 1, .cells = cells};
static const uint16_t reds[4] = {0, SCN_RGB(255, 0, 0)}, greens[4] = {0, SCN_RGB(0, 255, 0)};
static const uint16_t blues[4] = {0, SCN_RGB(0, 0, 255)};

static void start(void) {
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    OK(scn_map_set(game.m, &pond, 0));
}

static void expect_tiles(int a, int b, int c) {
    run(0);
    EQUAL(shown_tile(0, 0), a);
    EQUAL(shown_tile(8, 0), b);
    EQUAL(shown_tile(16, 0), c);
}

TEST("tiles loop or play once, and return to the tileset's") {
    static const int shown[] = {10, 10, 30, 20, 20, 20, 10, 10, 30};
    start();
    OK(scn_tileset_animate(game.m, water, 2, 0));
    OK(scn_stop_begin(game.m));
    for (size_t i = 0; i < COUNT(shown); i++) {
        expect_tiles(shown[i], shown[i] + 1, i ? 30 : 20);
        run(1);
    }
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    expect_tiles(20, 21, 30);
    OK(scn_tileset_animate(game.m, water + 1, 1, 0));
    expect_tiles(1, 2, 20);
    OK(scn_tileset_animate(game.m, NULL, 0, 0));
    expect_tiles(1, 2, 130);
}

TEST("an overlay's tiles and animations hide the animations that they touch") {
    const scn_tileset one = {
        .struct_size = sizeof one, .first_tile = 2, .tile_count = 1, .tiles = frames[2][1]};
    const scn_tile_animation still = {once, &frames[0][0][0], 131, 1};
    start();
    OK(scn_tileset_animate(game.m, water, 2, 0));
    run(1);
    push_overlay();
    run(5);
    expect_tiles(10, 11, 30);
    OK(scn_tileset_load(game.m, 1, &one, 0));
    expect_tiles(1, 31, 30);
    OK(scn_tileset_animate(game.m, &still, 1, 0));
    expect_tiles(1, 31, 130);
    EQUAL(shown_tile(24, 0), 11);
    OK(scn_scene_pop(game.m));
    expect_tiles(10, 11, 30);
    EQUAL(shown_tile(24, 0), 31);
}

TEST("animations that make no sense are refused, and leave those that play") {
    const uint8_t *tiles = &frames[0][0][0];
    const scn_tile_animation bad[] = {{NULL, tiles, 1, 1},      {cycle, NULL, 1, 1},
                                      {cycle + 3, tiles, 1, 1}, {cycle, tiles, 1, 0},
                                      {cycle, tiles, 127, 2},   {cycle, tiles, 512, 1}};
    start();
    OK(scn_tileset_animate(game.m, water, 1, 0));
    for (size_t i = 0; i < COUNT(bad); i++)
        FAILS(scn_tileset_animate(game.m, bad + i, 1, 0), SCN_ERR_INVALID);
    FAILS(scn_tileset_animate(game.m, NULL, 1, 0), SCN_ERR_INVALID);
    FAILS(scn_tileset_animate(game.m, water, SCN_MAX_TILE_ANIMATIONS + 1, 0), SCN_ERR_FULL);
    expect_tiles(10, 11, 130);
}

/* The numbered tiles have colour 1 below their first row. */
static void expect_color(uint32_t color) {
    run(0);
    EQUAL(pixel(0, 1), color);
}

static void load_palette(uint8_t slot, const uint16_t *colors) {
    const scn_tileset palette = {
        .struct_size = sizeof palette, .palette_count = 1, .palettes = colors};
    OK(scn_tileset_load(game.m, slot, &palette, 0));
}

TEST("a change lies over its scene's palettes, and under those of a scene above") {
    start();
    OK(scn_palette_set(game.m, SCN_PALETTE_MAP, reds));
    expect_color(RED);
    OK(scn_palette_set(game.m, SCN_PALETTE_MAP, NULL));
    expect_color(LIGHT);
    OK(scn_palette_set(game.m, SCN_PALETTE_MAP, reds));
    OK(scn_palette_set(game.m, SCN_PALETTE_SPRITES, greens));
    load_palette(1, blues);
    expect_color(RED);
    push_overlay();
    expect_color(RED);
    load_palette(2, greens);
    expect_color(GREEN);
    OK(scn_palette_set(game.m, SCN_PALETTE_MAP, blues));
    expect_color(BLUE);
    OK(scn_scene_pop(game.m));
    expect_color(RED);
    OK(scn_palette_set(game.m, SCN_PALETTE_MAP, NULL));
    expect_color(BLUE);
}

TEST("a DMG shows only its own palettes, in the nearest greys, and fades them") {
    static const uint16_t dusk[4] = {0x7FFF, SCN_RGB(60, 90, 120), 0, 0};
    game_restart(SCN_MODEL_DMG, NULL);
    start();
    OK(scn_palette_set(game.m, SCN_PALETTE_MAP, dusk));
    OK(scn_palette_set(game.m, SCN_PALETTE_DMG_SPRITES, dusk));
    expect_color(LIGHT);
    OK(scn_palette_set(game.m, SCN_PALETTE_DMG_MAP, dusk));
    expect_color(DARK);
    OK(scn_fade_to(game.m, 192, 0));
    expect_color(0);
    OK(scn_fade_to(game.m, SCN_BRIGHTNESS_FULL, 0));
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
    start();
    expect_color(LIGHT);
}

TEST("changes of palettes have limits") {
    FAILS(scn_palette_set(game.m, SCN_PALETTE_DMG_INVERTED + 1, reds), SCN_ERR_INVALID);
    for (int i = 0; i < SCN_MAX_PALETTE_CHANGES; i++) {
        if (i % 16 == 15) push_overlay();
        OK(scn_palette_set(game.m, (uint8_t)(i % 16), reds));
    }
    FAILS(scn_palette_set(game.m, SCN_PALETTE_DMG_MAP, reds), SCN_ERR_FULL);
    OK(scn_palette_set(game.m, (SCN_MAX_PALETTE_CHANGES - 1) % 16, greens));
}
