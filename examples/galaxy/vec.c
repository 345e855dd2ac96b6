#include "vec.h"

#include <stdint.h>
#include <string.h>

float square_root(float x) {
    if (x < 1e-30F) return 0;
    /* Halving the exponent is within 7%, and each Newton step doubles the correct digits. */
    uint32_t bits;
    float root;
    memcpy(&bits, &x, sizeof bits);
    bits = (bits >> 1) + 0x1FC00000;
    memcpy(&root, &bits, sizeof root);
    for (int i = 0; i < 3; i++) root = 0.5F * (root + x / root);
    return root;
}

float sine(float turns) {
    float t = turns - (float)(int32_t)turns;
    if (t < -0.25F) t += 1;
    if (t > 0.75F) t -= 1;
    if (t > 0.25F) t = 0.5F - t;
    float x = t * 6.2831853F;
    float series = 1;
    for (int n = 11; n > 1; n -= 2) series = 1 - series * x * x / (float)(n * (n - 1));
    return x * series;
}

float cosine(float turns) { return sine(turns + 0.25F); }

float vec_length(vec a) { return square_root(vec_dot(a, a)); }

float vec_distance(vec a, vec b) { return vec_length(vec_sub(a, b)); }

vec vec_unit(vec a, vec fallback) {
    float length = vec_length(a);
    return length < 1e-6F ? fallback : vec_scale(a, 1 / length);
}

vec vec_turn(vec a, vec axis, float turns) {
    vec flat = vec_flatten(a, axis);
    return vec_step(vec_step(a, flat, cosine(turns) - 1), vec_cross(axis, flat), sine(turns));
}

vec vec_nearest_on_segment(vec point, vec from, vec to) {
    vec way = vec_sub(to, from);
    float span = vec_dot(way, way);
    if (span <= 0) return from;
    return vec_step(from, way, clamp(vec_dot(vec_sub(point, from), way) / span, 0, 1));
}

pose pose_standing(vec position, vec up, vec front) {
    vec any_side = vec_unit(vec_cross(up, vec_of(0, 0, 1)), vec_of(1, 0, 0));
    vec side = vec_unit(vec_cross(up, front), any_side);
    return (pose){side, up, vec_cross(side, up), position};
}

pose pose_part(const pose *whole, vec offset, vec scale) {
    return (pose){vec_scale(whole->side, scale.x), vec_scale(whole->up, scale.y),
                  vec_scale(whole->front, scale.z), pose_to_world(whole, offset)};
}

vec pose_to_world(const pose *frame, vec local) {
    vec world = vec_step(frame->position, frame->side, local.x);
    return vec_step(vec_step(world, frame->up, local.y), frame->front, local.z);
}

vec pose_to_local(const pose *frame, vec world) {
    vec way = vec_sub(world, frame->position);
    return vec_of(vec_dot(way, frame->side), vec_dot(way, frame->up), vec_dot(way, frame->front));
}
