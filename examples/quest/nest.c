/* A nest hatches monsters, and gives up its key once they are all dead. In Tiled, its properties
 * are the numbers of `slimes` and `bats`, and how many are out `at_once`. */
#include "enemy.h"

#include <scene/row.h>

enum { WAKE_DISTANCE = 48 };

typedef struct nest {
    actor actor;
    uint8_t slimes, bats, at_once, out;
    scn_bool awake;
} nest;

static scn_result nest_init(scn_manager *m, void *data, const scn_row *row) {
    nest *self = data;
    self->slimes = (uint8_t)scn_row_int(m, row, "slimes", 4);
    self->bats = (uint8_t)scn_row_int(m, row, "bats", 0);
    self->at_once = (uint8_t)scn_row_int(m, row, "at_once", 4);
    self->actor.chore = CHORE_NEST;
    scn_result result = actor_init(m, data, row, 12, 0, 0);
    actor_show(m, data, SPRITES_FRAME_NEST, 1);
    return result ? result : roster_add(data);
}

static void hatch_one(scn_manager *m, nest *self) {
    scn_obj child = actor_spawn(m, &self->actor, self->slimes ? OBJ_SLIME : OBJ_BAT);
    if (!child) return;
    ((enemy *)scn_data(m, child))->nest = self->actor.self;
    self->out++;
    if (self->slimes)
        self->slimes--;
    else
        self->bats--;
}

void nest_chore(scn_manager *m, actor *self) {
    nest *brood = (nest *)self;
    if (!brood->awake) {
        brood->awake = sighting.x < WAKE_DISTANCE && sighting.y < WAKE_DISTANCE;
    } else if (brood->slimes || brood->bats) {
        if (brood->out < brood->at_once) hatch_one(m, brood);
    } else if (!brood->out && actor_spawn(m, self, OBJ_KEY)) {
        scn_obj_remove_deferred(m, self->self);
    }
}

static scn_result nest_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)m;
    if (message->id == MSG_CHILD_DIED) ((nest *)data)->out--;
    return 0;
}

const scn_obj_type nest_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(nest),
    .name = "Nest",
    .on_message = nest_on_message,
    .init = nest_init,
};
