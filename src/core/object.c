/* The beginning and the end of an object. */
#include "core.h"

static void free_object(MANAGER_ node_ref n) {
#if SCN_WITH_GROUPS
    if (G.drop_members && EXTRA_EXISTS(n)) G.drop_members(M_ n);
#endif
    scn__list_leave_all(M_ n);
    scn__ring_unlink(M_ n);
    scn__node_release(M_ n);
}

/* Everything that can fail before init, in the object's call. */
static scn_bool join_scene(MANAGER_ node_ref n, node_ref scene) {
    const scn_obj_type *type = OBJ_TYPE(NODE(n, type));
    uint8_t skip = SKIP_ALWAYS;
    if (!(type->flags & SCN_OBJ_STOP_EXEMPT)) skip |= SKIP_STOPPABLE;
    /* A list that ran what it spawned might never end. */
    if (SCENE(scene, running) > 1 << SCN_LIST_MOVEMENT) skip |= SKIP_HIDDEN;
    NODE(n, skip) = skip;
    HOLD_NEW(n);
    if (G.adopt) G.adopt(M_ n);
    scn__ring_append(M_ scene, n);
    if (!scn__list_join_all(M_ n)) return 0;
#if SCN_WITH_GROUPS
    if (SCENE(scene, actors) && (type->flags & SCN_OBJ_LIVE_ACTOR))
        return G.add_member(M_ AT(SCENE(scene, actors)), n);
#endif
    return 1;
}

SIDE_PATH static scn_obj abandon_object(MANAGER_ node_ref n) {
    free_object(M_ n);
    scn__call_leave(M);
    return 0;
}

SIDE_PATH static scn_obj fail_object(MANAGER_ node_ref n, scn_result result) {
    scn__obj_hide(M_ n, QUEUE_DOOMED);
    scn__call_leave(M);
    (void)INIT_REPORT(result);
    return 0;
}

HOT_PATH scn_obj scn__obj_create(MANAGER_ type_ref type, const void *initial, scn_size size) {
    if (!type) return 0;
    node_ref scene = scn__scene_find(M_ FOR_CALL | NOT_REMOVED);
    if (!scene) return 0;
    node_ref n = scn__node_create(M_ type, scene, initial, size);
    if (!n) return 0;
    scn__call_enter(M_ n);
    if (!join_scene(M_ n, scene)) return abandon_object(M_ n);
    if (NODE(n, skip) & SKIP_HIDDEN) scn__obj_request(M_ n);
    scn_obj handle = HANDLE(n);
    OBSERVE(SCN_EVENT_OBJ_INIT, n);
    INIT_BEGIN;
    scn_result (*init)(scn_manager *, void *, const scn_row *) = OBJ_TYPE(type)->init;
    const scn_row *row = G.row;
    G.row = NULL;
    scn_result result = init ? init(THE_MANAGER, DATA(n), row) : SCN_OK;
    if (result < 0) {
        INIT_FAILED(n, result);
        return fail_object(M_ n, result);
    }
    NODE(n, flags) |= NODE_READY;
    if (IS_SUBSYSTEM(type)) {
        NODE(n, queue) = SCENE(scene, subsystems);
        SCENE(scene, subsystems) = LINK(n);
    }
    scn__call_leave(M);
    return handle;
}

scn_obj scn_obj_spawn(scn_manager *m, scn_id id, const void *initial, scn_size size) {
    return scn__obj_create(M_ scn__type_find(M_ TYPES_OBJECT, id), initial, size);
}

void scn__obj_hide(MANAGER_ node_ref n, uint8_t queue) {
    if (IS_REMOVED(n)) return;
    NODE(n, flags) |= NODE_REMOVED;
    NODE(n, skip) |= SKIP_HIDDEN;
    LIST_HIDE(n);
    if (SCENE(SCENE_OF(n), state) & SCENE_ENDING) return; /* the teardown keeps its order */
    scn__queue_push(M_ queue, n);
    if (queue == QUEUE_DOOMED) {
        G.unsettled = 1;
        INTERRUPT_LIST();
    }
}

HOT_PATH SIDE_PATH void scn__obj_destroy(MANAGER_ node_ref n) {
    NODE(n, skip) |= SKIP_HIDDEN;
    LIST_HIDE(n);
    scn__node_end(M_ n);
    free_object(M_ n);
}

node_ref scn__obj_find_removable(MANAGER_ scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE);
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
        if (G.unsettled) scn__settle(M);
    }
}
