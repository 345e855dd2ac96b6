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

void scn__settle_objects(MANAGER) {
    if (!G.first[QUEUE_DOOMED]) return;
    for (node_ref n; (n = scn__queue_pop(M_ QUEUE_DOOMED)) != 0;) {
        if (scn__call_running(M_ n)) {
            scn__queue_push(M_ QUEUE_HELD_BACK, n);
            G.unsettled = 1;
        } else {
            scn__obj_destroy(M_ n);
        }
    }
    scn__queue_move(M_ QUEUE_DOOMED, QUEUE_HELD_BACK);
}
