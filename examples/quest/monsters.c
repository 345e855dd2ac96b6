/* Slimes, bats, eyes and their orbs. */
#include "enemy.h"

enum { SLIME_SPEED = 8, BAT_SPEED = 20, ORB_SPEED = 24 };

/* Slimes come in crowds, so they have no nerves: they only steer in their turns. */
static scn_result slime_init(scn_manager *m, void *data, const scn_row *row) {
    ((actor *)data)->chore = CHORE_SLIME;
    scn_result result = enemy_init(m, data, row, 10, 1);
    enemy_show(m, data, SPRITES_FRAME_SLIME, 2);
    return result;
}

void slime_chore(scn_manager *m, actor *self) {
    static const uint8_t ways[] = {SCN_BUTTON_RIGHT, SCN_BUTTON_LEFT, SCN_BUTTON_UP,
                                   SCN_BUTTON_DOWN};
    if (self->timer++ & 1) return;
    uint8_t luck = random_byte();
    actor_head(m, self, luck & 128 ? sighting.direction : ways[luck >> 5], SLIME_SPEED,
               SCN_WALL_BOUNCE);
}

const scn_obj_type slime_type = ENEMY_TYPE("Slime", slime_init, enemy_on_message, NULL, 0);

enum { BAT_REST, BAT_SWOOP };

static scn_result bat_init(scn_manager *m, void *data, const scn_row *row) {
    scn_result result = enemy_init(m, data, row, 10, 2);
    enemy_show(m, data, SPRITES_FRAME_BAT + 2, 1);
    return result;
}

static void bat_rest(scn_manager *m, void *data) {
    const actor *self = data;
    if (!enemy_waited(data, 36)) return;
    actor_find_hero(m, self);
    if (sighting.x < 64 && sighting.y < 56) scn_nerve_set(m, self->self, BAT_SWOOP);
}

static void bat_take_off(scn_manager *m, void *data) {
    enemy_show(m, data, SPRITES_FRAME_BAT, 2);
    actor_aim(m, data, BAT_SPEED, SCN_WALL_BOUNCE);
}

static void bat_swoop(scn_manager *m, void *data) {
    if (!enemy_waited(data, 56)) return;
    enemy_show(m, data, SPRITES_FRAME_BAT + 2, 1);
    actor_head(m, data, 0, 0, SCN_WALL_BOUNCE);
    scn_nerve_set(m, scn_self(m), BAT_REST);
}

static const scn_nerve bat_nerves[] = {
    {.name = "Rest", .execute = bat_rest},
    {.name = "Swoop", .enter = bat_take_off, .execute = bat_swoop},
};

const scn_obj_type bat_type =
    ENEMY_TYPE("Bat", bat_init, enemy_on_message, bat_nerves, COUNT_OF(bat_nerves));

enum { EYE_DOZE, EYE_GLARE };

static scn_result eye_init(scn_manager *m, void *data, const scn_row *row) {
    scn_result result = enemy_init(m, data, row, 14, 3);
    ((actor *)data)->timer = random_byte() & 63; /* So that a pair does not fire together. */
    enemy_show(m, data, SPRITES_FRAME_EYE, 1);
    return result;
}

static void eye_doze(scn_manager *m, void *data) {
    if (!enemy_waited(data, 90)) return;
    actor_find_hero(m, data);
    if (sighting.x > 76 || sighting.y > 64) return;
    enemy_show(m, data, SPRITES_FRAME_EYE + 1, 1);
    scn_nerve_set(m, scn_self(m), EYE_GLARE);
}

static void eye_glare(scn_manager *m, void *data) {
    const enemy *self = data;
    if (enemy_waited(data, 45)) {
        enemy_show(m, data, SPRITES_FRAME_EYE, 1);
        scn_nerve_set(m, scn_self(m), EYE_DOZE);
    } else if (self->health && self->actor.timer == 30) {
        actor_spawn(m, data, OBJ_ORB);
    }
}

static const scn_nerve eye_nerves[] = {
    {.name = "Doze", .execute = eye_doze},
    {.name = "Glare", .execute = eye_glare},
};

const scn_obj_type eye_type =
    ENEMY_TYPE("Eye", eye_init, enemy_on_message, eye_nerves, COUNT_OF(eye_nerves));

static scn_result orb_init(scn_manager *m, void *data, const scn_row *row) {
    scn_result result = actor_init(m, data, row, 6, LAYER_TOUCHABLE, 0);
    actor_show(m, data, SPRITES_FRAME_ORB, 1);
    actor_aim(m, data, ORB_SPEED, SCN_WALL_REMOVE);
    return result;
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
};
