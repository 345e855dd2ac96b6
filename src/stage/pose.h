/* Positions and rotations of zones and of their rows. */
#ifndef SCN_STAGE_POSE_H
#define SCN_STAGE_POSE_H

#include <scene/row.h>

/* The columns of a place: three each of position, rotation and scale. */
#define POSE_COLUMNS 9
extern const char *const scn__pose_columns[POSE_COLUMNS];

typedef struct scn__pose {
    double turn[3][3]; /* By row, then column; it multiplies column vectors. */
    double position[3];
} scn__pose;

/* Whether all values are finite, and a float can hold them. */
scn_bool scn__pose_fits(const double *values, unsigned count);
/* `zone` is NULL for the world, here and below. */
void scn__pose_point(const scn__pose *zone, const double local[3], double world[3]);
/* `local` is a position, then finite degrees about X, Y and Z. */
void scn__pose_place(const scn__pose *zone, const double local[6], scn__pose *world);
void scn__pose_angles(const scn__pose *pose, double degrees[3]);

#endif
