/* Assertions for floats and points, which say where they failed. */
#ifndef GALAXY_NEAR_H
#define GALAXY_NEAR_H

#include "../../../tests/harness.h"
#include "vec.h"

#define assert_near(a, b) assert_true((a) - (b) < 1e-3F && (b) - (a) < 1e-3F)
#define assert_at(point, x, y, z) assert_true(vec_distance(point, vec_of(x, y, z)) < 1e-3F)

static inline pose upright_at(float x, float y, float z) {
    return pose_standing(vec_of(x, y, z), vec_of(0, 1, 0), vec_of(0, 0, 1));
}

#endif
