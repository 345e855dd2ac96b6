#include "fixture.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

/* Tile 0 is all colour 1. Tile 1 has only its top left pixel, in colour 2. */
static const uint8_t tiles[32] = {255, 0,   255, 0,   255, 0,   255, 0, 255,
                                  0,   255, 0,   255, 0,   255, 0,   0, 0x80};
static const uint16_t colors[8] = {0, SCN_RGB(255, 0, 0), SCN_RGB(0, 255, 0), 0,
                                   0, SCN_RGB(0, 0, 255)};
static const scn_sprite_part block[] = {{0, 0, 0, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part pair[] = {{0, 0, 0, 0}, {0, 8, 1, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part wide[] = {
    {0, -120, 0, 0}, {0, 120, 0, 0}, {0, 120, 0, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part *const frames[] = {block, pair, wide};
static const scn_tileset sheet = {.struct_size = sizeof(scn_tileset),
                                  .kind = SCN_TILESET_SPRITES,
                                  .first_tile = 10,
                                  .tile_count = 2,
                                  .tiles = tiles,
                                  .first_palette = 2,
                                  .palette_count = 2,
                                  .palettes = colors,
                                  .frames = frames,
                                  .frame_count = 2};

static void draw(uint8_t frame, uint8_t attributes, int x, int y) {
    OK(scn_sprite_draw(game.m, 1, frame, attributes, PX(x), PX(y)));
}

static void show(void (*on_draw)(void)) {
    OK(scn_tileset_load(game.m, 1, &sheet, 0));
    game.on_draw = on_draw;
    run(1);
}

static void draw_flips(void) {
    draw(1, 0, 120, 20);
    draw(1, SCN_ATTR_FLIP_X, 120, 50);
    draw(1, SCN_ATTR_FLIP_X | SCN_ATTR_FLIP_Y, 120, 80);
    draw(0, 1, 124, 20);
    draw(0, 0, 93, -7);
}

TEST(sprites_flip_about_their_origin_and_keep_their_order) {
    OK(scn_camera_place(game.m, PX(100), 0));
    show(draw_flips);
    assert_true(pixel(27, 27) == RED && pixel(28, 20) == GREEN && pixel(29, 20) == BLUE);
    assert_true(pixel(19, 50) == RED && pixel(11, 50) == GREEN && pixel(20, 50) == WHITE);
    assert_true(pixel(19, 72) == RED && pixel(11, 79) == GREEN && pixel(19, 80) == WHITE);
    assert_true(pixel(0, 0) == RED && pixel(1, 0) == WHITE);
    show(NULL);
    assert_int_equal(pixel(27, 27), WHITE);
}

static void draw_world(void) {
    draw(0, 1, 0, 0);
    draw(0, 0, 0, 4);
}

static void menu_draw(scn_manager *m, void *data) {
    (void)m, (void)data;
    draw(0, 0, 4, -6);
    draw(0, 1, 4, 1);
}

static void menu_draw_over(scn_manager *m, void *data) { (void)m, (void)data, draw(0, 0, 8, 0); }

TEST(an_overlay_and_draw_over_lie_in_front) {
    static const scn_scene_type menu_type = {.struct_size = sizeof(scn_scene_type),
                                             .flags = SCN_SCENE_DRAW_BELOW,
                                             .draw = menu_draw,
                                             .draw_over = menu_draw_over};
    show(draw_world);
    OK(scn_scene_register(game.m, SCENE_OVERLAY + 1, &menu_type));
    OK(scn_scene_push(game.m, scn_scene_create(game.m, SCENE_OVERLAY + 1, NULL, 0)));
    run(1);
    assert_true(pixel(0, 6) == BLUE && pixel(0, 9) == RED);
    assert_true(pixel(5, 1) == RED && pixel(5, 8) == BLUE);
    assert_int_equal(pixel(9, 3), RED);
}

static void draw_wide(void) { draw(2, 0, 140, 0); }

TEST(a_wide_sprite_does_not_wrap) {
    scn_tileset with_wide = sheet;
    with_wide.frame_count = 3;
    OK(scn_tileset_load(game.m, 1, &with_wide, 0));
    game.on_draw = draw_wide;
    run(1);
    assert_true(pixel(20, 0) == RED && pixel(140, 0) == RED && pixel(260 - 256, 0) == WHITE);
}

enum { CROWD = 23 };
#define CROWD_X(i) ((i) % 4 * 20)
#define CROWD_Y(i) ((i) / 4 * 10)

static void draw_crowd(void) {
    for (int i = 0; i < 50; i++) draw(1, 0, 300, 0);
    draw(0, 0, 150, 130);
    for (int i = 0; i < CROWD; i++) draw(1, 0, CROWD_X(i), CROWD_Y(i));
}

static int crowd_shows(int i) {
    int shown = pixel(CROWD_X(i), CROWD_Y(i)) == RED;
    assert_int_equal(pixel(CROWD_X(i) + 8, CROWD_Y(i)) == GREEN, shown);
    return shown;
}

TEST(sprites_past_40_parts_are_dropped_whole) {
    show(draw_crowd);
    run(3);
    for (int i = 0; i < CROWD; i++) assert_int_equal(crowd_shows(i), i < 19);
}

TEST(rotation_shares_the_loss) {
    int shown[CROWD] = {0};
    OK(scn_sprite_set_flicker(game.m, 1));
    show(draw_crowd);
    for (int picture = 0; picture < 60; picture++) {
        run(1);
        for (int i = 0; i < CROWD; i++) shown[i] += crowd_shows(i);
    }
    for (int i = 0; i < CROWD; i++) assert_in_range(shown[i], 39, 54);
    OK(scn_sprite_set_flicker(game.m, 0));
    run(1);
    for (int i = 0; i < CROWD; i++) assert_int_equal(crowd_shows(i), i < 19);
}

TEST(a_body_shows_its_sprite_until_it_is_hidden) {
    scn_obj x = spawn('X', 16, 16);
    show(NULL);
    OK(scn_sprite_set(game.m, x, 1, 0, 2, 0));
    run(7);
    assert_true(pixel(20, 20) == RED && pixel(19, 20) == WHITE && pixel(28, 20) == WHITE);
    run(1);
    assert_int_equal(pixel(28, 20), GREEN);
    push_overlay();
    run(8);
    assert_int_equal(pixel(28, 20), GREEN);
    OK(scn_obj_kill(game.m, x));
    run(1);
    assert_int_equal(pixel(20, 20), WHITE);
    OK(scn_obj_appear(game.m, x));
    run(1);
    assert_int_equal(pixel(20, 20), RED);
    OK(scn_sprite_set(game.m, x, 0, 0, 0, 0));
    run(1);
    assert_int_equal(pixel(20, 20), WHITE);
}

TEST(bad_sprites_and_tilesets_are_refused) {
    static const scn_sprite_part *const missing[2] = {block, NULL};
    scn_tileset bad[6] = {sheet, sheet, sheet, sheet, sheet, sheet};
    bad[0].first_tile = 511, bad[1].first_palette = 7, bad[2].tiles = NULL, bad[3].kind = 3;
    bad[4].frames = missing, bad[5].kind = SCN_TILESET_TALL_SPRITES, bad[5].first_tile = 1;
    for (int i = 0; i < 6; i++) FAILS(scn_tileset_load(game.m, 1, &bad[i], 0), SCN_ERR_INVALID);
    FAILS(scn_tileset_load(game.m, SCN_MAX_TILESETS, &sheet, 0), SCN_ERR_INVALID);
    FAILS(scn_tileset_load(game.m, 0, NULL, 0), SCN_ERR_INVALID);
    FAILS(scn_sprite_draw(game.m, 1, 0, 0, 0, 0), SCN_ERR_INVALID);
    show(NULL);
    FAILS(scn_sprite_draw(game.m, 1, 2, 0, 0, 0), SCN_ERR_INVALID);
    FAILS(scn_sprite_draw(game.m, 1, 0, 0, 0, 0), SCN_ERR_BUSY);
    scn_obj x = spawn('X', 0, 0);
    FAILS(scn_sprite_set(game.m, x, 1, 1, 2, 0), SCN_ERR_INVALID);
    FAILS(scn_sprite_set(game.m, x, 1, 0, 3, 0), SCN_ERR_INVALID);
}

TEST(a_tileset_ends_with_its_scene) {
    OK(scn_scene_pop(game.m));
    OK(scn_tileset_load(game.m, 1, &sheet, 0));
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
    OK(scn_tileset_load(game.m, 2, &sheet, 0));
    OK(scn_scene_set(game.m, scn_scene_create(game.m, SCENE_NEXT, NULL, 0)));
    scn_obj x = spawn('X', 0, 0);
    OK(scn_sprite_set(game.m, x, 1, 0, 1, 0));
    FAILS(scn_sprite_set(game.m, x, 2, 0, 1, 0), SCN_ERR_INVALID);
    run(1);
    assert_int_equal(pixel(4, 4), RED);
}

static void draw_block(void) { draw(0, 0, 120, 20); }

TEST(tall_parts_go_with_their_tileset) {
    scn_tileset other = {
        .struct_size = sizeof other, .kind = SCN_TILESET_TALL_SPRITES, .first_tile = 20};
    show(draw_block);
    OK(scn_tileset_load(game.m, 2, &other, 0));
    run(1);
    assert_int_equal(pixel(120, 28), GREEN);
    other.kind = SCN_TILESET_MAP;
    OK(scn_tileset_load(game.m, 2, &other, 0));
    run(1);
    assert_int_equal(pixel(120, 28), WHITE);
}

static scn_scene next_scene(void) { return scn_scene_create(game.m, SCENE_NEXT, NULL, 0); }

TEST(a_fade_is_even) {
    game_restart(SCN_MODEL_DESKTOP, NULL);
    assert_int_equal(scn_fade_brightness(game.m), SCN_BRIGHTNESS_FULL);
    OK(scn_fade_to(game.m, 55, 200));
    run(100);
    assert_true(scn_fade_active(game.m));
    assert_int_equal(pixel(0, 0), 0x9B9B9B);
    run(100);
    assert_false(scn_fade_active(game.m));
    assert_int_equal(scn_fade_brightness(game.m), 55);
}

TEST(a_faded_change_happens_in_the_dark) {
    OK(scn_scene_set_faded(game.m, next_scene(), 4));
    run(3);
    scn_scene last = next_scene();
    OK(scn_scene_set_faded(game.m, last, 2));
    FAILS(scn_scene_push(game.m, last), SCN_ERR_INVALID);
    FAILS(scn_fade_to(game.m, 0, 0), SCN_ERR_BUSY);
    expect_log("");
    run(1);
    expect_log("] [ ");
    assert_int_equal(scn_scene_current(game.m), last);
    assert_int_equal(pixel(0, 0), 0);
    run(2);
    assert_int_equal(pixel(0, 0), WHITE);
}

TEST(another_change_drops_a_faded_one) {
    scn_scene dropped = next_scene();
    FAILS(scn_scene_set_faded(game.m, scn_scene_create(game.m, 9, NULL, 0), 4), SCN_ERR_NOT_FOUND);
    OK(scn_scene_set_faded(game.m, dropped, 4));
    run(2);
    OK(scn_scene_set(game.m, next_scene()));
    assert_false(scn_alive(game.m, dropped));
    run(9);
    expect_log("] [ ");
    assert_int_equal(pixel(0, 0), WHITE);
    OK(scn_scene_set_faded(game.m, next_scene(), 0));
    run(1);
    expect_log("] [ ");
    OK(scn_scene_set_faded(game.m, next_scene(), 9)); /* for the manager's end to free */
}

TEST(the_last_set_wins_with_fades_too) {
    scn_manager *m = game.m;
    OK(scn_scene_set_deferred(m, scn_scene_create(m, SCENE_LEVEL, NULL, 0)));
    scn_scene faded = scn_scene_create(m, SCENE_NEXT, NULL, 0);
    OK(scn_scene_set_faded(m, faded, 4));
    run(3);
    assert_int_equal(scn_scene_pending(m), faded);
    scn_scene last = scn_scene_create(m, SCENE_LEVEL, NULL, 0);
    OK(scn_scene_set_deferred(m, last));
    assert_false(scn_alive(m, faded));
    run(6);
    assert_int_equal(scn_scene_current(m), last);
    assert_int_equal(scn_fade_brightness(m), SCN_BRIGHTNESS_FULL);
    FAILS(scn_fade_to(m, 0, 300), SCN_ERR_TOO_BIG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(sprites_flip_about_their_origin_and_keep_their_order),
        CASE(an_overlay_and_draw_over_lie_in_front),
        CASE(a_wide_sprite_does_not_wrap),
        CASE(sprites_past_40_parts_are_dropped_whole),
        CASE(rotation_shares_the_loss),
        CASE(a_body_shows_its_sprite_until_it_is_hidden),
        CASE(bad_sprites_and_tilesets_are_refused),
        CASE(a_tileset_ends_with_its_scene),
        CASE(tall_parts_go_with_their_tileset),
        CASE(a_fade_is_even),
        CASE(a_faded_change_happens_in_the_dark),
        CASE(another_change_drops_a_faded_one),
        CASE(the_last_set_wins_with_fades_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
