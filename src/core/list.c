/* What both profiles do around the run of a list. */
#include "core.h"

scn_bool scn_list_pause(MANAGER_ node_ref scene) {
    scn_call_switch(M_ scene);
    if (G.unsettled) scn_settle(M);
    return !IS_REMOVED(scene);
}

void scn_list_end(MANAGER_ node_ref scene, uint8_t list) {
    SCENE(scene, running) ^= (uint8_t)(1 << list);
    if (G.edit_count) G.apply_edits(M_ scene, list);
    INTERRUPT_LIST(); /* a list that this one ran inside must find its own end again */
}
