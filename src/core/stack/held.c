/* A set that waits until a module releases it. */
#include "stack.h"

scn_bool scn__stack_would_take(MANAGER_ scn_scene scene) {
    node_ref n = NO_MANAGER ? 0 : scn__node_lookup(M_ scene);
    return n && IS_SCENE(n) && !(SCENE(n, state) & SCENE_SUBMITTED) && !G.closing && !IS_LOADING;
}

void scn__stack_refuse(MANAGER_ scn_scene scene) {
    if (REFUSAL_FREES) scn__node_release(M_ scn__node_lookup(M_ scene));
}

/* The scenes on the stack must last until the release. Only an overlay that was popped, with
 * nothing to take its place, still leaves. */
static void cancel_deferred_changes(MANAGER) {
    for (scn_count index = 0; index != G.height; ++index) {
        if (!index || G.first[QUEUE_WAITING])
            SCENE(STACKED(index), state) &= (uint8_t)~SCENE_LEAVING;
    }
    scn__stack_drop(M_ QUEUE_WAITING);
    G.replace = 0;
}

void scn__stack_hold(MANAGER_ scn_scene scene) {
    node_ref n = scn__node_lookup(M_ scene);
    scn__stack_drop(M_ QUEUE_HELD);
    cancel_deferred_changes(M);
    SCENE(n, state) |= SCENE_SUBMITTED;
    if (G.height && IS_REMOVED(STACKED(0))) SCENE(n, state) |= SCENE_OUTLASTS;
    scn__queue_push(M_ QUEUE_HELD, n);
}

void scn__stack_release(MANAGER) {
    node_ref n = scn__queue_pop(M_ QUEUE_HELD);
    if (!n) return;
    SCENE(n, state) = 0;
    scn__stack_submit(M_ HANDLE(n), CHANGE_REPLACE);
}

scn_bool scn__stack_holds_past_bottom(MANAGER) {
    node_ref n = FOLLOW(G.first[QUEUE_HELD]);
    if (n && (SCENE(n, state) & SCENE_OUTLASTS)) {
        SCENE(n, state) ^= SCENE_OUTLASTS;
        return 1;
    }
    scn__stack_drop(M_ QUEUE_HELD);
    return 0;
}
