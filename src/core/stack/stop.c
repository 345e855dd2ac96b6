/* Stops. The frame latches them. */
#include "stack.h"

scn_result scn_stop_for(scn_manager *m, scn_frames frames) {
    node_ref scene = scn__scene_find(M_ FOR_CHANGE);
    if (!scene) return LAST_ERROR;
    if (SCENE(scene, stop_left) < frames) SCENE(scene, stop_left) = frames;
    return SCN_OK;
}

scn_result scn_stop_begin(scn_manager *m) {
    node_ref scene = scn__scene_find(M_ FOR_CHANGE);
    if (!scene) return LAST_ERROR;
    if (SCENE(scene, stop_depth) == UINT8_MAX) return FAIL(SCN_ERR_FULL, "stops nest 255 deep");
    ++SCENE(scene, stop_depth);
    return SCN_OK;
}

scn_result scn_stop_end(scn_manager *m) {
    node_ref scene = scn__scene_find(M_ FOR_CHANGE);
    if (!scene) return LAST_ERROR;
    if (!SCENE(scene, stop_depth)) return FAIL(SCN_ERR_INVALID, "no scn_stop_begin is open");
    --SCENE(scene, stop_depth);
    return SCN_OK;
}

scn_bool scn_stop_active(scn_manager *m) {
    node_ref scene = scn__scene_find(M_ 0);
    return scene && (SCENE(scene, state) & SCENE_STOPPED);
}

scn_result scn_stop_set_exempt(scn_manager *m, scn_obj obj, scn_bool exempt) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE);
    if (!n) return LAST_ERROR;
    NODE(n, skip) |= SKIP_STOPPABLE;
    if (exempt) NODE(n, skip) ^= SKIP_STOPPABLE;
    LIST_REFRESH(n);
    return SCN_OK;
}
