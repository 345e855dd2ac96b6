/* GameScene. Each call here needs it to be the current scene. */
#ifndef GALAXY_GAME_H
#define GALAXY_GAME_H

#include "scenes/menu.h"

enum {
    GAME_OPENING_CAMERA,
    GAME_STARTER,
    GAME_ACTION,
    GAME_PAUSE_MENU,
    GAME_POWER_STAR_GET,
    GAME_GRAND_STAR_GET,
    GAME_OVER,
    GAME_TIME_UP,
    GAME_STAFF_ROLL
};
enum { FAILURE_FRAMES = 75, STAFF_ROLL_FRAMES = 240 };

struct game {
    struct playing_result result; /* First, so that a scenario's number starts the scene. */
    struct scenario scenario;
    scn_obj player;
    scn_scene timer;    /* The PlayTimerScene, if there is one. */
    scn_obj sequence;   /* The sub-state of the current nerve, if it has one. */
    bool stopped;       /* Whether the current nerve holds a stop. */
    scn_id after_pause; /* The nerve that the pause menu interrupted. */
};

struct game *game_current(scn_manager *m);
void game_add_coin(scn_manager *m);
/* Whether the player has control: no demo, menu or ending is running or asked for. */
bool game_clock_runs(scn_manager *m);

/* A request counts only while the clock runs, so of two in one frame the first wins. */
bool game_request_movie_demo(scn_manager *m, const pose *subject);
bool game_request_power_star_demo(scn_manager *m);
bool game_request_grand_star_demo(scn_manager *m);
bool game_request_time_up(scn_manager *m);

/* The scene's draw_over: the counters, the endings' text and the fades. */
void game_draw_hud(scn_manager *m, void *data);

#endif
