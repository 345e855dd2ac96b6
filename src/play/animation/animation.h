/* Animations: a body's sprite that plays an array of steps. It calls motion.
 *
 * Invariants:
 * - A player counts only while its body's look has LOOK_PLAYS. So whatever replaces or clears the
 *   look stops the animation, and a player never needs clearing.
 * - The look's frame is that of the step before `next`. A step shows while TIME_LEFT() counts down
 *   to 1. A new animation has one more, since its first picture follows a count. */
#ifndef SCN_PLAY_ANIMATION_H
#define SCN_PLAY_ANIMATION_H

#include "../motion/motion.h"

struct player {
    const scn_animation_step *next; /* NULL once it has ended */
    uint8_t bank;
    const scn_animation_step *first;
#if !SCN_SMALL
    uint8_t time_left;
    scn_bool is_copy; /* of the game's steps, which a load has made */
#endif
};

#if SCN_SMALL
extern struct player scn__players[SCN_MAX_OBJECTS];
extern uint8_t scn__times_left[FIRST_EVENT];
#define PLAYER(n) (&scn__players[(uint8_t)((n)-FIRST_OBJECT)])
#define TIME_LEFT(n) scn__times_left[n]
#define PLAYER_RESERVE(n) 1
#else
#define PLAYER(n) BY_NODE(BY_NODE_PLAYERS, struct player, n)
#define TIME_LEFT(n) PLAYER(n)->time_left
#define PLAYER_RESERVE(n) scn__by_node_reserve(m, BY_NODE_PLAYERS, n, sizeof(struct player))
#endif

#if !SCN_SMALL
/* play.c */
scn_bool scn__same_steps(const scn_animation_step *a, const scn_animation_step *b);
#endif

/* advance.c */
void scn__animations_run(MANAGER_ node_ref scene);

#endif
