/* Running a list. Whatever a callback does that the loop must react to clears G.store.run_end, so
 * one comparison for each object serves both as the loop's end and as that check. */
#include "../list.h"

/* On its own, aligned and short, so that the loop lies in one line of the cache. */
#ifdef __GNUC__
__attribute__((noinline, aligned(64)))
#endif
static uintptr_t
run_entries(scn_manager *m, const struct entry *entry, const scn_callback *callbacks) {
    do {
        if (entry->callback > 0) {
            G.self = entry->node;
            callbacks[entry->callback](m, entry->data);
        }
    } while ((uintptr_t)++entry < (uintptr_t)G.store.run_end);
    return (uintptr_t)entry;
}

static uint32_t dispatch(scn_manager *m, const struct entry *entries, uint32_t at, uint32_t end) {
    uintptr_t first = (uintptr_t)entries; /* The array may move, so this is only a number. */
    G.store.run_end = entries + end;
    return (uint32_t)((run_entries(m, entries + at, G.store.callbacks) - first) / sizeof *entries);
}

static uint32_t next_to_run(scn_manager *m, const struct category *c, uint32_t at,
                            scn_bool stopped) {
    for (; at != c->count; ++at) {
        const struct entry *entry = &c->entries[at];
        if (entry->callback > 0 && !(stopped && (AT(entry->node)->skip & SKIP_STOPPABLE))) break;
    }
    return at;
}

static void walk_category(scn_manager *m, node_ref scene, uint8_t list, uint8_t category) {
    struct list *l = &SCENE(scene, lists)[list];
    struct category *c = &l->categories[category];
    /* Compact once passing over gaps has cost about as much as compacting would. */
    c->gaps_passed += c->gaps;
    if (c->gaps_passed > c->count / 4) scn__list_compact(m, scene, list, category);

    scn_bool stopped = list == SCN_LIST_MOVEMENT && (SCENE(scene, state) & SCENE_STOPPED);
    uint32_t at = next_to_run(m, c, 0, stopped);
    l->running = category;
    if (c->hook && (at != c->count ||
                    (c->colonies && G.hooks.colonies->has_due(c->colonies, list, stopped)))) {
        c->hook(m, c->user);
        if (!scn__list_pause(m, scene)) return;
    }
    if (l->categories[category].colonies) {
        G.hooks.colonies->walk(m, l->categories[category].colonies, list, stopped);
        if (IS_REMOVED(scene)) return;
        at = 0;
    }
    do { /* once, and again after each interruption, when the arrays may have moved */
        c = &l->categories[category];
        at = next_to_run(m, c, at, stopped);
        if (at == c->count) return;
        at = dispatch(m, c->entries, at, stopped ? at + 1 : c->count);
    } while (scn__list_pause(m, scene));
}

void scn__list_walk(scn_manager *m, uint8_t list, uint8_t first, uint8_t last) {
    node_ref scene = AT(G.self);
    const struct list *l = &SCENE(scene, lists)[list];
    for (unsigned category = first; category <= last && category < l->capacity; ++category) {
        const struct category *c = &l->categories[category];
        if ((c->count || c->colonies) && !IS_REMOVED(scene))
            walk_category(m, scene, list, (uint8_t)category);
    }
}

void scn__list_run_all(scn_manager *m, uint8_t list) {
    node_ref scene = AT(G.self);
    if (!SCENE(scene, lists)[list].capacity || (SCENE(scene, manual) >> list & 1)) return;
    LIST_BEGIN(scene, list);
    scn__list_walk(m, list, 0, SCN_MAX_CATEGORY);
    scn__list_end(m, scene, list);
}

scn_result scn__list_store_hook(scn_manager *m, node_ref scene, uint8_t list, uint8_t category,
                                scn_list_hook hook, void *user) {
    struct category *c = scn__list_open(m, scene, list, category);
    if (!c) return LAST_ERROR;
    c->hook = hook;
    c->user = user;
    return SCN_OK;
}
