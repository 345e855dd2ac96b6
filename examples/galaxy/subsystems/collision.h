/* CollisionDirector: rays and spheres against triangles. */
#ifndef GALAXY_COLLISION_H
#define GALAXY_COLLISION_H

#include "subsystems/holder.h"

/* Solid from the side where its corners run counter-clockwise. */
struct triangle {
    vec corners[3];
};

struct hit {
    vec position, normal;
    float distance; /* From the ray's start or the sphere's centre. */
    scn_obj owner;
};

/* Borrows one or more triangles, which count while their owner is in play. */
scn_result collision_add(scn_manager *m, scn_obj owner, const struct triangle *triangles,
                         int count);
/* Finds the first surface within `reach` along the unit `way`. */
bool collision_ray(scn_manager *m, vec from, vec way, float reach, struct hit *hit);
/* Finds the nearest point of a surface inside a sphere. The normal points at the centre. */
bool collision_sphere(scn_manager *m, vec centre, float radius, struct hit *hit);

#endif
