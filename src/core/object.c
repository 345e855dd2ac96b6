/* The beginning and the end of an object. */
#include "core.h"

static void free_object(MANAGER_ node_ref n) {
#if SCN_WITH_GROUPS
    if (EXTRA_EXISTS(n)) scn_members_drop_all(M_ n);
#endif
    scn_list_leave_all(M_ n);
    scn_ring_unlink(M_ n);
    scn_node_release(M_ n);
}

/* Everything that can fail before init, in the object's call. */
static scn_bool join_scene(MANAGER_ node_ref n, node_ref scene) {
    const scn_obj_type *type = OBJ_TYPE(NODE(n, type));
    uint8_t skip = SKIP_ALWAYS | SKIP_HELD;
    if (!(type->flags & SCN_OBJ_STOP_EXEMPT)) skip |= SKIP_STOPPABLE;
    /* A list that ran what it spawned might never end. */
    if (SCENE(scene, running) > 1 << SCN_LIST_MOVEMENT) skip |= SKIP_HIDDEN;
    if (NODE(n, flags) & NODE_UNPLACED) skip |= SKIP_HIDDEN;
    NODE(n, skip) = skip;
    scn_ring_append(M_ scene, n);
    if (!scn_list_join_all(M_ n)) return 0;
#if SCN_WITH_GROUPS
    if (SCENE(scene, actors) && (type->flags & SCN_OBJ_LIVE_ACTOR))
        return scn_member_add(M_ AT(SCENE(scene, actors)), n);
#endif
    return 1;
}

scn_obj scn_obj_create(MANAGER_ type_ref type, const void *initial, scn_size size) {
    if (!type) return 0;
    node_ref scene = scn_scene_find(M_ FOR_CALL | NOT_REMOVED);
    if (!scene) return 0;
    node_ref n = scn_node_create(M_ type, scene, initial, size);
    if (!n) return 0;

    const scn_row *row = NULL;
    node_ref parent = FOLLOW(G.self);
    if (G.placing) {
        row = G.row;
        G.placing = 0;
        NODE(n, flags) |= NODE_UNPLACED;
    } else if (parent && (NODE(parent, flags) & NODE_UNPLACED) && SCENE_OF(parent) == scene &&
               !IS_SUBSYSTEM(type)) {
        NODE(n, flags) |= NODE_UNPLACED;
    }

    scn_call_enter(M_ n);
    if (!join_scene(M_ n, scene)) {
        free_object(M_ n);
        scn_call_leave(M);
        return 0;
    }
    scn_obj_request(M_ n);
    scn_obj handle = HANDLE(n);
    OBSERVE(SCN_EVENT_OBJ_INIT, n);
    INIT_BEGIN;
    scn_result (*init)(scn_manager *, void *, const scn_row *) = OBJ_TYPE(type)->init;
    scn_result result = init ? init(THE_MANAGER, DATA(n), row) : SCN_OK;
    if (result < 0) {
        INIT_FAILED(n, result);
        scn_obj_hide(M_ n, QUEUE_DOOMED);
        scn_call_leave(M);
        (void)INIT_REPORT(result);
        return 0;
    }
    NODE(n, flags) |= NODE_READY;
    if (IS_SUBSYSTEM(type)) {
        NODE(n, queue) = SCENE(scene, subsystems);
        SCENE(scene, subsystems) = LINK(n);
    }
    scn_call_leave(M);
    return handle;
}

scn_obj scn_obj_spawn(scn_manager *m, scn_id id, const void *initial, scn_size size) {
    return scn_obj_create(M_ scn_type_find(M_ TYPES_OBJECT, id), initial, size);
}

void scn_obj_hide(MANAGER_ node_ref n, uint8_t queue) {
    if (IS_REMOVED(n)) return;
    NODE(n, flags) |= NODE_REMOVED;
    NODE(n, skip) |= SKIP_HIDDEN;
    LIST_HIDE(n);
    if (SCENE(SCENE_OF(n), state) & SCENE_ENDING) return; /* the teardown keeps its order */
    scn_queue_push(M_ queue, n);
    if (queue == QUEUE_DOOMED) {
        G.unsettled = 1;
        INTERRUPT_LIST();
    }
}

void scn_obj_destroy(MANAGER_ node_ref n) {
    NODE(n, skip) |= SKIP_HIDDEN;
    LIST_HIDE(n);
    scn_node_end(M_ n);
    free_object(M_ n);
}

static node_ref find_removable(MANAGER_ scn_obj obj) {
    node_ref n = scn_node_find(M_ obj, KIND_OBJECT | FOR_CHANGE);
    if (!n || !IS_SUBSYSTEM(NODE(n, type))) return n;
    FAIL(SCN_ERR_KIND, "only the end of its scene removes a subsystem");
    return 0;
}

scn_result scn_obj_remove_deferred(scn_manager *m, scn_obj obj) {
    node_ref n = find_removable(M_ obj);
    if (!n) return LAST_ERROR;
    scn_obj_hide(M_ n, QUEUE_DEFERRED);
    return SCN_OK;
}

scn_result scn_obj_remove(scn_manager *m, scn_obj obj) {
    node_ref n = find_removable(M_ obj);
    if (!n) return LAST_ERROR;
    if (IS_REMOVED(n)) return SCN_OK;
    scn_bool waits = G.destroying || scn_call_running(M_ n);
    if (!waits && scn_gate(M_ FOR_CALL)) return LAST_ERROR;
    scn_obj_hide(M_ n, QUEUE_DOOMED);
    if (!waits) scn_settle(M);
    return SCN_OK;
}

void scn_obj_request(MANAGER_ node_ref n) {
    if (NODE(n, flags) & NODE_REQUESTED) return;
    NODE(n, flags) |= NODE_REQUESTED;
    NODE(n, request) = G.requests;
    G.requests = LINK(n);
}

void scn_obj_apply_requests(MANAGER) {
    while (G.requests) {
        node_ref n = AT(G.requests);
        G.requests = NODE(n, request);
        uint8_t flags = NODE(n, flags) &= (uint8_t)~NODE_REQUESTED;
        uint8_t skip = NODE(n, skip) & (uint8_t) ~(SKIP_HIDDEN | SKIP_HELD);
        if (flags & (NODE_REMOVED | NODE_KILLED | NODE_UNPLACED)) skip |= SKIP_HIDDEN;
        if (flags & NODE_SUSPEND) skip |= SKIP_HELD;
        NODE(n, skip) = skip;
        LIST_REFRESH(n); /* a slot that was freed meanwhile is in no list */
    }
}
