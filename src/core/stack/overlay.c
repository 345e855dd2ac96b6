/* Pushing, popping and discarding. */
#include "stack.h"

scn_result scn_scene_push(scn_manager *m, scn_scene scene) {
    return scn__stack_submit(M_ scene, CHANGE_NOW);
}

scn_result scn_scene_push_deferred(scn_manager *m, scn_scene scene) {
    return scn__stack_submit(M_ scene, 0);
}

static scn_count stack_index(MANAGER_ node_ref scene) {
    scn_count index = 0;
    while (G.store.stack[index] != LINK(scene)) ++index;
    return index;
}

scn_bool scn__scene_leaves(MANAGER_ node_ref scene) {
    if (G.replace || IS_REMOVED(scene)) return 1;
    for (scn_count index = stack_index(M_ scene) + 1; index;) {
        --index;
        if (SCENE(STACKED(index), state) & SCENE_LEAVING) return 1;
    }
    return 0;
}

scn_result scn_scene_pop_deferred(scn_manager *m) {
    node_ref scene = scn__scene_find(M_ FOR_LIFE);
    if (!scene) return LAST_ERROR;
    if (scn__scene_leaves(M_ scene)) return SCN_OK;
    SCENE(scene, state) |= SCENE_LEAVING;
    G.leaving = 1;
    scn__stack_drop(M_ QUEUE_WAITING);
    return SCN_OK;
}

scn_result scn_scene_pop(scn_manager *m) {
    if (scn__gate(M_ FOR_CHANGE)) return LAST_ERROR;
    if (G.changing) return scn_scene_pop_deferred(m);
    node_ref scene = scn__scene_find(M_ FOR_CALL);
    if (!scene) return LAST_ERROR;
    if (IS_REMOVED(scene)) return SCN_OK;
    scn__stack_drop(M_ QUEUE_DUE);
    scn__stack_hide(M_ stack_index(M_ scene));
    scn__settle(M);
    return SCN_OK;
}

scn_result scn_scene_discard(scn_manager *m, scn_scene scene) {
    node_ref n = scn__node_find(M_ scene, KIND_SCENE | FOR_LIFE);
    if (!n) return LAST_ERROR;
    if (SCENE(n, state) & SCENE_SUBMITTED)
        return FAIL(SCN_ERR_INVALID, "a scene that was set or pushed cannot be discarded");
    scn__node_release(M_ n);
    return SCN_OK;
}
