#include "roster.h"

/* Further than this from the hero, an actor is off the screen until its next turn. */
enum { CLIP_X = 128, CLIP_Y = 112 };

scn_result roster_add(const actor *self) {
    if (game.roster_count == ROSTER_SIZE) return SCN_ERR_FULL;
    game.roster[game.roster_count++] = self->self;
    return SCN_OK;
}

static void take_turn(scn_manager *m, actor *self) {
    actor_find_hero(m, self);
    if (sighting.x > CLIP_X || sighting.y > CLIP_Y) {
        if (!self->clipped) scn_obj_kill(m, self->self);
        self->clipped = 1;
    } else if (self->clipped) {
        scn_obj_appear(m, self->self);
        self->clipped = 0;
    } else if (self->chore == CHORE_SLIME) {
        slime_chore(m, self);
    } else if (self->chore == CHORE_NEST) {
        nest_chore(m, self);
    }
}

void roster_next_turn(scn_manager *m) {
    if (!game.roster_count) return;
    if (!game.turn) game.turn = game.roster_count;
    scn_obj *place = game.roster + --game.turn;
    actor *next = scn_data(m, *place);
    /* The handle of one that has gone is refused, so nobody has to sign off. */
    if (next)
        take_turn(m, next);
    else
        *place = game.roster[--game.roster_count];
}
