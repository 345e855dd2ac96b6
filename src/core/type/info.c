/* From a handle to its type. */
#include "type.h"

scn_id scn_type_id(scn_manager *m, scn_handle handle) {
    node_ref n = scn__node_find(M_ handle, KIND_OWNER);
    return n && NODE(n, type) != ACTORS_TYPE ? TYPE_ID(NODE(n, type)) : SCN_NO_ID;
}

void *scn_type_user(scn_manager *m, scn_handle handle) {
    node_ref n = scn__node_find(M_ handle, KIND_OWNER);
    if (!n) return NULL;
    void *user;
    TYPE_READ(n, user, user);
    return user;
}
