/* A stable merge sort of one category. Runs that are already in order cost one comparison, so a
 * sort in every frame stays cheap. */
#include "../list.h"

static scn_bool goes_before(scn_manager *m, const struct list_edit *sort, const struct entry *a,
                            const struct entry *b) {
    G.selected = 0;
    return sort->before(m, sort->user, HANDLE(AT(a->node)), HANDLE(AT(b->node)));
}

static void merge_runs(scn_manager *m, const struct list_edit *sort, struct entry *out,
                       uint32_t left_count, const struct entry *end) {
    const struct entry *right = out + left_count;
    if (!goes_before(m, sort, right, right - 1)) return;
    scn__bytes_copy(G.store.sort_space, out, left_count * sizeof *out);
    for (const struct entry *left = G.store.sort_space; out != right; ++out)
        *out = right != end && goes_before(m, sort, right, left) ? *right++ : *left++;
}

void *scn__list_sort_space(scn_manager *m, size_t bytes) {
    if (bytes <= G.store.sort_capacity) return G.store.sort_space;
    void *grown = scn__heap_grow(m, G.store.sort_space, &G.store.sort_capacity, (uint32_t)bytes, 1);
    if (grown) G.store.sort_space = grown;
    return grown;
}

void scn__list_reordered(scn_manager *m, const struct list_edit *sort, uint32_t from, uint32_t to) {
    const struct list *l = &SCENE(AT(sort->scene), lists)[sort->list];
    l->categories[sort->category].first_new = 0;
    scn__list_tell_places(m, l, sort->list, sort->category, from, to);
}

static scn_result merge_sort(scn_manager *m, const struct list_edit *sort, struct category *c) {
    if (!scn__list_sort_space(m, c->count * sizeof *c->entries)) return LAST_ERROR;
    for (uint32_t width = 1; width < c->count; width *= 2) {
        for (uint32_t at = 0; at + width < c->count; at += 2 * width) {
            uint32_t end = at + 2 * width < c->count ? at + 2 * width : c->count;
            merge_runs(m, sort, c->entries + at, width, c->entries + end);
        }
    }
    scn__list_reordered(m, sort, 0, c->count);
    return SCN_OK;
}

scn_result scn__list_order(scn_manager *m, const struct list_edit *sort) {
    node_ref scene = AT(sort->scene);
    const struct list *l = &SCENE(scene, lists)[sort->list];
    if (sort->category >= l->capacity) return SCN_OK;
    struct category *c = &l->categories[sort->category];
    if (c->gaps) scn__list_compact(m, scene, sort->list, sort->category);
    return c->count ? (sort->order ? sort->order : merge_sort)(m, sort, c) : SCN_OK;
}
