/* The game's numbers and sums. The benchmark's hand-written swarm shares them. */
#ifndef RULES_H
#define RULES_H

#include <scene/body.h>
#include <scene/input.h>
#include <stdlib.h>

/* Sizes are in pixels, speeds in sixteenths of a pixel, and times in updates. */
enum { VIEW_WIDTH = 1280, VIEW_HEIGHT = 720 };
enum { HERO_SIZE = 20, HERO_SPEED = 40, HERO_HEALTH = 200, BITE_DAMAGE = 8 };
enum { ENEMY_SIZE = 12, SLOWEST_ENEMY = 5, ENEMY_SPEEDS = 8, BAT_HEALTH = 1, BEETLE_HEALTH = 6 };
enum { SHOT_SIZE = 6, SHOT_SPEED = 160, SHOT_TIME = 60, AIM_REACH = 400 };
enum { FIRST_VOLLEY = 4, LARGEST_VOLLEY = 12, GEMS_FOR_A_SHOT = 100 };
enum { NOVA_REACH = 180, NOVA_DAMAGE = 3, NOVA_PERIOD = 120, NOVA_VICTIMS = 2048 };
enum { GEM_SIZE = 8, GEM_SPEED = 64, GEM_TIME = 480, MAGNET_REACH = 120 };
enum { HATCHES_IN_AN_UPDATE = 3, HATCH_DISTANCE = 300 };

static inline uint32_t roll(uint32_t *seed, uint32_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)*seed * limit >> 32);
}

/* The corner of a square that has the same centre as another. */
static inline scn_point centred(scn_point at, int size, int new_size) {
    at.x += (size - new_size) * SCN_PIXEL / 2;
    at.y += (size - new_size) * SCN_PIXEL / 2;
    return at;
}

static inline scn_bool is_within(scn_point a, scn_point b, int64_t pixels) {
    int64_t dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy <= pixels * pixels * SCN_PIXEL * SCN_PIXEL;
}

/* About `speed` long. It rounds another way in each frame, or slow enemies would form lanes. */
static inline scn_point step_towards(scn_point from, scn_point to, uint32_t speed, uint32_t frame) {
    scn_coord dx = to.x - from.x, dy = to.y - from.y, across = abs(dx), down = abs(dy);
    uint32_t length = (uint32_t)(across > down ? across + down * 3 / 8 : down + across * 3 / 8);
    int64_t scale = (speed << 24) / (length + 1), rounding = frame * 0x9E3779U & 0xFFFFFF;
    scn_point step = {(scn_coord)((dx * scale + rounding) >> 24),
                      (scn_coord)((dy * scale + rounding) >> 24)};
    return step;
}

static inline scn_point hero_step(uint16_t held) {
    scn_point step = {!!(held & SCN_BUTTON_RIGHT) - !!(held & SCN_BUTTON_LEFT),
                      !!(held & SCN_BUTTON_DOWN) - !!(held & SCN_BUTTON_UP)};
    scn_coord speed = step.x && step.y ? HERO_SPEED * 7 / 10 : HERO_SPEED;
    step.x *= speed;
    step.y *= speed;
    return step;
}

static inline uint32_t volley_size(uint32_t gems) {
    uint32_t size = FIRST_VOLLEY + gems / GEMS_FOR_A_SHOT;
    return size < LARGEST_VOLLEY ? size : (uint32_t)LARGEST_VOLLEY;
}

static inline scn_point somewhere_in(const scn_box *area, uint32_t *seed) {
    scn_point at = {area->x + (scn_coord)roll(seed, (uint32_t)area->width), area->y};
    at.y += (scn_coord)roll(seed, (uint32_t)area->height);
    return at;
}

#endif
