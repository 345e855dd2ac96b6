/* The end of a manager. */
#include "manager.h"

scn_result scn_manager_destroy(scn_manager *m) {
#if SCN_SMALL
    if (!G.store.open) return SCN_OK;
#else
    if (!m) return SCN_OK;
#endif
    if (scn__frame_gate(M)) return LAST_ERROR;
    G.closing = G.changing = 1;
#if SCN_WITH_MESSAGES
    /* Like destructors, these must not end what a later one still needs. */
    G.destroying = 1;
    while (!RING_EMPTY(RING_POSTS)) scn__event_fire(M_ AT(NODE(AT(RING_POSTS), next)), 1);
    G.destroying = 0;
#endif
    G.changing = 0;
    scn__stack_drop(M_ QUEUE_WAITING);
    scn__stack_hide(M_ 0);
    scn__settle(M);
    scn__tell_play(M_ MOMENT_CLOSE, 0);
#if SCN_SMALL
    G.store.open = 0;
#else
    scn__manager_free(m);
#endif
    return SCN_OK;
}
