/* Requests, as a flag that a sweep of the few slots finds. */
#include "../object.h"

void scn__obj_request(node_ref n) {
    NODE(n, flags) |= NODE_REQUESTED;
    G.requests = 1;
}

void scn__obj_apply_requests(void) {
    G.requests = 0;
    for (node_ref n = FIRST_OBJECT; n != FIRST_EVENT; ++n) {
        if (!(NODE(n, flags) & NODE_REQUESTED)) continue;
        NODE(n, flags) ^= NODE_REQUESTED;
        NODE(n, skip) = SKIP_FROM_FLAGS(NODE(n, skip), NODE(n, flags));
    }
}
