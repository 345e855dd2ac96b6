/* The series here keep libm out of every program that links the library. They also make right
 * angles exact, and give the same places on every platform. */
#include "pose.h"
#include <string.h>

#define RADIANS_PER_DEGREE 0.017453292519943295
#define TAN_22_5_DEGREES 0.41421356237309503
#define GIMBAL_LOCK 0.999                            /* The game's own threshold. */
#define BITS_OF_FLT_MAX UINT64_C(0x47EFFFFFE0000000) /* As a double. */

const char *const scn__pose_columns[POSE_COLUMNS] = {
    "pos_x", "pos_y", "pos_z", "dir_x", "dir_y", "dir_z", "scale_x", "scale_y", "scale_z"};

static double pose_abs(double value) { return value < 0 ? -value : value; }

/* Under -ffast-math no comparison of floats can tell a NaN. Without their sign, the bits of doubles
 * are in the order of their sizes, with infinity and then the NaNs above all numbers. */
scn_bool scn__pose_fits(const double *values, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        if ((bits & UINT64_MAX >> 1) > BITS_OF_FLT_MAX) return 0;
    }
    return 1;
}

static void pose_sine_cosine(double degrees, double *sine, double *cosine) {
    /* Long division by whole turns, in which every step is exact. */
    double rest = pose_abs(degrees);
    double turns = 360;
    while (turns * 2 <= rest) turns *= 2;
    while (rest >= 360) {
        if (rest >= turns) rest -= turns;
        turns /= 2;
    }
    int quarters = (int)(rest / 90 + 0.5);
    double x = (rest - 90.0 * quarters) * RADIANS_PER_DEGREE;
    double s = 1;
    double c = 1;
    for (int n = 16; n > 0; n -= 2) {
        s = 1 - s * x * x / (n * (n + 1));
        c = 1 - c * x * x / (n * (n - 1));
    }
    const double by_quarter[4] = {s * x, c, -s * x, -c};
    *sine = degrees < 0 ? -by_quarter[quarters % 4] : by_quarter[quarters % 4];
    *cosine = by_quarter[(quarters + 1) % 4];
}

/* atan2, in degrees, of a direction that is not (0, 0). */
static double pose_bearing(double y, double x) {
    scn_bool steep = pose_abs(y) > pose_abs(x);
    double slope = pose_abs(steep ? x / y : y / x);
    double degrees = 0;
    if (slope > TAN_22_5_DEGREES) {
        degrees = 45;
        slope = (slope - 1) / (slope + 1);
    }
    double series = 0;
    for (int n = 33; n > 0; n -= 2) series = 1.0 / n - series * slope * slope;
    degrees += series * slope / RADIANS_PER_DEGREE;
    if (steep) degrees = 90 - degrees;
    if (x < 0) degrees = 180 - degrees;
    return y < 0 ? -degrees : degrees;
}

void scn__pose_point(const scn__pose *zone, const double local[3], double world[3]) {
    for (int i = 0; i < 3; i++) {
        world[i] = zone ? zone->position[i] : local[i];
        for (int k = 0; zone && k < 3; k++) world[i] += zone->turn[i][k] * local[k];
    }
}

void scn__pose_place(const scn__pose *zone, const double local[6], scn__pose *world) {
    double s[3];
    double c[3];
    for (int i = 0; i < 3; i++) pose_sine_cosine(local[3 + i], &s[i], &c[i]);
    const double turn[3][3] = {
        {c[2] * c[1], c[2] * s[1] * s[0] - s[2] * c[0], c[2] * s[1] * c[0] + s[2] * s[0]},
        {s[2] * c[1], s[2] * s[1] * s[0] + c[2] * c[0], s[2] * s[1] * c[0] - c[2] * s[0]},
        {-s[1], c[1] * s[0], c[1] * c[0]}};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            world->turn[i][j] = zone ? 0 : turn[i][j];
            for (int k = 0; zone && k < 3; k++) world->turn[i][j] += zone->turn[i][k] * turn[k][j];
        }
    }
    scn__pose_point(zone, local, world->position);
}

void scn__pose_angles(const scn__pose *pose, double degrees[3]) {
    const double(*turn)[3] = pose->turn;
    if (pose_abs(turn[2][0]) >= GIMBAL_LOCK) {
        double up = turn[2][0] < 0 ? 1 : -1;
        degrees[0] = pose_bearing(up * turn[0][1], turn[1][1]);
        degrees[1] = up * 90;
        degrees[2] = 0;
        return;
    }
    double sine;
    double cosine;
    degrees[0] = pose_bearing(turn[2][1], turn[2][2]);
    degrees[2] = pose_bearing(turn[1][0], turn[0][0]);
    pose_sine_cosine(degrees[2], &sine, &cosine);
    degrees[1] = pose_bearing(-turn[2][0], turn[0][0] * cosine + turn[1][0] * sine);
}
