/* The whole game, played through the headless backend. */
#include "actors/player.h"
#include "demo.h"
#include "near.h"
#include "scenes/game.h"
#include "subsystems/effects.h"

#include <scene/backend/headless.h>
#include <stdio.h>
#include <string.h>

static scn_manager *m;
static scn_headless *headless;
static struct galaxy galaxy;
static char log_text[4096];

static void keep_line(void *user, const char *line) {
    size_t used = strlen(log_text);
    (void)user;
    snprintf(log_text + used, sizeof log_text - used, "%s\n", line);
}

static int start_in(const char *folder) {
    const scn_headless_config backend = {
        .struct_size = sizeof backend, .root = folder, .log = keep_line};
    const scn_config config = {.struct_size = sizeof config, .user = &galaxy};
    memset(&galaxy, 0, sizeof galaxy);
    memset(&demo_digest, 0, sizeof demo_digest);
    log_text[0] = '\0';
    headless = scn_headless_create(&backend);
    m = scn_manager_create(&config);
    scn_backend_set(m, scn_headless_backend(headless));
    scn_observer_set(m, demo_observe, NULL);
    return galaxy_start(m);
}

int set_up(void **state) {
    (void)state;
    return start_in(GALAXY_DATA_DIR);
}

int tear_down(void **state) {
    (void)state;
    scn_result result = scn_manager_destroy(m);
    scn_headless_destroy(headless);
    return result;
}

static scn_result update(uint16_t buttons) {
    const scn_pad pad = {.buttons = buttons, .connected = 1};
    scn_headless_set_pad(headless, 0, &pad);
    return scn_update(m);
}

static void hold(uint16_t buttons, int frames) {
    while (frames--)
        if (update(buttons)) fail_msg("%s", scn_last_message(m));
}

static void tap(uint16_t buttons) {
    hold(0, 1);
    hold(buttons, 1);
    hold(0, 3);
}

static bool demo_frame(void) {
    scn_pad pad = {.buttons = UINT16_MAX}; /* The demo must not depend on what was there. */
    if (!galaxy_demo(m, &pad)) return false;
    hold(pad.buttons, 1);
    return true;
}

static scn_scene bottom(void) { return scn_scene_at(m, 0); }

static const struct game *game(void) { return scn_data(m, bottom()); }

static const struct player *player(void) { return scn_data(m, game()->player); }

static bool in_nerve(scn_id nerve) {
    return scn_type_id(m, bottom()) == SCENE_GAME && scn_nerve_current(m, bottom()) == nerve;
}

static void assert_no_call_failed(void) {
    if (scn_last_error(m)) fail_msg("%s", scn_last_message(m));
}

static void demo_until(int tries, scn_id nerve) {
    while (galaxy.tries < tries || !in_nerve(nerve)) assert_true(demo_frame());
}

#define MAP "scene IntermissionScene\nnerve Map\n"
#define MAP_TO_MENU MAP "nerve Load\nscene ScenarioSelectScene\n"
#define GAME "scene IntermissionScene\nnerve Load\nscene GameScene\n"
#define OPENING "nerve ScenarioOpeningCamera\n"
#define TIMED_OPENING OPENING "scene PlayTimerScene\n"
#define STARTER "nerve ScenarioStarter\n"
#define ACTION "nerve SceneAction\n"
#define PAUSE "nerve PauseMenu\n"

/* The digest covers every position of the player, to the bit, on every machine. */
TEST("the demo passes every scene and nerve") {
    /* clang-format off */
    static const char expected[] =
        "scene LogoScene\n"
        MAP_TO_MENU GAME OPENING STARTER ACTION PAUSE ACTION "nerve PowerStarGet\n"
        "result scenario 1: stars 1, coins 7, frames 239\n"
        MAP_TO_MENU GAME TIMED_OPENING STARTER PAUSE STARTER ACTION "nerve TimeUp\n"
        "result scenario 2: stars 0, coins 0, frames 359\n"
        "scene ScenarioSelectScene\n" GAME TIMED_OPENING STARTER ACTION "nerve PowerStarGet\n"
        "result scenario 2: stars 1, coins 5, frames 197\n"
        MAP_TO_MENU GAME OPENING STARTER ACTION "nerve GameOver\n"
        "result scenario 3: stars 0, coins 0, frames 206\n"
        "scene ScenarioSelectScene\n" GAME OPENING STARTER ACTION "nerve GrandStarGet\n"
        "nerve StaffRoll\n"
        "result scenario 3: stars 1, coins 3, frames 299\n"
        MAP "hash d848a866\n";
    /* clang-format on */
    while (demo_frame())
        if (scn_frame(m) % 500 == 0) assert_int_equal(scn_draw(m), SCN_OK);
    demo_log_hash(m);
    assert_string_equal(log_text, expected);
    assert_int_equal(galaxy_stars(&galaxy), MAX_SCENARIOS);
}

TEST("no call fails in the demo") {
    scn_observer_set(m, NULL, NULL);
    while (demo_frame()) assert_no_call_failed();
}

TEST("a stuck demo is an error") {
    scn_result result = SCN_OK;
    scn_pad ignored;
    while (!result && galaxy_demo(m, &ignored)) result = update(0);
    assert_int_equal(result, SCN_ERR_HOST);
}

TEST("a scenario is locked until the one before is won") {
    while (scn_type_id(m, bottom()) != SCENE_SCENARIO_SELECT) assert_true(demo_frame());
    tap(SCN_BUTTON_RIGHT);
    demo_until(0, GAME_ACTION);
    assert_int_equal(game()->result.scenario, 1);
    demo_until(1, GAME_ACTION);
    assert_int_equal(game()->result.scenario, 2);
}

TEST("a best result keeps the most coins and the least time") {
    galaxy_record(m, &(struct playing_result){.scenario = 1, .stars = 1, .coins = 2, .frames = 50});
    galaxy_record(m, &(struct playing_result){.scenario = 1, .stars = 1, .coins = 4, .frames = 70});
    galaxy_record(m, &(struct playing_result){.scenario = 1, .stars = 0, .coins = 9, .frames = 10});
    assert_int_equal(galaxy.best[0].coins, 4);
    assert_int_equal(galaxy.best[0].frames, 50);
    assert_int_equal(galaxy_stars(&galaxy), 1);
}

TEST("the pause menu holds the world and the timer") {
    demo_until(1, GAME_ACTION);
    assert_int_equal(scn_scene_count(m), 2);
    tap(SCN_BUTTON_START);
    vec before = player()->actor.pose.position;
    hold(SCN_BUTTON_LEFT, 2 * game()->scenario.seconds * FRAMES_PER_SECOND);
    assert_true(in_nerve(GAME_PAUSE_MENU));
    assert_at(player()->actor.pose.position, before.x, before.y, before.z);
    tap(SCN_BUTTON_START);
    hold(SCN_BUTTON_LEFT, 20);
    assert_true(in_nerve(GAME_ACTION));
    assert_true(vec_distance(player()->actor.pose.position, before) > 1);

    tap(SCN_BUTTON_START);
    tap(SCN_BUTTON_DOWN);
    tap(SCN_BUTTON_A);
    hold(0, FADE_FRAMES);
    assert_int_equal(scn_scene_count(m), 1);
    assert_int_equal(scn_type_id(m, bottom()), SCENE_INTERMISSION);
    assert_int_equal(galaxy_stars(&galaxy), 1);
}

TEST("a movie holds all but its cast") {
    scn_obj star;
    demo_until(0, GAME_ACTION);
    assert_int_equal(scn_obj_find_by_type(m, OBJ_POWER_STAR, &star, 1), 1);
    assert_true(scn_obj_killed(m, star));
    while (scn_obj_killed(m, star)) assert_true(demo_frame());
    vec before = player()->actor.pose.position;
    vec eye = camera_shot(m).eye;
    int frames = game()->result.frames;
    assert_true(effect_particle_count(m) > 0);
    hold(SCN_BUTTON_UP, 60);
    assert_at(player()->actor.pose.position, before.x, before.y, before.z);
    assert_int_equal(game()->result.frames, frames);
    assert_false(game_request_power_star_demo(m));
    assert_true(vec_distance(camera_shot(m).eye, eye) > 1);
    assert_int_equal(effect_particle_count(m), 0);
    hold(SCN_BUTTON_UP, 30);
    assert_true(vec_distance(player()->actor.pose.position, before) > 1);
}

TEST("random buttons never sink the player or fail a call") {
    uint32_t seed = 1;
    scn_observer_set(m, NULL, NULL);
    galaxy.best[0].stars = galaxy.best[1].stars = 1;
    demo_until(0, GAME_ACTION);
    for (int i = 0; i < 150; i++) {
        seed = seed * 1664525U + 1013904223U;
        uint16_t rare = i % 16 ? SCN_BUTTON_START : 0;
        hold((uint16_t)(seed >> 16) & ~rare, 1 + (int)(seed >> 28) * 2);
        if (in_nerve(GAME_ACTION)) assert_true(vec_length(player()->actor.pose.position) > 6.6F);
    }
    assert_true(galaxy.tries > 0);
    assert_no_call_failed();
}

TEST("a missing stage is reported by name") {
    scn_result result = SCN_OK;
    OK(tear_down(NULL));
    OK(start_in(GALAXY_DATA_DIR "/nowhere"));
    for (int i = 0; i < 99 && !result; i++) result = update(i % 2 ? SCN_BUTTON_A : 0);
    assert_int_equal(result, SCN_ERR_NOT_FOUND);
    assert_non_null(strstr(scn_last_message(m), "PebbleScenario.arc"));
}
