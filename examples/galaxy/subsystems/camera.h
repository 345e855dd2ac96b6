/* CameraDirector: follows an actor round any planet, or rides a rail. It sets the view. */
#ifndef GALAXY_CAMERA_H
#define GALAXY_CAMERA_H

#include "subsystems/holder.h"

enum { RAIL_MAX_POINTS = 8, CAMERA_BLEND_FRAMES = 30 };

/* A smooth curve through one or more points. */
struct rail {
    vec points[RAIL_MAX_POINTS];
    int count;
};

struct shot {
    vec eye, target, up;
};

/* The point at `t`, from 0 to 1. */
vec rail_at(const struct rail *rail, float t);

/* Says where the followed actor is. The first call puts the camera behind it. */
void camera_follow(scn_manager *m, const pose *actor);
/* Swings the following camera round the actor. */
void camera_turn(scn_manager *m, float turns);
/* The way that leads into the picture, for an actor that stands along `up`. */
vec camera_ahead(scn_manager *m, vec up);

/* Rides a rail for one or more `frames`, looking at `target`, and stays at its end. It glides to
 * the rail, unless it has shown nothing yet. */
void camera_ride(scn_manager *m, const struct rail *rail, vec target, vec up, int frames);
/* Glides from the rail back to the actor. */
void camera_release(scn_manager *m);

struct shot camera_shot(scn_manager *m);

#endif
