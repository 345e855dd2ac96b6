/* Queues and rings of nodes. They use the nodes' own links, so they never run out of room. */
#include "core.h"

void scn_queue_push(MANAGER_ uint8_t queue, node_ref n) {
    NODE(n, queue) = 0;
    if (G.first[queue]) {
        NODE(AT(G.last[queue]), queue) = LINK(n);
    } else {
        G.first[queue] = LINK(n);
    }
    G.last[queue] = LINK(n);
}

node_ref scn_queue_pop(MANAGER_ uint8_t queue) {
    node_ref n = FOLLOW(G.first[queue]);
    if (n) G.first[queue] = NODE(n, queue);
    return n;
}

void scn_queue_move(MANAGER_ uint8_t to, uint8_t from) {
    while (G.first[from]) scn_queue_push(M_ to, scn_queue_pop(M_ from));
}

void scn_ring_append(MANAGER_ node_ref ring, node_ref n) {
    node_link last = NODE(ring, prev);
    NODE(ring, prev) = LINK(n);
    NODE(AT(last), next) = LINK(n);
    NODE(n, prev) = last;
    NODE(n, next) = LINK(ring);
}

void scn_ring_unlink(MANAGER_ node_ref n) {
    node_link prev = NODE(n, prev);
    node_link next = NODE(n, next);
    NODE(AT(prev), next) = next;
    NODE(AT(next), prev) = prev;
}
