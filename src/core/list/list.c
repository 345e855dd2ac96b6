/* What both profiles do around the run of a list. */
#include "list.h"

scn_bool scn__list_pause(MANAGER_ node_ref scene) {
    scn__call_switch(M_ scene);
    if (G.unsettled) G.hooks.settle(M);
    return !IS_REMOVED(scene);
}

void scn__list_end(MANAGER_ node_ref scene, uint8_t list) {
    ASSERT(IS_RUNNING(scene, list));
    SCENE(scene, running) ^= (uint8_t)(1 << list);
    if (G.edit_count) G.hooks.apply_edits(M_ scene, list);
    INTERRUPT_LIST(); /* a list that this one ran inside must find its own end again */
}
