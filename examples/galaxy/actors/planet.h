/* A planet is every point within `radius` of a box: a ball, a capsule or a slab. */
#ifndef GALAXY_PLANET_H
#define GALAXY_PLANET_H

#include "vec.h"

enum { PALETTE_MEADOW, PALETTE_CANDY, PALETTE_ICE, PALETTE_COUNT };

/* The first bytes of a planet that is spawned without a row. */
struct planet_form {
    pose frame;
    vec core; /* Half of the box. */
    float radius;
    int palette;
};

#endif
