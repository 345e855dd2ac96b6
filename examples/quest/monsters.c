/* Slimes, bats, eyes and their orbs. Each nerve counts on an 8-bit timer, which on a Game
 * Boy is much cheaper than asking for scn_nerve_step(). */
#include "enemy.h"

static scn_result slime_init(scn_manager *m, void *data, const scn_row *row) {
    actor *self = data;
    self->frame = SPRITES_FRAME_SLIME;
    self->timer = 1;
    return enemy_init(m, data, row, 10, 1);
}

static void slime_turn(scn_manager *m, actor *self) {
    static const uint8_t ways[] = {SCN_BUTTON_RIGHT, SCN_BUTTON_LEFT, SCN_BUTTON_UP,
                                   SCN_BUTTON_DOWN};
    uint8_t luck = random_byte();
    self->timer = 40 + (luck & 31);
    if (luck & 128)
        actor_aim(m, self, PIXELS(1));
    else
        actor_head(self, ways[luck >> 5], PIXELS(1));
}

/* A whole pixel in every other frame looks the same as half a pixel in each, at half the cost. */
static void slime_creep(scn_manager *m, void *data) {
    actor *self = data;
    uint8_t timer = --self->timer;
    if (timer & 1)
        enemy_move(m, self);
    else if (!timer)
        slime_turn(m, self);
    else
        self->frame = timer & 16 ? SPRITES_FRAME_SLIME + 1 : SPRITES_FRAME_SLIME;
}

static const scn_nerve slime_nerves[] = {
    {.name = "Creep", .execute = slime_creep},
    ENEMY_DIE_NERVE,
};

const scn_obj_type slime_type = ENEMY_TYPE("Slime", slime_nerves, slime_init);

enum { BAT_REST = ENEMY_FIRST, BAT_SWOOP = ENEMY_OWN };

static scn_result bat_init(scn_manager *m, void *data, const scn_row *row) {
    ((actor *)data)->frame = SPRITES_FRAME_BAT + 2;
    return enemy_init(m, data, row, 10, 2);
}

static void bat_land(scn_manager *m, void *data) {
    actor *self = data;
    (void)m;
    self->frame = SPRITES_FRAME_BAT + 2;
    self->timer = 0;
}

static void bat_rest(scn_manager *m, void *data) {
    actor *self = data;
    self->attributes = 0;
    if (++self->timer != 40) return;
    self->timer = 25;
    if (actor_near_hero(m, self, PIXELS(60), PIXELS(52))) scn_nerve_set(m, self->self, BAT_SWOOP);
}

static void bat_take_off(scn_manager *m, void *data) {
    ((actor *)data)->timer = 56;
    actor_aim(m, data, 20);
}

static void bat_swoop(scn_manager *m, void *data) {
    actor *self = data;
    self->attributes = 0;
    self->frame = self->timer & 4 ? SPRITES_FRAME_BAT + 1 : SPRITES_FRAME_BAT;
    enemy_move(m, self);
    if (!--self->timer) scn_nerve_set(m, self->self, BAT_REST);
}

static const scn_nerve bat_nerves[] = {
    {.name = "Rest", .enter = bat_land, .execute = bat_rest},
    ENEMY_DIE_NERVE,
    {.name = "Swoop", .enter = bat_take_off, .execute = bat_swoop},
};

const scn_obj_type bat_type = ENEMY_TYPE("Bat", bat_nerves, bat_init);

enum { EYE_DOZE = ENEMY_FIRST, EYE_GLARE = ENEMY_OWN };

static scn_result eye_init(scn_manager *m, void *data, const scn_row *row) {
    ((actor *)data)->frame = SPRITES_FRAME_EYE;
    return enemy_init(m, data, row, 14, 3);
}

static void eye_doze(scn_manager *m, void *data) {
    actor *self = data;
    self->attributes = 0;
    self->frame = SPRITES_FRAME_EYE;
    if (++self->timer != 80) return;
    self->timer = 0;
    if (actor_near_hero(m, self, PIXELS(76), PIXELS(64))) scn_nerve_set(m, self->self, EYE_GLARE);
}

static void eye_glare(scn_manager *m, void *data) {
    actor *self = data;
    self->attributes = 0;
    self->frame = SPRITES_FRAME_EYE + 1;
    if (++self->timer == 30) actor_spawn(m, self, OBJ_ORB);
    if (self->timer != 45) return;
    self->timer = 0;
    scn_nerve_set(m, self->self, EYE_DOZE);
}

static const scn_nerve eye_nerves[] = {
    {.name = "Doze", .execute = eye_doze},
    ENEMY_DIE_NERVE,
    {.name = "Glare", .execute = eye_glare},
};

const scn_obj_type eye_type = ENEMY_TYPE("Eye", eye_nerves, eye_init);

static scn_result orb_init(scn_manager *m, void *data, const scn_row *row) {
    actor *self = data;
    self->frame = SPRITES_FRAME_ORB;
    return actor_init(m, self, row, 6, LAYER_TOUCHABLE, 0);
}

static void orb_movement(scn_manager *m, void *data) {
    actor *self = data;
    if (!self->timer++)
        actor_aim(m, self, 24);
    else if (self->timer == 100 || scn_body_move(m, self->self, self->dx, self->dy))
        scn_obj_remove_deferred(m, self->self);
}

static scn_result orb_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)message;
    scn_obj_remove_deferred(m, ((const actor *)data)->self);
    return 1;
}

const scn_obj_type orb_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(actor),
    .name = "Orb",
    .on_message = orb_on_message,
    .init = orb_init,
    .movement = orb_movement,
    .draw = actor_draw,
};
