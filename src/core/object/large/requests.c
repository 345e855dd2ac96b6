/* What holds an object until the next frame. Requests are bits in a chain of pages, so that a frame
 * visits only the objects that have one. */
#include "../object.h"

void scn__obj_request(scn_manager *m, node_ref n) {
    struct page *page = PAGE_OF(n->index);
    if (!page->requested) {
        page->next_requested = G.store.first_requested;
        G.store.first_requested = page;
    }
    page->requested |= SLOT_BIT(n->index);
    G.requests = 1;
}

/* A bit outlives its object. A later one in that slot is owed the same, and any other node is in no
 * list. */
void scn__obj_apply_requests(scn_manager *m) {
    G.requests = 0;
    G.store.frame_serial = G.store.last_serial;
    scn__lists_release_new(m);
    for (struct page *page; (page = G.store.first_requested) != NULL;) {
        G.store.first_requested = page->next_requested;
        for (; page->requested; page->requested &= page->requested - 1) {
            node_ref n = AT(page->nodes[0].index + lowest_bit(page->requested));
            n->skip = SKIP_FROM_FLAGS(n->skip, n->flags);
            scn__list_refresh(m, n);
        }
    }
}

static void renumber_between(scn_manager *m, uint32_t after, uint32_t last) {
    for (scn_count index = 0; index != G.height; ++index) {
        node_ref scene = STACKED(index);
        for (node_ref n = AT(scene->next); n != scene; n = AT(n->next))
            if (n->serial > after && n->serial <= last) n->serial = ++G.store.last_serial;
    }
}

/* The objects of this frame come last, so that they stay new. */
SIDE_PATH uint32_t scn__obj_renumber(scn_manager *m) {
    uint32_t old = G.store.frame_serial;
    G.store.last_serial = 0;
    renumber_between(m, 0, old);
    G.store.frame_serial = G.store.last_serial;
    renumber_between(m, old, UINT32_MAX);
    ++G.store.renumberings;
    scn__indexes_close(m);
    return ++G.store.last_serial;
}
