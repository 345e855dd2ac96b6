/* Bodies: the box of an object. It calls module.
 *
 * Invariants:
 * - An object has a body while HAS_BODY() says so, and a slot that is free has none.
 * - Every edge of a body lies within SCN_MAX_COORD of 0, so no sum of them overflows.
 * - A body can be read until its object's `destroy` has returned. Then scn__body_release() clears
 *   all that the module keeps for the object, the part in motion through PLAY.automatic. */
#ifndef SCN_PLAY_BODY_H
#define SCN_PLAY_BODY_H

#include "../module/module.h"

/* owner.c: finds the object as scn__node_find() does, and fails if it has no body. */
node_ref scn__body_owner(MANAGER_ scn_obj obj, uint8_t need);

/* body.c */
scn_bool scn__bodies_overlap(const struct body *a, const struct body *b);
void scn__body_release(MANAGER_ node_ref n);

#endif
