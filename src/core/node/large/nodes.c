/* Claiming and releasing nodes, with their data. A slot whose generations are used up is never
 * reused. */
#include "../node.h"

node_ref scn__node_lookup(scn_manager *m, scn_handle handle) {
    node_link index = (node_link)(handle % INDEX_LIMIT);
    if (index >= G.store.node_count) return NULL;
    node_ref n = AT(index);
    return n->generation == handle >> INDEX_BITS && (n->flags & NODE_USED) ? n : NULL;
}

static scn_bool is_below_limit(scn_manager *m, uint8_t kind) {
    if (G.store.counts[kind] != G.store.limits[kind]) return 1;
    return !FAIL(SCN_ERR_FULL, "the config's %s is %u",
                 kind == KIND_OBJECT  ? "max_objects"
                 : kind == KIND_SCENE ? "max_scenes"
                                      : "max_queued",
                 (unsigned)G.store.limits[kind]);
}

/* The next free node, which stays free until claim_node(). */
static node_ref find_free_node(scn_manager *m, uint8_t kind) {
    return is_below_limit(m, kind) && (G.store.free_nodes || scn__pages_add_free(m))
               ? AT(G.store.free_nodes)
               : NULL;
}

/* After churn, each step along a chain of nodes would wait for memory. A node may span two lines.
 */
static void prefetch_node(scn_manager *m, node_link link) {
    PREFETCH(AT(link));
    PREFETCH((char *)AT(link) + G.store.pages[link / PAGE_NODES].stride - 1);
}

void scn__node_prefetch_end(scn_manager *m, node_link link) {
    const struct node *n = AT(link);
    prefetch_node(m, n->queue);
    PREFETCH(&AT(n->prev)->next);
    PREFETCH(&AT(n->next)->prev);
    if (!(n->flags & NODE_PACKED)) PREFETCH(n->data);
}

static node_ref claim_node(scn_manager *m, node_ref n, uint8_t kind, void *data) {
    if (!data) return NULL;
    G.store.free_nodes = n->queue;
    prefetch_node(m, n->queue);
    ++G.store.counts[kind];
    n->flags = NODE_USED;
    n->kind = kind;
    n->data = data;
    return n;
}

SIDE_PATH scn_bool scn__node_add_extra(scn_manager *m, node_ref n) {
    struct page *page = PAGE_OF(n->index);
    if (!page->extras && !(page->extras = scn__heap_take(m, PAGE_NODES * sizeof(struct extra))))
        return 0;
    struct extra fresh = {0};
    if (n->kind == KIND_OBJECT) fresh.tags = OBJ_FIELD(n->type, tags);
    page->extras[n->index % PAGE_NODES] = fresh;
    n->flags |= NODE_EXTRA;
    return 1;
}

/* A pool keeps a freed block for its own size, so sizes that come and go would pile up. A fixed
 * block has no allocator to spare, and takes its events and its larger objects back at once. */
static scn_bool is_pooled(const scn_manager *m, const struct pool *pool, size_t size) {
    return !G.store.heap.block ||
           (size <= (size_t)POOL_CLASSES * ALIGNMENT && pool != &G.store.pool);
}

static void *take_data(scn_manager *m, struct pool *pool, size_t size) {
    return is_pooled(m, pool, size) ? scn__pool_take(m, pool, size) : scn__heap_take(m, size);
}

static void give_data(scn_manager *m, struct pool *pool, void *data, size_t size) {
    if (is_pooled(m, pool, size)) {
        scn__pool_give(m, pool, data, size);
    } else {
        scn__heap_give(m, data, size);
    }
}

/* With an allocator, payloads come in few sizes instead. */
static size_t event_bytes(const scn_manager *m, scn_size payload_size) {
    size_t room = G.store.heap.block || !payload_size ? payload_size : ALIGNMENT;
    while (room < payload_size) room *= 2;
    return sizeof(struct event) + room;
}

SIDE_PATH static void *take_scene(scn_manager *m, scn_size data_size) {
    char *memory = scn__heap_take(m, SCENE_BYTES + data_size);
    if (!memory) return NULL;
    scn__bytes_zero(memory, SCENE_BYTES);
    return memory + SCENE_BYTES;
}

SIDE_PATH static node_ref with_extra(scn_manager *m, node_ref n) {
    if (scn__node_add_extra(m, n)) return n;
    scn__node_release(m, n);
    return NULL;
}

/* Whole steps of a fixed size need no call, and most objects are a few steps long. */
static void fill_data(char *data, scn_size data_size, const char *initial, scn_size size) {
    struct step {
        char bytes[ALIGNMENT];
    };
    scn_size at = 0;
    for (; at + ALIGNMENT <= size; at += ALIGNMENT)
        *(struct step *)(data + at) = *(const struct step *)(initial + at);
    if (at >= data_size) return;
    scn__bytes_zero(data + at, data_size - at);
    if (at != size) scn__bytes_copy(data + at, initial + at, size - at);
}

/* Of the first open shelf. */
static unsigned take_open_slot(scn_manager *m, struct colony *colony) {
    struct shelf *shelf = colony->open;
    unsigned slot = lowest_bit(shelf->free);
    if (!(shelf->free &= shelf->free - 1)) colony->open = shelf->next_open;
    colony->has_fresh = 1;
    ++G.store.counts[KIND_OBJECT];
    return slot;
}

static node_ref claim_shelf_slot(scn_manager *m, type_ref type, node_ref scene) {
    if (!is_below_limit(m, KIND_OBJECT)) return NULL;
    struct colony *colony = colony_of(type, scene);
    if ((!colony || !colony->open) && !(colony = G.hooks.colonies->grow(m, type, scene)))
        return NULL;
    node_link link = colony->open->first;
    link += take_open_slot(m, colony);
    node_ref n = AT(link);
    n->flags = NODE_USED | NODE_PACKED;
    n->kind = KIND_OBJECT;
    return n;
}

static void release_shelf_slot(scn_manager *m, node_ref n, struct shelf *shelf, uint64_t bit) {
    ASSERT(!(shelf->shown & bit) && shelf->colony->type == n->type);
    POISON(PACKED_DATA(n), HEAD(n->type)->data_size);
    --G.store.counts[KIND_OBJECT];
    n->flags = 0;
    if (n->generation == LAST_GENERATION) {
        PAGE_OF(n->index)->worn |= bit;
        return;
    }
    ++n->generation;
    if (!shelf->free) {
        shelf->next_open = shelf->colony->open;
        shelf->colony->open = shelf;
    }
    shelf->free |= bit;
}

static node_ref claim_with_data(scn_manager *m, type_ref type, node_ref scene) {
    uint8_t kind = scene ? KIND_OBJECT : KIND_SCENE;
    scn_size size = HEAD(type)->data_size;
    node_ref n = find_free_node(m, kind);
    if (!n) return NULL;
    void *data = scene ? take_data(m, &SCENE(scene, pool), size) : take_scene(m, size);
    type->node_count += data != NULL;
    return claim_node(m, n, kind, data);
}

node_ref scn__node_create(scn_manager *m, type_ref type, node_ref scene, const void *initial,
                          scn_size size) {
    const struct type_head *head = HEAD(type);
    if (size && !initial) {
        FAIL(SCN_ERR_INVALID, "the initial data is NULL, but has a size");
        return NULL;
    }
    if (size > head->data_size) {
        FAIL(SCN_ERR_TOO_BIG, "\"%s\" has %u bytes of data, but %u were given",
             scn__name_return(head->name), (unsigned)head->data_size, (unsigned)size);
        return NULL;
    }
    node_ref n = type->packed ? claim_shelf_slot(m, type, scene) : claim_with_data(m, type, scene);
    if (!n) return NULL;
    n->type = type;
    n->serial = 0;
    n->scene = scene ? scene->index : n->index;
    UNPOISON(DATA(n), head->data_size);
    fill_data(DATA(n), head->data_size, initial, size);
    return type->needs_extra ? with_extra(m, n) : n;
}

node_ref scn__event_create(scn_manager *m, scn_size payload_size) {
    node_ref n = find_free_node(m, KIND_EVENT);
    if (!n) return NULL;
    return claim_node(m, n, KIND_EVENT, take_data(m, &G.store.pool, event_bytes(m, payload_size)));
}

/* Makes the slot that a load has kept for that key, if any, the next free one. */
static void use_reserved_slot(scn_manager *m, uint32_t key) {
    node_link *at = &G.store.reserved;
    while (*at && AT(*at)->serial != key) at = &AT(*at)->queue;
    node_ref n = FOLLOW(*at);
    if (!n) return;
    *at = n->queue;
    n->queue = G.store.free_nodes;
    G.store.free_nodes = n->index;
}

node_ref scn__resource_create(scn_manager *m, size_t size, uint32_t key,
                              void (*release)(scn_manager *, node_ref)) {
    void *data = scn__heap_take(m, size);
    if (!data) return NULL;
    use_reserved_slot(m, key);
    node_ref n = find_free_node(m, KIND_RESOURCE);
    if (!n) {
        scn__heap_give(m, data, size);
        return NULL;
    }
    claim_node(m, n, KIND_RESOURCE, data)->serial = key;
    scn__bytes_zero(n->data, size);
    struct resource *resource = n->data;
    resource->release = release;
    resource->size = size;
    return n;
}

SIDE_PATH static void free_other_data(scn_manager *m, node_ref n) {
    if (n->kind == KIND_EVENT) {
        give_data(m, &G.store.pool, n->data, event_bytes(m, EVENT(n)->size));
    } else if (n->kind == KIND_SCENE) {
        scn__index_close(m, SCENE(n, index));
        scn__pool_close(m, &SCENE(n, pool));
        scn__heap_give(m, (char *)n->data - SCENE_BYTES, SCENE_BYTES + HEAD(n->type)->data_size);
    } else {
        scn__heap_give(m, n->data, ((struct resource *)n->data)->size);
    }
}

void scn__node_release(scn_manager *m, node_ref n) {
    ASSERT((n->flags & NODE_USED) && !n->lists);
    if (n->flags & NODE_PACKED) {
        release_shelf_slot(m, n, SHELF_OF(n->index), SLOT_BIT(n->index));
        return;
    }
    if (n->kind == KIND_OBJECT) {
        give_data(m, &SCENE(SCENE_OF(n), pool), n->data, HEAD(n->type)->data_size);
    } else {
        free_other_data(m, n);
    }
    if (n->kind & KIND_OWNER) --n->type->node_count;
    --G.store.counts[n->kind];
    n->flags = 0;
    n->lists = 0;
    if (n->generation == LAST_GENERATION) return;
    ++n->generation;
    n->queue = G.store.free_nodes;
    G.store.free_nodes = n->index;
}

/* By now only resources are left, and scenes that were never set or pushed. */
void scn__nodes_release_all(scn_manager *m) {
    for (node_link index = 0; index != G.store.node_count; ++index) {
        node_ref n = AT(index);
        if (!(n->flags & NODE_USED)) continue;
        (n->kind == KIND_RESOURCE ? ((struct resource *)n->data)->release : scn__node_release)(m,
                                                                                               n);
    }
}
