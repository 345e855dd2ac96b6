/* Suspending, killing and their opposites. */
#include "object.h"

static scn_result request_suspension(MANAGER_ scn_obj obj, uint8_t suspend) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE);
    if (!n) return LAST_ERROR;
    NODE(n, flags) = (node_flags)((NODE(n, flags) & ~NODE_SUSPEND) | suspend);
    scn__obj_request(M_ n);
    return SCN_OK;
}

static scn_bool has_flag(MANAGER_ scn_obj obj, node_flags flag) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT);
    return n && (NODE(n, flags) & flag);
}

scn_result scn_obj_suspend(scn_manager *m, scn_obj obj) {
    return request_suspension(M_ obj, NODE_SUSPEND);
}

scn_result scn_obj_resume(scn_manager *m, scn_obj obj) { return request_suspension(M_ obj, 0); }

scn_bool scn_obj_suspended(scn_manager *m, scn_obj obj) { return has_flag(M_ obj, NODE_SUSPEND); }

scn_bool scn_obj_killed(scn_manager *m, scn_obj obj) { return has_flag(M_ obj, NODE_KILLED); }

scn_result scn_obj_kill(scn_manager *m, scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE);
    if (!n) return LAST_ERROR;
    if (NODE(n, flags) & (NODE_KILLED | NODE_REMOVED)) return SCN_OK;
    NOTE_GROUPS(n, 0);
    NODE(n, flags) |= NODE_KILLED;
    NOTE_GROUPS(n, 1);
    NODE(n, skip) |= SKIP_HIDDEN;
    LIST_REFRESH(n);
    OBSERVE(SCN_EVENT_OBJ_KILL, n);
    return SCN_OK;
}

void scn__obj_show(MANAGER_ node_ref n) {
    if (NODE(n, flags) & NODE_HIDING) return;
    NODE(n, skip) |= SKIP_HELD;
    if (SCENE(SCENE_OF(n), running) <= 1 << SCN_LIST_MOVEMENT)
        NODE(n, skip) &= (uint8_t)~SKIP_HIDDEN;
    LIST_REFRESH(n);
    scn__obj_request(M_ n);
}

scn_result scn_obj_appear(scn_manager *m, scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    if (!(NODE(n, flags) & NODE_KILLED)) return SCN_OK;
    NOTE_GROUPS(n, 0);
    NODE(n, flags) &= (node_flags)~NODE_KILLED;
    NOTE_GROUPS(n, 1);
    scn__obj_show(M_ n);
    scn__tell_play(M_ MOMENT_APPEAR, n);
    OBSERVE(SCN_EVENT_OBJ_APPEAR, n);
    return SCN_OK;
}
