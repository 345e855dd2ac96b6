/* The calls that work on any handle. */
#include "node.h"

scn_handle scn_self(scn_manager *m) { return NO_MANAGER || !G.self ? 0 : HANDLE(AT(G.self)); }

scn_bool scn_alive(scn_manager *m, scn_handle handle) {
    node_ref n = NO_MANAGER ? 0 : scn__node_lookup(M_ handle);
    return n && !IS_REMOVED(n);
}

void *scn_data(scn_manager *m, scn_handle handle) {
    if (!handle && LAST_ERROR) return NULL;
    node_ref n = scn__node_find(M_ handle, KIND_OWNER);
    return n ? DATA(n) : NULL;
}
