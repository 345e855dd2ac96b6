/* Objects that come from a level's rows. */
#include "object.h"

scn_bool scn__adopt_if_placed(MANAGER_ node_ref n) {
    node_ref parent = FOLLOW(CALL(G.depth - 1, self));
    if (G.placing || (parent && (NODE(parent, flags) & NODE_UNPLACED) &&
                      NODE(parent, scene) == NODE(n, scene) && !IS_SUBSYSTEM(NODE(n, type)))) {
        NODE(n, flags) |= NODE_UNPLACED;
        NODE(n, skip) |= SKIP_HIDDEN;
    }
    G.placing = 0;
    return 1;
}

scn_obj scn_obj_place(scn_manager *m, scn_id id, const scn_row *row) {
    type_ref type = scn__type_find(M_ TYPES_OBJECT, id);
    if (!type || scn__gate(M_ FOR_CHANGE)) return 0;
    G.row = row;
    G.placing = 1;
    if (!G.hooks.adopt) G.hooks.adopt = scn__adopt_if_placed;
    scn_obj obj = scn__obj_create(M_ type, NULL, 0);
    G.placing = 0;
    G.row = NULL;
    return obj;
}

/* More objects than were there come only from callbacks that spawn, which may never stop. */
#if SCN_SMALL
#define PLACEMENT_BUDGET 4096
#define FIRST_UNPLACED(scene) NODE(scene, next)
#else
#define PLACEMENT_BUDGET (G.store.counts[KIND_OBJECT] + (1 << 20))
#define FIRST_UNPLACED(scene) (SCENE(scene, placed) ? AT(SCENE(scene, placed)) : (scene))->next
#endif

scn_result scn_placement_end(scn_manager *m) {
    node_ref scene = scn__scene_find(M_ FOR_CALL | NOT_REMOVED);
    if (!scene) return LAST_ERROR;
    scn__call_enter(M_ scene);
    scn_size budget = PLACEMENT_BUDGET;
    node_ref n = AT(FIRST_UNPLACED(scene));
    while (n != scene && !IS_REMOVED(scene)) {
        if ((NODE(n, flags) & (NODE_READY | NODE_REMOVED | NODE_PLACED)) == NODE_READY) {
            if (!--budget) break;
            NODE(n, flags) |= NODE_PLACED;
            scn__call_switch(M_ n);
            scn__call_run(M_ OBJ_FIELD(NODE(n, type), init_after_placement));
            scn__call_switch(M_ scene);
        }
        if (NODE(n, flags) & NODE_UNPLACED) {
            NODE(n, flags) &= (node_flags)~NODE_UNPLACED;
            scn__obj_show(M_ n);
        }
#if !SCN_SMALL
        SCENE(scene, placed) = LINK(n);
#endif
        n = AT(NODE(n, next));
        if (G.unsettled) {
            scn_obj next = HANDLE(n), newest = HANDLE(AT(NODE(scene, prev)));
            G.hooks.settle(M);
            if (n == scene ? newest != HANDLE(AT(NODE(scene, prev))) : !scn__node_lookup(M_ next))
                n = AT(FIRST_UNPLACED(scene)); /* those done are marked */
        }
    }
    scn__call_leave(M);
    return budget ? SCN_OK : FAIL(SCN_ERR_DEPTH, "init_after_placement keeps spawning objects");
}
