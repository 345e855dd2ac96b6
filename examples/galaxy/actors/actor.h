/* What the placed objects share. */
#ifndef GALAXY_ACTOR_H
#define GALAXY_ACTOR_H

#include "draw/draw.h"
#include "galaxy.h"
#include "subsystems/camera.h"
#include "subsystems/live_actors.h"

enum { TAG_PLAYER = 1, TAG_COIN = 2, TAG_ENEMY = 4, TAG_GOAL = 8 };

/* MSG_TOUCH carries a bool that says whether the player is falling. These are its answers. */
enum { TOUCH_NOTHING, TOUCH_HURT, TOUCH_BOUNCE };
enum {
    MSG_LAUNCH = MSG_GAME, /* To the player, with a struct rail to fly along. */
    MSG_STAGE_CLEAR,       /* To every live actor. */
    MSG_BONUS_SECOND       /* To PlayTimerScene. */
};

/* The part of a live actor's type that is the same for all. */
#define LIVE_ACTOR(type_name, data, movement_category, draw_category)                              \
    .struct_size = sizeof(scn_obj_type), .name = (type_name), .data_size = sizeof(data),           \
    .flags = SCN_OBJ_LIVE_ACTOR, .calc_view_and_entry = actor_calc_view,                           \
    .category = {[SCN_LIST_MOVEMENT] = (movement_category),                                        \
                 [SCN_LIST_CALC_VIEW] = VIEW_ACTOR,                                                \
                 [SCN_LIST_DRAW] = (draw_category)}

/* A row's place in the world, and its scale. */
scn_result row_pose(scn_manager *m, const scn_row *row, pose *frame, vec *scale);
/* Adds the points of the path that a row names to `rail`. */
scn_result row_rail(scn_manager *m, const scn_row *row, struct rail *rail);

/* Places an actor, and gives it a second turn in the draw list, for its shadow. */
scn_result actor_init(scn_manager *m, struct actor *actor, const scn_row *row, float radius);
/* Stands an actor along gravity, on the ground at most `drop` below it. If there is none, it
 * returns false and changes nothing. */
bool actor_stand(scn_manager *m, struct actor *actor, float drop);
/* An init_after_placement: only then are all planets and fields there. */
void actor_settle(scn_manager *m, void *data);
void actor_calc_view(scn_manager *m, void *data);
/* Starts an actor's `draw`: returns whether to draw its model. In DRAW_SHADOW it draws that. */
bool actor_begin_draw(scn_manager *m, const struct actor *actor);

/* A star that faces along the frame's front. */
void draw_star(const pose *frame, float size, color fill);

#endif
