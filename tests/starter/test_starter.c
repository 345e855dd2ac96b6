#include "../harness.h"

#include "game.h"
#include <scene/backend/headless.h>

enum { OBJ_COIN = 1 };

static scn_count coins_after(scn_manager *m, scn_headless *headless, uint16_t buttons,
                             int updates) {
    scn_headless_set_pad(headless, 0, &(scn_pad){.connected = 1, .buttons = buttons});
    while (updates--) assert_int_equal(scn_update(m), SCN_OK);
    return scn_obj_find_by_type(m, OBJ_COIN, NULL, 0);
}

TEST("the hero walks along the walls to every coin, and the level starts again") {
    scn_headless *headless = scn_headless_create(NULL);
    scn_manager *m = scn_manager_create(NULL);
    scn_backend_set(m, scn_headless_backend(headless));
    assert_int_equal(game_start(m), SCN_OK);

    assert_int_equal(coins_after(m, headless, 0, 1), 4);
    assert_int_equal(coins_after(m, headless, SCN_BUTTON_RIGHT, 200), 3);
    coins_after(m, headless, SCN_BUTTON_DOWN, 100);
    coins_after(m, headless, SCN_BUTTON_RIGHT, 108);
    assert_int_equal(coins_after(m, headless, SCN_BUTTON_UP, 100), 2);
    assert_int_equal(coins_after(m, headless, SCN_BUTTON_DOWN, 200), 1);
    coins_after(m, headless, SCN_BUTTON_UP, 62);
    coins_after(m, headless, SCN_BUTTON_LEFT, 100);
    coins_after(m, headless, SCN_BUTTON_DOWN, 50);
    assert_int_equal(coins_after(m, headless, SCN_BUTTON_LEFT, 86), 0);
    assert_int_equal(coins_after(m, headless, 0, 40), 4);

    scn_manager_destroy(m);
    scn_headless_destroy(headless);
}
