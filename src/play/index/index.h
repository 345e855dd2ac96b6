/* Index: a scene's bodies in a binary radix tree over a key of each, with a few in each leaf. It
 * calls module, and only the large profile has it.
 *
 * The key puts bodies of a like layer, shape and place together, so the tree needs no balancing and
 * has no bad order of insertion. Searches never look at keys, only at each cluster's summary.
 *
 * Invariants:
 * - A filed body lies within its leaf's bounds, or else that leaf and all above it are stale.
 * - A leaf leaves room on the side that its bodies move to, so most moves change nothing. One that
 *   no search has opened lately is lazy, and leaves much more.
 * - The bounds of a leaf that has bodies lie within SCN_MAX_COORD.
 * - A change only marks. Each search starts with scn__body_tree_refresh(), which catches up.
 * - The clusters' memory is a loan: it is taken with no error, and any call that takes memory may
 *   send every body back to the pending ones. So a search takes none, and looks at those too.
 * - The tree's shape depends on when it was asked, so no result may depend on it. */
#ifndef SCN_PLAY_INDEX_H
#define SCN_PLAY_INDEX_H

#include "../module/module.h"

#define LEAF 0xFF
#define LEAF_BODIES 16

/* cluster.marks */
#define LEAF_HAS_IDLE 1 /* a body that is killed or removed */
#define LEAF_SEARCHED 2 /* since its last summary */
#define LEAF_LAZY 4     /* it has much room to spare */

struct leaf {
    struct cluster cluster;
    struct body *bodies[LEAF_BODIES];
    struct bounds home; /* once the bodies reach out of it, those that belong elsewhere leave */
};

struct fork {
    struct cluster cluster;
    struct cluster *children[2];
    uint64_t prefix[2]; /* a key with the bits that all below share */
};

struct body_tree {
    struct cluster *root;
    struct cluster *spare_leaves, *spare_forks; /* chained through `parent` */
    struct cluster_chunk *chunks;
    node_link pending;
    uint32_t bodies, listeners, leaves, renumberings;
    node_link first_automatic, last_automatic; /* motion's chain, if `has_chain` */
    scn_bool has_chain;
    scn_bool has_unplaced; /* it may hold objects that wait for scn_placement_end() */
};

#define TREE_OF(scene) ((struct body_tree *)SCENE(scene, bodies)) /* NULL until its first body */
#define AS_LEAF(cluster) ((struct leaf *)(cluster))
#define CHILD(cluster, side) (((struct fork *)(cluster))->children[side])
#define OWNER(body) AT((node_link)(body)->link)
#define BOUNDS_OF(body)                                                                            \
    ((struct bounds){(body)->span[0].at, (body)->span[1].at,                                       \
                     (body)->span[0].at + BODY_EXTENT(body, 0),                                    \
                     (body)->span[1].at + BODY_EXTENT(body, 1)})
#define BOUNDS_MEET(a, b)                                                                          \
    (((a).left < (b).right) & ((b).left < (a).right) & ((a).top < (b).bottom) &                    \
     ((b).top < (a).bottom))
#define BOUNDS_HOLD(outer, inner)                                                                  \
    ((outer).left <= (inner).left && (outer).top <= (inner).top &&                                 \
     (inner).right <= (outer).right && (inner).bottom <= (outer).bottom)

/* key.c. The second word of a key only parts a pile, so it is worked out when the first is equal.
 */
uint64_t scn__body_coarse_key(const struct body *body);
uint64_t scn__body_fine_key(const struct body *body);

/* tree.c */
void scn__body_tree_add(scn_manager *m, struct body_tree *tree, struct body *body);
void scn__body_tree_remove(scn_manager *m, struct body_tree *tree, struct body *body);
/* Makes every summary true, and files the pending bodies for which there is memory. */
void scn__body_tree_refresh(scn_manager *m, struct body_tree *tree);
void scn__body_tree_dissolve(scn_manager *m, struct body_tree *tree); /* returns the loan */

static inline void touch_cluster(struct cluster *cluster) {
    for (; cluster && !cluster->stale; cluster = cluster->parent) cluster->stale = 1;
}

static inline void note_search(struct cluster *leaf) {
    if (leaf->marks & LEAF_SEARCHED) return;
    leaf->marks |= LEAF_SEARCHED;
    if (leaf->marks & LEAF_LAZY) touch_cluster(leaf);
}

static inline void body_moved(const struct body *body) {
    if (body->state != BODY_FILED) return;
    struct bounds bounds = BOUNDS_OF(body);
    if (!BOUNDS_HOLD(body->in.leaf->bounds, bounds)) touch_cluster(body->in.leaf);
}

/* probe.c. A probe looks for the active bodies that overlap its bounds, and that have a layer in
 * its mask or a mask with one of its layers. */
struct probe {
    struct bounds bounds;
    scn_flags layers, mask;
    uint32_t youngest; /* it may skip bodies with a higher serial */
    void (*found)(scn_manager *m, struct probe *probe, node_ref n);
};
#define ACQUAINTED(a, b) ((((a)->mask & (b)->layers) | ((a)->layers & (b)->mask)) != 0)
void scn__probe_cluster(scn_manager *m, struct probe *probe, struct cluster *cluster);
void scn__probe_tree(scn_manager *m, struct probe *probe, const struct body_tree *tree);
/* The body's object if it is active, else NULL. The index lets go of the killed and removed. */
node_ref scn__probe_owner(scn_manager *m, const struct body *body);

#endif
