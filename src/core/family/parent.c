/* The public calls on parents. */
#include "family.h"

/* A walk down from `top` keeps step with the one up from `n`, which cannot have further to go than
 * `top` has descendants. So a chain grows quickly at either end. */
static scn_bool lies_under(MANAGER_ node_ref n, node_ref top) {
    if (!HAS_KIN(n) || !HAS_KIN(top)) return n == top;
    for (node_ref below = top; below && !IS_SCENE(n); n = KIN_PARENT(n)) {
        if (n == top) return 1;
        below = scn__family_next(M_ top, below, 1);
    }
    return 0;
}

#if !SCN_SMALL
static scn_bool reserve_kin(scn_manager *m, node_ref n) {
    struct page *page = PAGE_OF(n->index);
    if (page->kin) return 1;
    if (!(page->kin = scn__heap_take(m, PAGE_NODES * sizeof(struct kin)))) return 0;
    scn__bytes_zero(page->kin, PAGE_NODES * sizeof(struct kin));
    return 1;
}
#endif

scn_result scn__family_join(MANAGER_ node_ref child, node_ref parent) {
    if (IS_SUBSYSTEM(NODE(child, type)))
        return FAIL(SCN_ERR_KIND, "a subsystem ends only with its scene, so it has no parent");
    if (NODE(child, scene) != NODE(parent, scene))
        return FAIL(SCN_ERR_INVALID, "a child must lie in its parent's scene");
    if (lies_under(M_ parent, child))
        return FAIL(SCN_ERR_CYCLE, "the object would be its own ancestor");
#if !SCN_SMALL
    if (!reserve_kin(m, child) || !reserve_kin(m, parent) || !reserve_kin(m, SCENE_OF(child)))
        return LAST_ERROR;
#endif
    G.hooks.family = scn__family_hook;
    scn__family_enter(M_ parent);
    scn__family_enter(M_ child);
    scn__family_move(M_ child, parent);
    return SCN_OK;
}

scn_result scn_obj_set_parent(scn_manager *m, scn_obj child, scn_obj parent) {
    node_ref n = scn__node_find(M_ child, KIND_OBJECT | FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    if (parent) {
        node_ref above = scn__node_find(M_ parent, KIND_OBJECT | NOT_REMOVED);
        if (!above || scn__family_join(M_ n, above)) return LAST_ERROR;
    } else {
        if (!HAS_PARENT(n)) return SCN_OK;
        scn__family_move(M_ n, SCENE_OF(n));
    }
    scn__family_spread(M_ n, NODE_SUSPEND);
    scn__family_spread(M_ n, NODE_KILLED);
    scn__family_tidy(M_ n);
    return SCN_OK;
}

scn_obj scn_obj_parent(scn_manager *m, scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT);
    return n && HAS_PARENT(n) ? HANDLE(KIN_PARENT(n)) : 0;
}
