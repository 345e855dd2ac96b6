/* The level gives one actor a turn in each frame, which keeps a Game Boy's frames even. In its
 * turn, an actor that is far from the hero is clipped (killed), one that is near again appears, and
 * otherwise it does its chore, with the `sighting` fresh. */
#ifndef ROSTER_H
#define ROSTER_H

#include "actor.h"

enum { CHORE_NONE, CHORE_SLIME, CHORE_NEST };
void slime_chore(scn_manager *m, actor *self);
void nest_chore(scn_manager *m, actor *self);

/* An actor leaves the roster by being removed. */
scn_result roster_add(const actor *self);

void roster_next_turn(scn_manager *m);

#endif
