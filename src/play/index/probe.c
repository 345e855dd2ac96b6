/* Looking through an index for the bodies in a box. */
#include "index.h"

node_ref scn__probe_owner(scn_manager *m, const struct body *body) {
    node_ref n = OWNER(body);
    if (BODY_ACTIVE(n)) return n;
    if ((NODE(n, flags) & (NODE_KILLED | NODE_REMOVED)) && body->state == BODY_FILED) {
        body->in.leaf->has_idle = 1;
        touch_cluster(body->in.leaf);
    }
    return NULL;
}

/* The first loop has no branch, so that the bodies come from memory all at once. */
static void probe_leaf(scn_manager *m, struct probe *probe, const struct leaf *leaf) {
    const struct body *hits[LEAF_BODIES];
    const struct bounds wanted = probe->bounds;
    unsigned count = 0;
    for (unsigned i = 0; i != leaf->cluster.count; ++i) {
        struct bounds bounds = BOUNDS_OF(leaf->bodies[i]);
        hits[count] = leaf->bodies[i];
        count += BOUNDS_MEET(bounds, wanted);
    }
    for (unsigned i = 0; i != count; ++i) {
        node_ref n = ACQUAINTED(hits[i], probe) ? scn__probe_owner(m, hits[i]) : NULL;
        if (n) probe->found(m, probe, n);
    }
}

/* The older side goes first, so that a probe that wants the oldest few can skip the other. */
void scn__probe_cluster(scn_manager *m, struct probe *probe, struct cluster *cluster) {
    while (BOUNDS_MEET(cluster->bounds, probe->bounds) && ACQUAINTED(cluster, probe) &&
           cluster->oldest <= probe->youngest) {
        if (cluster->bit == LEAF) {
            probe_leaf(m, probe, AS_LEAF(cluster));
            return;
        }
        int older = CHILD(cluster, 1)->oldest < CHILD(cluster, 0)->oldest;
        scn__probe_cluster(m, probe, CHILD(cluster, older));
        cluster = CHILD(cluster, !older);
    }
}

void scn__probe_tree(scn_manager *m, struct probe *probe, const struct body_tree *tree) {
    if (tree->root) scn__probe_cluster(m, probe, tree->root);
    for (node_link link = tree->pending; link; link = BODY_AT(link)->in.beside[1]) {
        const struct body *body = BODY_AT(link);
        struct bounds bounds = BOUNDS_OF(body);
        if (BOUNDS_MEET(bounds, probe->bounds) && ACQUAINTED(body, probe) && BODY_ACTIVE(AT(link)))
            probe->found(m, probe, AT(link));
    }
}
