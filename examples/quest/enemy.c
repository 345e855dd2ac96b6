#include "enemy.h"

enum { HIT_STOP_FRAMES = 3, PUFF_FRAMES = 16 };

scn_result enemy_init(scn_manager *m, enemy *self, const scn_row *row, uint8_t size,
                      uint8_t health) {
    self->health = health;
    self->reward = (uint8_t)(health * 2);
    return actor_init(m, &self->actor, row, size, LAYER_TOUCHABLE | LAYER_TARGET, 0);
}

scn_result enemy_on_message(scn_manager *m, void *data, const scn_message *message) {
    enemy *self = data;
    if (!self->health) return 0;
    if (message->id == MSG_HIT) {
        scn_stop_for(m, HIT_STOP_FRAMES);
        self->actor.attributes = ENEMY_FLASH;
        if (!--self->health) scn_nerve_set(m, self->actor.self, ENEMY_DIE);
    }
    return 1;
}

void enemy_begin_dying(scn_manager *m, void *data) {
    enemy *self = data;
    (void)m;
    self->actor.timer = PUFF_FRAMES;
    self->actor.frame = SPRITES_FRAME_PUFF;
    self->actor.attributes = 0;
    score_add(self->reward);
}

static void drop_item(scn_manager *m, const actor *self) {
    uint8_t luck = random_byte() & 7;
    if (luck == 0 && game.hearts < MAX_HEARTS) actor_spawn(m, self, OBJ_HEART);
    if (luck >= 6) actor_spawn(m, self, OBJ_GEM);
}

/* Each costly step gets a frame of its own. */
void enemy_die(scn_manager *m, void *data) {
    enemy *self = data;
    switch (--self->actor.timer) {
    case PUFF_FRAMES / 2: self->actor.frame = SPRITES_FRAME_PUFF + 1; break;
    case 4:
        if (self->nest) scn_send(m, self->nest, MSG_CHILD_DIED, NULL, 0);
        break;
    case 2:
        if (!self->nest) drop_item(m, &self->actor);
        break;
    case 0: scn_obj_remove_deferred(m, self->actor.self); break;
    default: break;
    }
}

void enemy_move(scn_manager *m, actor *self) {
    uint8_t hits = (uint8_t)scn_body_move(m, self->self, self->dx, self->dy);
    if (!hits) return;
    if (hits & (SCN_HIT_LEFT | SCN_HIT_RIGHT)) self->dx = (int8_t)-self->dx;
    if (hits & (SCN_HIT_TOP | SCN_HIT_BOTTOM)) self->dy = (int8_t)-self->dy;
}
