/* The calls that work on any handle. */
#include "core.h"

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

void *scn_user(scn_manager *m) { return NO_MANAGER ? NULL : G.user; }

scn_frames scn_frame(scn_manager *m) { return NO_MANAGER ? 0 : G.frame; }

void scn_quit(scn_manager *m) {
    if (!scn__gate(M_ FOR_CHANGE)) G.quit = 1;
}

void scn_quit_cancel(scn_manager *m) {
    if (!scn__gate(M_ FOR_CHANGE)) G.quit = 0;
}

scn_bool scn_quitting(scn_manager *m) { return NO_MANAGER ? 0 : G.quit; }
