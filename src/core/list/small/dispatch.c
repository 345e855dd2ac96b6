/* Running a whole list. Whatever a callback does that the loop must react to fills scn__run_mask,
 * so the test that passes over a hidden object also serves as that check, and as the loop's end. */
#include "../list.h"

void scn__list_call(uint8_t list, node_ref n) { scn__nodes.callbacks[list][n](&G, DATA(n)); }

/* Returns the scene, or the object that an interruption left to run next. */
static node_ref dispatch(uint8_t list, node_ref n) {
    for (;; n = scn__nodes.lists[list].next[n]) {
        if (!(NODE(n, skip) & scn__run_mask)) {
            G.self = n;
            BANK_MAP(NODE(n, bank));
            scn__list_call(list, n);
        } else if (IS_SCENE(n) || scn__run_mask == 0xFF) {
            return n;
        }
    }
}

void scn__list_run_all(uint8_t list) {
    node_ref scene = G.self;
    if (scn__nodes.lists[list].next[scene] == scene || (SCENE(scene, manual) >> list & 1)) return;
    LIST_BEGIN(scene, list);
    node_link *resume = &G.store.list_next[list][scene];
    *resume = scn__nodes.lists[list].next[scene];
    uint8_t begun = SCN_NO_ID;
    while (*resume != scene && !IS_REMOVED(scene)) {
        if (SCENE(scene, hooked)) {
            G.store.walk_with_hooks(list, begun);
            break;
        }
        scn__run_mask = scn__list_mask(scene, list);
        *resume = dispatch(list, *resume);
        begun = scn__nodes.lists[list].category[G.self];
        scn__list_pause(scene);
    }
    scn__list_end(scene, list);
}
