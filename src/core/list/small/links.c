/* Lists as rings through their scene, sorted by category. An object that is running is never
 * unlinked, so the loop can read its successor afterwards; any other may be, hence
 * G.store.list_next. */
#include "../list.h"

void scn__list_link(uint8_t list, node_ref n, node_ref after) {
    ASSERT(!scn__list_has(n, list));
    struct list_columns *l = &scn__nodes.lists[list];
    node_ref next = l->next[after];
    l->prev[n] = after;
    l->next[n] = next;
    l->next[after] = l->prev[next] = n;
}

void scn__list_unlink(uint8_t list, node_ref n) {
    struct list_columns *l = &scn__nodes.lists[list];
    node_ref prev = l->prev[n];
    if (!prev) return;
    node_ref next = l->next[n];
    l->next[prev] = next;
    l->prev[next] = prev;
    l->prev[n] = 0;
    node_link *resume = &G.store.list_next[list][NODE(n, scene)];
    if (*resume == n) *resume = next;
}

scn_bool scn__list_move(node_ref n, uint8_t list, uint8_t category) {
    struct list_columns *l = &scn__nodes.lists[list];
    scn__list_unlink(list, n);
    l->category[n] = category;
    node_ref after = l->prev[NODE(n, scene)];
    while (l->category[after] > category) after = l->prev[after];
    scn__list_link(list, n, after);
    return 1;
}

scn_bool scn__list_has(node_ref n, uint8_t list) { return scn__nodes.lists[list].prev[n] != 0; }
