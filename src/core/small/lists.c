/* Lists as rings through their scene, sorted by category. An object that is running is never
 * unlinked, so the loop can read its successor afterwards; any other may be, hence G.list_next. */
#include "../core.h"

void scn_list_link(uint8_t list, node_ref n, node_ref after) {
    struct list_columns *l = &scn_nodes.lists[list];
    node_ref next = l->next[after];
    l->prev[n] = after;
    l->next[n] = next;
    l->next[after] = l->prev[next] = n;
}

void scn_list_unlink(uint8_t list, node_ref n) {
    struct list_columns *l = &scn_nodes.lists[list];
    node_ref prev = l->prev[n];
    if (!prev) return;
    node_ref next = l->next[n];
    l->next[prev] = next;
    l->prev[next] = prev;
    l->prev[n] = 0;
    node_link *resume = &G.list_next[list][NODE(n, scene)];
    if (*resume == n) *resume = next;
}

scn_bool scn_list_move(node_ref n, uint8_t list, uint8_t category) {
    struct list_columns *l = &scn_nodes.lists[list];
    scn_list_unlink(list, n);
    l->category[n] = category;
    node_ref after = l->prev[NODE(n, scene)];
    while (l->category[after] > category) after = l->prev[after];
    scn_list_link(list, n, after);
    return 1;
}

scn_bool scn_list_join_all(node_ref n) {
    const scn_obj_type *type = OBJ_TYPE(NODE(n, type));
    NODE(n, tags) = type->tags;
    for (uint8_t list = 0; list != LIST_COUNT; ++list) {
        scn_callback callback = scn_type_callback(type, list);
        if (!callback) continue;
        scn_nodes.lists[list].callback[n] = callback;
        scn_list_move(n, list, type->category[list]);
    }
    return 1;
}

void scn_list_leave_all(node_ref n) {
    for (uint8_t list = 0; list != LIST_COUNT; ++list) scn_list_unlink(list, n);
}

uint8_t scn_list_mask(node_ref scene, uint8_t list) {
    if (list != SCN_LIST_MOVEMENT) return SKIP_HIDDEN | SKIP_OFF(list);
    if (!(SCENE(scene, state) & SCENE_STOPPED)) return SKIP_HIDDEN | SKIP_OFF(0) | SKIP_HELD;
    return SKIP_HIDDEN | SKIP_OFF(0) | SKIP_HELD | SKIP_STOPPABLE;
}

void scn_list_walk_all(node_ref scene, uint8_t list) {
    node_link *resume = &G.list_next[list][scene];
    uint8_t begun = SCN_NO_ID;
    *resume = scn_nodes.lists[list].next[scene];
    while (*resume != scene && !IS_REMOVED(scene)) {
        if (SCENE(scene, hooked)) {
            G.walk_with_hooks(list, begun, SCN_MAX_CATEGORY);
            return;
        }
        scn_run_mask = scn_list_mask(scene, list);
        *resume = scn_list_dispatch(list, *resume);
        begun = scn_nodes.lists[list].category[G.self];
        scn_list_pause(scene);
    }
}
