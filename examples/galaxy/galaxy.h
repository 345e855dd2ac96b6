/* The game's entry point, its types, and the data that outlives its scenes. */
#ifndef GALAXY_H
#define GALAXY_H

#include "subsystems/holder.h"

#include <scene/stage.h>

#define SCENES(X)                                                                                  \
    X(SCENE_LOGO, logo_scene_type)                                                                 \
    X(SCENE_INTERMISSION, intermission_scene_type)                                                 \
    X(SCENE_SCENARIO_SELECT, scenario_select_scene_type)                                           \
    X(SCENE_GAME, game_scene_type)                                                                 \
    X(SCENE_PLAY_TIMER, play_timer_scene_type)

#define OBJECTS(X)                                                                                 \
    X(OBJ_PLAYER, player_type)                                                                     \
    X(OBJ_PLANET, planet_type)                                                                     \
    X(OBJ_TREE, tree_type)                                                                         \
    X(OBJ_COIN, coin_type)                                                                         \
    X(OBJ_WALKER, walker_type)                                                                     \
    X(OBJ_BUTTON, button_type)                                                                     \
    X(OBJ_LAUNCHER, launcher_type)                                                                 \
    X(OBJ_POWER_STAR, power_star_type)                                                             \
    X(OBJ_GRAND_STAR, grand_star_type)                                                             \
    X(OBJ_POINT_GRAVITY, point_gravity_type)                                                       \
    X(OBJ_SEGMENT_GRAVITY, segment_gravity_type)                                                   \
    X(OBJ_PARALLEL_GRAVITY, parallel_gravity_type)                                                 \
    X(OBJ_LIGHT_AREA, light_area_type)                                                             \
    X(OBJ_SWITCH_AREA, switch_area_type)                                                           \
    X(OBJ_OPENING_CAMERA, opening_camera_type)                                                     \
    X(OBJ_MOVIE, movie_type)                                                                       \
    X(OBJ_PAUSE_SEQUENCE, pause_sequence_type)                                                     \
    X(OBJ_CLEAR_SEQUENCE, clear_sequence_type)

#define DECLARE_SCENE_TYPE(id, type) extern const scn_scene_type type;
enum { SCENES(SCN_X_ID) SCENE_COUNT };
enum { OBJECTS(SCN_X_ID) OBJ_COUNT };
SCENES(DECLARE_SCENE_TYPE)
OBJECTS(DECLARE_OBJ_TYPE)

/* For a type's initialiser. */
#define NERVES(table) .nerves = (table), .nerve_count = sizeof(table) / sizeof(scn_nerve)

enum { FRAMES_PER_SECOND = 60, MAX_SCENARIOS = 3 };

/* ScenePlayingResult: how one try at a scenario went. */
struct playing_result {
    int scenario; /* From 1. */
    int stars, coins, frames;
};

/* The manager's user pointer. It starts zeroed. */
struct galaxy {
    scn_stage stage;
    int tries;
    struct playing_result last;
    struct playing_result best[MAX_SCENARIOS]; /* The most coins and least time of the wins. */
};

/* Registers the types and sets the first scene. The backend must serve the folder StageData. */
scn_result galaxy_start(scn_manager *m);

/* The demo: fills the pad for the next update, or returns 0 after its last try. Call it
 * once before each update. It adds the game's state to the digest of demo.h. */
scn_bool galaxy_demo(scn_manager *m, scn_pad *pad);

/* Keeps a result, and logs it. */
void galaxy_record(scn_manager *m, const struct playing_result *result);
/* The stars won so far. Each unlocks the next scenario. */
int galaxy_stars(const struct galaxy *galaxy);
/* Replaces every scene at the next safe point. */
void galaxy_go(scn_manager *m, const char *scene, const void *initial, scn_size size);
/* Unless `ok`, ends the game with the library's last error. */
void galaxy_require(scn_manager *m, bool ok);

#endif
