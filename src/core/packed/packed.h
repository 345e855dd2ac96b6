/* Packed types: objects whose data lies side by side, and the runs in which lists call them. It
 * calls object. Lower folders reach it only through hooks, which the first registration sets.
 *
 * Invariants:
 * - Large: each packed type has a colony in each scene where it has had an object. A colony owns
 *   whole pages of nodes, and keeps a shelf for each, so a node's index says where its data lies.
 * - Large: a shelf's masks follow its nodes' skip bits, through LIST_REFRESH() and LIST_HIDE().
 * Both interrupt the list, so the loop over runs can keep the masks in registers.
 * - Small: an object is an ordinary member of the list, whose callback starts a run of one.
 * - An element of a run in progress counts as running code, so it is never freed.
 * - The elements of a run have consecutive node indexes. */
#ifndef SCN_CORE_PACKED_H
#define SCN_CORE_PACKED_H

#include "../object/object.h"

/* The innermost run in progress. The count is 0 outside one. */
#if SCN_SMALL
extern node_link scn__run_node;
#define RUN_FIRST scn__run_node
#define RUN_COUNT (scn__run_node != 0)
#else
#define RUN_FIRST G.store.run.first
#define RUN_COUNT G.store.run.count
#endif
#define RUN_NODE(index) AT((node_link)(RUN_FIRST + (index)))

/* large/runs.c, small/runs.c: sets the hooks. */
void scn__packed_attach(MANAGER);

#if !SCN_SMALL
/* The data and the shelves of some pages with consecutive indexes. The data follows the shelves. */
struct stand {
    struct stand *next;
    uint32_t shelf_count;
    struct shelf shelves[];
};

/* large/colony.c */
uint32_t scn__shelf_slots(type_ref type); /* a stand has several shelves only if that is a page's */
struct colony *scn__colony_open(scn_manager *m, type_ref type, node_ref scene);
scn_bool scn__stand_add(scn_manager *m, struct colony *colony, uint32_t shelves);
struct colony *scn__colony_grow(scn_manager *m, type_ref type, node_ref scene);
void scn__colonies_close(scn_manager *m, node_ref scene);
scn_bool scn__colonies_retire(scn_manager *m, type_ref type);
#endif

#endif
