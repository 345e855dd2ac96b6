/* An insertion sort of one category: stable, and one comparison for each object already in order.
 */
#include "../list.h"

static scn_bool goes_before(const struct list_edit *sort, node_ref a, node_ref b) {
    G.selected = 0;
    BANK_MAP(sort->bank);
    return sort->before(&G, sort->of.key ? (void *)sort : sort->user, HANDLE(a), HANDLE(b));
}

scn_result scn__list_order(const struct list_edit *sort) {
    const struct list_columns *l = &scn__nodes.lists[sort->list];
    node_ref scene = sort->scene;
    for (node_ref n = l->next[scene], next; n != scene; n = next) {
        next = l->next[n];
        if (l->category[n] != sort->category || IS_REMOVED(n) || IN_RUNS(n, sort->list)) continue;
        node_ref after = l->prev[n];
        while (after != scene && l->category[after] == sort->category &&
               !IN_RUNS(after, sort->list) && (IS_REMOVED(after) || goes_before(sort, n, after)))
            after = l->prev[after];
        scn__list_unlink(sort->list, n);
        scn__list_link(sort->list, n, after);
    }
    return SCN_OK;
}
