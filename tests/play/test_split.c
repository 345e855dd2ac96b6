/* A window in two parts, and parallax bands. */
#include "../harness.h"

#include "fixture.h"

static const uint8_t panel_cells[4][20] = {{201}, {202}, {203}, {204}};
static const scn_map panel = {
    .struct_size = sizeof(scn_map), .width = 20, .height = 4, .cells = &panel_cells[0][0]};
static const scn_band sky[] = {{0, 2, 0, 16}, {2, 1, 8, 0}, {10, 3, 32, -8}};

static void start(void) {
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    OK(scn_map_set(game.m, &world, 0));
    OK(scn_window_set(game.m, &panel, 0));
}

static void use_backend_of_1_0(void) {
    static scn_backend old;
    old = *scn_headless_backend(game.screen);
    old.struct_size = offsetof(scn_backend, split_screen);
    OK(scn_backend_set(game.m, &old));
}

TEST("the top lies at the top, and the rest at the window's place") {
    start();
    OK(scn_window_split(game.m, 1, 0));
    OK(scn_window_place(game.m, 16, 104));
    run(1);
    EQUAL(shown_tile(0, 0), 201);
    EQUAL(shown_tile(0, 8), world_tile(0, 1));
    EQUAL(shown_tile(8, 104), world_tile(1, 13));
    EQUAL(shown_tile(16, 104), 202);
    EQUAL(shown_tile(16, 120), 204);
    EQUAL(shown_tile(16, 136), 0);
    OK(scn_window_place(game.m, 0, 0));
    run(1);
    EQUAL(shown_tile(0, 8), 202);
    OK(scn_window_split(game.m, 4, 0)); /* which leaves no rest */
    run(1);
    EQUAL(shown_tile(0, 24), 204);
    EQUAL(shown_tile(0, 32), world_tile(0, 4));
    OK(scn_window_show(game.m, 0));
    run(1);
    EQUAL(shown_tile(0, 0), world_tile(0, 0));
    FAILS(scn_window_split(game.m, 19, 0), SCN_ERR_INVALID);
    FAILS(scn_window_split(game.m, 1, 4), SCN_ERR_INVALID);
}

static void draw_marks(void) {
    for (int y = 4; y < SCN_SCREEN_HEIGHT; y += 116)
        OK(scn_sprite_draw(game.m, 1, 0, 0, PX(40), PX(y)));
}

TEST("each part can cover sprites, to the line") {
    static const uint8_t black[16] = {255, 255, 255, 255, 255, 255, 255, 255,
                                      255, 255, 255, 255, 255, 255, 255, 255};
    static const scn_sprite_part part[] = {{0, 0, 0, 0}, {SCN_PART_END, 0, 0, 0}};
    static const scn_sprite_part *const frames[] = {part};
    const scn_tileset marks = {.struct_size = sizeof marks,
                               .kind = SCN_TILESET_SPRITES,
                               .tile_count = 1,
                               .tiles = black,
                               .frame_count = 1,
                               .frames = frames};
    start();
    OK(scn_tileset_load(game.m, 1, &marks, 0));
    OK(scn_window_place(game.m, 0, 123));
    game.on_draw = draw_marks;
    for (uint8_t round = 0; round < 8; round++) {
        uint8_t cover = round % 4, top_rows = round / 4;
        OK(scn_window_split(game.m, top_rows, cover));
        run(1);
        EQUAL(pixel(40, 7) != 0, top_rows && (cover & SCN_COVER_TOP));
        EQUAL(pixel(40, 9), 0);
        EQUAL(pixel(40, 122), 0);
        EQUAL(pixel(40, 124) != 0, (cover & SCN_COVER_REST) != 0);
    }
}

TEST("bands scroll at their speeds, repeat, and go up with the map") {
    start();
    OK(scn_window_show(game.m, 0));
    OK(scn_map_set_bands(game.m, sky, COUNT(sky)));
    OK(scn_camera_place(game.m, PX(160), PX(8)));
    run(16);
    EQUAL(shown_tile(0, 0), world_tile(2, 1));
    EQUAL(shown_tile(0, 8), world_tile(10, 2));
    EQUAL(shown_tile(0, 16), world_tile(20, 3));
    EQUAL(shown_tile(0, 72), world_tile(39 % SCN_BAND_WIDTH, 10));
    EQUAL(shown_tile(0, 96), world_tile(20, 13));
    OK(scn_map_set(game.m, &world, 0));
    run(1);
    EQUAL(shown_tile(0, 8), world_tile(20, 2));
}

TEST("an overlay's map and window take the place of the split, until it is popped") {
    start();
    OK(scn_window_split(game.m, 1, 0));
    OK(scn_window_place(game.m, 0, 120));
    OK(scn_map_set_bands(game.m, sky, COUNT(sky)));
    OK(scn_camera_place(game.m, PX(160), 0));
    run(3);
    uint32_t before = picture_hash();
    push_overlay();
    run(3);
    EQUAL(picture_hash(), before);
    OK(scn_map_set(game.m, &world, 0));
    OK(scn_map_set_bands(game.m, sky + 1, 1));
    OK(scn_window_set(game.m, &panel, 0));
    OK(scn_window_place(game.m, 0, 136));
    run(3);
    EQUAL(shown_tile(0, 0), world_tile(0, 0));
    EQUAL(shown_tile(0, 136), 201);
    EQUAL(scn_map_set_bands(game.m, sky, 2), SCN_SMALL ? SCN_ERR_FULL : SCN_OK);
    OK(scn_scene_pop(game.m));
    run(0);
    EQUAL(picture_hash(), before);
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
    start();
    run(1);
    EQUAL(shown_tile(0, 8), 202);
}

TEST("the most slices there can be") {
    static const scn_band apart[] = {{2, 1, 0, 0}, {4, 1, 0, 0}, {6, 1, 0, 0}, {12, 3, 0, 0}};
    start();
    OK(scn_window_split(game.m, 1, 0));
    OK(scn_window_place(game.m, 80, 104));
    OK(scn_map_set_bands(game.m, apart, COUNT(apart)));
    OK(scn_camera_place(game.m, PX(8), 0));
    run(1);
    EQUAL(shown_tile(0, 112), world_tile(0, 14));
    EQUAL(shown_tile(80, 112), 203);
    EQUAL(shown_tile(0, 120), world_tile(1, 15));
}

TEST("bands that make no sense are refused") {
    static const scn_band bad[][2] = {{{0, 2, 0, 0}, {1, 1, 0, 0}},
                                      {{5, 1, 0, 0}, {1, 1, 0, 0}},
                                      {{0, 1, 0, 0}, {1, 0, 0, 0}},
                                      {{0, 1, 0, 0}, {MAP_HEIGHT - 1, 2, 0, 0}}};
    static const scn_band tall = {0, SCN_MAX_BAND_ROWS + 1, 0, 0};
    OK(scn_map_set(game.m, &panel, 0));
    FAILS(scn_map_set_bands(game.m, sky, 1), SCN_ERR_INVALID);
    start();
    for (size_t i = 0; i < COUNT(bad); i++)
        FAILS(scn_map_set_bands(game.m, bad[i], 2), SCN_ERR_INVALID);
    FAILS(scn_map_set_bands(game.m, NULL, 1), SCN_ERR_INVALID);
    FAILS(scn_map_set_bands(game.m, &tall, 1), SCN_ERR_TOO_BIG);
    FAILS(scn_map_set_bands(game.m, bad[0], SCN_MAX_BANDS + 1), SCN_ERR_TOO_BIG);
    OK(scn_map_set_bands(game.m, NULL, 0));
}

TEST("a backend of 1.0 has the window in one piece at the bottom, and the plain map") {
    use_backend_of_1_0();
    start();
    OK(scn_window_split(game.m, 1, SCN_COVER_TOP | SCN_COVER_REST));
    OK(scn_window_place(game.m, 0, SCN_SCREEN_HEIGHT));
    OK(scn_map_set_bands(game.m, sky, COUNT(sky)));
    OK(scn_camera_place(game.m, PX(160), 0));
    run(1);
    EQUAL(shown_tile(0, 0), world_tile(20, 0));
    EQUAL(shown_tile(0, 128), world_tile(20, 16));
    EQUAL(shown_tile(0, 136), 201);
    OK(scn_window_place(game.m, 0, 120));
    run(1);
    EQUAL(shown_tile(0, 112), 201);
    EQUAL(shown_tile(0, 136), 204);
}

TEST("a backend that another manager has split is made whole") {
    scn_headless *screen = game.screen;
    start();
    OK(scn_window_split(game.m, 1, 0));
    OK(scn_window_place(game.m, 0, 120));
    run(1);
    game.screen = NULL;
    game_restart(SCN_MODEL_COLOR, NULL);
    scn_headless_destroy(game.screen);
    OK(scn_backend_set(game.m, scn_headless_backend(game.screen = screen)));
    start();
    run(1);
    EQUAL(shown_tile(0, 8), 202);
}

TEST("bands that are first set after a picture show at once") {
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    OK(scn_map_set(game.m, &world, 0));
    OK(scn_camera_place(game.m, PX(80), 0));
    run(1);
    OK(scn_map_set_bands(game.m, &(scn_band){.row = 0, .height = 2}, 1));
    run(1);
    EQUAL(shown_tile(0, 0), world_tile(0, 0));
    EQUAL(shown_tile(0, 16), world_tile(10, 2));
}
