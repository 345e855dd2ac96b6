#include "nerve.h"

scn_result scn_nerve_update(scn_manager *m, scn_obj sub_state) {
    node_ref n = scn__nerve_owner(M_ sub_state, FOR_CALL | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    scn_result result = SCN_OK;
    scn__call_enter(M_ n);
    if (IS_SCENE(n) || !(HEAD(NODE(n, type))->flags & SCN_OBJ_SUB_STATE)) {
        result = FAIL(SCN_ERR_KIND, "scn_nerve_update needs an object with SCN_OBJ_SUB_STATE");
    } else if (EXTRA(n, nerve_state) & NERVE_TICKING) {
        result = FAIL(SCN_ERR_BUSY, "the sub-state is already ticking");
    } else if (!(NODE(n, flags) & NODE_KILLED) && !IS_REMOVED(SCENE_OF(n))) {
        scn__nerve_tick(M_ n);
    }
    scn__call_leave(M);
    return result;
}
