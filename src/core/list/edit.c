/* Changes to lists, some of which wait for a running list to end. */
#include "list.h"

#define EDIT_CONNECT 0
#define EDIT_DISCONNECT 1
#define EDIT_ADD_DRAW 2
#define EDIT_SORT 3

#if SCN_SMALL
#define MAX_EDITS 8
static struct list_edit waiting_edits[MAX_EDITS];
#define EDITS waiting_edits
#else
#define EDITS G.store.edits
#endif

scn_result scn__list_check(MANAGER_ uint8_t list, scn_id category) {
    if (list >= SCN_LIST_COUNT) return FAIL(SCN_ERR_INVALID, "there is no list %u", (unsigned)list);
    if (list >= LIST_COUNT) return FAIL(SCN_ERR_UNSUPPORTED, "that list is not built in");
    if (category > SCN_MAX_CATEGORY) return FAIL(SCN_ERR_INVALID, "a category is 254 at most");
    return SCN_OK;
}

static scn_result apply_edit(MANAGER_ const struct list_edit *edit) {
    if (edit->action == EDIT_SORT) return scn__list_sort_now(M_ edit);
    node_ref n = scn__node_lookup(M_ edit->of.obj);
    if (!n || IS_REMOVED(n)) return SCN_OK;
    uint8_t off = SKIP_OFF(edit->list);
#if !SCN_SMALL
    if (edit->action == EDIT_ADD_DRAW && !(NODE(n, skip) & off))
        return scn__list_join_more(m, n, edit->category) ? SCN_OK : LAST_ERROR;
#endif
    if (edit->action == EDIT_DISCONNECT) {
        NODE(n, skip) |= off;
    } else {
        if (!scn__list_move(M_ n, edit->list, edit->category)) return LAST_ERROR;
        NODE(n, skip) &= (uint8_t)~off;
    }
    LIST_REFRESH(n);
    return SCN_OK;
}

void scn__apply_edits_hook(MANAGER_ node_ref scene, uint8_t list) {
    scn_count kept = FIRST_EDIT(scene, list);
    for (scn_count i = kept; i != G.edit_count; ++i) {
        const struct list_edit *edit = &EDITS[i];
        if (edit->scene != LINK(scene) || edit->list != list) {
            if (kept != i) scn__bytes_copy(&EDITS[kept], edit, sizeof *edit);
            ++kept;
        } else if (!IS_REMOVED(scene) && apply_edit(M_ edit)) {
            FAIL_FRAME();
        }
    }
    G.edit_count = kept;
}

static scn_result submit_edit(MANAGER_ const struct list_edit *edit) {
    if (!IS_RUNNING(AT(edit->scene), edit->list)) return apply_edit(M_ edit);
#if SCN_SMALL
    if (G.edit_count == MAX_EDITS) return FAIL(SCN_ERR_FULL, "");
#else
    if (G.edit_count == G.store.edit_capacity) {
        void *grown = scn__heap_grow(m, G.store.edits, &G.store.edit_capacity, G.edit_count + 1,
                                     sizeof *edit);
        if (!grown) return LAST_ERROR;
        G.store.edits = grown;
    }
#endif
    scn__bytes_copy(&EDITS[G.edit_count++], edit, sizeof *edit);
    scn__list_attach_edits(M);
    return SCN_OK;
}

static scn_result edit_object(MANAGER_ scn_obj obj, uint8_t action, uint8_t list, scn_id category) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE | NOT_REMOVED);
    if (!n || scn__list_check(M_ list, category)) return LAST_ERROR;
    if (IN_RUNS(n, list))
        return FAIL(SCN_ERR_KIND, "list %u runs the objects of this packed type together",
                    (unsigned)list);
    if (!scn__list_has(M_ n, list)) {
        if (action == EDIT_DISCONNECT) return SCN_OK;
        return FAIL(SCN_ERR_INVALID, "the type has no callback for list %u", (unsigned)list);
    }
    struct list_edit edit[1];
    scn__bytes_zero(edit, sizeof edit);
    edit->of.obj = obj;
    edit->scene = NODE(n, scene);
    edit->action = action;
    edit->list = list;
    edit->category = (uint8_t)category;
    if (action != EDIT_DISCONNECT) return submit_edit(M_ edit);
    /* It acts now, and must also undo any connect that is waiting. */
    if (G.edit_count && submit_edit(M_ edit)) return LAST_ERROR;
    return apply_edit(M_ edit);
}

scn_result scn_list_connect(scn_manager *m, scn_obj obj, uint8_t list, scn_id category) {
    return edit_object(M_ obj, EDIT_CONNECT, list, category);
}

scn_result scn_list_disconnect(scn_manager *m, scn_obj obj, uint8_t list) {
    return edit_object(M_ obj, EDIT_DISCONNECT, list, 0);
}

scn_result scn__list_submit_sort(MANAGER_ struct list_edit *sort, uint8_t list, scn_id category) {
    node_ref scene = scn__scene_find(M_ FOR_CALL);
    if (!scene || scn__list_check(M_ list, category)) return LAST_ERROR;
    if (!sort->before && !sort->of.key) return FAIL(SCN_ERR_INVALID, "the sort's function is NULL");
    sort->scene = LINK(scene);
    sort->action = EDIT_SORT;
    sort->list = list;
    sort->category = (uint8_t)category;
    return submit_edit(M_ sort);
}

scn_result scn_list_sort(scn_manager *m, uint8_t list, scn_id category, scn_list_before before,
                         void *user) {
    struct list_edit sort[1];
    scn__bytes_zero(sort, sizeof sort);
    sort->before = before;
    sort->user = user;
    sort->bank = CALLER_BANK;
    return scn__list_submit_sort(M_ sort, list, category);
}

#if !SCN_SMALL
scn_result scn_list_add_draw(scn_manager *m, scn_obj obj, scn_id category) {
    return edit_object(m, obj, EDIT_ADD_DRAW, SCN_LIST_DRAW, category);
}

scn_id scn_list_category(scn_manager *m, uint8_t list) {
    node_ref scene = scn__scene_find(m, 0);
    if (!scene || scn__list_check(m, list, 0) || !IS_RUNNING(scene, list)) return SCN_NO_ID;
    return SCENE(scene, lists)[list].running;
}
#endif
