#ifndef GALAXY_PLAYER_H
#define GALAXY_PLAYER_H

#include "actors/actor.h"

enum { PLAYER_FLY, PLAYER_WALK, PLAYER_HURT, PLAYER_CHEER, PLAYER_FAINT };
enum { PLAYER_HEALTH = 3 };

struct player {
    struct actor actor;
    vec run;    /* Its speed along the ground. */
    float rise; /* Its speed against gravity. */
    bool grounded;
    int health, safe_frames;
    struct rail flight;
    float stride; /* The phase of its steps, in turns. */
};

#endif
