/* Short ways to spawn and remove a bare object: a packed one that is in no ordinary list, and of
 * which no callback, index or module has to hear. Each ends just as the long way would, and leaves
 * every other case and every error to it. */
#include "../object.h"

#define BARE_FLAGS (NODE_USED | NODE_PACKED | NODE_READY | NODE_BARE)

static scn_bool is_quiet(const scn_manager *m) {
    return m && !(G.locked | G.unsettled | G.destroying | G.placing) && G.depth < G.max_depth &&
           !G.observer;
}

static scn_bool starts_bare(type_ref type) {
    return !(type->lists | type->needs_extra) && !OBJ_FIELD(type, init) &&
           !(HEAD(type)->flags & SCN_OBJ_LIVE_ACTOR);
}

/* The scene that it would join with nothing else to do, or NULL. */
static node_ref quiet_scene(scn_manager *m) {
    if (G.row || (G.self && (AT(G.self)->flags & NODE_UNPLACED))) return NULL;
    node_ref scene = scn__scene_now(m);
    return scene && !IS_REMOVED(scene) && SCENE(scene, running) <= 1 << SCN_LIST_MOVEMENT ? scene
                                                                                          : NULL;
}

HOT_PATH SIDE_PATH scn_obj scn__obj_create_packed(scn_manager *m, type_ref type,
                                                  const void *initial, scn_size size) {
    const scn_size data_size = HEAD(type)->data_size;
    node_ref scene = starts_bare(type) && is_quiet(m) ? quiet_scene(m) : NULL;
    struct colony *colony = scene ? colony_of(type, scene) : NULL;
    if (!colony || !colony->open || size > data_size || (size && !initial) ||
        G.store.counts[KIND_OBJECT] == G.store.limits[KIND_OBJECT] ||
        G.store.last_serial == UINT32_MAX)
        return scn__obj_create(m, type, initial, size);

    struct shelf *shelf = colony->open;
    const unsigned slot = take_open_slot(m, colony);
    const uint64_t bit = (uint64_t)1 << slot;
    const scn_bool exempt = (HEAD(type)->flags & SCN_OBJ_STOP_EXEMPT) != 0;
    node_ref n = AT(shelf->first + slot);
    char *data = shelf->data + slot * (size_t)data_size;
    shelf->shown |= bit;
    shelf->fresh |= bit;
    shelf->held &= ~bit;
    shelf->exempt = exempt ? shelf->exempt | bit : shelf->exempt & ~bit;
    n->type = type;
    n->scene = colony->scene;
    n->serial = ++G.store.last_serial;
    scn__ring_append(m, scene, n);
    n->flags = BARE_FLAGS;
    n->skip = exempt ? SKIP_ALWAYS : SKIP_ALWAYS | SKIP_STOPPABLE;
    n->kind = KIND_OBJECT;
    G.requests = 1;
    UNPOISON(data, data_size);
    const scn_obj handle = HANDLE(n);
    fill_data(data, data_size, initial, size);
    return handle;
}

/* In a large crowd each of the prefetches would be a wait of its own. The last is for the next
 * spawn, which gets this slot. */
HOT_PATH scn_bool scn__obj_remove_bare(scn_manager *m, scn_obj obj) {
    const node_link link = (node_link)(obj % INDEX_LIMIT);
    if (!is_quiet(m) || link >= G.store.node_count) return 0;
    struct shelf *shelf = SHELF_OF(link);
    PREFETCH(shelf);
    node_ref n = AT(link);
    if (n->generation != obj >> INDEX_BITS || n->flags != BARE_FLAGS || n->lists ||
        HEAD(n->type)->destroy || (G.depth && scn__call_running(m, n)))
        return 0;
    PREFETCH(&AT(n->prev)->next);
    PREFETCH(&AT(n->next)->prev);
    PREFETCH(shelf->data + link % PAGE_NODES * (size_t)HEAD(n->type)->data_size);
    node_ref scene = SCENE_OF(n);
    if (IS_REMOVED(scene) || SCENE(scene, index) || SCENE(scene, placed) == link) return 0;
    shelf->shown &= ~SLOT_BIT(link);
    INTERRUPT_LIST();
    scn__ring_unlink(m, n);
    release_shelf_slot(m, n, shelf, SLOT_BIT(link));
    return 1;
}
