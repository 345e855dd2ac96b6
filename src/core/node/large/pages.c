/* The pages of the table of nodes. They stay until the manager ends, since they remember the
 * generations that make old handles stale. */
#include "../node.h"

/* The last node has room for a whole struct, so that a narrow one can be named by the same type. */
static size_t page_bytes(size_t stride) {
    return sizeof(struct page) + (PAGE_NODES - 1) * stride + sizeof(struct node);
}

static void start_page(scn_manager *m, struct page *page, size_t stride) {
    scn__bytes_zero(page, page_bytes(stride));
    G.store.pages[G.store.node_count / PAGE_NODES] = (struct page_entry){
        page, NULL, stride, (uintptr_t)page->nodes - G.store.node_count * stride};
    for (node_link link = G.store.node_count; link != G.store.node_count + PAGE_NODES; ++link) {
        node_ref n = AT(link);
        n->index = n->prev = n->next = link;
        n->generation = link > RING_TIMERS; /* so that no small number is a handle */
    }
    G.store.node_count += PAGE_NODES;
}

scn_bool scn__page_add(scn_manager *m, scn_bool wide) {
    size_t stride = wide ? sizeof(struct node) : offsetof(struct node, data);
    uint32_t count = G.store.node_count / PAGE_NODES;
    if (G.store.node_count == INDEX_LIMIT) return !FAIL(SCN_ERR_FULL, "every handle is in use");
    if (count == G.store.page_capacity) {
        void *grown = scn__heap_grow(m, G.store.pages, &G.store.page_capacity, count + 1,
                                     sizeof(struct page_entry));
        if (!grown) return 0;
        G.store.pages = grown;
    }
    struct page *page = scn__heap_take(m, page_bytes(stride));
    if (!page) return 0;
    start_page(m, page, stride);
    return 1;
}

static void free_side_arrays(scn_manager *m, const struct page *page) {
    scn__heap_give(m, page->extras, PAGE_NODES * sizeof(struct extra));
    scn__heap_give(m, page->kin, PAGE_NODES * sizeof(struct kin));
}

static void drop_last_page(scn_manager *m) {
    G.store.node_count -= PAGE_NODES;
    const struct page_entry *entry = &G.store.pages[G.store.node_count / PAGE_NODES];
    free_side_arrays(m, entry->page);
    scn__heap_give(m, entry->page, page_bytes(entry->stride));
}

static void free_last_page(scn_manager *m) {
    node_link first = G.store.node_count - PAGE_NODES;
    for (node_link link = G.store.node_count; link-- != first && link > RING_TIMERS;) {
        AT(link)->queue = G.store.free_nodes;
        G.store.free_nodes = link;
    }
}

scn_bool scn__pages_add_free(scn_manager *m) {
    if (!scn__page_add(m, 1)) return 0;
    free_last_page(m);
    return 1;
}

static node_link *spare_pages(scn_manager *m, uint32_t count, scn_bool wide) {
    ASSERT(count <= MOST_CLAIMED_PAGES && !(count & (count - 1)));
    return &G.store.spare_pages[wide][lowest_bit(count)];
}

node_link scn__pages_claim(scn_manager *m, uint32_t count, scn_bool wide) {
    node_link *spares = spare_pages(m, count, wide), first = *spares;
    if (first) {
        *spares = PAGE_OF(first)->next_spare;
        return first;
    }
    for (first = G.store.node_count; count; --count) {
        if (!scn__page_add(m, wide)) {
            while (G.store.node_count != first) drop_last_page(m);
            return 0;
        }
        PAGE_OF(G.store.node_count - 1)->is_packed = 1;
    }
    return first;
}

void scn__pages_return(scn_manager *m, node_link first, uint32_t count) {
    node_link *spares =
        spare_pages(m, count, G.store.pages[first / PAGE_NODES].stride == sizeof(struct node));
    PAGE_OF(first)->next_spare = *spares;
    *spares = first;
    while (count--) SHELF_OF(first + count * PAGE_NODES) = NULL;
}

void scn__pages_renew(scn_manager *m, struct page_entry *table, uint32_t capacity) {
    while (G.store.node_count != PAGE_NODES) drop_last_page(m);
    scn__heap_give(m, G.store.pages, G.store.page_capacity * sizeof *table);
    free_side_arrays(m, table->page);
    scn__bytes_zero(G.store.spare_pages, sizeof G.store.spare_pages);
    G.store.pages = table;
    G.store.page_capacity = capacity;
    G.store.node_count = G.store.free_nodes = 0;
    start_page(m, table->page, table->stride);
    free_last_page(m);
}

void scn__pages_close(scn_manager *m) {
    while (G.store.node_count) drop_last_page(m);
    scn__heap_give(m, G.store.pages, G.store.page_capacity * sizeof(struct page_entry));
}
