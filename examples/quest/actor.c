#include "actor.h"

#include <scene/row.h>

struct sighting sighting;

static int16_t row_centre(scn_manager *m, const scn_row *row, const char *edge, const char *size) {
    return (int16_t)PIXELS((int16_t)scn_row_int(m, row, edge, 0) +
                           ((int16_t)scn_row_int(m, row, size, 0) >> 1));
}

scn_result actor_init(scn_manager *m, actor *self, const scn_row *row, uint8_t size, uint8_t layers,
                      uint8_t mask) {
    self->self = scn_self(m);
    self->half_size = (uint8_t)(size * (SCN_PIXEL / 2));
    if (row) {
        self->start.x = row_centre(m, row, "pos_x", "width");
        self->start.y = row_centre(m, row, "pos_y", "height");
    }
    scn_result result = scn_body_set(m, self->self, size, size, layers, mask);
    return result ? result : actor_centre_on(m, self, &self->start);
}

void actor_show(scn_manager *m, const actor *self, uint8_t frame, uint8_t frame_count) {
    scn_sprite_set(m, self->self, SLOT_SPRITES, frame, frame_count, 0);
}

void actor_centre(scn_manager *m, const actor *self, point *centre) {
    centre->x = (int16_t)(scn_body_x(m, self->self) + self->half_size);
    centre->y = (int16_t)(scn_body_y(m, self->self) + self->half_size);
}

scn_result actor_centre_on(scn_manager *m, const actor *self, const point *centre) {
    return scn_body_place(m, self->self, centre->x - self->half_size, centre->y - self->half_size);
}

scn_obj actor_spawn(scn_manager *m, const actor *self, scn_id type) {
    point centre;
    actor_centre(m, self, &centre);
    return scn_obj_spawn(m, type, &centre, sizeof centre);
}

/* Gives the length in pixels, and turns the sighting round on that axis if it is negative. */
static uint8_t measure(uint8_t axis, int16_t offset) {
    if (offset < 0) {
        offset = (int16_t)-offset;
        sighting.direction ^= axis;
    }
    uint8_t high = (uint8_t)((uint16_t)offset >> 8), low = (uint8_t)offset;
    return high >= 16 ? 255 : (uint8_t)((uint8_t)(high << 4) | (uint8_t)(low >> 4));
}

void actor_find_hero(scn_manager *m, const actor *self) {
    /* It runs in every frame, and a Game Boy reads statics faster than its stack. */
    static scn_obj body;
    static point centre;
    body = self->self;
    centre.x = centre.y = self->half_size;
    centre.x += (int16_t)scn_body_x(m, body);
    centre.y += (int16_t)scn_body_y(m, body);
    sighting.direction = SCN_BUTTON_RIGHT | SCN_BUTTON_DOWN;
    sighting.x = measure(SIDEWAYS, (int16_t)(game.hero.x - centre.x));
    sighting.y = measure(UPRIGHT, (int16_t)(game.hero.y - centre.y));
    if ((uint8_t)(sighting.x >> 1) > sighting.y) sighting.direction &= SIDEWAYS;
    if ((uint8_t)(sighting.y >> 1) > sighting.x) sighting.direction &= UPRIGHT;
}

void actor_head(scn_manager *m, const actor *self, uint8_t direction, uint8_t speed,
                uint8_t at_wall) {
    int8_t dx = 0, dy = 0;
    if (direction & SIDEWAYS && direction & UPRIGHT) speed -= speed >> 2;
    if (direction & SCN_BUTTON_RIGHT) dx = (int8_t)speed;
    if (direction & SCN_BUTTON_LEFT) dx = (int8_t)-speed;
    if (direction & SCN_BUTTON_DOWN) dy = (int8_t)speed;
    if (direction & SCN_BUTTON_UP) dy = (int8_t)-speed;
    scn_body_set_velocity(m, self->self, dx, dy, at_wall);
}

void actor_aim(scn_manager *m, const actor *self, uint8_t speed, uint8_t at_wall) {
    actor_find_hero(m, self);
    actor_head(m, self, sighting.direction, speed, at_wall);
}
