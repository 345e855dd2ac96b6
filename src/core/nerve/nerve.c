/* Ticking nerves. */
#include "nerve.h"

static const scn_nerve *current_nerve(MANAGER_ node_ref n) {
    ASSERT(EXTRA(n, nerve) < NERVE_COUNT(NODE(n, type)));
    return HEAD(NODE(n, type))->nerves + EXTRA(n, nerve);
}

static scn_bool is_gone(MANAGER_ node_ref n) {
    return (NODE(n, flags) & (NODE_REMOVED | NODE_KILLED)) || IS_REMOVED(SCENE_OF(n));
}

void scn__nerve_exit(MANAGER_ node_ref n) {
    if (!(EXTRA(n, nerve_state) & NERVE_ENTERED)) return;
    EXTRA(n, nerve_state) ^= NERVE_ENTERED;
    scn__call_run(M_ current_nerve(M_ n)->exit);
}

scn_bool scn__nerve_change(MANAGER_ node_ref n) {
    scn__nerve_exit(M_ n);
    if (is_gone(M_ n)) return 0;
    if (EXTRA(n, next_nerve)) EXTRA(n, nerve) = EXTRA(n, next_nerve) - 1;
    EXTRA(n, next_nerve) = 0;
    EXTRA(n, nerve_step) = 0;
    EXTRA(n, nerve_state) |= NERVE_ENTERED | NERVE_BEGUN;
    OBSERVE(IS_SCENE(n) ? SCN_EVENT_SCENE_NERVE : SCN_EVENT_OBJ_NERVE, n);
    scn__call_run(M_ current_nerve(M_ n)->enter);
    return !is_gone(M_ n);
}

#ifndef __SDCC /* sm83/nerve.s has the Game Boy's */
void scn__nerve_tick(MANAGER_ node_ref n) {
    ASSERT(G.self == LINK(n) && !(EXTRA(n, nerve_state) & NERVE_TICKING));
    uint8_t state = EXTRA(n, nerve_state) |= NERVE_TICKING;
    if (((state & NERVE_ENTERED) && !EXTRA(n, next_nerve)) || scn__nerve_change(M_ n)) {
        scn__call_run(M_ current_nerve(M_ n)->execute);
        if (!++EXTRA(n, nerve_step)) --EXTRA(n, nerve_step);
    }
    EXTRA(n, nerve_state) ^= NERVE_TICKING;
}

void scn__nerve_move(scn_manager *m, void *data) {
    node_ref n = AT(G.self);
    scn__nerve_tick(M_ n);
    scn_callback movement = OBJ_FIELD(NODE(n, type), movement);
    if (movement && !is_gone(M_ n)) movement(m, data);
}
#endif

node_ref scn__nerve_owner(MANAGER_ scn_handle owner, uint8_t need) {
    node_ref n = scn__node_find(M_ owner, KIND_OWNER | need);
    if (!n || NERVE_COUNT(NODE(n, type))) return n;
    FAIL(SCN_ERR_NOT_FOUND, "\"%s\" has no nerves", scn__name_return(HEAD(NODE(n, type))->name));
    return 0;
}

scn_result scn_nerve_set(scn_manager *m, scn_handle owner, scn_id nerve) {
    node_ref n = scn__nerve_owner(M_ owner, FOR_CHANGE);
    if (!n || (nerve == SCN_NO_ID && LAST_ERROR)) return LAST_ERROR;
    if (nerve >= NERVE_COUNT(NODE(n, type))) {
        return FAIL(SCN_ERR_NOT_FOUND, "\"%s\" has no nerve %u",
                    scn__name_return(HEAD(NODE(n, type))->name), (unsigned)nerve);
    }
    EXTRA(n, next_nerve) = nerve + 1;
    return SCN_OK;
}

scn_bool scn_nerve_is(scn_manager *m, scn_handle owner, scn_id nerve) {
    node_ref n = scn__nerve_owner(M_ owner, 0);
    if (!n) return 0;
    return nerve == (EXTRA(n, next_nerve) ? (scn_id)(EXTRA(n, next_nerve) - 1) : EXTRA(n, nerve));
}

scn_frames scn_nerve_step(scn_manager *m, scn_handle owner) {
    node_ref n = scn__nerve_owner(M_ owner, 0);
    return n ? EXTRA(n, nerve_step) : 0;
}
