/* From a handle to its type. */
#include "core.h"

scn_id scn_type_id(scn_manager *m, scn_handle handle) {
    node_ref n = scn_node_find(M_ handle, KIND_OWNER);
    if (!n) return SCN_NO_ID;
    if (NODE(n, type) != ACTORS_TYPE) return TYPE_ID(NODE(n, type));
    FAIL(SCN_ERR_NOT_FOUND, "the group of live actors has no registered type");
    return SCN_NO_ID;
}

void *scn_type_user(scn_manager *m, scn_handle handle) {
    node_ref n = scn_node_find(M_ handle, KIND_OWNER);
    if (!n) return NULL;
    BANK_SAVE;
    BANK_MAP_TYPE(NODE(n, type));
    void *user = HEAD(NODE(n, type))->user;
    BANK_RESTORE;
    return user;
}
