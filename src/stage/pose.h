/* Positions and rotations of zones and of their rows. */
#ifndef SCN_STAGE_POSE_H
#define SCN_STAGE_POSE_H

#include <scene/row.h>

/* The columns of a place: three each of position, rotation and scale. */
#define POSE_COLUMNS 9
extern const char *const scn_pose_columns[POSE_COLUMNS];

typedef struct scn_pose {
    double turn[3][3]; /* By row, then column; it multiplies column vectors. */
    double position[3];
} scn_pose;

/* Whether all values are finite, and a float can hold them. */
scn_bool scn_pose_fits(const double *values, unsigned count);
/* `zone` is NULL for the world, here and below. */
void scn_pose_point(const scn_pose *zone, const double local[3], double world[3]);
/* `local` is a position, then finite degrees about X, Y and Z. */
void scn_pose_place(const scn_pose *zone, const double local[6], scn_pose *world);
void scn_pose_angles(const scn_pose *pose, double degrees[3]);

#endif
