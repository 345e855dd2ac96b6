#include "draw/gfx_soft.h"

#include <string.h>

uint32_t soft_pixels[SOFT_WIDTH * SOFT_HEIGHT];

/* 1 / distance, which is linear across the screen. 0 is the farthest. */
static float nearness[SOFT_WIDTH * SOFT_HEIGHT];

static uint32_t blend(uint32_t under, color over, uint32_t alpha) {
    uint32_t weight = alpha + (alpha >> 7);
    uint32_t red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight);
    uint32_t green = (over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight);
    return 0xFF000000 | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

/* The first pixel, from 0 to `limit`, whose centre is past `edge`. */
static int first_pixel(float edge, int limit) { return (int)clamp(edge + 0.5F, 0, (float)limit); }

void gfx_clear(color top, color bottom) {
    for (int y = 0; y < SOFT_HEIGHT; y++) {
        uint32_t shade = blend(top, bottom, (uint32_t)y * 256 / SOFT_HEIGHT);
        for (int x = 0; x < SOFT_WIDTH; x++) soft_pixels[y * SOFT_WIDTH + x] = shade;
    }
    memset(nearness, 0, sizeof nearness);
}

void gfx_rect(int x, int y, int width, int height, color fill, uint8_t alpha) {
    int left = first_pixel((float)(x * SOFT_ZOOM), SOFT_WIDTH);
    int right = first_pixel((float)((x + width) * SOFT_ZOOM), SOFT_WIDTH);
    int bottom = first_pixel((float)((y + height) * SOFT_ZOOM), SOFT_HEIGHT);
    for (int row = first_pixel((float)(y * SOFT_ZOOM), SOFT_HEIGHT); row < bottom; row++)
        for (int at = row * SOFT_WIDTH + left; at < row * SOFT_WIDTH + right; at++)
            soft_pixels[at] = blend(soft_pixels[at], fill, alpha);
}

/* Gives x and y in pixels, and the nearness as z. */
static vec project(vec point) {
    float inverse = -1 / point.z;
    float zoom = GFX_FOCAL * SOFT_HEIGHT * 0.5F * inverse;
    return vec_of(SOFT_WIDTH * 0.5F + point.x * zoom, SOFT_HEIGHT * 0.5F - point.y * zoom, inverse);
}

static void order(vec *low, vec *high, int swap) {
    if (!swap) return;
    vec kept = *low;
    *low = *high;
    *high = kept;
}

static vec edge_at(vec top, vec bottom, float y) {
    return vec_mix(top, bottom, (y - top.y) / (bottom.y - top.y));
}

static void fill_span(int y, vec left, vec right, color fill, uint8_t alpha) {
    order(&left, &right, left.x > right.x);
    int start = first_pixel(left.x, SOFT_WIDTH);
    int end = first_pixel(right.x, SOFT_WIDTH);
    if (start == end) return;
    float slope = (right.z - left.z) / (right.x - left.x);
    for (int x = start; x < end; x++) {
        int at = y * SOFT_WIDTH + x;
        float z = left.z + slope * ((float)x + 0.5F - left.x);
        if (z <= nearness[at]) continue;
        soft_pixels[at] = blend(soft_pixels[at], fill, alpha);
        if (alpha == OPAQUE) nearness[at] = z;
    }
}

static void fill_triangle(vec top, vec middle, vec bottom, color fill, uint8_t alpha) {
    order(&top, &middle, top.y > middle.y);
    order(&middle, &bottom, middle.y > bottom.y);
    order(&top, &middle, top.y > middle.y);
    int bend = first_pixel(middle.y, SOFT_HEIGHT);
    int end = first_pixel(bottom.y, SOFT_HEIGHT);
    for (int y = first_pixel(top.y, SOFT_HEIGHT); y < end; y++) {
        float centre = (float)y + 0.5F;
        vec side = y < bend ? edge_at(top, middle, centre) : edge_at(middle, bottom, centre);
        fill_span(y, edge_at(top, bottom, centre), side, fill, alpha);
    }
}

void gfx_triangle(const vec corners[3], color fill, uint8_t alpha) {
    /* What the near plane leaves of a triangle has up to four corners. */
    vec kept[4];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        vec from = corners[i];
        vec to = corners[(i + 1) % 3];
        if (from.z < -GFX_NEAR) kept[count++] = project(from);
        if ((from.z < -GFX_NEAR) != (to.z < -GFX_NEAR))
            kept[count++] = project(vec_mix(from, to, (-GFX_NEAR - from.z) / (to.z - from.z)));
    }
    for (int i = 2; i < count; i++) fill_triangle(kept[0], kept[i - 1], kept[i], fill, alpha);
}
