/* Who is running. */
#include "call.h"

void scn__call_enter(MANAGER_ node_ref n) {
    ASSERT(G.depth < G.max_depth + SPARE_CALLS);
    ASSERT(!n || (NODE(n, flags) & NODE_USED));
    scn_count level = G.depth++;
    CALL(level, self) = G.self;
    CALL(level, selected) = G.selected;
#if SCN_SMALL
    CALL(level, bank) = BANK_NOW;
#endif
    scn__call_switch(M_ n);
}

void scn__call_switch(MANAGER_ node_ref n) {
    G.selected = 0;
    G.self = n ? LINK(n) : 0;
    BANK_MAP(NODE(n, bank));
}

void scn__call_leave(MANAGER) {
    ASSERT(G.depth > 0);
    ASSERT(!G.self || (NODE(AT(G.self), flags) & NODE_USED));
    scn_count level = --G.depth;
    G.self = CALL(level, self);
    G.selected = CALL(level, selected);
    BANK_MAP(CALL(level, bank));
    if (G.unsettled) G.hooks.settle(M);
}

void scn__call_run(MANAGER_ scn_callback callback) {
    if (!callback) return;
    callback(&G, DATA(AT(G.self)));
    scn__call_switch(M_ AT(G.self));
}

#if !SCN_SMALL
scn_bool scn__call_in_run(scn_manager *m, node_ref n) {
    for (const struct run *run = &G.store.run; run; run = run->outer) {
        if (n->index - run->first < run->count) return 1;
    }
    return 0;
}
#endif

scn_bool scn__call_running(MANAGER_ node_ref n) {
#if !SCN_SMALL
    if ((n->flags & NODE_PACKED) && scn__call_in_run(m, n)) return 1;
#endif
    for (scn_count level = G.depth; level;) {
        if (CALL(--level, self) == LINK(n)) return 1;
    }
    return G.self == LINK(n);
}

void scn__call_script(MANAGER_ uint8_t offset) {
    node_ref scene = AT(G.self);
    const void *field = (const char *)HEAD(NODE(scene, type)) + offset;
    if (!IS_REMOVED(scene)) scn__call_run(M_ * (const scn_callback *)field);
}
