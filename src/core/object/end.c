/* The end of an object: it is hidden first, and destroyed once its code has returned. */
#include "object.h"

void scn__obj_free(MANAGER_ node_ref n) {
    if (MAY_HAVE_KIN(n)) G.hooks.family(M_ FAMILY_FREE, n);
#if SCN_WITH_GROUPS
    if (G.hooks.drop_members && EXTRA_EXISTS(n)) G.hooks.drop_members(M_ n);
#endif
#if !SCN_SMALL
    if (EXTRA_EXISTS(n)) scn__name_free(m, n);
    node_ref scene = SCENE_OF(n);
    if (SCENE(scene, placed) == n->index) SCENE(scene, placed) = n->prev;
    if (SCENE(scene, index)) scn__query_leave(SCENE(scene, index), n);
#endif
    scn__list_leave_all(M_ n);
    scn__ring_unlink(M_ n);
    scn__node_release(M_ n);
}

void scn__node_end(MANAGER_ node_ref n) {
    ASSERT(!G.destroying && !G.locked);
    ASSERT(!scn__call_running(M_ n));
    G.destroying = 1;
    NODE(n, flags) |= NODE_REMOVED;
    scn__call_enter(M_ n);
#if !SCN_SMALL
    if (EXTRA_EXISTS(n) || G.observer || G.hooks.play)
#endif
        scn__node_announce_end(M_ n);
    scn_callback destroy = HEAD(NODE(n, type))->destroy;
    if (destroy && (NODE(n, flags) & NODE_READY)) destroy(&G, DATA(n));
    if (G.hooks.play && !IS_SCENE(n)) G.hooks.play(M_ MOMENT_OBJECT_GONE, n);
    scn__call_leave(M);
    G.destroying = 0;
}

static void mark_removed(MANAGER_ node_ref n) {
    NOTE_QUERIES(n, 0);
    NOTE_GROUPS(n, 0);
    NODE(n, flags) |= NODE_REMOVED;
    NODE(n, skip) |= SKIP_HIDDEN;
    LIST_HIDE(n);
}

void scn__obj_hide(MANAGER_ node_ref n, uint8_t queue) {
    ASSERT(KIND(n) == KIND_OBJECT);
    if (IS_REMOVED(n)) return;
    if (MAY_HAVE_KIN(n)) G.hooks.family(M_ queue, n);
    mark_removed(M_ n);
    if (SCENE(SCENE_OF(n), state) & SCENE_ENDING) return; /* the teardown keeps its order */
    scn__queue_push(M_ queue, n);
    if (queue == QUEUE_DOOMED) {
        G.unsettled = 1;
        INTERRUPT_LIST();
    }
}

HOT_PATH SIDE_PATH void scn__obj_destroy(MANAGER_ node_ref n) {
    if (!IS_REMOVED(n)) mark_removed(M_ n);
#if !SCN_SMALL /* Most objects end with nobody to tell. */
    if (HEAD(n->type)->destroy || EXTRA_EXISTS(n) || G.observer || G.hooks.play)
#endif
        scn__node_end(M_ n);
    scn__obj_free(M_ n);
}

node_ref scn__obj_find_removable(MANAGER_ scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_LIFE);
    if (!n || !IS_SUBSYSTEM(NODE(n, type))) return n;
    FAIL(SCN_ERR_KIND, "only the end of its scene removes a subsystem");
    return 0;
}

HOT_PATH scn_result scn_obj_remove_deferred(scn_manager *m, scn_obj obj) {
    node_ref n = scn__obj_find_removable(M_ obj);
    if (!n) return LAST_ERROR;
    scn__obj_hide(M_ n, QUEUE_DEFERRED);
    return SCN_OK;
}

void scn__obj_destroy_deferred(MANAGER) {
    /* More than the manager can hold at once, so only destructors that spawn and remove without
     * end use it up. */
    for (scn_count budget = OBJECT_LIMIT; budget && G.first[QUEUE_DEFERRED]; --budget) {
        node_ref n = scn__queue_pop(M_ QUEUE_DEFERRED);
#if !SCN_SMALL
        scn__node_prefetch_end(m, G.first[QUEUE_DEFERRED]);
#endif
        scn__obj_destroy(M_ n);
        if (G.unsettled) G.hooks.settle(M);
    }
}
