/* Contacts: the pairs of bodies that overlap. It calls body.
 *
 * Invariants:
 * - All scenes' pairs lie in one array, in the order that they began, and no pair is there twice.
 * - A callback can only mark a pair as gone. The array is compacted and extended between callbacks,
 *   so it holds still under them.
 * - A side's bit in `heard` is set from its begin until its end, so each begin gets one end. */
#ifndef SCN_PLAY_CONTACT_H
#define SCN_PLAY_CONTACT_H

#include "../body/body.h"

/* contact.c */
void scn__contacts_run(MANAGER_ node_ref scene);
void scn__contacts_run_pairs(MANAGER_ node_ref scene, scn_count first);
/* Drops the finished pairs among the first `count`, and chains each body's again. */
void scn__contacts_compact(MANAGER_ scn_count count);
/* The object's pairs end in the next pass, and may begin anew. */
void scn__contacts_break(MANAGER_ node_ref n);
void scn__contacts_leave(MANAGER_ node_ref n); /* they end now, for the survivors */
void scn__contact_tell(MANAGER_ node_ref n, node_ref other, uint8_t phase);

/* large/search.c, small/search.c: adds the scene's new pairs to the contacts, in order. */
scn_result scn__contacts_search(MANAGER_ node_ref scene);
#if SCN_SMALL
scn_bool scn__spawned_before(node_ref a, node_ref b);
/* Keeps the pairs from `first` on in order. There must be room. */
void scn__contacts_insert(node_ref a, node_ref b, scn_count first);
#else
scn_bool scn__contacts_grow(scn_manager *m, uint32_t needed);
void scn__contacts_close(scn_manager *m);
#endif

#endif
