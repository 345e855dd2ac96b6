#include "../harness.h"

#include "fixture.h"

#include <string.h>

/* Each character is the tile of its own number, and the panel's cells are all BARE. */
enum { BARE = '.', MAP = SCN_LAYER_MAP, WINDOW = SCN_LAYER_WINDOW, COLUMNS = 20, ROWS = 18 };
static uint8_t bare_cells[MAP_WIDTH * MAP_HEIGHT];
static const scn_map panel = {
    .struct_size = sizeof(scn_map), .width = 30, .height = 20, .cells = bare_cells};
static const scn_map field = {
    .struct_size = sizeof(scn_map), .width = MAP_WIDTH, .height = MAP_HEIGHT, .cells = bare_cells};

static void start(void) {
    memset(bare_cells, BARE, sizeof bare_cells);
    OK(scn_tileset_load(game.m, 0, &numbered_tiles, 0));
    OK(scn_text_set_font(game.m, ' ', 'Z', ' ', 0));
    OK(scn_map_set(game.m, &field, 0));
    OK(scn_window_set(game.m, &panel, 0));
}

/* The start of a row of the screen. */
static void expect_row(int row, const char *expected) {
    char shown[COLUMNS + 1] = "";
    run(0);
    for (int i = 0; expected[i]; i++) shown[i] = (char)shown_tile(i * 8, row * 8);
    assert_string_equal(shown, expected);
}

TEST("text is copied, breaks lines, and shows small letters as capitals") {
    char text[] = "Hi,\n\nyou";
    start();
    OK(scn_text_write(game.m, WINDOW, 2, 1, text, 0));
    text[0] = 'X';
    expect_row(1, "..HI,.");
    expect_row(2, "......");
    expect_row(3, "..YOU.");
    OK(scn_text_set_font(game.m, ' ', 'z', ' ', 0));
    OK(scn_text_write(game.m, WINDOW, 0, 0, "Hi", 0));
    expect_row(0, "Hi.");
}

#if !SCN_SMALL
TEST("text shows when the first picture is past the map's edge") {
    start();
    OK(scn_window_set(game.m, NULL, 0));
    OK(scn_camera_set_view(game.m, 32, 16, 0, 0));
    OK(scn_camera_place(game.m, PX(MAP_WIDTH * 8), PX(MAP_HEIGHT * 8)));
    OK(scn_text_write(game.m, MAP, MAP_WIDTH - 3, MAP_HEIGHT - 1, "Hi", 0));
    expect_row(1, ".HI.");
}
#endif

TEST("numbers are padded, cut to nines, or as long as they need") {
    static const struct {
        uint32_t number;
        uint8_t digits;
        const char *shown;
    } cases[] = {{0, 0, "0."},       {7, 3, "007."},          {1000, 3, "999."},
                 {9999, 0, "9999."}, {10000, 0, "10000."},    {65536, 6, "065536."},
                 {100000, 1, "9."},  {90, 10, "0000000090."}, {4294967295U, 0, "4294967295."}};
    start();
    for (size_t i = 0; i < COUNT(cases); i++) {
        OK(scn_text_write(game.m, WINDOW, 0, 0, NULL, 0));
        OK(scn_text_write_number(game.m, WINDOW, 0, 0, cases[i].number, cases[i].digits));
        expect_row(0, cases[i].shown);
    }
    FAILS(scn_text_write_number(game.m, WINDOW, 0, 0, 1, 11), SCN_ERR_TOO_BIG);
    FAILS(scn_text_write_number(game.m, WINDOW, 28, 0, 100, 0), SCN_ERR_INVALID);
}

TEST("typing keeps its pace through a stop, and waits under an overlay") {
    start();
    OK(scn_text_write(game.m, WINDOW, 0, 0, "OLD TEXT", 0));
    run(1);
    OK(scn_stop_begin(game.m));
    OK(scn_text_write(game.m, WINDOW, 0, 0, "AB\nCD", 2));
    run(1);
    expect_row(0, "..D TEXT");
    run(1);
    expect_row(0, "A.D TEXT");
    OK(scn_text_write_number(game.m, WINDOW, 0, 5, 42, 0));
    push_overlay();
    run(9);
    OK(scn_scene_pop(game.m));
    run(5);
    expect_row(0, "ABD TEXT");
    expect_row(1, "C.");
    assert_true(scn_text_typing(game.m));
    run(1);
    expect_row(1, "CD");
    assert_false(scn_text_typing(game.m));
}

TEST("another typed text, or one over the rest, ends the typing") {
    start();
    OK(scn_text_write(game.m, WINDOW, 0, 0, "ONE\nTWO", 9));
    OK(scn_text_write(game.m, WINDOW, 0, 4, "THREE\nFOUR", 9));
    expect_row(1, "TWO");
    expect_row(4, ".....");
    OK(scn_text_write(game.m, WINDOW, 0, 4, "THREE\nFOUR", 0));
    assert_false(scn_text_typing(game.m));
    expect_row(5, "FOUR");
}

TEST("text uses no override, and the map's queries do not see it") {
    start();
    OK(scn_window_show(game.m, 0));
    for (int i = 0; i < SCN_MAX_OVERRIDES; i++)
        OK(scn_map_set_tile(game.m, (scn_count)(i % 64), (scn_count)(i / 64), '#', 0));
    OK(scn_text_write(game.m, MAP, 1, 0, "AB", 0));
    expect_row(0, "#AB#");
    OK(scn_map_set_tile(game.m, 1, 0, '%', 0));
    expect_row(0, "#AB#");
    EQUAL(scn_map_tile(game.m, 1, 0), '%');
    OK(scn_text_write(game.m, MAP, 0, 0, NULL, 0));
    expect_row(0, "#%##");
}

TEST("text returns after an overlay, and goes with its layer or its scene") {
    start();
    OK(scn_text_write(game.m, WINDOW, 0, 0, "LEVEL", 0));
    for (int i = 0; i <= SCN_MAX_TEXT_LINES; i++) {
        push_overlay();
        OK(scn_window_set(game.m, &panel, 0));
        OK(scn_text_write(game.m, WINDOW, 3, 0, "MENU", 1));
        run(2);
        expect_row(0, "...ME.");
        OK(scn_scene_pop(game.m));
        assert_false(scn_text_typing(game.m));
    }
    expect_row(0, "LEVEL.");
    OK(scn_window_set(game.m, &panel, 0));
    expect_row(0, "......");
}

TEST("a text that is refused changes nothing") {
    FAILS(scn_text_write(game.m, WINDOW, 0, 0, "A", 0), SCN_ERR_INVALID);
    assert_false(scn_text_typing(game.m));
    start();
    FAILS(scn_text_set_font(game.m, 'Z', 'A', 0, 0), SCN_ERR_INVALID);
    FAILS(scn_text_set_font(game.m, 'A', 'C', 254, 0), SCN_ERR_INVALID);
    FAILS(scn_text_write(game.m, WINDOW, 0, 0, "A\n~", 0), SCN_ERR_INVALID);
    FAILS(scn_text_write(game.m, WINDOW, 0, 0, "A\n123456789012345678901", 0), SCN_ERR_TOO_BIG);
    FAILS(scn_text_write(game.m, WINDOW, 28, 0, "A\nABC", 0), SCN_ERR_INVALID);
    FAILS(scn_text_write(game.m, WINDOW, 0, 17, "A\n\n\n\nB", 0), SCN_ERR_INVALID);
    FAILS(scn_text_write(game.m, SCN_LAYER_SPRITES, 0, 0, "A", 0), SCN_ERR_INVALID);
    OK(scn_text_write(game.m, WINDOW, 0, 2, "ABC", 0));
    for (int i = 1; i < SCN_MAX_TEXT_LINES; i++)
        OK(scn_text_write(game.m, MAP, (scn_count)(i % 64), (scn_count)(i / 64), "M", 0));
    FAILS(scn_text_write(game.m, WINDOW, 0, 2, "XYZ\nXYZ", 0), SCN_ERR_FULL);
    FAILS(scn_text_write_number(game.m, WINDOW, 0, 0, 1, 0), SCN_ERR_FULL);
    expect_row(0, "..");
    expect_row(17, "..");
    expect_row(2, "ABC.");
    OK(scn_text_write_number(game.m, WINDOW, 1, 2, 1, 0));
    expect_row(2, "A1C.");
    OK(scn_text_write(game.m, WINDOW, 0, 2, "WXYZ", 0));
    expect_row(2, "WXYZ");
}

/* Flipped upside down, a numbered tile reads as 0, which shows a letter's attributes too. */
TEST("random writes on a scrolling map look like letters in a grid") {
    static uint8_t grid[MAP_HEIGHT][MAP_WIDTH];
    int written = 0;
    start();
    OK(scn_window_show(game.m, 0));
    for (int round = 0; round < 1500; round++) {
        if (round % 60 == 0) {
            memset(grid, BARE, sizeof grid);
            OK(scn_text_write(game.m, MAP, 0, 0, NULL, 0));
        }
        char text[SCN_MAX_TEXT_WIDTH + 1] = "";
        size_t length = 1 + random_below(random_below(3) ? 6 : SCN_MAX_TEXT_WIDTH);
        scn_count column = (scn_count)(10 + random_below(24));
        scn_count row = (scn_count)(random_below(2) * 12 + 15);
        uint8_t attributes = random_below(4) ? 0 : SCN_ATTR_FLIP_Y, pace = !random_below(4);
        for (size_t i = 0; i < length; i++) text[i] = (char)('A' + random_below(26));
        OK(scn_text_set_font(game.m, ' ', 'Z', ' ', attributes));
        scn_result result = scn_text_write(game.m, MAP, column, row, text, pace);
        if (result) FAILS(result, SCN_ERR_FULL);
        for (size_t i = 0; !result && i < length; i++)
            grid[row][column + i] = attributes ? 0 : (uint8_t)text[i];
        written += !result;
        while (scn_text_typing(game.m)) run(1);
        int left = (int)random_below(40), top = (int)random_below(3) + round / 20 % 24;
        OK(scn_camera_place(game.m, PX(left * 8), PX(top * 8)));
        run(0);
        if (round % 3) continue;
        for (int i = 0; i < COLUMNS * ROWS; i++)
            EQUAL(shown_tile(i % COLUMNS * 8, i / COLUMNS * 8),
                  grid[top + i / COLUMNS][left + i % COLUMNS]);
    }
    assert_true(written > 500);
}

#if !SCN_SMALL
static void expect_refusal(scn_result result, const char *words) {
    assert_int_equal(result, SCN_ERR_INVALID);
    assert_non_null(strstr(scn_last_message(game.m), words));
}

TEST("each refusal of text names its cause") {
    OK(scn_text_set_font(game.m, 'A', 'Z', 'A', 0));
    expect_refusal(scn_text_write(game.m, WINDOW, 0, 0, "A", 0), "no window of its own");
    expect_refusal(scn_text_write_number(game.m, WINDOW + 1, 0, 0, 1, 0), "SCN_LAYER_MAP or");
    start();
    expect_refusal(scn_text_write(game.m, WINDOW, 30, 2, "A", 0), "window has no cell (30, 2)");
    expect_refusal(scn_text_write(game.m, WINDOW, 29, 2, "AB", 0), "past the edge");
    expect_refusal(scn_text_write(game.m, MAP, 0, 0, "A\nb_c", 0), "character 95, \"_\"");
    expect_refusal(scn_text_write(game.m, MAP, 0, 0, "caf\xC3\xA9", 0), "character 195, \"?\"");
    OK(scn_text_set_font(game.m, '0', '7', '0', 0));
    expect_refusal(scn_text_write_number(game.m, MAP, 0, 0, 180, 0), "character 56, \"8\"");
}
#endif
