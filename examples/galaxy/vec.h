/* Vectors and poses. Only + - * / are used, never libm, so that with -ffp-contract=off every
 * machine computes the same bits. Angles are in turns. */
#ifndef GALAXY_VEC_H
#define GALAXY_VEC_H

typedef struct vec {
    float x, y, z;
} vec;

/* A right-handed frame. Its axes may carry a scale. */
typedef struct pose {
    vec side, up, front, position;
} pose;

static inline vec vec_of(float x, float y, float z) { return (vec){x, y, z}; }
static inline vec vec_add(vec a, vec b) { return vec_of(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline vec vec_sub(vec a, vec b) { return vec_of(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline vec vec_scale(vec a, float k) { return vec_of(a.x * k, a.y * k, a.z * k); }
static inline vec vec_step(vec a, vec way, float k) { return vec_add(a, vec_scale(way, k)); }
static inline vec vec_mix(vec a, vec b, float t) { return vec_step(a, vec_sub(b, a), t); }
static inline float vec_dot(vec a, vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline vec vec_cross(vec a, vec b) {
    return vec_of(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
/* The part of `a` that lies in the plane with the unit `normal`. */
static inline vec vec_flatten(vec a, vec normal) {
    return vec_step(a, normal, -vec_dot(a, normal));
}
static inline float clamp(float x, float low, float high) {
    if (x < low) return low;
    return x > high ? high : x;
}
/* The point nearest to `a` in the box from -half to half. */
static inline vec vec_clamp(vec a, vec half) {
    return vec_of(clamp(a.x, -half.x, half.x), clamp(a.y, -half.y, half.y),
                  clamp(a.z, -half.z, half.z));
}

float square_root(float x);
float sine(float turns);
float cosine(float turns);

float vec_length(vec a);
float vec_distance(vec a, vec b);
/* `a` at length 1, or `fallback` if it is too short to have a direction. */
vec vec_unit(vec a, vec fallback);
/* Turns `a` counter-clockwise about the unit `axis`. */
vec vec_turn(vec a, vec axis, float turns);
vec vec_nearest_on_segment(vec point, vec from, vec to);

/* Stands along the unit `up`, and faces as near to `front` as that allows. */
pose pose_standing(vec position, vec up, vec front);
/* A part of a model: moved by `offset`, then stretched by `scale`, along the axes of `whole`. */
pose pose_part(const pose *whole, vec offset, vec scale);
vec pose_to_world(const pose *frame, vec local);
/* The inverse of pose_to_world, for a pose without scale. */
vec pose_to_local(const pose *frame, vec world);

#endif
