/* The beginning of an object. */
#include "object.h"

/* Everything that can fail before init. */
static scn_bool join_scene(MANAGER_ node_ref n, node_ref scene) {
    scn_flags flags = HEAD(NODE(n, type))->flags;
    uint8_t skip = SKIP_ALWAYS;
    if (!(flags & SCN_OBJ_STOP_EXEMPT)) skip |= SKIP_STOPPABLE;
    /* A list that ran what it spawned might never end. */
    if (SCENE(scene, running) > 1 << SCN_LIST_MOVEMENT) skip |= SKIP_HIDDEN;
    NODE(n, skip) = skip;
    HOLD_NEW(n);
    scn_bool adopted = !G.hooks.adopt || G.hooks.adopt(M_ n);
    scn__ring_append(M_ scene, n);
    if (!adopted || !scn__list_join_all(M_ n)) return 0;
#if SCN_WITH_GROUPS
    if (SCENE(scene, actors) && (flags & SCN_OBJ_LIVE_ACTOR))
        return G.hooks.add_member(M_ AT(SCENE(scene, actors)), n);
#endif
    return 1;
}

SIDE_PATH static scn_obj abandon_object(MANAGER_ node_ref n) {
    if (G.hooks.play) G.hooks.play(M_ MOMENT_OBJECT_GONE, n); /* It may have been adopted. */
    scn__call_switch(M_ SCENE_OF(n)); /* Nothing that is entered is freed. */
    scn__obj_free(M_ n);
    scn__call_leave(M);
    return 0;
}

SIDE_PATH static scn_obj fail_object(MANAGER_ node_ref n, scn_result result) {
    ERROR_SAVE;
    scn__obj_hide(M_ n, QUEUE_DOOMED);
    scn__call_leave(M);
    ERROR_RESTORE(result);
    return 0;
}

HOT_PATH SIDE_PATH scn_obj scn__obj_create(MANAGER_ type_ref type, const void *initial,
                                           scn_size size) {
    if (!type) return 0;
    node_ref scene = scn__scene_find(M_ FOR_CALL | NOT_REMOVED);
    if (!scene) return 0;
    node_ref n = scn__node_create(M_ type, scene, initial, size);
    if (!n) return 0;
#if SCN_SMALL
    const scn_bool is_called = 1;
#else /* Many objects start with nobody to tell. */
    const scn_bool is_called = OBJ_FIELD(type, init) || G.observer || G.hooks.adopt || G.unsettled;
#endif
    if (is_called) scn__call_enter(M_ n);
    if (!join_scene(M_ n, scene)) {
        if (!is_called) scn__call_enter(M_ n);
        return abandon_object(M_ n);
    }
    if (NODE(n, skip) & SKIP_HIDDEN) scn__obj_request(M_ n);
    scn_obj handle = HANDLE(n);
    OBSERVE(SCN_EVENT_OBJ_INIT, n);
    INIT_BEGIN;
    scn_result (*init)(scn_manager *, void *, const scn_row *) = OBJ_FIELD(type, init);
    const scn_row *row = G.row;
    G.row = NULL;
    scn_result result = init ? init(&G, DATA(n), row) : SCN_OK;
    if (result < 0) {
        INIT_FAILED(n, result);
        return fail_object(M_ n, result);
    }
    NODE(n, flags) |= NODE_READY;
#if !SCN_SMALL /* A placement that ended during its init has passed it over. */
    if (SCENE(scene, placed) && AT(SCENE(scene, placed))->serial >= n->serial)
        SCENE(scene, placed) = n->prev;
#endif
    if (IS_SUBSYSTEM(type)) {
        NODE(n, queue) = SCENE(scene, subsystems);
        SCENE(scene, subsystems) = LINK(n);
    }
    if (is_called) scn__call_leave(M);
    return handle;
}

HOT_PATH scn_obj scn_obj_spawn(scn_manager *m, scn_id id, const void *initial, scn_size size) {
#if SCN_SMALL
    return scn__obj_create(scn__type_find(TYPES_OBJECT, id), initial, size);
#else
    type_ref type = scn__type_lookup(m, TYPES_OBJECT, id);
    if (!type) return scn__type_find(m, TYPES_OBJECT, id) != NULL; /* which sets the error */
    if (type->packed) return scn__obj_create_packed(m, type, initial, size);
    return scn__obj_create(m, type, initial, size);
#endif
}
