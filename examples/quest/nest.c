/* A nest hatches monsters, and gives up its key once they are all dead. In Tiled, its properties
 * are the numbers of `slimes` and `bats`, and how many are out `at_once`. */
#include "enemy.h"

#include <scene/row.h>

enum { NEST_WAIT, NEST_HATCH, NEST_OPEN };
enum { HATCH_FRAMES = 16 };

typedef struct nest {
    actor actor;
    uint8_t slimes, bats, at_once, out;
} nest;

static scn_result nest_init(scn_manager *m, void *data, const scn_row *row) {
    nest *self = data;
    self->slimes = (uint8_t)scn_row_int(m, row, "slimes", 4);
    self->bats = (uint8_t)scn_row_int(m, row, "bats", 0);
    self->at_once = (uint8_t)scn_row_int(m, row, "at_once", 4);
    self->actor.frame = SPRITES_FRAME_NEST;
    return actor_init(m, data, row, 12, 0, 0);
}

static void nest_wait(scn_manager *m, void *data) {
    const actor *self = data;
    if (!(game.tick & 7) && actor_near_hero(m, self, PIXELS(48), PIXELS(48)))
        scn_nerve_set(m, self->self, NEST_HATCH);
}

static void hatch_one(scn_manager *m, nest *self) {
    scn_obj child = scn_obj_spawn(m, self->slimes ? OBJ_SLIME : OBJ_BAT, &self->actor.start,
                                  sizeof self->actor.start);
    if (!child) return;
    ((enemy *)scn_data(m, child))->nest = self->actor.self;
    self->out++;
    if (self->slimes)
        self->slimes--;
    else
        self->bats--;
}

static void nest_hatch(scn_manager *m, void *data) {
    nest *self = data;
    if (++self->actor.timer != HATCH_FRAMES) return;
    self->actor.timer = 0;
    self->actor.attributes ^= SCN_ATTR_FLIP_X;
    if (self->slimes || self->bats) {
        if (self->out < self->at_once) hatch_one(m, self);
    } else if (!self->out) {
        scn_nerve_set(m, self->actor.self, NEST_OPEN);
    }
}

static void nest_open(scn_manager *m, void *data) {
    actor *self = data;
    self->frame = self->timer < 8 ? SPRITES_FRAME_PUFF : SPRITES_FRAME_PUFF + 1;
    if (self->timer < 16)
        self->timer++;
    else if (actor_spawn(m, self, OBJ_KEY))
        scn_obj_remove_deferred(m, self->self);
}

static scn_result nest_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)m;
    if (message->id == MSG_CHILD_DIED) ((nest *)data)->out--;
    return 0;
}

static const scn_nerve nest_nerves[] = {
    {.name = "Wait", .execute = nest_wait},
    {.name = "Hatch", .execute = nest_hatch},
    {.name = "Open", .execute = nest_open},
};

const scn_obj_type nest_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(nest),
    .flags = SCN_OBJ_LIVE_ACTOR,
    .nerve_count = COUNT_OF(nest_nerves),
    .name = "Nest",
    .nerves = nest_nerves,
    .on_message = nest_on_message,
    .init = nest_init,
    .draw = actor_draw,
};
