/* A new object joins its lists, and an old one leaves them. */
#include "../list.h"

scn_bool scn__list_join_all(node_ref n) {
    type_ref type = NODE(n, type);
    NODE(n, tags) = OBJ_FIELD(type, tags);
    for (uint8_t list = 0; list != LIST_COUNT; ++list) {
        scn_callback callback = scn__type_callback(type, list);
        if (!callback) continue;
        scn__nodes.callbacks[list][n] = callback;
        scn__list_move(n, list, OBJ_FIELD(type, category)[list]);
    }
    return 1;
}

void scn__list_leave_all(node_ref n) {
    for (uint8_t list = 0; list != LIST_COUNT; ++list) scn__list_unlink(list, n);
}
