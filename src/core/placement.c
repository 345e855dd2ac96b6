/* Objects that come from a level's rows. */
#include "core.h"

scn_obj scn_obj_place(scn_manager *m, scn_id id, const scn_row *row) {
    type_ref type = scn_type_find(M_ TYPES_OBJECT, id);
    if (!type) return 0;
    G.row = row;
    G.placing = 1;
    scn_obj obj = scn_obj_create(M_ type, NULL, 0);
    G.placing = 0;
    return obj;
}

scn_result scn_placement_end(scn_manager *m) {
    node_ref scene = scn_scene_find(M_ FOR_CALL | NOT_REMOVED);
    if (!scene) return LAST_ERROR;
    scn_call_enter(M_ scene);
    node_ref n = AT(NODE(scene, next));
    while (n != scene && !IS_REMOVED(scene)) {
        if ((NODE(n, flags) & (NODE_READY | NODE_REMOVED | NODE_PLACED)) == NODE_READY) {
            NODE(n, flags) |= NODE_PLACED;
            scn_call_switch(M_ n);
            scn_call_run(M_ OBJ_TYPE(NODE(n, type))->init_after_placement);
            scn_call_switch(M_ scene);
        }
        if (NODE(n, flags) & NODE_UNPLACED) {
            NODE(n, flags) &= (uint8_t)~NODE_UNPLACED;
            scn_obj_show(M_ n);
        }
        n = AT(NODE(n, next));
        if (G.unsettled) {
            scn_obj next = HANDLE(n);
            scn_settle(M);
            if (!scn_node_lookup(M_ next)) n = AT(NODE(scene, next)); /* those done are marked */
        }
    }
    scn_call_leave(M);
    return SCN_OK;
}
