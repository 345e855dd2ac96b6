/* Who is running, and the ending of what had to wait for its code to return. */
#include "core.h"

void scn_call_enter(MANAGER_ node_ref n) {
    scn_count level = G.depth++;
    CALL(level, self) = G.self;
    CALL(level, selected) = G.selected;
#if SCN_SMALL
    CALL(level, bank) = BANK_NOW;
#endif
    scn_call_switch(M_ n);
}

void scn_call_switch(MANAGER_ node_ref n) {
    G.selected = 0;
    G.self = n ? LINK(n) : 0;
    BANK_MAP(NODE(n, bank));
}

void scn_call_leave(MANAGER) {
    scn_count level = --G.depth;
    G.self = CALL(level, self);
    G.selected = CALL(level, selected);
    BANK_MAP(CALL(level, bank));
    if (G.unsettled) scn_settle(M);
}

void scn_call_run(MANAGER_ scn_callback callback) {
    if (!callback) return;
    callback(THE_MANAGER, DATA(AT(G.self)));
    scn_call_switch(M_ AT(G.self));
}

scn_bool scn_call_running(MANAGER_ node_ref n) {
    for (scn_count level = G.depth; level;) {
        if (CALL(--level, self) == LINK(n)) return 1;
    }
    return G.self == LINK(n);
}

void scn_node_end(MANAGER_ node_ref n) {
    G.destroying = 1;
    NODE(n, flags) |= NODE_REMOVED;
    scn_call_enter(M_ n);
#if SCN_WITH_MESSAGES
    if (EXTRA_EXISTS(n) && EXTRA(n, events)) scn_events_drop(M_ n);
#endif
    OBSERVE(KIND(n) == KIND_SCENE ? SCN_EVENT_SCENE_END : SCN_EVENT_OBJ_END, n);
    if (G.play && KIND(n) != KIND_SCENE) {
        G.play(M_ MOMENT_OBJECT_END, n);
        scn_call_switch(M_ n);
    }
#if SCN_WITH_NERVES
    if (EXTRA_EXISTS(n) && EXTRA(n, nerve_state)) scn_nerve_exit(M_ n);
#endif
    if (NODE(n, flags) & NODE_READY) scn_call_run(M_ HEAD(NODE(n, type))->destroy);
    scn_call_leave(M);
    G.destroying = 0;
}

void scn_settle_objects(MANAGER) {
    if (!G.first[QUEUE_DOOMED]) return;
    for (node_ref n; (n = scn_queue_pop(M_ QUEUE_DOOMED)) != 0;) {
        if (scn_call_running(M_ n)) {
            scn_queue_push(M_ QUEUE_HELD_BACK, n);
            G.unsettled = 1;
        } else {
            scn_obj_destroy(M_ n);
        }
    }
    scn_queue_move(M_ QUEUE_DOOMED, QUEUE_HELD_BACK);
}

/* A loop, and never inside a destroy: however long a chain of removals is, it takes no stack. */
void scn_settle(MANAGER) {
    if (G.destroying) return;
    do {
        G.unsettled = 0;
        scn_settle_objects(M);
    } while (!G.changing && scn_stack_step(M));
}
