#include "scenes/game.h"

#include "actors/player.h"
#include "subsystems/lights.h"

struct game *game_current(scn_manager *m) {
    return scn_data(m, scn_scene_current(m));
}

static bool change(scn_manager *m, scn_id nerve) {
    return scn_nerve_set(m, scn_scene_current(m), nerve) == SCN_OK;
}

/* Who goes on while the world is stopped. Each value includes the one before. */
enum cast { NOBODY, CAMERA_AND_EFFECTS, PLAYER_TOO };

static void exempt(scn_manager *m, const struct game *game, enum cast cast) {
    scn_stop_set_exempt(m, scn_subsystem_get(m, SUB_CAMERA), cast != NOBODY);
    scn_stop_set_exempt(m, scn_subsystem_get(m, SUB_EFFECTS), cast != NOBODY);
    scn_stop_set_exempt(m, game->player, cast == PLAYER_TOO);
}

static void stop_world(scn_manager *m, struct game *game, enum cast cast) {
    exempt(m, game, cast);
    game->stopped = scn_stop_begin(m) == SCN_OK;
}

static void begin_sequence(scn_manager *m, struct game *game, scn_id type, const void *initial,
                           scn_size size) {
    game->sequence = scn_obj_spawn(m, type, initial, size);
    galaxy_require(m, game->sequence != 0);
}

/* Ticks the sub-state, which kills itself once it has finished. */
static bool sequence_finished(scn_manager *m, const struct game *game) {
    scn_nerve_update(m, game->sequence);
    return !in_play(m, game->sequence);
}

/* Every nerve's exit: whatever it began ends with it. */
static void clean_up(scn_manager *m, void *data) {
    struct game *game = data;
    if (game->sequence) scn_obj_remove(m, game->sequence);
    if (game->stopped) {
        scn_stop_end(m);
        exempt(m, game, NOBODY);
    }
    game->sequence = 0;
    game->stopped = false;
}

static void offer_pause(scn_manager *m, struct game *game) {
    if (!pressed(m, SCN_BUTTON_START)) return;
    game->after_pause = scn_nerve_current(m, scn_self(m));
    change(m, GAME_PAUSE_MENU);
}

static void opening_enter(scn_manager *m, void *data) {
    begin_sequence(m, data, OBJ_OPENING_CAMERA, NULL, 0);
}

static void opening(scn_manager *m, void *data) {
    if (sequence_finished(m, data)) change(m, GAME_STARTER);
}

static void starter(scn_manager *m, void *data) {
    struct game *game = data;
    if (scn_obj_killed(m, game->player)) scn_obj_appear(m, game->player);
    if (scn_nerve_is(m, game->player, PLAYER_FLY))
        offer_pause(m, game);
    else
        change(m, GAME_ACTION);
}

static void action(scn_manager *m, void *data) {
    struct game *game = data;
    if (game->sequence) {
        if (sequence_finished(m, game)) clean_up(m, game);
    } else if (scn_nerve_is(m, game->player, PLAYER_FAINT)) {
        change(m, GAME_OVER);
    } else {
        game->result.frames++;
        offer_pause(m, game);
    }
}

static void pause_enter(scn_manager *m, void *data) {
    stop_world(m, data, NOBODY);
    begin_sequence(m, data, OBJ_PAUSE_SEQUENCE, NULL, 0);
}

static void pause_menu(scn_manager *m, void *data) {
    const struct game *game = data;
    if (sequence_finished(m, game)) change(m, game->after_pause);
}

static void star_get_enter(scn_manager *m, void *data) {
    struct game *game = data;
    bool grand = scn_nerve_is(m, scn_self(m), GAME_GRAND_STAR_GET);
    game->result.stars++;
    stop_world(m, game, PLAYER_TOO);
    scn_group_send_all(m, scn_group_live_actors(m), MSG_STAGE_CLEAR, NULL, 0);
    begin_sequence(m, game, OBJ_CLEAR_SEQUENCE, &grand, sizeof grand);
}

static void power_star_get(scn_manager *m, void *data) {
    if (sequence_finished(m, data)) galaxy_go(m, "IntermissionScene", NULL, 0);
}

static void grand_star_get(scn_manager *m, void *data) {
    if (sequence_finished(m, data)) change(m, GAME_STAFF_ROLL);
}

static void time_up_enter(scn_manager *m, void *data) { stop_world(m, data, NOBODY); }

static void failure(scn_manager *m, void *data) {
    (void)data;
    if (own_step(m) == FAILURE_FRAMES) galaxy_go(m, "ScenarioSelectScene", NULL, 0);
}

/* The camera draws away from the player, who cheers on while the rest is suspended. */
static void staff_roll_enter(scn_manager *m, void *data) {
    const struct game *game = data;
    struct shot shot = camera_shot(m);
    const struct rail away = {{shot.eye, vec_mix(shot.target, shot.eye, 6)}, 2};
    scn_group_suspend_all(m, scn_group_live_actors(m));
    scn_obj_resume(m, game->player);
    camera_ride(m, &away, shot.target, shot.up, STAFF_ROLL_FRAMES);
}

static void staff_roll(scn_manager *m, void *data) {
    (void)data;
    if (own_step(m) == STAFF_ROLL_FRAMES) galaxy_go(m, "IntermissionScene", NULL, 0);
}

static const scn_nerve nerves[] = {
    [GAME_OPENING_CAMERA] = {"ScenarioOpeningCamera", opening_enter, opening, clean_up, NULL},
    [GAME_STARTER] = {"ScenarioStarter", NULL, starter, NULL, NULL},
    [GAME_ACTION] = {"SceneAction", NULL, action, clean_up, NULL},
    [GAME_PAUSE_MENU] = {"PauseMenu", pause_enter, pause_menu, clean_up, NULL},
    [GAME_POWER_STAR_GET] = {"PowerStarGet", star_get_enter, power_star_get, clean_up, NULL},
    [GAME_GRAND_STAR_GET] = {"GrandStarGet", star_get_enter, grand_star_get, clean_up, NULL},
    [GAME_OVER] = {"GameOver", NULL, failure, NULL, NULL},
    [GAME_TIME_UP] = {"TimeUp", time_up_enter, failure, clean_up, NULL},
    [GAME_STAFF_ROLL] = {"StaffRoll", staff_roll_enter, staff_roll, NULL, NULL},
};

void game_add_coin(scn_manager *m) {
    struct game *game = game_current(m);
    game->result.coins++;
    if (game->timer) scn_send(m, game->timer, MSG_BONUS_SECOND, NULL, 0);
}

bool game_clock_runs(scn_manager *m) {
    return scn_nerve_is(m, scn_scene_current(m), GAME_ACTION) && !game_current(m)->sequence;
}

/* A movie has no nerve of its own: SceneAction runs it as a sub-state. */
bool game_request_movie_demo(scn_manager *m, const pose *subject) {
    if (!game_clock_runs(m)) return false;
    stop_world(m, game_current(m), CAMERA_AND_EFFECTS);
    begin_sequence(m, game_current(m), OBJ_MOVIE, subject, sizeof *subject);
    return true;
}

bool game_request_power_star_demo(scn_manager *m) {
    return game_clock_runs(m) && change(m, GAME_POWER_STAR_GET);
}

bool game_request_grand_star_demo(scn_manager *m) {
    return game_clock_runs(m) && change(m, GAME_GRAND_STAR_GET);
}

bool game_request_time_up(scn_manager *m) { return game_clock_runs(m) && change(m, GAME_TIME_UP); }

static void set_light(scn_manager *m, void *user) {
    struct light light = light_current(m);
    (void)user;
    draw_set_light(light.ambient, light.sun);
}

/* Coins and stars shine, wherever they are. */
static void set_treasure_light(scn_manager *m, void *user) {
    (void)m;
    (void)user;
    draw_set_light(vec_of(0.85F, 0.72F, 0.7F), vec_of(0.35F, 0.4F, 0.6F));
}

static scn_result init(scn_manager *m, void *data) {
    struct game *game = data;
    const struct galaxy *galaxy = scn_user(m);
    if (scenario_read(m, game->result.scenario, &game->scenario) ||
        scn_stage_place(m, galaxy->stage, NULL))
        return scn_last_error(m);
    if (!scn_obj_find_by_tag(m, TAG_PLAYER, &game->player, 1))
        return scn_fail(m, SCN_ERR_NOT_FOUND, "the stage has no Player");
    /* Made now, so that a picture never makes one: the number of pictures must not matter. */
    if (!scn_subsystem_get(m, SUB_LIGHTS) || !scn_subsystem_get(m, SUB_SWITCHES))
        return scn_last_error(m);
    scn_result result = scn_list_set_hook(m, SCN_LIST_DRAW, DRAW_PLANET, set_light, NULL);
    return result ? result
                  : scn_list_set_hook(m, SCN_LIST_DRAW, DRAW_TREASURE, set_treasure_light, NULL);
}

static void start(scn_manager *m, void *data) {
    struct game *game = data;
    int frames = game->scenario.seconds * FRAMES_PER_SECOND;
    if (frames <= 0) return;
    game->timer = scn_scene_create_named(m, "PlayTimerScene", &frames, sizeof frames);
    galaxy_require(m, scn_scene_push_deferred(m, game->timer) == SCN_OK);
}

static void destroy(scn_manager *m, void *data) {
    const struct game *game = data;
    galaxy_record(m, &game->result);
}

static void draw(scn_manager *m, void *data) {
    (void)m;
    (void)data;
    draw_sky();
}

const scn_scene_type game_scene_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "GameScene",
    .data_size = sizeof(struct game),
    NERVES(nerves),
    .init = init,
    .start = start,
    .destroy = destroy,
    .draw = draw,
    .draw_over = game_draw_hud,
};
