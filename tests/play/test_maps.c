#include "../harness.h"

#include "fixture.h"

static const uint8_t panel_cells[2][20] = {{201, 202}, {203, 204}};
static const scn_map panel = {
    .struct_size = sizeof(scn_map), .width = 20, .height = 2, .cells = &panel_cells[0][0]};

static void show_world(void) {
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    OK(scn_map_set(game.m, &world, 0));
}

static void expect_camera(int x, int y) {
    assert_int_equal(scn_camera_x(game.m), PX(x));
    assert_int_equal(scn_camera_y(game.m), PX(y));
}

/* Each pixel must be what the queries say lies under it. */
static void expect_picture_of_map(void) {
    int left = scn_camera_x(game.m) / SCN_PIXEL, top = scn_camera_y(game.m) / SCN_PIXEL;
    run(0);
    for (int y = -top & 7; y < SCN_SCREEN_HEIGHT; y += 8) {
        for (int x = 0; x < SCN_SCREEN_WIDTH; x++) {
            int tile =
                scn_map_tile(game.m, (scn_count)((left + x) / 8), (scn_count)((top + y) / 8));
            assert_int_equal(pixel(x, y) == 0, tile >= 0 && (tile << (left + x) % 8 & 0x80));
        }
    }
}

TEST("streaming follows steps and jumps") {
    show_world();
    for (int i = 0; i < SCN_MAX_OVERRIDES && i < 300; i++)
        OK(scn_map_set_tile(game.m, (scn_count)random_below(40), (scn_count)random_below(40), 255,
                            0));
    for (int i = 0; i < 400; i++) {
        int reach = i % 50 == 49 ? 600 : i % 10 == 9 ? 60 : 8;
        int dx = (int)random_below(2 * reach + 1) - reach,
            dy = (int)random_below(2 * reach + 1) - reach;
        OK(scn_camera_place(game.m, scn_camera_x(game.m) + PX(dx), scn_camera_y(game.m) + PX(dy)));
        expect_picture_of_map();
    }
}

TEST("overrides last until the map is set") {
    show_world();
    run(1);
    OK(scn_map_set_tile(game.m, 2, 3, 250, 0));
    OK(scn_map_set_tile(game.m, 34, 3, 251, 0)); /* the same place in the layer, out of sight */
    run(1);
    assert_int_equal(shown_tile(16, 24), 250);
    OK(scn_camera_place(game.m, PX(32 * 8), 0));
    run(1);
    assert_int_equal(shown_tile(16, 24), 251);
    OK(scn_camera_place(game.m, 0, 0));
    run(1);
    assert_int_equal(shown_tile(16, 24), 250);
    OK(scn_map_set(game.m, &world, 0));
    assert_int_equal(scn_map_tile(game.m, 2, 3), world_tile(2, 3));
    expect_picture_of_map();
}

TEST("a tile outside the map is refused") {
    FAILS(scn_map_set_tile(game.m, 0, 0, 1, 0), SCN_ERR_INVALID);
    show_world();
    FAILS(scn_map_set_tile(game.m, MAP_WIDTH, 0, 1, 0), SCN_ERR_INVALID);
    FAILS(scn_map_set_tile(game.m, 0, MAP_HEIGHT, 1, 0), SCN_ERR_INVALID);
    FAILS(scn_map_tile(game.m, MAP_WIDTH, 0), SCN_ERR_INVALID);
    FAILS(scn_window_set_tile(game.m, 0, 0, 1, 0), SCN_ERR_INVALID);
    expect_picture_of_map();
}

TEST("a full override table is refused") {
    show_world();
    run(1);
    for (int i = 1; i <= SCN_MAX_OVERRIDES; i++)
        OK(scn_map_set_tile(game.m, (scn_count)(i % MAP_WIDTH), (scn_count)(i / MAP_WIDTH), 250,
                            0));
    FAILS(scn_map_set_tile(game.m, 0, 0, 250, 0), SCN_ERR_FULL);
    assert_int_equal(scn_map_tile(game.m, 0, 0), world_tile(0, 0));
    expect_picture_of_map();
    OK(scn_map_set_tile(game.m, 2, 0, 251, 0));
    OK(scn_map_set_tile(game.m, 1, 0, world_tile(1, 0), 0));
    OK(scn_map_set_tile(game.m, 0, 0, 250, 0));
    expect_picture_of_map();
    assert_int_equal(shown_tile(8, 0), world_tile(1, 0));
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
    show_world();
    OK(scn_map_set_tile(game.m, 1, 0, 250, 0));
}

TEST("a small map has tile 0 around it") {
    scn_map narrow = world;
    narrow.width = 5;
    show_world();
    run(1);
    OK(scn_map_set(game.m, &panel, 0));
    OK(scn_camera_place(game.m, PX(50), PX(50)));
    expect_camera(0, 0);
    expect_picture_of_map();
    OK(scn_map_set(game.m, &narrow, 0));
    for (int y = 0; y < 400; y += 37) {
        OK(scn_camera_place(game.m, PX(50), PX(y)));
        expect_picture_of_map();
    }
    OK(scn_map_set(game.m, NULL, 0));
    expect_picture_of_map();
}

TEST("a window is shown placed and hidden") {
    show_world();
    OK(scn_window_set(game.m, &panel, 0));
    OK(scn_window_place(game.m, 16, 128));
    OK(scn_camera_place(game.m, PX(80), 0));
    run(1);
    assert_int_equal(shown_tile(8, 128), world_tile(11, 16));
    assert_int_equal(shown_tile(24, 136), 204);
    OK(scn_window_show(game.m, 0));
    OK(scn_window_set_tile(game.m, 1, 1, 77, 0));
    expect_picture_of_map();
    OK(scn_window_show(game.m, 1));
    OK(scn_window_place(game.m, 0, 0));
    run(1);
    assert_int_equal(shown_tile(8, 8), 77);
    assert_int_equal(shown_tile(8, 16), 0);
}

TEST("popping an overlay restores the picture") {
    scn_tileset shifted = numbered_tiles;
    shifted.first_tile = 1, shifted.tile_count = 255;
    show_world();
    OK(scn_window_set(game.m, &panel, 0));
    OK(scn_window_place(game.m, 0, 128));
    OK(scn_window_set_tile(game.m, 3, 0, 9, 0));
    OK(scn_map_set_tile(game.m, 20, 20, 9, 0));
    OK(scn_camera_place(game.m, PX(101), PX(99)));
    run(1);
    uint32_t before = picture_hash();
    push_overlay();
    run(1);
    assert_int_equal(picture_hash(), before);
    OK(scn_map_set(game.m, &panel, 0));
    OK(scn_window_set(game.m, NULL, 0));
    expect_picture_of_map();
    OK(scn_window_set(game.m, &world, 0));
    OK(scn_tileset_load(game.m, 0, &shifted, 0));
    run(1);
    assert_int_equal(shown_tile(152, 136), world_tile(19, 17) - 1);
    OK(scn_scene_pop(game.m));
    run(1);
    assert_int_equal(picture_hash(), before);
}

TEST("a new backend gets the whole picture") {
    scn_headless *first = game.screen;
    show_world();
    run(1);
    game.screen = scn_headless_create(NULL);
    OK(scn_backend_set(game.m, scn_headless_backend(game.screen)));
    scn_headless_destroy(first);
    expect_picture_of_map();
    OK(scn_backend_set(game.m, NULL));
    OK(scn_camera_place(game.m, PX(99), PX(99)));
    run(1);
}

TEST("bad maps are refused") {
    scn_map bad[5] = {world, world, world, world, world};
    bad[0].struct_size = 0, bad[1].width = 0, bad[2].cells = NULL, bad[3].solid = NULL;
    bad[4].height = SCN_MAX_MAP_SIZE + 1;
    show_world();
    for (int i = 0; i < 5; i++)
        FAILS(scn_map_set(game.m, &bad[i], 0), i < 4 ? SCN_ERR_INVALID : SCN_ERR_TOO_BIG);
    expect_picture_of_map();
    OK(scn_scene_pop(game.m));
    FAILS(scn_map_set(game.m, &world, 0), SCN_ERR_NO_SCENE);
    FAILS(scn_camera_place(game.m, 0, 0), SCN_ERR_NO_SCENE);
}

TEST("the camera has a dead zone and stays on the map") {
    scn_obj x = spawn('X', 136, 120);
    show_world();
    OK(scn_camera_follow(game.m, x));
    expect_camera(0, 0);
    OK(scn_body_move(game.m, x, PX(3), PX(5)));
    run(1);
    expect_camera(3, 5);
    OK(scn_body_move(game.m, x, PX(-121), PX(-50)));
    run(1);
    expect_camera(2, 5);
    FAILS(scn_camera_set_margins(game.m, 81, 0, 80, 0), SCN_ERR_INVALID);
    OK(scn_camera_set_margins(game.m, 80, 72, 80, 72));
    OK(scn_body_place(game.m, x, PX(296), PX(296)));
    run(1);
    expect_camera(220, 228);
    OK(scn_body_place(game.m, x, PX(2000), PX(-2000)));
    run(1);
    expect_camera(MAP_WIDTH * 8 - 160, 0);
    OK(scn_map_set(game.m, &panel, 0));
    expect_camera(0, 0);
    push_overlay();
    FAILS(scn_camera_follow(game.m, x), SCN_ERR_INVALID);
}

TEST("camera-target-removed") {
    scn_obj x = spawn('X', 336, -200);
    OK(scn_camera_follow(game.m, x));
    assert_int_equal(scn_camera_target(game.m), x);
    OK(scn_obj_remove_deferred(game.m, x));
    assert_int_equal(scn_camera_target(game.m), 0);
    run(1);
    for (int i = 0; i < 300; i++) { /* until the slot has come round again */
        x = spawn('Y', 636, 0);
        OK(scn_update(game.m));
        expect_camera(200, -216);
        assert_int_equal(scn_camera_target(game.m), 0);
        OK(scn_obj_remove(game.m, x));
    }
    OK(scn_camera_follow(game.m, spawn('Y', 636, 0)));
    expect_camera(500, -120);
    OK(scn_camera_follow(game.m, 0));
    assert_int_equal(scn_camera_target(game.m), 0);
}

static void load_plain(uint8_t slot, uint8_t count, uint8_t high_bits, uint16_t color) {
    static uint8_t tiles[3][3 * 16];
    static uint16_t palettes[3][3 * 4];
    int which = slot ? 2 : count == 1;
    for (int i = 0; i < 3 * 16; i++) tiles[which][i] = i % 2 ? high_bits : 0xFF;
    for (int i = 0; i < 3 * 4; i++) palettes[which][i] = i % 4 == 1 ? color : 0;
    const scn_tileset set = {.struct_size = sizeof set,
                             .tile_count = count,
                             .palette_count = count,
                             .tiles = tiles[which],
                             .palettes = palettes[which]};
    OK(scn_tileset_load(game.m, slot, &set, 0));
}

TEST("smaller-tileset") {
    static const uint8_t cells[] = {0, 1, 2, 0}, attributes[] = {0, 0, 0, 2};
    const scn_map map = {.struct_size = sizeof map,
                         .width = 4,
                         .height = 1,
                         .cells = cells,
                         .attributes = attributes};
    OK(scn_map_set(game.m, &map, 0));
    load_plain(1, 3, 0, SCN_RGB(255, 0, 0));
    load_plain(0, 3, 0xFF, SCN_RGB(0, 255, 0));
    run(0);
    EQUAL(pixel(8, 0), 0);
    load_plain(0, 1, 0, SCN_RGB(0, 0, 255));
    run(0);
    EQUAL(pixel(8, 0), 0x0000FF);  /* slot 1's tile, in slot 0's palette */
    EQUAL(pixel(24, 0), 0xFF0000); /* and the other way round */
    uint32_t before = picture_hash();
    OK(scn_backend_set(game.m, scn_headless_backend(game.screen)));
    run(0);
    EQUAL(picture_hash(), before);
}

TEST("overrides come and go in any order") {
    enum { SIDE = SCN_SMALL ? 5 : 60 };
    static uint8_t changed[SIDE][SIDE];
    show_world();
    for (int i = 0; i < 20 * SIDE * SIDE; i++) {
        scn_count column = (scn_count)random_below(SIDE), row = (scn_count)random_below(SIDE);
        uint8_t own = world_tile((int)column, (int)row);
        EQUAL(scn_map_tile(game.m, column, row), changed[row][column] ? TILE_WALL : own);
        changed[row][column] = (uint8_t)random_below(2);
        OK(scn_map_set_tile(game.m, column, row, changed[row][column] ? TILE_WALL : own, 0));
        if (i % (SIDE * SIDE) < 2) expect_picture_of_map();
    }
}

#if !SCN_SMALL
TEST("a camera can have a view of any size") {
    scn_obj x = spawn('X', 5000, -3000);
    FAILS(scn_camera_set_view(game.m, 1280, 720, 641, 0), SCN_ERR_INVALID);
    FAILS(scn_camera_set_view(game.m, 1280, 0, 0, 0), SCN_ERR_INVALID);
    OK(scn_camera_set_view(game.m, 1280, 720, 640, 360));
    OK(scn_camera_follow(game.m, x));
    expect_camera(5004 - 640, -2996 - 360);
    OK(scn_camera_set_margins(game.m, 200, 0, 100, 0));
    OK(scn_body_move(game.m, x, PX(541), 0));
    run(1);
    expect_camera(5004 - 640 + 1, -2996 - 360);
    OK(scn_camera_set_view(game.m, 640, 360, 0, 0));
    OK(scn_map_set(game.m, &world, 0));
    OK(scn_camera_place(game.m, PX(9000), PX(9000)));
    expect_camera(MAP_WIDTH * 8 - 640, MAP_HEIGHT * 8 - 360);
}

TEST("a view that is smaller than the screen has tile 0 past the map's edges") {
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    OK(scn_map_set(game.m, &world, 0));
    OK(scn_camera_set_view(game.m, 16, 24, 0, 0));
    for (int turn = 0; turn != 60; turn++) {
        int back = turn < 30 ? 30 - turn : turn - 30; /* To the corner, and away again. */
        int left = MAP_WIDTH - 2 - back, top = MAP_HEIGHT - 3 - back;
        OK(scn_camera_place(game.m, PX(left * 8), PX(top * 8)));
        run(1);
        for (int row = top; row != top + 18; row++)
            for (int column = left; column != left + 20; column++)
                EQUAL(shown_tile((column - left) * 8, (row - top) * 8),
                      column < MAP_WIDTH && row < MAP_HEIGHT ? world_tile(column, row) : 0);
    }
}
#endif
