/* Swarm: one hero against 30,000 enemies. */
#ifndef SWARM_H
#define SWARM_H

#include "rules.h"

#include <scene/archive.h>
#include <scene/play.h>
#include <scene/scene.h>

SCN_BEGIN_DECLS

enum { SCENE_LOADING, SCENE_ARENA, SCENE_PAUSE, SCENE_GAME_OVER };
enum { HERO, NEST, BAT, BEETLE, SHOT, GEM };
enum { LAYER_ENEMY = 1, LAYER_GEM = 2 };
enum { MESSAGE_HURT = 1 }; /* Its payload is the damage, as an int. */

/* The categories of the two lists. */
enum { MOVE_CROWD, MOVE_HERO, MOVE_NESTS };
enum { DRAW_GROUND, DRAW_BY_DEPTH, DRAW_AIR };

/* The data of the arena's scene. */
struct arena {
    scn_archive level;
    scn_point hero;
    int health;
    uint32_t time, seed, kills, gems;
};

/* The arena lies at the bottom of the stack, under any overlay. */
struct arena *arena_of(scn_manager *m);

/* Where a row of the level lies. */
scn_box area_of(scn_manager *m, const scn_row *row);

/* Gives the object whose `init` is running a square body. */
scn_result take_body(scn_manager *m, scn_point at, scn_count size, scn_flags layers,
                     scn_flags mask);

void drop_gem(scn_manager *m, scn_point at);
void fire_shot(scn_manager *m, scn_point from, scn_point to);

extern const scn_obj_type hero_type, nest_type, bat_type, beetle_type, shot_type, gem_type;
extern const scn_scene_type loading_type, arena_type, pause_type, game_over_type;

/* The first registers the types, which is all that a load needs. The second starts a game too. */
scn_result swarm_prepare(scn_manager *m);
scn_result swarm_start(scn_manager *m);

SCN_END_DECLS
#endif
