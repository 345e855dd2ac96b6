/* Requests, as a chain through the nodes, so that a frame visits only those that have one. */
#include "../object.h"

/* The flag and the link outlive the node: one that was freed meanwhile is in no list. */
void scn__obj_request(scn_manager *m, node_ref n) {
    if (n->flags & NODE_REQUESTED) return;
    if (IS_HELD(n)) n->skip |= SKIP_HELD;
    n->flags |= NODE_REQUESTED;
    n->request = G.store.first_request;
    G.store.first_request = n->index;
    G.requests = 1;
}

void scn__obj_apply_requests(scn_manager *m) {
    G.requests = 0;
    scn__lists_release_new(m);
    for (node_ref n; (n = FOLLOW(G.store.first_request)) != NULL;) {
        G.store.first_request = n->request;
        n->request = G.frame - 1;
        n->flags &= (node_flags)~NODE_REQUESTED;
        n->skip = SKIP_FROM_FLAGS(n->skip, n->flags);
        scn__list_refresh(m, n);
    }
}
