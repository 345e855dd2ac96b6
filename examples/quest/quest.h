/* What a platform's main file needs of the game. On a Game Boy, all of it lies in QUEST_BANK. */
#ifndef QUEST_H
#define QUEST_H

#include <scene/play.h>

#define QUEST_BANK 3
#define ROSTER_SIZE 48
#define SCORE_DIGITS 4 /* The screen shows one more, which is always 0. */

/* A place in the world, in sixteenths of a pixel. */
typedef struct point {
    int16_t x, y;
} point;

/* In decimal, highest digit first, since a Game Boy cannot divide. */
typedef struct score {
    uint8_t digits[SCORE_DIGITS];
} score;

/* All that outlives a scene, or that many objects look at in each frame. */
typedef struct quest_state {
    score score, score_at_level_start, best;
    point hero; /* The centre. */
    uint8_t level, hearts, keys;
    uint8_t held; /* The buttons. */
    uint8_t tick; /* The updates since the hero fell. */
    uint8_t random;
    scn_bool hud_is_stale;
    uint8_t roster_count, turn;
    scn_obj roster[ROSTER_SIZE];
} quest_state;

/* A global, because a Game Boy reads one many times faster than it reads through scn_user(). */
extern quest_state game;

/* Registers the types, loads the graphics and shows the title. */
scn_result quest_start(scn_manager *m);

/* Adds the game's state to the demo's digest, and gives the demo's next input. Call it before each
 * update, until it returns 0. */
scn_bool quest_demo(scn_manager *m, scn_pad *pad);

#endif
