/* The parts of an object's end that a Game Boy runs in C too. */
#include "object.h"

SIDE_PATH void scn__node_announce_end(MANAGER_ node_ref n) {
#if SCN_WITH_MESSAGES
    if (EXTRA_EXISTS(n) && EXTRA(n, events)) G.hooks.drop_events(M_ n);
#endif
    OBSERVE(IS_SCENE(n) ? SCN_EVENT_SCENE_END : SCN_EVENT_OBJ_END, n);
    if (G.hooks.play && !IS_SCENE(n)) {
        G.hooks.play(M_ MOMENT_OBJECT_END, n);
        scn__call_switch(M_ n);
    }
#if SCN_WITH_NERVES
    if (EXTRA_EXISTS(n) && EXTRA(n, nerve_state)) scn__nerve_exit(M_ n);
#endif
}

/* Destructors that spawn and remove could feed this loop for ever. Once they have used up more than
 * the manager can hold, what they end in this frame waits for a safe point. */
void scn__settle_objects(MANAGER) {
    if (!G.first[QUEUE_DOOMED]) return;
    if (G.overfed_frame != G.frame) G.overfed = 0;
    scn_count budget = G.overfed ? 1 : OBJECT_LIMIT;
    for (node_ref n; (n = scn__queue_pop(M_ QUEUE_DOOMED)) != 0;) {
#if !SCN_SMALL /* Apart, or each leave inside a run would sift all that the run has removed. */
        if (scn__call_in_run(m, n)) {
            scn__queue_push(m, QUEUE_IN_RUN, n);
            continue;
        }
#endif
        if (scn__call_running(M_ n)) {
            scn__queue_push(M_ QUEUE_SIFTED, n);
            G.unsettled = 1;
        } else if (IS_SUBSYSTEM(NODE(n, type)) ||
                   budget) { /* Only a failed init dooms the first. */
            if (budget) --budget;
            scn__obj_destroy(M_ n);
        } else {
            scn__queue_push(M_ QUEUE_DEFERRED, n);
            G.overfed = 1;
            G.overfed_frame = G.frame;
        }
    }
    scn__queue_move(M_ QUEUE_DOOMED, QUEUE_SIFTED);
}
