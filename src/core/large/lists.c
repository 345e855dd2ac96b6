/* Lists as arrays, one for each category. A removal leaves a gap, which a later compaction closes
 * in order. Each object knows its place, as category << 24 | index, so removal is O(1). */
#include "../core.h"

#define PLACE(category, index) ((uint32_t)(category) << 24 | (index))
#define PLACE_CATEGORY(place) ((uint8_t)((place) >> 24))
#define PLACE_INDEX(place) ((place)&0xFFFFFF)

/* A place in the draw list beyond an object's first. */
struct more_draw {
    struct more_draw *next;
    uint32_t place;
};

static uint32_t *first_place(scn_manager *m, node_link index, uint8_t list) {
    struct page *page = PAGE_OF(index);
    if (list < SCN_LIST_CALC_ANIM) return &page->place[list][index % PAGE_NODES];
    return &page->extras[index % PAGE_NODES].place[list - SCN_LIST_CALC_ANIM];
}

/* The object's place in one category, or NULL. */
static uint32_t *place_in(scn_manager *m, node_link index, uint8_t list, uint8_t category) {
    uint32_t *place = first_place(m, index, list);
    if (PLACE_CATEGORY(*place) == category) return place;
    struct more_draw *more = EXTRA_EXISTS(AT(index)) ? EXTRA(AT(index), more_draws) : NULL;
    while (more && PLACE_CATEGORY(more->place) != category) more = more->next;
    return more ? &more->place : NULL;
}

static uint32_t entry_callback(node_ref n, uint8_t list) {
    unsigned mask = SKIP_HIDDEN | SKIP_OFF(list) | (list == SCN_LIST_MOVEMENT ? SKIP_HELD : 0);
    return (n->skip & mask) ? 0 : n->type->callbacks + list;
}

static struct entry *entry_at(const struct list *list, uint32_t place) {
    return &list->categories[PLACE_CATEGORY(place)].entries[PLACE_INDEX(place)];
}

void scn_list_compact(scn_manager *m, struct category *c, uint8_t list, uint8_t category) {
    struct entry *entries = c->entries;
    uint32_t kept = 0;
    for (uint32_t i = 0, count = c->count; i != count; ++i) {
        entries[kept] = entries[i];
        kept += entries[i].node != 0; /* no branch: gaps fall at random */
    }
    c->count = kept;
    c->gaps = c->gaps_passed = 0;
    scn_list_renumber(m, c, list, category);
}

void scn_list_renumber(scn_manager *m, const struct category *c, uint8_t list, uint8_t category) {
    for (uint32_t i = 0, count = c->count; i != count; ++i)
        *place_in(m, c->entries[i].node, list, category) = PLACE(category, i);
}

struct category *scn_list_open(scn_manager *m, node_ref scene, uint8_t list, uint8_t category) {
    struct list *l = &SCENE(scene, lists)[list];
    if (category >= l->capacity) {
        void *grown =
            scn_heap_grow(m, l->categories, &l->capacity, category + 1U, sizeof(struct category));
        if (!grown) return NULL;
        l->categories = grown;
    }
    return &l->categories[category];
}

/* Makes room for one more entry. */
static struct category *reserve_entry(scn_manager *m, node_ref scene, uint8_t list,
                                      uint8_t category) {
    struct category *c = scn_list_open(m, scene, list, category);
    if (!c || c->count != c->capacity) return c;
    scn_bool runs =
        (SCENE(scene, running) >> list & 1) && SCENE(scene, lists)[list].running == category;
    if (!runs && c->gaps > c->count / 8) {
        scn_list_compact(m, c, list, category);
        return c;
    }
    if (c->count > PLACE_INDEX(UINT32_MAX) / 5 * 4 - 8) {
        FAIL(SCN_ERR_FULL, "the category is full");
        return NULL;
    }
    void *grown = scn_heap_grow(m, c->entries, &c->capacity, c->count + 1, sizeof(struct entry));
    if (!grown) return NULL;
    c->entries = grown;
    INTERRUPT_LIST();
    return c;
}

static uint32_t append_entry(struct category *c, node_ref n, uint8_t list, uint8_t category) {
    c->entries[c->count] = (struct entry){n->data, n->index, entry_callback(n, list)};
    return PLACE(category, c->count++);
}

static void leave_gap(struct list *list, uint32_t place) {
    struct entry *entry = entry_at(list, place);
    entry->node = entry->callback = 0;
    ++list->categories[PLACE_CATEGORY(place)].gaps;
}

static void leave_list(scn_manager *m, node_ref n, node_ref scene, uint8_t list) {
    leave_gap(&SCENE(scene, lists)[list], *first_place(m, n->index, list));
    while (list == SCN_LIST_DRAW && EXTRA_EXISTS(n) && EXTRA(n, more_draws)) {
        struct more_draw *more = EXTRA(n, more_draws);
        EXTRA(n, more_draws) = more->next;
        leave_gap(&SCENE(scene, lists)[list], more->place);
        scn_pool_give(m, &SCENE(scene, pool), more, sizeof *more);
    }
}

scn_bool scn_list_has(scn_manager *m, node_ref n, uint8_t list) {
    (void)m;
    return n->has >> list & 1;
}

scn_bool scn_list_join_all(scn_manager *m, node_ref n) {
    node_ref scene = SCENE_OF(n);
    for (unsigned list = 0, lists = n->type->lists; lists; ++list, lists >>= 1) {
        if (!(lists & 1)) continue;
        uint8_t category = (uint8_t)OBJ_TYPE(n->type)->category[list];
        struct category *c = reserve_entry(m, scene, (uint8_t)list, category);
        if (!c) return 0;
        *first_place(m, n->index, (uint8_t)list) = append_entry(c, n, (uint8_t)list, category);
        n->has |= (uint8_t)(1 << list);
    }
    return 1;
}

scn_bool scn_list_move(scn_manager *m, node_ref n, uint8_t list, uint8_t category) {
    struct category *c = reserve_entry(m, SCENE_OF(n), list, category);
    if (!c) return 0;
    leave_list(m, n, SCENE_OF(n), list);
    *first_place(m, n->index, list) = append_entry(c, n, list, category);
    return 1;
}

scn_bool scn_list_join_more(scn_manager *m, node_ref n, uint8_t category) {
    node_ref scene = SCENE_OF(n);
    struct category *c = reserve_entry(m, scene, SCN_LIST_DRAW, category);
    if (!c || !EXTRA_RESERVE(n)) return 0;
    uint32_t *place = place_in(m, n->index, SCN_LIST_DRAW, category);
    if (place) {
        leave_gap(&SCENE(scene, lists)[SCN_LIST_DRAW], *place);
    } else {
        struct more_draw *more = scn_pool_take(m, &SCENE(scene, pool), sizeof *more);
        if (!more) return 0;
        more->next = EXTRA(n, more_draws);
        EXTRA(n, more_draws) = more;
        place = &more->place;
    }
    *place = append_entry(c, n, SCN_LIST_DRAW, category);
    return 1;
}

void scn_list_leave_all(scn_manager *m, node_ref n) {
    for (unsigned list = 0, lists = n->has & ~HAS_EXTRA; lists; ++list, lists >>= 1) {
        if (lists & 1) leave_list(m, n, SCENE_OF(n), (uint8_t)list);
    }
    n->has &= HAS_EXTRA;
}

void scn_list_refresh(scn_manager *m, node_ref n) {
    for (unsigned list = 0, lists = n->has & ~HAS_EXTRA; lists; ++list, lists >>= 1) {
        if (!(lists & 1)) continue;
        const struct list *l = &SCENE(SCENE_OF(n), lists)[list];
        uint32_t callback = entry_callback(n, (uint8_t)list);
        entry_at(l, *first_place(m, n->index, (uint8_t)list))->callback = callback;
        if (list != SCN_LIST_DRAW || !EXTRA_EXISTS(n)) continue;
        for (const struct more_draw *more = EXTRA(n, more_draws); more; more = more->next)
            entry_at(l, more->place)->callback = callback;
    }
}

void scn_lists_close(scn_manager *m, node_ref scene) {
    for (unsigned list = 0; list != SCN_LIST_COUNT; ++list) {
        const struct list *l = &SCENE(scene, lists)[list];
        for (uint32_t i = 0; i != l->capacity; ++i) {
            const struct category *c = &l->categories[i];
            scn_heap_give(m, c->entries, c->capacity * sizeof(struct entry));
        }
        scn_heap_give(m, l->categories, l->capacity * sizeof(struct category));
    }
}
