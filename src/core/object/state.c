/* Suspending, killing and their opposites. */
#include "object.h"

void scn__obj_show(MANAGER_ node_ref n) {
    if (NODE(n, flags) & NODE_HIDING) return;
    NODE(n, skip) |= SKIP_HELD;
    if (SCENE(SCENE_OF(n), running) <= 1 << SCN_LIST_MOVEMENT)
        NODE(n, skip) &= (uint8_t)~SKIP_HIDDEN;
    LIST_REFRESH(n);
    scn__obj_request(M_ n);
}

scn_bool scn__obj_set_state(MANAGER_ uint8_t change, node_ref n) {
    uint8_t flag = change & (uint8_t)~STATE_ON;
    if (NODE(n, flags) & flag ? change != flag : change == flag) return 0;
    if (flag == NODE_SUSPEND) {
        NODE(n, flags) ^= NODE_SUSPEND;
        scn__obj_request(M_ n);
        return 1;
    }
    if (IS_REMOVED(n)) return 0;
    NOTE_GROUPS(n, 0);
    NODE(n, flags) ^= NODE_KILLED;
    NOTE_GROUPS(n, 1);
    if (change & STATE_ON) {
        NODE(n, skip) |= SKIP_HIDDEN;
        LIST_REFRESH(n);
        OBSERVE(SCN_EVENT_OBJ_KILL, n);
    } else {
        scn__obj_show(M_ n);
        scn__tell_play(M_ MOMENT_APPEAR, n);
        OBSERVE(SCN_EVENT_OBJ_APPEAR, n);
    }
    return 1;
}

static scn_result request_state(MANAGER_ scn_obj obj, uint8_t change) {
    uint8_t need = KIND_OBJECT | FOR_CHANGE;
    if (change == NODE_KILLED) need |= NOT_REMOVED;
    node_ref n = scn__node_find(M_ obj, need);
    if (!n) return LAST_ERROR;
    if (MAY_HAVE_KIN(n)) {
        G.hooks.family(M_ change, n);
    } else {
        scn__obj_set_state(M_ change, n);
    }
    return SCN_OK;
}

static scn_bool has_flag(MANAGER_ scn_obj obj, node_flags flag) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT);
    return n && (NODE(n, flags) & flag);
}

scn_result scn_obj_suspend(scn_manager *m, scn_obj obj) {
    return request_state(M_ obj, NODE_SUSPEND | STATE_ON);
}

scn_result scn_obj_resume(scn_manager *m, scn_obj obj) {
    return request_state(M_ obj, NODE_SUSPEND);
}

scn_bool scn_obj_suspended(scn_manager *m, scn_obj obj) { return has_flag(M_ obj, NODE_SUSPEND); }

scn_result scn_obj_kill(scn_manager *m, scn_obj obj) {
    return request_state(M_ obj, NODE_KILLED | STATE_ON);
}

scn_result scn_obj_appear(scn_manager *m, scn_obj obj) {
    return request_state(M_ obj, NODE_KILLED);
}

scn_bool scn_obj_killed(scn_manager *m, scn_obj obj) { return has_flag(M_ obj, NODE_KILLED); }
