/* The last enemy, who has the flame. */
#include "enemy.h"

enum { WARDEN_WAIT, WARDEN_DRIFT, WARDEN_VOLLEY, WARDEN_WIND_UP, WARDEN_CHARGE };
enum { WARDEN_HEALTH = 24, DRIFT_SPEED = 16, CHARGE_SPEED = 36 };

static scn_result warden_init(scn_manager *m, void *data, const scn_row *row) {
    scn_result result = enemy_init(m, data, row, 22, WARDEN_HEALTH);
    enemy_show(m, data, SPRITES_FRAME_WARDEN, 1);
    return result;
}

static void go_on_after(scn_manager *m, enemy *self, uint8_t frames, uint8_t next) {
    if (enemy_waited(self, frames)) scn_nerve_set(m, self->actor.self, next);
}

static void warden_wait(scn_manager *m, void *data) {
    const enemy *self = data;
    if (!enemy_waited(data, 16)) return;
    actor_find_hero(m, data);
    if (self->health < WARDEN_HEALTH || sighting.y < 56)
        scn_nerve_set(m, self->actor.self, WARDEN_DRIFT);
}

static void warden_begin_drift(scn_manager *m, void *data) {
    uint8_t side = random_byte() & 1 ? SCN_BUTTON_LEFT : SCN_BUTTON_RIGHT;
    enemy_show(m, data, SPRITES_FRAME_WARDEN, 1);
    actor_head(m, data, SCN_BUTTON_UP | side, DRIFT_SPEED, SCN_WALL_BOUNCE);
}

static void warden_drift(scn_manager *m, void *data) { go_on_after(m, data, 90, WARDEN_VOLLEY); }

static void warden_begin_volley(scn_manager *m, void *data) {
    enemy_show(m, data, SPRITES_FRAME_WARDEN + 1, 1);
    actor_head(m, data, 0, 0, SCN_WALL_BOUNCE);
}

static void warden_volley(scn_manager *m, void *data) {
    enemy *self = data;
    if (self->health && (self->actor.timer & 31) == 24) actor_spawn(m, data, OBJ_ORB);
    go_on_after(m, self, 100, WARDEN_WIND_UP);
}

/* It shakes, as a warning. */
static void warden_wind_up(scn_manager *m, void *data) {
    enemy *self = data;
    if (self->health)
        scn_body_move(m, self->actor.self, self->actor.timer & 2 ? -PIXELS(1) : PIXELS(1), 0);
    go_on_after(m, self, 32, WARDEN_CHARGE);
}

static void warden_begin_charge(scn_manager *m, void *data) {
    actor_aim(m, data, CHARGE_SPEED, SCN_WALL_BOUNCE);
}

static void warden_charge(scn_manager *m, void *data) { go_on_after(m, data, 40, WARDEN_DRIFT); }

static scn_result warden_on_message(scn_manager *m, void *data, const scn_message *message) {
    if (message->id == MSG_EXPIRE && !actor_spawn(m, data, OBJ_FLAME)) return 0;
    return enemy_on_message(m, data, message);
}

static const scn_nerve warden_nerves[] = {
    {.name = "Wait", .execute = warden_wait},
    {.name = "Drift", .enter = warden_begin_drift, .execute = warden_drift},
    {.name = "Volley", .enter = warden_begin_volley, .execute = warden_volley},
    {.name = "WindUp", .execute = warden_wind_up},
    {.name = "Charge", .enter = warden_begin_charge, .execute = warden_charge},
};

const scn_obj_type warden_type =
    ENEMY_TYPE("Warden", warden_init, warden_on_message, warden_nerves, COUNT_OF(warden_nerves));
