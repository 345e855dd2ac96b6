/* The ending of what had to wait for its code to return. */
#include "core.h"

SIDE_PATH void scn__node_announce_end(MANAGER_ node_ref n) {
#if SCN_WITH_MESSAGES
    if (EXTRA_EXISTS(n) && EXTRA(n, events)) G.drop_events(M_ n);
#endif
    OBSERVE(IS_SCENE(n) ? SCN_EVENT_SCENE_END : SCN_EVENT_OBJ_END, n);
    if (G.play && !IS_SCENE(n)) {
        G.play(M_ MOMENT_OBJECT_END, n);
        scn__call_switch(M_ n);
    }
#if SCN_WITH_NERVES
    if (EXTRA_EXISTS(n) && EXTRA(n, nerve_state)) scn__nerve_exit(M_ n);
#endif
}

void scn__tell_play(MANAGER_ uint8_t moment, node_ref n) {
    if (!G.play) return;
    BANK_SAVE;
    G.play(M_ moment, n);
    BANK_RESTORE;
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

/* A loop, and never inside a destroy: however long a chain of removals is, it takes no stack. */
SIDE_PATH void scn__settle(MANAGER) {
    if (G.destroying) return;
    do {
        G.unsettled = 0;
        scn__settle_objects(M);
    } while (!G.changing && scn__stack_step(M));
}
