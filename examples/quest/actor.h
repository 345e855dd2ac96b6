/* What every object of a level starts with: a body, with a sprite and a velocity. The library
 * draws and moves those by itself, so most actors need no callback in most frames. */
#ifndef ACTOR_H
#define ACTOR_H

#include "game.h"

#include "sprites.h"

/* Only the hero and the spark have a mask, since contacts cost masks times bodies. */
enum { LAYER_TOUCHABLE = 1, LAYER_ENEMY = 2 };

#define SIDEWAYS (SCN_BUTTON_RIGHT | SCN_BUTTON_LEFT)
#define UPRIGHT (SCN_BUTTON_UP | SCN_BUTTON_DOWN)

/* A Game Boy has 16 bytes for each object's data, and this takes 10. */
typedef struct actor {
    point start; /* The centre at the spawn. It comes first, so that it can be the initial data. */
    scn_obj self;
    uint8_t half_size; /* Of its square body, in sixteenths of a pixel. */
    uint8_t timer;
    uint8_t chore;    /* See roster.h. */
    scn_bool clipped; /* The same. */
} actor;

/* Gives the running object a body, where its row says or else at its `start`. */
scn_result actor_init(scn_manager *m, actor *self, const scn_row *row, uint8_t size, uint8_t layers,
                      uint8_t mask);

void actor_show(scn_manager *m, const actor *self, uint8_t frame, uint8_t frame_count);

void actor_centre(scn_manager *m, const actor *self, point *centre);
scn_result actor_centre_on(scn_manager *m, const actor *self, const point *centre);

/* Spawns an object on this one's centre. Gives 0 if there is no room, which is never an error. */
scn_obj actor_spawn(scn_manager *m, const actor *self, scn_id type);

/* Where the hero was for the last actor_find_hero(). */
extern struct sighting {
    uint8_t x, y;      /* How far, in pixels, up to 255. */
    uint8_t direction; /* The SCN_BUTTON_ bits of the nearest of eight directions. */
} sighting;

void actor_find_hero(scn_manager *m, const actor *self);

/* Heads where SCN_BUTTON_ bits point, or stands for 0. `speed` is in sixteenths of a pixel. */
void actor_head(scn_manager *m, const actor *self, uint8_t direction, uint8_t speed,
                uint8_t at_wall);

/* Heads for the hero. */
void actor_aim(scn_manager *m, const actor *self, uint8_t speed, uint8_t at_wall);

#endif
