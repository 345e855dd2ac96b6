/* The parts of the ogc backend that need no libogc. */
#include "../../src/backend/ogc/ogc_clock.h"
#include "../../src/backend/ogc/ogc_quads.h"
#include "../../src/backend/sticks.h"
#include "random_picture.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <scene/tileset.h>

static scn__ogc_art art;
static uint32_t pixels[SCN_SCREEN_HEIGHT][SCN_SCREEN_WIDTH];
static uint8_t depths[SCN_SCREEN_HEIGHT][SCN_SCREEN_WIDTH];

/* GX_TF_CI4: blocks of 8x8 in rows, 4 bytes for each line of a block, the left pixel on top. */
static unsigned texel(int x, int y) {
    assert_in_range(x, 0, OGC_SHEET_WIDTH - 1);
    assert_in_range(y, 0, OGC_SHEET_HEIGHT - 1);
    uint8_t pair = art.sheet[y / 8 * (OGC_SHEET_WIDTH / 8) + x / 8][y % 8 * 4 + x % 8 / 2];
    return x % 2 ? pair & 15U : pair >> 4U;
}

static int step_along(int from, int to, int steps) {
    return from < to ? from + steps : from - 1 - steps;
}

static uint32_t widen(unsigned channel) { return (channel & 31) << 3 | (channel & 31) >> 2; }

static void fill_quad(void *user, const scn__ogc_quad *quad) {
    (void)user;
    assert_true(quad->left >= 0 && quad->right <= SCN_SCREEN_WIDTH);
    assert_true(quad->top >= 0 && quad->bottom <= SCN_SCREEN_HEIGHT);
    assert_in_range(quad->depth, 1, OGC_DEPTH_LIMIT - 1);
    for (int y = quad->top; y < quad->bottom; y++) {
        for (int x = quad->left; x < quad->right; x++) {
            int s = step_along(quad->sheet_left, quad->sheet_right, x - quad->left);
            int t = step_along(quad->sheet_top, quad->sheet_bottom, y - quad->top);
            unsigned color = art.tables[quad->table][texel(s, t)];
            if (!color || (quad->table >= OGC_TABLES_COVER && quad->depth >= depths[y][x]))
                continue;
            pixels[y][x] =
                0xFFU << 24 | widen(color >> 10) << 16 | widen(color >> 5) << 8 | widen(color);
            depths[y][x] = quad->depth;
        }
    }
}

static void art_is_in_the_formats_of_gx(void **state) {
    static const uint8_t tile[16] = {0x55, 0x33, [14] = 0x01, [15] = 0x80};
    static const uint8_t block[32] = {0x01, 0x23, 0x01, 0x23, [28] = 0x20, [31] = 0x01};
    static const uint16_t colors[4] = {0, SCN_RGB(255, 0, 0), SCN_RGB(0, 255, 0),
                                       SCN_RGB(0, 0, 255)};
    static const uint16_t solid[OGC_TABLE_LENGTH] = {0x8000, 0xFC00, 0x83E0, 0x801F};
    static const uint16_t clear[OGC_TABLE_LENGTH] = {0x0000, 0xFC00, 0x83E0, 0x801F};
    scn_headless *headless = scn_headless_create(NULL);
    const scn_backend *backend = scn_headless_backend(headless);
    (void)state;
    backend->load_tiles(backend->picture_user, SCN_LAYER_SPRITES, 33, 1, tile, 0);
    backend->load_palettes(backend->picture_user, SCN_LAYER_MAP, 2, 1, colors, 0);
    backend->load_palettes(backend->picture_user, SCN_LAYER_SPRITES, 5, 1, colors, 0);
    scn__ogc_convert_art(backend->picture_user, &art);
    assert_memory_equal(art.sheet[33], block, sizeof block);
    assert_memory_equal(art.tables[OGC_TABLES_MAP + 2], solid, sizeof solid);
    assert_memory_equal(art.tables[OGC_TABLES_COVER + 2], clear, sizeof clear);
    assert_memory_equal(art.tables[OGC_TABLES_SPRITES + 5], clear, sizeof clear);
    /* GX takes addresses in units of 32 bytes. */
    assert_int_equal(offsetof(scn__ogc_art, tables) % 32, 0);
    assert_int_equal(sizeof art.tables[0] % 32, 0);
    scn_headless_destroy(headless);
}

static void quads_give_the_headless_picture(void **state) {
    scn_headless *headless = scn_headless_create(NULL);
    const scn_backend *backend = scn_headless_backend(headless);
    (void)state;
    for (uint32_t seed = 0; seed < 48; seed++) {
        draw_random_picture(backend, seed);
        if (seed == 0) backend->place_window(backend->picture_user, 0, 0);
        scn__ogc_convert_art(backend->picture_user, &art);
        scn__ogc_list_quads(backend->picture_user, fill_quad, NULL);
        assert_memory_equal(pixels, scn_headless_pixels(headless), sizeof pixels);
    }
    scn_headless_destroy(headless);
}

static int tilted(int16_t axis, int reading, int slack, int full) {
    stick_tilt(&axis, reading, slack, full);
    return axis;
}

static void readings_become_axes(void **state) {
    (void)state;
    assert_int_equal(tilted(0, 15, 15, 87), 0);
    assert_int_equal(tilted(0, -3, 15, 87), 0);
    assert_int_equal(tilted(0, 51, 15, 87), 16383);
    assert_int_equal(tilted(0, 87, 15, 87), 32767);
    assert_int_equal(tilted(0, -128, 15, 87), -32767);
    assert_int_equal(tilted(-20000, 51, 15, 87), -20000);
    assert_int_equal(tilted(-10000, 51, 15, 87), 16383);
    assert_int_equal(tilted(7, 100, 0, 0), 7);
}

static void stick_and_direction_pad_follow_each_other(void **state) {
    scn_pad pad = {.axes = {16383, -16384}};
    (void)state;
    assert_int_equal(stick_directions(16383, -16384, 0), SCN_BUTTON_UP);
    assert_int_equal(stick_directions(15000, -14000, SCN_BUTTON_RIGHT | SCN_BUTTON_UP),
                     SCN_BUTTON_RIGHT);
    stick_push(&pad, SCN_BUTTON_LEFT | SCN_BUTTON_UP | SCN_BUTTON_DOWN);
    assert_int_equal(pad.axes[SCN_AXIS_X], -32767);
    assert_int_equal(pad.axes[SCN_AXIS_Y], -16384);
}

/* The whole steps of a 60 Hz game that have passed at the retrace at `now`. */
static uint64_t steps_at(scn__ogc_clock *clock, int64_t now) {
    scn__ogc_clock_retrace(clock, now);
    return (uint64_t)scn__ogc_clock_read(clock, now + 20) * 60 / 1000000;
}

/* For ten minutes, with up to 100 microseconds of jitter, from any point of a picture. */
static void ntsc_one_update_a_picture(void **state) {
    static const double periods[] = {525 * 429 / 13.5, 526 * 429 / 13.5};
    (void)state;
    for (size_t mode = 0; mode < 2; mode++) {
        for (int64_t start = 0; start < 17000; start += 250) {
            scn__ogc_clock clock = {.rate = 60};
            uint64_t first = steps_at(&clock, start);
            for (int64_t picture = 1; picture <= 36000; picture++) {
                int64_t now = start + (int64_t)(periods[mode] * (double)picture);
                if (steps_at(&clock, now + picture * 7919 % 100) != first + (uint64_t)picture)
                    fail_msg("picture %ld, from %ld", (long)picture, (long)start);
            }
        }
    }
}

static void the_clock_keeps_real_time_without_retraces(void **state) {
    scn__ogc_clock clock = {.rate = 50};
    (void)state;
    assert_int_equal(scn__ogc_clock_read(&clock, 1019999), 1000000);
    assert_int_equal(steps_at(&clock, 1999990), 120);
    assert_int_equal(scn__ogc_clock_read(&clock, 1999990), 2000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(art_is_in_the_formats_of_gx),
        cmocka_unit_test(quads_give_the_headless_picture),
        cmocka_unit_test(readings_become_axes),
        cmocka_unit_test(stick_and_direction_pad_follow_each_other),
        cmocka_unit_test(ntsc_one_update_a_picture),
        cmocka_unit_test(the_clock_keeps_real_time_without_retraces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
