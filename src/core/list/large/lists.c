/* Lists as arrays, one for each category. A removal leaves a gap, which a later compaction closes
 * in order. Each object knows its place, as category << 24 | index, so removal is O(1). */
#include "../list.h"

#define PLACE(category, index) ((uint32_t)(category) << 24 | (index))
#define PLACE_CATEGORY(place) ((uint8_t)((place) >> 24))
#define PLACE_INDEX(place) ((place)&0xFFFFFF)

/* A place in the draw list beyond an object's first. */
struct more_draw {
    struct more_draw *next;
    uint32_t place;
};

static uint32_t *first_place(scn_manager *m, node_ref n, uint8_t list) {
    if (list < SCN_LIST_CALC_ANIM) return &n->place[list];
    return &EXTRA(n, place)[list - SCN_LIST_CALC_ANIM];
}

/* The object's place in one category, or NULL. */
static uint32_t *place_in(scn_manager *m, node_ref n, uint8_t list, uint8_t category) {
    uint32_t *place = first_place(m, n, list);
    if (PLACE_CATEGORY(*place) == category) return place;
    struct more_draw *more = EXTRA_EXISTS(n) ? EXTRA(n, more_draws) : NULL;
    while (more && PLACE_CATEGORY(more->place) != category) more = more->next;
    return more ? &more->place : NULL;
}

static int32_t entry_callback(node_ref n, uint8_t list) {
    unsigned mask = SKIP_HIDDEN | SKIP_OFF(list) | (list == SCN_LIST_MOVEMENT ? SKIP_HELD : 0);
    return (n->skip & mask) ? 0 : (int32_t)(n->type->callbacks + list);
}

static struct entry *entry_at(const struct list *list, uint32_t place) {
    return &list->categories[PLACE_CATEGORY(place)].entries[PLACE_INDEX(place)];
}

SIDE_PATH void scn__list_tell_places(scn_manager *m, const struct list *l, uint8_t list,
                                     uint8_t category, uint32_t from, uint32_t to) {
    const struct entry *entries = l->categories[category].entries;
    const struct page_entry *pages = G.store.pages;
    if (list >= SCN_LIST_CALC_ANIM || l->has_more_draws) {
        for (; from != to; ++from)
            *place_in(m, AT(entries[from].node), list, category) = PLACE(category, from);
        return;
    }
    uint32_t place = PLACE(category, from); /* The usual case only stores, so it never waits. */
    for (const struct entry *entry = entries + from; entry != entries + to; ++entry)
        node_at(pages, entry->node)->place[list] = place++;
}

SIDE_PATH void scn__list_compact(scn_manager *m, node_ref scene, uint8_t list, uint8_t category) {
    const struct list *l = &SCENE(scene, lists)[list];
    struct category *c = &l->categories[category];
    struct entry *entries = c->entries;
    uint32_t first_gap = 0;
    while (first_gap != c->count && entries[first_gap].node) ++first_gap;
    struct entry *kept = entries + first_gap;
    for (const struct entry *entry = kept, *end = entries + c->count; entry != end; ++entry) {
        const scn_bool is_kept = entry->node != 0;
        *kept = *entry;
        kept += is_kept; /* no branch: gaps fall at random */
    }
    ASSERT(kept == entries + (c->count - c->gaps));
    c->count = (uint32_t)(kept - entries);
    c->first_new = c->first_new > c->gaps ? c->first_new - c->gaps : 0;
    c->gaps = c->gaps_passed = 0;
    scn__list_tell_places(m, l, list, category, first_gap, c->count);
}

struct category *scn__list_open(scn_manager *m, node_ref scene, uint8_t list, uint8_t category) {
    struct list *l = &SCENE(scene, lists)[list];
    if (category >= l->capacity) {
        void *grown =
            scn__heap_grow(m, l->categories, &l->capacity, category + 1U, sizeof(struct category));
        if (!grown) return NULL;
        l->categories = grown;
    }
    return &l->categories[category];
}

SIDE_PATH static struct category *make_room(scn_manager *m, node_ref scene, uint8_t list,
                                            uint8_t category) {
    struct category *c = scn__list_open(m, scene, list, category);
    if (!c || c->count != c->capacity) return c;
    /* Closing gaps moves entries, which the loop of a running category could not follow. */
    scn_bool runs =
        (SCENE(scene, running) >> list & 1) && SCENE(scene, lists)[list].running == category;
    if (!runs && c->gaps > c->count / 4) {
        scn__list_compact(m, scene, list, category);
        return c;
    }
    if (c->count > PLACE_INDEX(UINT32_MAX) / 5 * 4 - 8) {
        FAIL(SCN_ERR_FULL, "the category is full");
        return NULL;
    }
    void *grown = scn__heap_grow(m, c->entries, &c->capacity, c->count + 1, sizeof(struct entry));
    if (!grown) return NULL;
    c->entries = grown;
    INTERRUPT_LIST();
    return c;
}

/* The category, with room for one more entry. */
static struct category *reserve_entry(scn_manager *m, node_ref scene, uint8_t list,
                                      uint8_t category) {
    const struct list *l = &SCENE(scene, lists)[list];
    if (category < l->capacity) {
        struct category *c = &l->categories[category];
        if (c->count != c->capacity) return c;
    }
    return make_room(m, scene, list, category);
}

static uint32_t append_entry(scn_manager *m, struct category *c, node_ref n, uint8_t category,
                             int32_t callback) {
    ASSERT(c->count < c->capacity);
    c->entries[c->count] = (struct entry){DATA(n), n->index, callback};
    return PLACE(category, c->count++);
}

static void leave_gap(struct list *list, uint32_t place) {
    struct entry *entry = entry_at(list, place);
    ASSERT(entry->node && PLACE_INDEX(place) < list->categories[PLACE_CATEGORY(place)].count);
    entry->node = entry->callback = 0;
    ++list->categories[PLACE_CATEGORY(place)].gaps;
}

SIDE_PATH static void leave_more_draws(scn_manager *m, node_ref n, node_ref scene) {
    while (EXTRA(n, more_draws)) {
        struct more_draw *more = EXTRA(n, more_draws);
        EXTRA(n, more_draws) = more->next;
        leave_gap(&SCENE(scene, lists)[SCN_LIST_DRAW], more->place);
        scn__pool_give(m, &SCENE(scene, pool), more, sizeof *more);
    }
}

static void leave_list(scn_manager *m, node_ref n, node_ref scene, uint8_t list) {
    if (!(n->lists >> list & 1)) return;
    leave_gap(&SCENE(scene, lists)[list], *first_place(m, n, list));
    if (list == SCN_LIST_DRAW && EXTRA_EXISTS(n)) leave_more_draws(m, n, scene);
}

scn_bool scn__list_has(scn_manager *m, node_ref n, uint8_t list) {
    (void)m;
    return n->lists >> list & 1;
}

static scn_bool enter_list(scn_manager *m, node_ref n, node_ref scene, uint8_t list,
                           uint8_t category, scn_bool is_new) {
    struct category *c = reserve_entry(m, scene, list, category);
    if (!c) return 0;
    int32_t callback =
        entry_callback(n, list) | (is_new && list == SCN_LIST_MOVEMENT ? ENTRY_NEW : 0);
    *first_place(m, n, list) = append_entry(m, c, n, category, callback);
    n->lists |= (uint8_t)(1 << list);
    return 1;
}

static scn_bool join_list(scn_manager *m, node_ref n, node_ref scene, uint8_t list) {
    return !(n->type->lists >> list & 1) ||
           enter_list(m, n, scene, list, (uint8_t)OBJ_FIELD(n->type, category)[list], 1);
}

scn_bool scn__list_rejoin(scn_manager *m, node_ref n, uint8_t list, uint8_t category) {
    if (!(n->type->lists >> list & 1)) return 1;
    if (n->lists >> list & 1) return list != SCN_LIST_DRAW || scn__list_join_more(m, n, category);
    return enter_list(m, n, SCENE_OF(n), list, category, n->serial > G.store.frame_serial);
}

SIDE_PATH static scn_bool join_anim_lists(scn_manager *m, node_ref n, node_ref scene) {
    return join_list(m, n, scene, SCN_LIST_CALC_ANIM) && join_list(m, n, scene, SCN_LIST_CALC_VIEW);
}

static void refresh_shelf(scn_manager *m, node_ref n) {
    struct shelf *shelf = SHELF_OF(n->index);
    uint64_t bit = SLOT_BIT(n->index);
    shelf->shown = n->skip & SKIP_HIDDEN ? shelf->shown & ~bit : shelf->shown | bit;
    shelf->held = n->skip & SKIP_HELD ? shelf->held | bit : shelf->held & ~bit;
    shelf->exempt = n->skip & SKIP_STOPPABLE ? shelf->exempt & ~bit : shelf->exempt | bit;
}

scn_bool scn__list_join_all(scn_manager *m, node_ref n) {
    G.requests = 1;
    if (n->flags & NODE_PACKED) { /* No list that is running is due to run it. */
        refresh_shelf(m, n);
        SHELF_OF(n->index)->fresh |= SLOT_BIT(n->index);
        if (!n->type->lists) return 1;
    }
    node_ref scene = SCENE_OF(n);
    return join_list(m, n, scene, SCN_LIST_MOVEMENT) && join_list(m, n, scene, SCN_LIST_DRAW) &&
           (!EXTRA_EXISTS(n) || join_anim_lists(m, n, scene));
}

void scn__lists_release_new(scn_manager *m) {
    for (scn_count index = 0; index != G.height; ++index) {
        if (SCENE(STACKED(index), colonies)) G.hooks.colonies->release_fresh(m, STACKED(index));
        const struct list *l = &SCENE(STACKED(index), lists)[SCN_LIST_MOVEMENT];
        for (uint32_t category = 0; category != l->capacity; ++category) {
            struct category *c = &l->categories[category];
            for (uint32_t i = c->first_new, count = c->count; i < count; ++i)
                c->entries[i].callback &= ~ENTRY_NEW;
            c->first_new = c->count;
        }
    }
}

scn_bool scn__list_move(scn_manager *m, node_ref n, uint8_t list, uint8_t category) {
    node_ref scene = SCENE_OF(n);
    struct category *c = reserve_entry(m, scene, list, category);
    if (!c) return 0;
    uint32_t *place = first_place(m, n, list);
    int32_t callback = entry_at(&SCENE(scene, lists)[list], *place)->callback;
    leave_list(m, n, scene, list);
    *place = append_entry(m, c, n, category, callback);
    return 1;
}

scn_bool scn__list_join_more(scn_manager *m, node_ref n, uint8_t category) {
    node_ref scene = SCENE_OF(n);
    struct category *c = reserve_entry(m, scene, SCN_LIST_DRAW, category);
    if (!c || !EXTRA_RESERVE(n)) return 0;
    uint32_t *place = place_in(m, n, SCN_LIST_DRAW, category);
    if (place) {
        leave_gap(&SCENE(scene, lists)[SCN_LIST_DRAW], *place);
    } else {
        struct more_draw *more = scn__pool_take(m, &SCENE(scene, pool), sizeof *more);
        if (!more) return 0;
        more->next = EXTRA(n, more_draws);
        EXTRA(n, more_draws) = more;
        place = &more->place;
    }
    SCENE(scene, lists)[SCN_LIST_DRAW].has_more_draws = 1;
    *place = append_entry(m, c, n, category, entry_callback(n, SCN_LIST_DRAW));
    return 1;
}

SIDE_PATH static void leave_anim_lists(scn_manager *m, node_ref n, node_ref scene) {
    leave_list(m, n, scene, SCN_LIST_CALC_ANIM);
    leave_list(m, n, scene, SCN_LIST_CALC_VIEW);
}

HOT_PATH SIDE_PATH static void leave_lists(scn_manager *m, node_ref n) {
    node_ref scene = SCENE_OF(n);
    leave_list(m, n, scene, SCN_LIST_MOVEMENT);
    leave_list(m, n, scene, SCN_LIST_DRAW);
    if (EXTRA_EXISTS(n)) leave_anim_lists(m, n, scene);
    n->lists = 0;
}

void scn__list_leave_all(scn_manager *m, node_ref n) {
    if (n->flags & NODE_PACKED) {
        SHELF_OF(n->index)->shown &= ~SLOT_BIT(n->index);
        INTERRUPT_LIST();
    }
    if (n->lists) leave_lists(m, n);
}

void scn__list_refresh(scn_manager *m, node_ref n) {
    if (n->flags & NODE_PACKED) {
        refresh_shelf(m, n);
        INTERRUPT_LIST();
    }
    for (unsigned list = 0, lists = n->lists; lists; ++list, lists >>= 1) {
        if (!(lists & 1)) continue;
        const struct list *l = &SCENE(SCENE_OF(n), lists)[list];
        int32_t callback = entry_callback(n, (uint8_t)list);
        struct entry *entry = entry_at(l, *first_place(m, n, (uint8_t)list));
        entry->callback = callback | (entry->callback & ENTRY_NEW);
        if (list != SCN_LIST_DRAW || !EXTRA_EXISTS(n)) continue;
        for (const struct more_draw *more = EXTRA(n, more_draws); more; more = more->next)
            entry_at(l, more->place)->callback = callback;
    }
}

void scn__lists_close(scn_manager *m, node_ref scene) {
    if (SCENE(scene, colonies)) G.hooks.colonies->close(m, scene);
    scn__heap_give(m, G.store.sort_space, G.store.sort_capacity);
    G.store.sort_space = NULL;
    G.store.sort_capacity = 0;
    if (!G.edit_count) {
        scn__heap_give(m, G.store.edits, G.store.edit_capacity * sizeof(struct list_edit));
        G.store.edits = NULL;
        G.store.edit_capacity = 0;
    }
    for (unsigned list = 0; list != SCN_LIST_COUNT; ++list) {
        const struct list *l = &SCENE(scene, lists)[list];
        for (uint32_t i = 0; i != l->capacity; ++i) {
            const struct category *c = &l->categories[i];
            scn__heap_give(m, c->entries, c->capacity * sizeof(struct entry));
        }
        scn__heap_give(m, l->categories, l->capacity * sizeof(struct category));
    }
}
