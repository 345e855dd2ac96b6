/* What all enemies do: hurt the hero, take hits, and go up in a puff. */
#ifndef ENEMY_H
#define ENEMY_H

#include "roster.h"

typedef struct enemy {
    actor actor;
    scn_obj nest; /* Hears of its death; 0 for one that was placed. */
    uint8_t health;
    uint8_t reward; /* In tens of points. */
    uint8_t frame, frame_count;
} enemy;

#define ENEMY_TYPE(type_name, init_callback, message_callback, nerve_table, count)                 \
    {                                                                                              \
        .struct_size = sizeof(scn_obj_type), .data_size = sizeof(enemy), .nerve_count = (count),   \
        .name = (type_name), .nerves = (nerve_table), .on_message = (message_callback),            \
        .init = (init_callback),                                                                   \
    }

scn_result enemy_init(scn_manager *m, enemy *self, const scn_row *row, uint8_t size,
                      uint8_t health);
scn_result enemy_on_message(scn_manager *m, void *data, const scn_message *message);

/* As actor_show(), but it comes back after the flash of a hit. */
void enemy_show(scn_manager *m, enemy *self, uint8_t frame, uint8_t frame_count);

/* For a nerve: counts a frame, and returns 1 at each so many. On a Game Boy this is much cheaper
 * than scn_nerve_step(). A dead enemy's time stands still, so it stays in its nerve. */
scn_bool enemy_waited(enemy *self, uint8_t frames);

#endif
