#include "fixture.h"

#include <stdio.h>
#include <string.h>

#define SHOT "headless-screenshot.bmp"

TEST(a_script_plays_on_top_of_the_pad) {
    static const scn_input_step script[] = {
        {2, SCN_BUTTON_A}, {0, SCN_BUTTON_B}, {1, SCN_BUTTON_UP}};
    static const uint16_t expected[] = {SCN_BUTTON_A, SCN_BUTTON_A, SCN_BUTTON_UP, 0};
    const scn_pad pad = {.buttons = SCN_BUTTON_L, .axes = {-5}, .connected = 1};
    OK(scn_headless_set_pad(game.screen, 0, &pad));
    FAILS(scn_headless_set_pad(game.screen, SCN_MAX_PORTS, &pad), SCN_ERR_INVALID);
    scn_headless_play(game.screen, script, 3);
    for (int i = 0; i < 4; i++) {
        run(1);
        assert_int_equal(scn_input_held(game.m, 0), expected[i] | SCN_BUTTON_L);
    }
    assert_int_equal(scn_input_axis(game.m, 0, SCN_AXIS_X), -5);
}

static void keep_line(void *user, const char *line) { *(const char **)user = line; }

TEST(the_clock_keeps_the_games_speed_and_the_log_arrives) {
    const char *line = NULL;
    scn_headless_config config = {.struct_size = sizeof config,
                                  .max_pictures = 100,
                                  .rate = 50,
                                  .log = keep_line,
                                  .user = (void *)&line};
    scn_headless *slow = scn_headless_create(&config);
    OK(scn_backend_set(game.m, scn_headless_backend(slow)));
    OK(scn_run(game.m));
    assert_int_equal(scn_frame(game.m), 120);
    scn_log(game.m, "hello");
    assert_string_equal(line, "hello");
    OK(scn_backend_set(game.m, NULL));
    scn_headless_destroy(slow);
    config.model = SCN_MODEL_DMG + 1;
    assert_null(scn_headless_create(&config));
}

TEST(a_screenshot_reads_back_as_a_file) {
    const scn_headless_config config = {.struct_size = sizeof config, .root = "."};
    scn_headless *files = scn_headless_create(&config);
    const scn_backend *backend = scn_headless_backend(files);
    uint8_t bytes[600];
    uint32_t size = 0;
    game_restart(SCN_MODEL_DMG, NULL);
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    OK(scn_map_set(game.m, &world, 0));
    run(1);
    OK(scn_headless_screenshot(game.screen, SHOT));
    assert_int_equal(backend->read_file(backend->user, SHOT, 0, bytes, 2, &size), 2);
    assert_memory_equal(bytes, "BM", 2);
    assert_int_equal(size, 54 + 160 * 144 * 3);
    assert_int_equal(backend->read_file(backend->user, SHOT, size - 480, bytes, 600, &size), 480);
    for (size_t x = 0; x < 160; x++) assert_int_equal(bytes[x * 3], pixel((int)x, 0) & 0xFF);
    assert_int_equal(backend->read_file(backend->user, SHOT, size + 1, bytes, 1, &size), 0);
    OK(remove(SHOT));
    FAILS(backend->read_file(backend->user, SHOT, 0, NULL, 0, &size), SCN_ERR_NOT_FOUND);
    FAILS(backend->read_file(backend->user, ".", 0, NULL, 0, &size), SCN_ERR_IO);
    FAILS(scn_headless_screenshot(game.screen, "no-such-folder/" SHOT), SCN_ERR_IO);
    scn_headless_destroy(files);
}

/* Whether a window at `x` changes the screen's last column. */
static int window_shows(uint32_t model, uint8_t x) {
    uint32_t column[SCN_SCREEN_HEIGHT];
    int changed = 0;
    game_restart(model, NULL);
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    run(1);
    for (int y = 0; y < SCN_SCREEN_HEIGHT; y++) column[y] = pixel(SCN_SCREEN_WIDTH - 1, y);
    OK(scn_window_set(game.m, &world, 0));
    OK(scn_window_place(game.m, x, 0));
    run(1);
    for (int y = 0; y < SCN_SCREEN_HEIGHT; y++)
        changed |= column[y] != pixel(SCN_SCREEN_WIDTH - 1, y);
    return changed;
}

TEST(dmg_window_at_x_159) {
    assert_true(window_shows(SCN_MODEL_DMG, 158));
    assert_false(window_shows(SCN_MODEL_DMG, 159));
    assert_true(window_shows(SCN_MODEL_COLOR, 159));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_script_plays_on_top_of_the_pad),
        CASE(the_clock_keeps_the_games_speed_and_the_log_arrives),
        CASE(a_screenshot_reads_back_as_a_file),
        CASE(dmg_window_at_x_159),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
