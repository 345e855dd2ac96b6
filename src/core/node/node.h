/* Nodes: the one table of scenes, objects, queued events and loaded files, and the handles that
 * name them. It calls base. Nothing here runs a callback.
 *
 * Invariants:
 * - A handle is a node's index and generation. Releasing a node raises its generation, so every
 *   handle to it is stale from then on.
 * - A node's data never moves, and its slot keeps its index for the manager's whole life.
 * - A node is in at most one queue and one ring. Both use the node's own links, so joining either
 *   needs no memory and cannot fail.
 * - A scene heads the ring of its objects, which is in spawn order, and is its own NODE(n, scene).
 */
#ifndef SCN_CORE_NODE_H
#define SCN_CORE_NODE_H

#include "../base/base.h"

/* What a lookup needs, beside the KIND_ bits. */
#define FOR_CHANGE 0x10  /* refused in a callback that may only read */
#define FOR_CALL 0x30    /* and at the depth limit */
#define NOT_REMOVED 0x40 /* for a scene lookup: not ending */
/* As FOR_CHANGE, and refused in a `load` too, as FOR_CALL is. */
#define FOR_LIFE (SCN_SMALL ? FOR_CHANGE : 0x80 | FOR_CHANGE)
#define KIND_OWNER (KIND_SCENE | KIND_OBJECT)

#define SCENE_OF(n) AT(NODE(n, scene))
#define IS_REMOVED(n) (NODE(n, flags) & NODE_REMOVED)
#define STACKED(index) AT(G.store.stack[index])

/* handle.c. Every public call starts with one of the first three, which set the error if they fail.
 */
scn_result scn__gate(MANAGER_ uint8_t need);
node_ref scn__node_find(MANAGER_ scn_handle handle, uint8_t need);
node_ref scn__scene_find(MANAGER_ uint8_t need); /* the current scene */
node_ref scn__scene_now(MANAGER);                /* the same, with no error */

/* chain.c */
void scn__queue_push(MANAGER_ uint8_t queue, node_ref n);
node_ref scn__queue_pop(MANAGER_ uint8_t queue);
void scn__queue_move(MANAGER_ uint8_t to, uint8_t from);
void scn__ring_append(MANAGER_ node_ref ring, node_ref n);
void scn__ring_unlink(MANAGER_ node_ref n);

/* large/nodes.c, small/nodes.c */
node_ref scn__node_lookup(MANAGER_ scn_handle handle); /* 0 if stale, with no error */
/* A scene, or an object of `scene`, with its data filled. */
node_ref scn__node_create(MANAGER_ type_ref type, node_ref scene, const void *initial,
                          scn_size size);
node_ref scn__event_create(MANAGER_ scn_size payload_size);
void scn__node_release(MANAGER_ node_ref n);

#if !SCN_SMALL
void scn__nodes_release_all(scn_manager *m);
void scn__node_prefetch_end(scn_manager *m, node_link link); /* what destroying it will touch */
/* A node whose `size` zeroed bytes of data start with a struct resource. `key` is a hash of what it
 * holds, by which a load gives it the handle that it had. */
node_ref scn__resource_create(scn_manager *m, size_t size, uint32_t key,
                              void (*release)(scn_manager *, node_ref));

/* large/pages.c */
scn_bool scn__page_add(scn_manager *m, scn_bool wide);
scn_bool scn__pages_add_free(scn_manager *m); /* for G.store.free_nodes */
/* For a colony: consecutive pages of free nodes, a power of 2. Gives the first node, or 0. */
node_link scn__pages_claim(scn_manager *m, uint32_t count, scn_bool wide);
void scn__pages_return(scn_manager *m, node_link first, uint32_t count);
/* Goes back to one page of unused nodes, in the table that the manager had with only that. */
void scn__pages_renew(scn_manager *m, struct page_entry *table, uint32_t capacity);
void scn__pages_close(scn_manager *m);
#endif

#endif
