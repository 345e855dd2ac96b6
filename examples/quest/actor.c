#include "actor.h"

#include <scene/row.h>

static int16_t half_size(const actor *self) { return (int16_t)(self->size * (SCN_PIXEL / 2)); }

static int16_t row_centre(scn_manager *m, const scn_row *row, const char *edge, const char *size) {
    return (int16_t)PIXELS((int16_t)scn_row_int(m, row, edge, 0) +
                           ((int16_t)scn_row_int(m, row, size, 0) >> 1));
}

scn_result actor_init(scn_manager *m, actor *self, const scn_row *row, uint8_t size, uint8_t layers,
                      uint8_t mask) {
    self->self = scn_self(m);
    self->size = size;
    if (row) {
        self->start.x = row_centre(m, row, "pos_x", "width");
        self->start.y = row_centre(m, row, "pos_y", "height");
    }
    scn_result result = scn_body_set(m, self->self, size, size, layers, mask);
    return result ? result : actor_centre_on(m, self, &self->start);
}

void actor_draw(scn_manager *m, void *data) {
    const actor *self = data;
    scn_sprite_draw_on(m, self->self, SLOT_SPRITES, self->frame, self->attributes);
}

void actor_centre(scn_manager *m, const actor *self, point *centre) {
    int16_t half = half_size(self);
    centre->x = (int16_t)(scn_body_x(m, self->self) + half);
    centre->y = (int16_t)(scn_body_y(m, self->self) + half);
}

scn_result actor_centre_on(scn_manager *m, const actor *self, const point *centre) {
    int16_t half = half_size(self);
    return scn_body_place(m, self->self, centre->x - half, centre->y - half);
}

scn_obj actor_spawn(scn_manager *m, const actor *self, scn_id type) {
    point centre;
    actor_centre(m, self, &centre);
    return scn_obj_spawn(m, type, &centre, sizeof centre);
}

/* Stores how far away the hero is on each axis, and returns the SCN_BUTTON_ bits of which way. */
static uint8_t find_hero(scn_manager *m, const actor *self, point *distance) {
    uint8_t direction = SCN_BUTTON_RIGHT | SCN_BUTTON_DOWN;
    actor_centre(m, self, distance);
    int16_t x = game.hero.x - distance->x, y = game.hero.y - distance->y;
    if (x < 0) {
        x = (int16_t)-x;
        direction ^= SCN_BUTTON_RIGHT | SCN_BUTTON_LEFT;
    }
    if (y < 0) {
        y = (int16_t)-y;
        direction ^= SCN_BUTTON_DOWN | SCN_BUTTON_UP;
    }
    distance->x = x;
    distance->y = y;
    return direction;
}

scn_bool actor_near_hero(scn_manager *m, const actor *self, int16_t reach_x, int16_t reach_y) {
    point distance;
    find_hero(m, self, &distance);
    return distance.x < reach_x && distance.y < reach_y;
}

void actor_aim(scn_manager *m, actor *self, int8_t speed) {
    point distance;
    uint8_t direction = find_hero(m, self, &distance);
    if (distance.x >> 1 > distance.y) direction &= SCN_BUTTON_RIGHT | SCN_BUTTON_LEFT;
    if (distance.y >> 1 > distance.x) direction &= SCN_BUTTON_DOWN | SCN_BUTTON_UP;
    actor_head(self, direction, speed);
}

void actor_head(actor *self, uint8_t direction, int8_t speed) {
    int8_t dx = 0, dy = 0;
    if (direction & (SCN_BUTTON_RIGHT | SCN_BUTTON_LEFT) &&
        direction & (SCN_BUTTON_DOWN | SCN_BUTTON_UP))
        speed -= (uint8_t)speed >> 2;
    if (direction & SCN_BUTTON_RIGHT) dx = speed;
    if (direction & SCN_BUTTON_LEFT) dx -= speed;
    if (direction & SCN_BUTTON_DOWN) dy = speed;
    if (direction & SCN_BUTTON_UP) dy -= speed;
    self->dx = dx;
    self->dy = dy;
}
