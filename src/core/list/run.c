/* Running categories by hand, and their hooks. */
#include "list.h"

scn_result scn_list_set_hook(scn_manager *m, uint8_t list, scn_id category, scn_list_hook hook,
                             void *user) {
    node_ref scene = scn__scene_find(M_ FOR_CHANGE);
    if (!scene || scn__list_check(M_ list, category)) return LAST_ERROR;
    return scn__list_store_hook(M_ scene, list, (uint8_t)category, hook, user);
}

scn_result scn_list_run(scn_manager *m, uint8_t list, scn_id first, scn_id last) {
    node_ref scene = scn__scene_find(M_ FOR_CALL | NOT_REMOVED);
    if (!scene || scn__list_check(M_ list, last)) return LAST_ERROR;
    if (first > last) return FAIL(SCN_ERR_INVALID, "the first category is above the last");
    if (IS_RUNNING(scene, list)) return FAIL(SCN_ERR_BUSY, "the list is already running");
    scn__call_enter(M_ scene);
    LIST_BEGIN(scene, list);
    scn__list_walk(M_ list, (uint8_t)first, (uint8_t)last);
    scn__list_end(M_ scene, list);
    scn__call_leave(M);
    return SCN_OK;
}
