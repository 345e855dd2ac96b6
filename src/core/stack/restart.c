#include "stack.h"

scn_result scn_scene_restart_deferred(scn_manager *m, const void *initial, scn_size size) {
    node_ref scene = scn__scene_find(M_ FOR_CHANGE);
    if (!scene) return LAST_ERROR;
    if (scn__scene_leaves(M_ scene)) return SCN_OK;
    scn_scene fresh = scn__scene_make(M_ NODE(scene, type), initial, size);
    if (!fresh) return LAST_ERROR;
    scn_scene_pop_deferred(m);
    return scn_scene_push_deferred(m, fresh);
}
