/* Parents and their children. It calls object, which reaches it only through G.hooks.family.
 *
 * Invariants:
 * - The objects that have a parent or a child form one tree in each scene, with the scene at its
 *   top. The record of any other node is all zeros.
 * - An object's NODE_SUSPEND and NODE_KILLED are those of its `own` together with its parent's,
 *   except that a removed object neither dies nor appears.
 * - The descendants of a removed object are removed, except while their scene ends. */
#ifndef SCN_CORE_FAMILY_H
#define SCN_CORE_FAMILY_H

#include "../object/object.h"

#define KIN_STATES (NODE_SUSPEND | NODE_KILLED)
#define KIN_FOLLOWS 0x01 /* in `own`, beside those: its body follows its parent's */

#if SCN_SMALL /* The fields of large.h's struct kin. */
struct kin_columns {
    node_link parent[FIRST_EVENT], child[FIRST_EVENT], next[FIRST_EVENT], prev[FIRST_EVENT];
    uint8_t own[FIRST_EVENT];
};
extern struct kin_columns scn__kin;
#define KIN(n, field) (scn__kin.field[n])
#define HAS_KIN(n) KIN(n, parent)
#define HAS_FAMILIES(scene) KIN(scene, child)
#else
#define KIN(n, field) (PAGE_OF((n)->index)->kin[(n)->index % PAGE_NODES].field)
#define HAS_KIN(n) ((n)->flags & NODE_KIN)
#define HAS_FAMILIES(scene) (PAGE_OF((scene)->index)->kin && KIN(scene, child))
#endif
#define KIN_PARENT(n) AT(KIN(n, parent)) /* the scene, for an object that has only children */
#define HAS_PARENT(n) (HAS_KIN(n) && KIN(n, parent) != NODE(n, scene))

/* family.c */
/* What follows `n` in a walk of `top` and its descendants, parents first; or 0. Without `descend`,
 * it passes over those of `n`. */
node_ref scn__family_next(MANAGER_ node_ref top, node_ref n, scn_bool descend);
void scn__family_enter(MANAGER_ node_ref n);                 /* gives it a record, if it has none */
void scn__family_move(MANAGER_ node_ref n, node_ref parent); /* which may be its scene */
void scn__family_tidy(MANAGER_ node_ref n); /* drops a record that ties it to none */
void scn__family_spread(MANAGER_ node_ref top, uint8_t flag); /* restores the second invariant */
void scn__family_hook(MANAGER_ uint8_t change, node_ref n);

/* parent.c: checks two objects and ties them, but leaves their flags alone. */
scn_result scn__family_join(MANAGER_ node_ref child, node_ref parent);

#endif
