/* PlanetGravityManager: which way is up. */
#ifndef GALAXY_GRAVITY_H
#define GALAXY_GRAVITY_H

#include "subsystems/holder.h"

enum gravity_shape {
    GRAVITY_POINT,   /* Pulls to the frame's position. */
    GRAVITY_SEGMENT, /* Pulls to a line that runs size.x each way along the frame's side. */
    GRAVITY_PARALLEL /* Pulls against the frame's up, in and around a box of half `size`. */
};

struct gravity_field {
    enum gravity_shape shape;
    pose frame;
    vec size;
    float range; /* How far from its shape it reaches. Negative: no limit. */
    int priority;
};

/* Copies a field, which counts while its owner is in play. */
scn_result gravity_add(scn_manager *m, scn_obj owner, const struct gravity_field *field);
/* The unit vector against gravity. Only the highest priority that reaches the point counts, and
 * equals are weighed by their inverse square distance. Where nothing pulls, gives `previous`. */
vec gravity_up(scn_manager *m, vec point, vec previous);

#endif
