#include "enemy.h"

enum { HIT_STOP_FRAMES = 3, PUFF_FRAMES = 14 };

/* Gives a sprite another palette, or on a DMG the reverse of its greys. */
#define FLASH (1 | SCN_ATTR_INVERT)

scn_result enemy_init(scn_manager *m, enemy *self, const scn_row *row, uint8_t size,
                      uint8_t health) {
    self->health = health;
    self->reward = (uint8_t)(health * 2);
    scn_result result = actor_init(m, &self->actor, row, size, LAYER_ENEMY, 0);
    return result ? result : roster_add(&self->actor);
}

void enemy_show(scn_manager *m, enemy *self, uint8_t frame, uint8_t frame_count) {
    self->frame = frame;
    self->frame_count = frame_count;
    if (self->health) actor_show(m, &self->actor, frame, frame_count);
}

scn_bool enemy_waited(enemy *self, uint8_t frames) {
    if (!self->health || ++self->actor.timer != frames) return 0;
    self->actor.timer = 0;
    return 1;
}

/* The timer's first frame is the one after the hit-stop. */
static void take_hit(scn_manager *m, enemy *self) {
    if (!scn_post_after(m, self->actor.self, MSG_RECOVER, NULL, 0, 1, 0)) return;
    scn_stop_for(m, HIT_STOP_FRAMES);
    scn_sprite_set(m, self->actor.self, SLOT_SPRITES, self->frame, 1, FLASH);
    if (!--self->health) self->actor.chore = CHORE_NONE;
}

static void die(scn_manager *m, enemy *self) {
    actor_show(m, &self->actor, SPRITES_FRAME_PUFF, 2);
    actor_head(m, &self->actor, 0, 0, SCN_WALL_SLIDE);
    score_add(self->reward);
    /* It repeats, for an enemy that cannot go before it has room to leave something behind. */
    if (!scn_post_after(m, self->actor.self, MSG_EXPIRE, NULL, 0, PUFF_FRAMES, PUFF_FRAMES))
        scn_send(m, self->actor.self, MSG_EXPIRE, NULL, 0);
}

static void vanish(scn_manager *m, const enemy *self) {
    uint8_t luck = random_byte() & 7;
    if (self->nest) scn_send(m, self->nest, MSG_CHILD_DIED, NULL, 0);
    /* A nest's crowd leaves only hearts, and only to a hero in need. */
    if (luck < 3 && (!self->nest || game.hearts < 3))
        actor_spawn(m, &self->actor, game.hearts < MAX_HEARTS ? OBJ_HEART : OBJ_GEM);
    scn_obj_remove_deferred(m, self->actor.self);
}

scn_result enemy_on_message(scn_manager *m, void *data, const scn_message *message) {
    enemy *self = data;
    uint8_t id = (uint8_t)message->id;
    if (self->health) {
        if (id == MSG_HIT) take_hit(m, self);
        if (id == MSG_RECOVER) actor_show(m, &self->actor, self->frame, self->frame_count);
        return 1;
    }
    if (id == MSG_RECOVER) die(m, self);
    if (id == MSG_EXPIRE) vanish(m, self);
    return 0;
}
