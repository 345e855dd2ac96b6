/* Presses between updates, through the headless backend. The others keep them in the same way. */
#include "../harness.h"

#include <scene/backend/headless.h>
#include <scene/scene.h>

enum { PORT = SCN_MAX_PORTS - 1, BUTTONS = 16 };

static scn_headless *headless;
static scn_manager *m;

int set_up(void **state) {
    (void)state;
    headless = scn_headless_create(NULL);
    m = scn_manager_create(NULL);
    return scn_backend_set(m, scn_headless_backend(headless));
}

int tear_down(void **state) {
    (void)state;
    scn_manager_destroy(m);
    scn_headless_destroy(headless);
    return 0;
}

static void hold(uint16_t buttons) {
    const scn_pad pad = {.buttons = buttons, .connected = 1};
    OK(scn_headless_set_pad(headless, PORT, &pad));
}

static uint16_t next_held(void) {
    OK(scn_update(m));
    return scn_input_held(m, PORT);
}

TEST("no-press-is-lost: a tap is down for one update") {
    hold(SCN_BUTTON_A);
    hold(SCN_BUTTON_B);
    EQUAL(next_held(), SCN_BUTTON_A | SCN_BUTTON_B);
    EQUAL(next_held(), SCN_BUTTON_B);
    EQUAL(scn_input_released(m, PORT), SCN_BUTTON_A);
}

TEST("a button that changes once in each update is never late") {
    for (unsigned i = 0; i < 64; i++) {
        hold((uint16_t)(i * 0x3571));
        EQUAL(next_held(), (uint16_t)(i * 0x3571));
    }
}

static void count_bits(int counts[BUTTONS], unsigned bits, int step) {
    for (int i = 0; i < BUTTONS; i++) counts[i] += bits >> i & 1 ? step : 0;
}

TEST("no-press-is-lost: as many presses come out as went in") {
    int unseen[BUTTONS] = {0};
    uint32_t seed = 1;
    uint16_t down = 0;
    for (int step = 0; step < 3000; step++) {
        seed = seed * 1664525 + 1013904223;
        if (step >= 2900 || seed >> 30 < 2) {
            next_held();
            count_bits(unseen, scn_input_pressed(m, PORT), -1);
        } else {
            count_bits(unseen, seed >> 14 & ~down, 1);
            down = (uint16_t)(seed >> 14);
            hold(down);
        }
    }
    for (int i = 0; i < BUTTONS; i++) EQUAL(unseen[i], 0);
    EQUAL(next_held(), down);
}
