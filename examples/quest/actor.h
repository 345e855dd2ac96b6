/* What every object of a level starts with: a body and a sprite. */
#ifndef ACTOR_H
#define ACTOR_H

#include "game.h"

#include "sprites.h"

/* Only the hero and the sparks have a mask, since contacts cost masks times bodies. */
enum { LAYER_TOUCHABLE = 1, LAYER_TARGET = 2 };

/* A Game Boy has 16 bytes for each object's data, and this takes 12. */
typedef struct actor {
    point start; /* The centre at the spawn. It comes first, so that it can be the initial data. */
    scn_obj self;
    int8_t dx, dy; /* In sixteenths of a pixel for each move. */
    uint8_t frame, attributes;
    uint8_t timer;
    uint8_t size; /* Of its square body, in pixels. */
} actor;

/* Gives the running object a body, where its row says or else at its `start`. */
scn_result actor_init(scn_manager *m, actor *self, const scn_row *row, uint8_t size, uint8_t layers,
                      uint8_t mask);

/* A `draw` callback. */
void actor_draw(scn_manager *m, void *data);

void actor_centre(scn_manager *m, const actor *self, point *centre);
scn_result actor_centre_on(scn_manager *m, const actor *self, const point *centre);

/* Spawns an object on this one's centre. Gives 0 if there is no room, which is never an error. */
scn_obj actor_spawn(scn_manager *m, const actor *self, scn_id type);

scn_bool actor_near_hero(scn_manager *m, const actor *self, int16_t reach_x, int16_t reach_y);

/* Heads for the hero, in the nearest of eight directions. */
void actor_aim(scn_manager *m, actor *self, int8_t speed);

/* Heads where the SCN_BUTTON_ bits of the direction pad point. */
void actor_head(actor *self, uint8_t direction, int8_t speed);

#endif
