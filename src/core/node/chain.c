/* Queues and rings of nodes. They use the nodes' own links, so they never run out of room. */
#include "node.h"

void scn__queue_push(MANAGER_ uint8_t queue, node_ref n) {
    ASSERT(!G.first[queue] || G.last[queue] != LINK(n));
    NODE(n, queue) = 0;
    if (G.first[queue]) {
        NODE(AT(G.last[queue]), queue) = LINK(n);
    } else {
        G.first[queue] = LINK(n);
    }
    G.last[queue] = LINK(n);
}

node_ref scn__queue_pop(MANAGER_ uint8_t queue) {
    node_ref n = FOLLOW(G.first[queue]);
    if (n) G.first[queue] = NODE(n, queue);
    return n;
}

void scn__queue_move(MANAGER_ uint8_t to, uint8_t from) {
    while (G.first[from]) scn__queue_push(M_ to, scn__queue_pop(M_ from));
}

void scn__ring_append(MANAGER_ node_ref ring, node_ref n) {
    node_link last = NODE(ring, prev);
    NODE(ring, prev) = LINK(n);
    NODE(AT(last), next) = LINK(n);
    NODE(n, prev) = last;
    NODE(n, next) = LINK(ring);
}

void scn__ring_unlink(MANAGER_ node_ref n) {
    node_link prev = NODE(n, prev);
    node_link next = NODE(n, next);
    ASSERT(NODE(AT(prev), next) == LINK(n) && NODE(AT(next), prev) == LINK(n));
    NODE(AT(prev), next) = next;
    NODE(AT(next), prev) = prev;
}
