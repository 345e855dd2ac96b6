/* A scene's subsystems, chained newest first in the order that their init finished. */
#include "object.h"

static node_ref find_subsystem(MANAGER_ node_ref scene, type_ref type) {
    node_ref n = FOLLOW(SCENE(scene, subsystems));
#if SCN_SMALL
    while (n && NODE(n, type) != type) n = FOLLOW(NODE(n, queue));
    return n;
#else /* A short chain is quicker than a query. */
    for (int patience = 16; n && n->type != type && patience; --patience) n = FOLLOW(n->queue);
    if (!n || n->type == type) return n;
    scn_obj found = 0;
    scn__query_run(m, &(struct query){.kind = QUERY_TYPE, .type = type}, &found, 1);
    n = scn__node_lookup(m, found);
    return n && (n->flags & NODE_READY) ? n : NULL;
#endif
}

static scn_bool is_starting(MANAGER_ node_ref scene, type_ref type) {
    node_ref n = FOLLOW(G.self);
    for (scn_count level = G.depth; level; n = FOLLOW(CALL(level, self))) {
        if (n && NODE(n, type) == type && SCENE_OF(n) == scene && !IS_REMOVED(scene)) return 1;
        --level;
    }
    return 0;
}

scn_obj scn__subsystem_of(MANAGER_ type_ref type) {
    node_ref scene = type ? scn__scene_find(M_ 0) : 0;
    if (!scene) return 0;
    node_ref n = find_subsystem(M_ scene, type);
    if (n) return HANDLE(n);
    if (!is_starting(M_ scene, type)) return scn__obj_create(M_ type, NULL, 0);
    FAIL(SCN_ERR_CYCLE, "subsystem \"%s\" was asked for during its own init",
         scn__name_return(HEAD(type)->name));
    return 0;
}

scn_obj scn_subsystem_get(scn_manager *m, scn_id id) {
    return scn__subsystem_of(M_ scn__type_find(M_ TYPES_SUBSYSTEM, id));
}

scn_bool scn_subsystem_exists(scn_manager *m, scn_id id) {
    node_ref scene = NO_MANAGER ? 0 : scn__scene_now(M);
#if SCN_SMALL
    return scene && id < SCN_MAX_TYPES && find_subsystem(scene, id + SCN_MAX_TYPES + 1);
#else
    type_ref type = scn__type_lookup(m, TYPES_SUBSYSTEM, id);
    return scene && type && find_subsystem(m, scene, type);
#endif
}

scn_result scn_subsystem_register_banked(scn_manager *m, scn_id id, const scn_obj_type *type,
                                         uint8_t bank) {
    if (!bank) bank = CALLER_BANK;
    return scn__type_register(M_ TYPES_SUBSYSTEM, id, type, bank);
}

scn_result scn_subsystem_register(scn_manager *m, scn_id id, const scn_obj_type *type) {
    return scn_subsystem_register_banked(m, id, type, 0);
}
