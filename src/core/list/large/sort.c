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

scn_result scn__list_order(scn_manager *m, const struct list_edit *sort) {
    node_ref scene = AT(sort->scene);
    const struct list *l = &SCENE(scene, lists)[sort->list];
    if (sort->category >= l->capacity) return SCN_OK;
    struct category *c = &l->categories[sort->category];
    if (!c->count) return SCN_OK;
    if (c->count > G.store.sort_capacity) {
        void *grown = scn__heap_grow(m, G.store.sort_space, &G.store.sort_capacity, c->count,
                                     sizeof *c->entries);
        if (!grown) return LAST_ERROR;
        G.store.sort_space = grown;
    }
    if (c->gaps) scn__list_compact(m, scene, sort->list, sort->category);

    for (uint32_t width = 1; width < c->count; width *= 2) {
        for (uint32_t at = 0; at + width < c->count; at += 2 * width) {
            uint32_t end = at + 2 * width < c->count ? at + 2 * width : c->count;
            merge_runs(m, sort, c->entries + at, width, c->entries + end);
        }
    }
    c->first_new = 0;
    scn__list_compact(m, scene, sort->list, sort->category);
    return SCN_OK;
}
