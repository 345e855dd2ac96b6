/* What all enemies do: hurt the hero, take hits, and go up in a puff. */
#ifndef ENEMY_H
#define ENEMY_H

#include "actor.h"

/* Toggles a sprite to another palette, or on a DMG to the reverse of its greys. */
#define ENEMY_FLASH (1 | SCN_ATTR_INVERT)

typedef struct enemy {
    actor actor;
    scn_obj nest; /* Hears of its death; 0 for one that was placed. */
    uint8_t health;
    uint8_t reward; /* In tens of points. */
} enemy;

/* Each table of nerves has the one to start in, then ENEMY_DIE_NERVE, then any others. */
enum { ENEMY_FIRST, ENEMY_DIE, ENEMY_OWN };
#define ENEMY_DIE_NERVE                                                                            \
    { .name = "Die", .enter = enemy_begin_dying, .execute = enemy_die }

/* The fields that the types of all enemies share. */
#define ENEMY_TYPE(type_name, nerve_table, init_callback)                                          \
    {                                                                                              \
        .struct_size = sizeof(scn_obj_type), .data_size = sizeof(enemy),                           \
        .flags = SCN_OBJ_LIVE_ACTOR, .nerve_count = COUNT_OF(nerve_table), .name = (type_name),    \
        .nerves = (nerve_table), .on_message = enemy_on_message, .init = (init_callback),          \
        .draw = actor_draw,                                                                        \
    }

scn_result enemy_init(scn_manager *m, enemy *self, const scn_row *row, uint8_t size,
                      uint8_t health);
scn_result enemy_on_message(scn_manager *m, void *data, const scn_message *message);
void enemy_begin_dying(scn_manager *m, void *data);
void enemy_die(scn_manager *m, void *data);

/* Moves, and bounces off walls. */
void enemy_move(scn_manager *m, actor *self);

#endif
