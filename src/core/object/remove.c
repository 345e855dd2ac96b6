#include "object.h"

scn_result scn_obj_remove(scn_manager *m, scn_obj obj) {
#if !SCN_SMALL
    if (scn__obj_remove_bare(m, obj)) return SCN_OK;
#endif
    node_ref n = scn__obj_find_removable(M_ obj);
    if (!n) return LAST_ERROR;
    if (IS_REMOVED(n)) return SCN_OK;
    scn_bool waits = G.destroying || scn__call_running(M_ n);
    if (!waits && scn__gate(M_ FOR_CALL)) return LAST_ERROR;
    scn__obj_hide(M_ n, QUEUE_DOOMED);
    /* Its children need not wait for it. */
    if (!waits || MAY_HAVE_KIN(n)) G.hooks.settle(M);
    return SCN_OK;
}
