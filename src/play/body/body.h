/* Bodies: the box of an object. It calls index.
 *
 * Invariants:
 * - An object has a body while HAS_BODY() says so, and a slot that is free has none.
 * - Every edge of a body lies within SCN_MAX_COORD of 0, so no sum of them overflows.
 * - A body can be read until its object's `destroy` has returned. Then scn__body_release() clears
 *   all that the module keeps for the object, the part in motion through PLAY.automatic.
 * - Large profile: each body that a query or a contact could find is in its scene's index, filed or
 *   pending: see index/index.h. */
#ifndef SCN_PLAY_BODY_H
#define SCN_PLAY_BODY_H

#include "../module/module.h"

/* owner.c: finds the object as scn__node_find() does, and fails if it has no body. */
node_ref scn__body_owner(MANAGER_ scn_obj obj, uint8_t need);

/* body.c */
scn_bool scn__bodies_overlap(const struct body *a, const struct body *b);
void scn__body_release(MANAGER_ node_ref n);
#define BODY_FITS(at, extent) ((at) >= -SCN_MAX_COORD && (at) <= SCN_MAX_COORD - (extent))
#define NEAREST_FIT(at, extent)                                                                    \
    ((scn_coord)((at) < -SCN_MAX_COORD             ? -SCN_MAX_COORD                                \
                 : (at) > SCN_MAX_COORD - (extent) ? SCN_MAX_COORD - (extent)                      \
                                                   : (at)))

#if !SCN_SMALL
#include "../index/index.h"

/* large/table.c */
struct body *scn__body_reserve(scn_manager *m, node_ref n);
void scn__body_free(scn_manager *m, node_ref n);
void scn__body_set_layers(scn_manager *m, node_ref n, scn_flags layers, scn_flags mask);
void scn__body_wake(scn_manager *m, node_ref n);        /* its object has appeared again */
void scn__bodies_close(scn_manager *m, node_ref scene); /* after its last object */
#endif

#endif
