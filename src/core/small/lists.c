/* A new object joins its lists, and an old one leaves them. */
#include "../core.h"

scn_bool scn_list_join_all(node_ref n) {
    const scn_obj_type *type = OBJ_TYPE(NODE(n, type));
    NODE(n, tags) = type->tags;
    for (uint8_t list = 0; list != LIST_COUNT; ++list) {
        scn_callback callback = scn_type_callback(type, list);
        if (!callback) continue;
        scn_nodes.callbacks[list][n] = callback;
        scn_list_move(n, list, type->category[list]);
    }
    return 1;
}

void scn_list_leave_all(node_ref n) {
    for (uint8_t list = 0; list != LIST_COUNT; ++list) scn_list_unlink(list, n);
}
