/* The checks that every public call starts with. */
#include "node.h"

scn_result scn__gate(MANAGER_ uint8_t need) {
    if (NO_MANAGER) return SCN_ERR_INVALID;
    if (!(need & FOR_CHANGE)) return SCN_OK;
    if (G.locked && !IS_LOADING)
        return FAIL(SCN_ERR_BUSY,
                    "an observer, an error hook, a sort's function or a save may only read");
    if (IS_LOADING && (need & ((FOR_CALL | FOR_LIFE) - FOR_CHANGE)))
        return FAIL(SCN_ERR_BUSY, "a load may not spawn, remove, or run other callbacks");
    if ((need & (FOR_CALL - FOR_CHANGE)) && G.depth >= G.max_depth)
        return FAIL(SCN_ERR_DEPTH, "callbacks are nested %u deep", (unsigned)G.max_depth);
    return SCN_OK;
}

node_ref scn__node_find(MANAGER_ scn_handle handle, uint8_t need) {
    if (scn__gate(M_ need)) return 0;
    node_ref n = scn__node_lookup(M_ handle);
    if (!n) {
#if SCN_SMALL
        FAIL(SCN_ERR_STALE, "");
#else
        scn__fail_stale(m, handle);
#endif
    } else if (!(KIND(n) & need)) {
        FAIL(SCN_ERR_KIND, "the handle is of another kind than this call takes");
    } else if ((need & NOT_REMOVED) && IS_REMOVED(n)) {
        FAIL(SCN_ERR_REMOVED, "the target has been removed");
    } else {
        return n;
    }
    return 0;
}

node_ref scn__scene_now(MANAGER) {
    if (G.selected) return AT(G.selected);
    if (G.self) return SCENE_OF(AT(G.self));
    return G.height ? STACKED(G.height - 1) : 0;
}

node_ref scn__scene_find(MANAGER_ uint8_t need) {
    if (scn__gate(M_ need)) return 0;
    node_ref scene = scn__scene_now(M);
    if (!scene) {
        FAIL(SCN_ERR_NO_SCENE, "there is no scene on the stack");
    } else if ((need & NOT_REMOVED) && IS_REMOVED(scene)) {
        FAIL(SCN_ERR_ENDING, "the scene is ending");
    } else {
        return scene;
    }
    return 0;
}
