/* Changes to the stack. Each one only hides and queues, and scn__stack_step() does the rest. */
#include "stack.h"

void scn__stack_hide(MANAGER_ scn_count from) {
    for (; from < G.height; ++from) NODE(STACKED(from), flags) |= NODE_REMOVED;
    G.unsettled = 1;
    INTERRUPT_LIST();
}

void scn__stack_drop(MANAGER_ uint8_t queue) {
    while (G.first[queue]) scn__node_release(M_ scn__queue_pop(M_ queue));
}

static scn_bool hidden_code_runs(MANAGER) {
    node_link running = G.self;
    for (scn_count level = G.depth; level; running = CALL(level, self)) {
        if (running && IS_REMOVED(SCENE_OF(AT(running)))) return 1;
        --level;
    }
    return 0;
}

scn_bool scn__stack_step(MANAGER) {
    node_ref top = G.height ? STACKED(G.height - 1) : 0;
    scn_bool ends = top && IS_REMOVED(top);
    if (ends ? hidden_code_runs(M) : !G.uncovered && !G.first[QUEUE_DUE]) {
        G.unsettled |= ends; /* so that the leave of that code comes back here */
        return 0;
    }
    G.changing = 1;
    if (ends) {
        scn__scene_end(M_ top);
        G.changed = G.uncovered = 1;
    } else if (G.uncovered) {
        G.uncovered = 0;
#if SCN_WITH_MESSAGES
        if (top) scn__scene_tell(M_ top, SCN_MSG_UNCOVERED);
#endif
    } else {
        scn__scene_start(M_ scn__queue_pop(M_ QUEUE_DUE));
    }
    G.changing = 0;
    return 1;
}

void scn__stack_safe_point(MANAGER) {
    scn_count kept = 0;
    if (!G.replace) {
        while (kept < G.height && !(SCENE(STACKED(kept), state) & SCENE_LEAVING)) ++kept;
    }
    G.replace = G.leaving = 0;
    scn__queue_move(M_ QUEUE_DUE, QUEUE_WAITING);
    scn__stack_hide(M_ kept);
    scn__settle(M);
}

scn_result scn__stack_submit(MANAGER_ scn_scene handle, uint8_t how) {
    if (!handle && LAST_ERROR) return LAST_ERROR;
    node_ref scene = scn__node_find(M_ handle, KIND_SCENE);
    if (!scene) return LAST_ERROR;
    if (SCENE(scene, state) & SCENE_SUBMITTED)
        return FAIL(SCN_ERR_INVALID, "a scene can be set or pushed only once");
    if (G.changing) how &= (uint8_t)~CHANGE_NOW;
    uint8_t need = (how & CHANGE_NOW) ? FOR_CALL : FOR_LIFE;
    if (G.closing ? FAIL(SCN_ERR_ENDING, "the manager is ending") : scn__gate(M_ need)) {
        if (REFUSAL_FREES) scn__node_release(M_ scene);
        return LAST_ERROR;
    }
    SCENE(scene, state) |= SCENE_SUBMITTED;
    if (how & CHANGE_REPLACE) {
        scn__stack_drop(M_ QUEUE_WAITING);
        scn__stack_drop(M_ QUEUE_DUE);
        scn__stack_drop(M_ QUEUE_HELD);
        G.replace = !(how & CHANGE_NOW);
    }
    if (!(how & CHANGE_NOW)) {
        scn__queue_push(M_ QUEUE_WAITING, scene);
        G.leaving = 1;
        return SCN_OK;
    }
    scn__queue_push(M_ QUEUE_DUE, scene);
    scn_count kept = (how & CHANGE_REPLACE) ? 0 : G.height;
    scn__stack_hide(M_ kept);
    if (G.destroying) return SCN_OK;
    /* If it starts inside this call, a failure of its init is the caller's and not the frame's. */
    G.awaited = LINK(scene);
    G.awaited_error = SCN_OK;
    scn__settle(M);
    G.awaited = 0;
    return G.awaited_error;
}

scn_result scn_scene_set(scn_manager *m, scn_scene scene) {
    return scn__stack_submit(M_ scene, CHANGE_REPLACE | CHANGE_NOW);
}

scn_result scn_scene_set_deferred(scn_manager *m, scn_scene scene) {
    return scn__stack_submit(M_ scene, CHANGE_REPLACE);
}
