/* Runs of one element. Each object joins the list with a callback that starts such a run. */
#include "../packed.h"

static scn_packed_callback packed_callback(node_ref n, uint8_t list) {
    type_ref type = NODE(n, type);
    if (list == SCN_LIST_DRAW) return OBJ_FIELD(type, packed_draw);
#if SCN_WITH_ANIM_LISTS
    if (list == SCN_LIST_CALC_ANIM) return OBJ_FIELD(type, packed_calc_anim);
    if (list == SCN_LIST_CALC_VIEW) return OBJ_FIELD(type, packed_calc_view_and_entry);
#endif
    return OBJ_FIELD(type, packed_movement);
}

/* The object stays entered below its scene, so a removal waits until the run is over. */
static void run_one(uint8_t list, void *data) {
    node_ref n = G.self, outer = scn__run_node;
    scn_packed_callback callback = packed_callback(n, list);
    scn__run_node = n;
    scn__call_enter(SCENE_OF(n));
    BANK_MAP(NODE(n, bank));
    callback(&G, data, 1);
    scn__run_node = outer;
    scn__call_leave();
}

static void run_movement(scn_manager *m, void *data) { run_one(SCN_LIST_MOVEMENT, data); }
static void run_draw(scn_manager *m, void *data) { run_one(SCN_LIST_DRAW, data); }
#if SCN_WITH_ANIM_LISTS
static void run_calc_anim(scn_manager *m, void *data) { run_one(SCN_LIST_CALC_ANIM, data); }
static void run_calc_view(scn_manager *m, void *data) { run_one(SCN_LIST_CALC_VIEW, data); }
static const scn_callback starters[] = {run_movement, run_draw, run_calc_anim, run_calc_view};
#else
static const scn_callback starters[] = {run_movement, run_draw};
#endif

static scn_bool is_in_runs(node_ref n, uint8_t list) {
    BANK_SAVE;
    BANK_MAP(NODE(n, bank));
    scn_packed_callback callback = packed_callback(n, list);
    BANK_RESTORE;
    return callback != NULL;
}

static void set_callback(node_ref n, uint8_t list) {
#ifdef __SDCC
    uint16_t address = (uint16_t)starters[list];
    if (list & 1) {
        scn__nodes.odd_callbacks[(uint8_t)(LIST_COUNT - list)][n] = (uint8_t)address;
        scn__nodes.odd_callbacks[(uint8_t)(LIST_COUNT - 1 - list)][n] = (uint8_t)(address >> 8);
    } else {
        scn__nodes.even_callbacks[list][n] = (uint8_t)address;
        scn__nodes.even_callbacks[(uint8_t)(list + 1)][n] = (uint8_t)(address >> 8);
    }
#else
    scn__nodes.callbacks[list][n] = starters[list];
#endif
}

static void join_runs(node_ref n, uint8_t list) {
    struct list_columns *l = &scn__nodes.lists[list];
    uint8_t category = l->category[n] = OBJ_FIELD(NODE(n, type), category)[list];
    node_ref scene = SCENE_OF(n), after = scene;
    for (node_ref next; (next = l->next[after]) != scene && l->category[next] <= category;) {
        if (l->category[next] == category &&
            (NODE(next, type) > NODE(n, type) || !is_in_runs(next, list)))
            break;
        after = next;
    }
    set_callback(n, list);
    scn__list_link(list, n, after);
}

/* There is one such hook, so this one does the placement's job too. */
static scn_bool adopt_packed(node_ref n) {
    for (uint8_t list = 0; list != LIST_COUNT; ++list) {
        if (packed_callback(n, list)) join_runs(n, list);
    }
    return scn__adopt_if_placed(n);
}

void scn__packed_attach(void) {
    G.hooks.adopt = adopt_packed;
    scn__list_in_runs = is_in_runs;
}
