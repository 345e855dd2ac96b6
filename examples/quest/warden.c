/* The last enemy, who has the flame. */
#include "enemy.h"

enum { WARDEN_WAIT = ENEMY_FIRST, WARDEN_DRIFT = ENEMY_OWN, WARDEN_VOLLEY, WARDEN_CHARGE };
enum { WARDEN_HEALTH = 24, WIND_UP_FRAMES = 30 };

static scn_result warden_init(scn_manager *m, void *data, const scn_row *row) {
    ((actor *)data)->frame = SPRITES_FRAME_WARDEN;
    return enemy_init(m, data, row, 22, WARDEN_HEALTH);
}

/* Counts a frame, and goes on to the `next` nerve after so many. */
static void warden_count(scn_manager *m, actor *self, uint8_t frames, uint8_t next) {
    self->attributes = 0;
    if (++self->timer != frames) return;
    self->timer = 0;
    scn_nerve_set(m, self->self, next);
}

static void warden_wait(scn_manager *m, void *data) {
    const enemy *self = data;
    if (self->health < WARDEN_HEALTH || actor_near_hero(m, data, PIXELS(88), PIXELS(56)))
        scn_nerve_set(m, self->actor.self, WARDEN_DRIFT);
}

static void warden_begin_drift(scn_manager *m, void *data) {
    actor *self = data;
    (void)m;
    self->frame = SPRITES_FRAME_WARDEN;
    actor_head(self, SCN_BUTTON_UP | (random_byte() & 1 ? SCN_BUTTON_LEFT : SCN_BUTTON_RIGHT), 16);
}

static void warden_drift(scn_manager *m, void *data) {
    enemy_move(m, data);
    warden_count(m, data, 90, WARDEN_VOLLEY);
}

static void warden_volley(scn_manager *m, void *data) {
    actor *self = data;
    self->frame = SPRITES_FRAME_WARDEN + 1;
    if ((self->timer & 31) == 24) actor_spawn(m, self, OBJ_ORB);
    warden_count(m, self, 100, WARDEN_CHARGE);
}

/* It shakes first, as a warning. */
static void warden_charge(scn_manager *m, void *data) {
    actor *self = data;
    if (self->timer < WIND_UP_FRAMES)
        actor_head(self, self->timer & 2 ? SCN_BUTTON_LEFT : SCN_BUTTON_RIGHT, PIXELS(1));
    if (self->timer == WIND_UP_FRAMES) actor_aim(m, self, 36);
    enemy_move(m, self);
    warden_count(m, self, WIND_UP_FRAMES + 40, WARDEN_DRIFT);
}

static void warden_die(scn_manager *m, void *data) {
    /* With no room for the flame, it tries again: the level cannot end without it. */
    if (((const actor *)data)->timer == 1 && !actor_spawn(m, data, OBJ_FLAME)) return;
    enemy_die(m, data);
}

static const scn_nerve warden_nerves[] = {
    {.name = "Wait", .execute = warden_wait},
    {.name = "Die", .enter = enemy_begin_dying, .execute = warden_die},
    {.name = "Drift", .enter = warden_begin_drift, .execute = warden_drift},
    {.name = "Volley", .execute = warden_volley},
    {.name = "Charge", .execute = warden_charge},
};

const scn_obj_type warden_type = ENEMY_TYPE("Warden", warden_nerves, warden_init);
