/* Looking through an index for the bodies in a box. */
#include "index.h"

#define WIDEST_LEVEL 16

node_ref scn__probe_owner(scn_manager *m, const struct body *body) {
    node_ref n = OWNER(body);
    if (BODY_ACTIVE(n)) return n;
    if ((NODE(n, flags) & (NODE_KILLED | NODE_REMOVED)) && body->state == BODY_FILED) {
        body->in.leaf->marks |= LEAF_HAS_IDLE;
        touch_cluster(body->in.leaf);
    }
    return NULL;
}

/* The first loop has no branch on a body, so that they come from memory all at once. */
SIDE_PATH static void probe_leaves(scn_manager *m, struct probe *probe,
                                   struct cluster *const *leaves, unsigned leaf_count) {
    const struct body *hits[WIDEST_LEVEL * LEAF_BODIES];
    const struct bounds wanted = probe->bounds;
    unsigned count = 0;
    for (unsigned at = 0; leaf_count > 1 && at != leaf_count; ++at)
        for (unsigned i = 0; i != leaves[at]->count; ++i) PREFETCH(AS_LEAF(leaves[at])->bodies[i]);
    for (; leaf_count; --leaf_count, ++leaves) {
        const struct leaf *leaf = AS_LEAF(*leaves);
        note_search(*leaves);
        for (unsigned i = 0; i != leaf->cluster.count; ++i) {
            struct bounds bounds = BOUNDS_OF(leaf->bodies[i]);
            hits[count] = leaf->bodies[i];
            count += BOUNDS_MEET(bounds, wanted);
        }
    }
    for (unsigned i = 0; i != count; ++i) PREFETCH(&OWNER(hits[i])->flags);
    for (unsigned i = 0; i != count; ++i) {
        node_ref n = ACQUAINTED(hits[i], probe) ? scn__probe_owner(m, hits[i]) : NULL;
        if (n) probe->found(m, probe, n);
    }
}

static scn_bool may_hold(const struct cluster *cluster, const struct probe *probe) {
    return BOUNDS_MEET(cluster->bounds, probe->bounds) & ACQUAINTED(cluster, probe) &
           (cluster->oldest <= probe->youngest);
}

/* The older side goes first, so that a probe that wants the oldest few can skip the other. */
void scn__probe_cluster(scn_manager *m, struct probe *probe, struct cluster *cluster) {
    while (may_hold(cluster, probe)) {
        if (cluster->bit == LEAF) {
            struct cluster *leaf = cluster;
            probe_leaves(m, probe, &leaf, 1);
            return;
        }
        int older = CHILD(cluster, 1)->oldest < CHILD(cluster, 0)->oldest;
        scn__probe_cluster(m, probe, CHILD(cluster, older));
        cluster = CHILD(cluster, !older);
    }
}

/* In a large world each step down waits for memory. So this takes a level at a time while the box
 * meets few clusters, and all of a level's waits overlap. */
static void probe_by_levels(scn_manager *m, struct probe *probe, struct cluster *root) {
    struct cluster *waiting[WIDEST_LEVEL] = {root}, *leaves[WIDEST_LEVEL];
    unsigned next = 0, end = 1, leaf_count = 0;
    while (next != end && end - next + leaf_count < WIDEST_LEVEL) {
        struct cluster *cluster = waiting[next++ % WIDEST_LEVEL];
        if (!may_hold(cluster, probe)) continue;
        if (cluster->bit == LEAF) {
            leaves[leaf_count++] = cluster;
            PREFETCH(&AS_LEAF(cluster)->bodies[LEAF_BODIES - 1]);
            continue;
        }
        for (int side = 0; side != 2; ++side) {
            PREFETCH(CHILD(cluster, side));
            PREFETCH((char *)CHILD(cluster, side) + CACHE_LINE);
            waiting[end++ % WIDEST_LEVEL] = CHILD(cluster, side);
        }
    }
    probe_leaves(m, probe, leaves, leaf_count);
    while (next != end) scn__probe_cluster(m, probe, waiting[next++ % WIDEST_LEVEL]);
}

void scn__probe_tree(scn_manager *m, struct probe *probe, const struct body_tree *tree) {
    if (tree->root) probe_by_levels(m, probe, tree->root);
    for (node_link link = tree->pending; link; link = BODY_AT(link)->in.beside[1]) {
        const struct body *body = BODY_AT(link);
        struct bounds bounds = BOUNDS_OF(body);
        if (BOUNDS_MEET(bounds, probe->bounds) && ACQUAINTED(body, probe) && BODY_ACTIVE(AT(link)))
            probe->found(m, probe, AT(link));
    }
}
