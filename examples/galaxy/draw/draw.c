#include "draw/draw.h"

#include <stddef.h>

enum { MAX_RINGS = 7, MAX_SIDES = 12, SKY_STARS = 400 };

static pose view;
static vec ambient_light, sun_light;

/* A shape is an outline, from bottom to top, that is swept round the up axis. */
static const struct lathe {
    int sides, rings;
    float pinch; /* How far every second side is pulled in. */
    struct {
        float radius, height;
    } outline[MAX_RINGS];
} lathes[] = {
    [SHAPE_BALL] =
        {10, 7, 0, {{0, -1}, {.5F, -.87F}, {.87F, -.5F}, {1, 0}, {.87F, .5F}, {.5F, .87F}, {0, 1}}},
    [SHAPE_BEAD] = {6, 4, 0, {{0, -1}, {.9F, -.5F}, {.9F, .5F}, {0, 1}}},
    [SHAPE_CONE] = {7, 3, 0, {{0, -1}, {1, -1}, {0, 1}}},
    [SHAPE_DRUM] = {10, 5, 0, {{0, -1}, {.75F, -1}, {1, 0}, {.75F, 1}, {0, 1}}},
    [SHAPE_RING] = {12, 4, 0, {{.75F, -1}, {1, 0}, {.75F, 1}, {.75F, -1}}},
    [SHAPE_STAR] = {10, 3, .5F, {{0, -1}, {1, 0}, {0, 1}}},
};

void draw_set_view(vec eye, vec target, vec up) {
    vec back = vec_unit(vec_sub(eye, target), vec_of(0, 0, 1));
    vec right = vec_unit(vec_cross(up, back), vec_of(1, 0, 0));
    view = (pose){right, vec_cross(back, right), back, eye};
}

void draw_set_light(vec ambient, vec sun) {
    ambient_light = ambient;
    sun_light = sun;
}

bool draw_sees(vec centre, float radius) {
    vec at = pose_to_local(&view, centre);
    float half_height = -at.z / GFX_FOCAL + radius * 1.2F;
    float half_width = half_height * GFX_WIDTH / GFX_HEIGHT;
    return at.z < radius && at.x * at.x < half_width * half_width &&
           at.y * at.y < half_height * half_height;
}

static color lit_channel(color fill, int shift, float light) {
    return (color)clamp((float)(fill >> shift & 255) * light, 0, 255) << shift;
}

static void draw_in_view(vec a, vec b, vec c, color fill) {
    vec normal = vec_cross(vec_sub(b, a), vec_sub(c, a));
    if (vec_dot(normal, a) >= 0) return;
    float facing = vec_dot(vec_unit(normal, normal), vec_of(-0.42F, 0.68F, 0.6F));
    vec light = vec_step(ambient_light, sun_light, clamp(facing, 0, 1));
    const vec corners[] = {a, b, c};
    fill = lit_channel(fill, 16, light.x) | lit_channel(fill, 8, light.y) |
           lit_channel(fill, 0, light.z);
    gfx_triangle(corners, fill, OPAQUE);
}

void draw_triangle(const vec corners[3], color fill) {
    draw_in_view(pose_to_local(&view, corners[0]), pose_to_local(&view, corners[1]),
                 pose_to_local(&view, corners[2]), fill);
}

/* The outline at one of its sides, in view space. */
static void sweep(const struct lathe *lathe, const pose *frame, int side, vec *out) {
    float turns = (float)(side % lathe->sides) / (float)lathe->sides;
    vec outward = vec_scale(vec_of(sine(turns), 0, cosine(turns)), side % 2 ? 1 - lathe->pinch : 1);
    for (int i = 0; i < lathe->rings; i++) {
        vec local = vec_scale(outward, lathe->outline[i].radius);
        local.y = lathe->outline[i].height;
        out[i] = pose_to_local(&view, pose_to_world(frame, local));
    }
}

void draw_shape(enum shape shape, const pose *frame, color fill) {
    const struct lathe *lathe = &lathes[shape];
    vec columns[2][MAX_RINGS];
    sweep(lathe, frame, 0, columns[0]);
    for (int side = 1; side <= lathe->sides; side++) {
        const vec *left = columns[(side - 1) % 2];
        vec *right = columns[side % 2];
        sweep(lathe, frame, side, right);
        for (int i = 1; i < lathe->rings; i++) {
            draw_in_view(left[i - 1], right[i - 1], right[i], fill);
            draw_in_view(left[i - 1], right[i], left[i], fill);
        }
    }
}

void draw_part(enum shape shape, const pose *whole, vec offset, vec scale, color fill) {
    pose part = pose_part(whole, offset, scale);
    draw_shape(shape, &part, fill);
}

void draw_disc(vec centre, vec normal, float radius, color fill, uint8_t alpha) {
    pose frame = pose_standing(centre, normal, view.up);
    vec corners[3] = {pose_to_local(&view, centre)};
    for (int side = 0; side <= MAX_SIDES; side++) {
        float turns = (float)side / MAX_SIDES;
        vec rim = vec_of(sine(turns) * radius, 0, cosine(turns) * radius);
        corners[1] = corners[2];
        corners[2] = pose_to_local(&view, pose_to_world(&frame, rim));
        if (side > 0) gfx_triangle(corners, fill, alpha);
    }
}

void draw_spark(vec centre, float radius, color fill) {
    if (!draw_sees(centre, radius)) return;
    vec at = pose_to_local(&view, centre);
    for (int half = -1; half <= 1; half += 2) {
        const vec corners[] = {{at.x - radius * 0.7F, at.y, at.z},
                               {at.x + radius * 0.7F, at.y, at.z},
                               {at.x, at.y + radius * (float)half, at.z}};
        gfx_triangle(corners, fill, OPAQUE);
    }
}

void draw_sky(void) {
    static const color tints[] = {WHITE, 0x9CC4FF, 0xFFE0A8, 0x7C84C8};
    gfx_clear(0x05061E, 0x2A1C5C);
    for (int i = 0; i < SKY_STARS; i++) {
        /* Even heights and scrambled bearings cover the sphere without a pattern. */
        float height = (float)(2 * i + 1) / SKY_STARS - 1;
        float turns = (float)(i * i * 37 % 1009) / 1009;
        float across = square_root(1 - height * height);
        vec way = vec_of(sine(turns) * across, height, cosine(turns) * across);
        draw_spark(vec_step(view.position, way, GFX_FAR * 0.8F), 1 + (float)(i % 5) * 0.4F,
                   tints[i % 4]);
    }
}

void draw_fade(float amount) {
    if (amount > 0)
        gfx_rect(0, 0, GFX_WIDTH, GFX_HEIGHT, BLACK, (uint8_t)clamp(amount * 255, 0, 255));
}
