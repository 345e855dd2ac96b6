#include "core.h"

scn_result scn_obj_remove(scn_manager *m, scn_obj obj) {
    node_ref n = scn_obj_find_removable(M_ obj);
    if (!n) return LAST_ERROR;
    if (IS_REMOVED(n)) return SCN_OK;
    scn_bool waits = G.destroying || scn_call_running(M_ n);
    if (!waits && scn_gate(M_ FOR_CALL)) return LAST_ERROR;
    scn_obj_hide(M_ n, QUEUE_DOOMED);
    if (!waits) scn_settle(M);
    return SCN_OK;
}
