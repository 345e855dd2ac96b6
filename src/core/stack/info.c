/* Looking at the stack, and choosing its current scene. */
#include "stack.h"

scn_scene scn_scene_pending(scn_manager *m) {
    if (NO_MANAGER) return 0;
    uint8_t queue = G.first[QUEUE_WAITING] ? QUEUE_WAITING : QUEUE_DUE;
    if (G.first[QUEUE_HELD]) queue = QUEUE_HELD;
    return G.first[queue] ? HANDLE(AT(G.last[queue])) : 0;
}

scn_scene scn_scene_current(scn_manager *m) {
    node_ref scene = NO_MANAGER ? 0 : scn__scene_now(M);
    return scene ? HANDLE(scene) : 0;
}

scn_result scn_scene_select(scn_manager *m, scn_scene scene) {
    node_ref n = scn__node_find(M_ scene, KIND_SCENE);
    if (!n) return LAST_ERROR;
    if (!(SCENE(n, state) & SCENE_STACKED))
        return FAIL(SCN_ERR_NO_SCENE, "the scene is not on the stack");
    G.selected = LINK(n);
    INTERRUPT_LIST(); /* so that the next object starts with no selection */
    return SCN_OK;
}

scn_count scn_scene_count(scn_manager *m) { return NO_MANAGER ? 0 : G.height; }

scn_scene scn_scene_at(scn_manager *m, scn_count index) {
    if (index < scn_scene_count(m)) return HANDLE(STACKED(index));
    FAIL(SCN_ERR_NOT_FOUND, "the stack has no scene %u", (unsigned)index);
    return 0;
}

scn_scene scn_scene_of(scn_manager *m, scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT);
    return n ? HANDLE(SCENE_OF(n)) : 0;
}
