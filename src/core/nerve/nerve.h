/* Nerves: the state machine of a scene or an object. It calls call.
 *
 * Invariants:
 * - A node whose type has nerves has its EXTRA() from the start, so a change needs no memory.
 * - `next_nerve` is the index that was asked for plus 1, or 0 with no change waiting.
 * - NERVE_ENTERED is set from just before an `enter` until just before its `exit`, so each `enter`
 *   gets one `exit`. */
#ifndef SCN_CORE_NERVE_H
#define SCN_CORE_NERVE_H

#include "../call/call.h"

#if SCN_WITH_NERVES
/* EXTRA(n, nerve_state) */
#define NERVE_ENTERED 1
#define NERVE_TICKING 2
#define NERVE_BEGUN 4 /* has had its first tick */

/* nerve.c. All but the first run in the owner's call. */
node_ref scn__nerve_owner(MANAGER_ scn_handle owner, uint8_t need);
scn_bool scn__nerve_change(MANAGER_ node_ref n); /* false if the owner has gone meanwhile */
void scn__nerve_tick(MANAGER_ node_ref n);
void scn__nerve_exit(MANAGER_ node_ref n);
void scn__nerve_move(scn_manager *m, void *data); /* the movement of a type with nerves */
#endif

#endif
