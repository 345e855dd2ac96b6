/* The GBDK backend's pad and window, in mGBA. The variable ROM names the build of gbdk_rom.c. */
#include "../harness.h"
#include "emulator.h"
#include "gbdk_rom.h"

#include <stdlib.h>

enum { A = SCN_BUTTON_A, UP = SCN_BUTTON_UP, BOOT_FRAMES = 60 };
enum { LCDC = 0xFF40, WINDOW_ON = 0x20, WY = 0xFF4A, WX = 0xFF4B };

static void hold(unsigned buttons, int frames) {
    while (frames--)
        EQUAL(emulator_run_frame((uint8_t)(buttons << 4 | buttons >> 4)).status, EMULATOR_RUNNING);
}

static void switch_on(bool color) {
    assert_true(emulator_open(getenv("ROM"), color, stdout));
    hold(0, BOOT_FRAMES);
}

int tear_down(void **state) {
    (void)state;
    emulator_close();
    return 0;
}

/* Gives the place in the log of the update after the slow one. */
static uint16_t start_slow_update(unsigned held) {
    hold(held, 3);
    hold(held | ROM_SLOW_BUTTON, 3);
    return (uint16_t)(ROM_LOG + emulator_read(ROM_LOG) + 1);
}

static void expect_updates(uint16_t place, const uint8_t *expected, size_t count) {
    for (size_t i = 0; i < count; i++) EQUAL(emulator_read((uint16_t)(place + i)), expected[i]);
}

TEST("no-press-is-lost: taps of one frame during a slow update") {
    static const uint8_t expected[] = {A | UP, 0, A, 0, A, 0, 0};
    switch_on(false);
    uint16_t place = start_slow_update(0);
    for (int tap = 0; tap < 3; tap++) {
        hold(tap == 1 ? A | UP : A, 1);
        hold(0, 1);
    }
    hold(0, 2 * ROM_SLOW_FRAMES);
    expect_updates(place, expected, COUNT(expected));
}

TEST("no-press-is-lost: a held button that is pressed anew during a slow update") {
    static const uint8_t expected[] = {UP, A | UP, A | UP};
    switch_on(true);
    uint16_t place = start_slow_update(A | UP);
    hold(UP, 1);
    hold(A | UP, 2 * ROM_SLOW_FRAMES);
    expect_updates(place, expected, COUNT(expected));
}

TEST("eight presses of a button can wait, and more do no harm") {
    switch_on(false);
    uint16_t place = start_slow_update(0);
    for (int frame = 1; frame <= 24; frame++) hold(frame % 2 ? A : 0, 1);
    hold(0, 2 * ROM_SLOW_FRAMES);
    for (int i = 0; i < 24; i++)
        EQUAL(emulator_read((uint16_t)(place + i)), i < 16 && i % 2 == 0 ? A : 0);
}

/* The highest WX with which a window that slides in is ever on. */
static int first_window_x(bool color) {
    int first = 0;
    switch_on(color);
    for (int frame = 0; frame < 12; frame++) {
        hold(ROM_SLIDE_BUTTON, 1);
        if (!(emulator_read(LCDC) & WINDOW_ON))
            assert_true(emulator_read(WY) >= EMULATOR_HEIGHT);
        else if (emulator_read(WX) > first)
            first = emulator_read(WX);
    }
    return first;
}

TEST("dmg-window-at-x-159") { EQUAL(first_window_x(false), 165); }

TEST("a Color shows the window's last column") { EQUAL(first_window_x(true), 166); }
