/* What the subsystems need from the game that they are copied into: their ids, their places in the
 * executor lists, and their messages. */
#ifndef GALAXY_HOLDER_H
#define GALAXY_HOLDER_H

#include "vec.h"

#include <scene/scene.h>
#include <stdbool.h>

/* The eighth, AllLiveActorGroup, needs no type: the library keeps that group. */
#define SUBSYSTEMS(X)                                                                              \
    X(SUB_COLLISION, collision_director_type)                                                      \
    X(SUB_GRAVITY, planet_gravity_manager_type)                                                    \
    X(SUB_CAMERA, camera_director_type)                                                            \
    X(SUB_EFFECTS, effect_system_type)                                                             \
    X(SUB_LIGHTS, light_director_type)                                                             \
    X(SUB_AREAS, area_container_type)                                                              \
    X(SUB_SWITCHES, switch_container_type)

#define DECLARE_OBJ_TYPE(id, type) extern const scn_obj_type type;
#define REGISTER_SUBSYSTEM(id, type) scn_subsystem_register(m, id, &(type));
enum { SUBSYSTEMS(SCN_X_ID) SUB_COUNT };
SUBSYSTEMS(DECLARE_OBJ_TYPE)

enum { MOVE_MAP, MOVE_PLAYER, MOVE_ENEMY, MOVE_AREA, MOVE_CAMERA, MOVE_SCENERY, MOVE_SWITCHES };
enum { VIEW_CAMERA, VIEW_ACTOR };
enum { DRAW_PLANET, DRAW_SHADOW, DRAW_ACTOR, DRAW_TREASURE, DRAW_EFFECT, DRAW_MENU };

enum { MSG_SWITCH_ON, MSG_SWITCH_OFF, MSG_TOUCH, MSG_GAME /* The first of the game's own. */ };

/* The data of the current scene's subsystem, which is made on first use; NULL on failure. */
static inline void *subsystem_data(scn_manager *m, scn_id id) {
    return scn_data(m, scn_subsystem_get(m, id));
}

/* Subsystems keep the handle of each entry's owner, so an owner never has to unregister. */
static inline bool in_play(scn_manager *m, scn_obj owner) {
    return scn_alive(m, owner) && !scn_obj_killed(m, owner);
}

#endif
