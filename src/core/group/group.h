/* Groups: objects that hold other objects. It calls object and message, and no folder calls it.
 *
 * Invariants:
 * - A membership is one record, in its group's ring and in its object's chain.
 * - A removed object keeps its records until it is destroyed, and is passed over meanwhile.
 * - Each running scn_group_send_all() has a walk in G.group_walks. Dropping a record moves on the
 *   walks that point at it. */
#ifndef SCN_CORE_GROUP_H
#define SCN_CORE_GROUP_H

#include "../message/message.h"
#include "../object/object.h"

#if SCN_WITH_GROUPS
struct group_walk {
    struct member *next, *last;
    struct group_walk *outer;
    scn_obj group;
};

/* member.c */
scn_bool scn__member_add(MANAGER_ node_ref group, node_ref obj);
void scn__member_drop(MANAGER_ struct member *member);
scn_bool scn__add_member_hook(MANAGER_ node_ref group, node_ref obj);
void scn__drop_members_hook(MANAGER_ node_ref n);

#if !SCN_SMALL
/* live_actors.c: fills in ACTORS_TYPE. */
type_ref scn__actors_type(scn_manager *m);

/* large/lookup.c */
enum { MEMBERS_ALL = QUERY_KINDS, MEMBERS_KILLED };
/* The first member of that kind after `after`, or from the start for NULL. */
node_ref scn__group_search(scn_manager *m, node_ref group, const struct member *after,
                           uint8_t kind);
void scn__member_note(scn_manager *m, const struct member *member, scn_bool listed);
void scn__note_member_hook(scn_manager *m, node_ref n, scn_bool listed);
void scn__group_forget(scn_manager *m,
                       node_ref group); /* once it is empty, and about to be freed */
#endif
#endif

#endif
