/* What the demo does not reach, and a long run of random play. */
#include "enemy.h"
#include "maps.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#include <scene/backend/headless.h>

static scn_manager *m;
static scn_headless *headless;

static void hold(uint16_t buttons, int frames) {
    const scn_pad pad = {.buttons = buttons, .connected = 1};
    scn_headless_set_pad(headless, 0, &pad);
    while (frames--) {
        assert_int_equal(scn_update(m), SCN_OK);
        assert_int_equal(scn_draw(m), SCN_OK);
    }
}

/* Presses a button, and waits for any fade that it starts. */
static void choose(uint16_t button) {
    hold(button, 1);
    hold(0, 2 * FADE_FRAMES + 4);
}

static const char *scene_name(void) { return scn_scene_name(m, scn_scene_current(m)); }

static actor *find(scn_id type) {
    scn_obj found = 0;
    return scn_obj_find_by_type(m, type, &found, 1) ? scn_data(m, found) : NULL;
}

static void put_hero(int x, int y) {
    game.hero = (point){(int16_t)x, (int16_t)y};
    assert_int_equal(actor_centre_on(m, find(OBJ_HERO), &game.hero), SCN_OK);
}

static int start_level(void **state) {
    (void)state;
    memset(&game, 0, sizeof game);
    headless = scn_headless_create(NULL);
    m = scn_manager_create(NULL);
    if (scn_backend_set(m, scn_headless_backend(headless)) || quest_start(m)) return -1;
    choose(SCN_BUTTON_START);
    return strcmp(scene_name(), "Level") != 0;
}

static int end_game(void **state) {
    (void)state;
    scn_manager_destroy(m);
    scn_headless_destroy(headless);
    return 0;
}

static void the_door_needs_the_key_and_uses_it_up(void **state) {
    const point door = find(OBJ_DOOR)->start;
    const scn_count column = (scn_count)(door.x / SCN_TILE), row = (scn_count)(door.y / SCN_TILE);
    (void)state;
    put_hero(door.x, door.y + PIXELS(20));
    hold(SCN_BUTTON_UP, 40);
    assert_int_equal(game.hero.y, door.y + PIXELS(13));
    assert_int_not_equal(scn_map_tile(m, column, row), MAPS_TILE_DOORWAY + 3);

    game.keys = 1;
    hold(SCN_BUTTON_UP, 24);
    assert_int_equal(scn_map_tile(m, column, row), MAPS_TILE_DOORWAY + 3);
    assert_int_equal(game.keys, 0);
    assert_true(game.hero.y < door.y);
}

static void a_hit_stops_the_world_and_costs_one_heart(void **state) {
    (void)state;
    assert_true(actor_spawn(m, find(OBJ_HERO), OBJ_SLIME));
    assert_true(actor_spawn(m, find(OBJ_HERO), OBJ_SLIME));
    hold(0, 2);
    const point before = game.hero;
    hold(SCN_BUTTON_LEFT, 4);
    assert_int_equal(game.hero.x, before.x);
    hold(SCN_BUTTON_LEFT, 10);
    assert_true(game.hero.x < before.x);
    assert_int_equal(game.hearts, MAX_HEARTS - 1);
}

static void the_score_carries_and_stops_at_its_top(void **state) {
    (void)state;
    game.score = (score){{0, 9, 9, 5}};
    score_add(48);
    assert_memory_equal(game.score.digits, "\1\0\4\3", SCORE_DIGITS);
    game.score = (score){{9, 9, 9, 5}};
    score_add(48);
    assert_memory_equal(game.score.digits, "\11\11\11\11", SCORE_DIGITS);
}

static void giving_up_leads_to_a_new_game(void **state) {
    (void)state;
    score_add(7);
    choose(SCN_BUTTON_START);
    assert_string_equal(scene_name(), "Pause");
    choose(SCN_BUTTON_SELECT);
    assert_string_equal(scene_name(), "Title");
    choose(SCN_BUTTON_START);
    assert_int_equal(game.score.digits[SCORE_DIGITS - 1], 0);
}

/* It starts beside each nest, where the pools come nearest to full. */
static void random_play_never_fails_a_frame(void **state) {
    uint32_t seed = 1;
    (void)state;
    for (int round = 0; round < 12; round++) {
        go_to_level(m, round & 1);
        choose(0);
        put_hero(find(OBJ_NEST)->start.x, find(OBJ_NEST)->start.y + PIXELS(24));
        for (int press = 0; press < 100; press++) {
            seed = seed * 1103515245U + 12345U;
            hold(seed >> 16 & (press % 16 ? 0x3F : 0xBF), 1 + (int)(seed >> 27));
        }
        choose(0);
    }
}

#define IN_LEVEL(test) cmocka_unit_test_setup_teardown(test, start_level, end_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_LEVEL(the_door_needs_the_key_and_uses_it_up),
        IN_LEVEL(a_hit_stops_the_world_and_costs_one_heart),
        IN_LEVEL(the_score_carries_and_stops_at_its_top),
        IN_LEVEL(giving_up_leads_to_a_new_game),
        IN_LEVEL(random_play_never_fails_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
