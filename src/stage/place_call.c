/* The part of placement that maps banks, and so lies in a Game Boy's bank 0. */
#include "place.h"

SIDE_PATH static scn_result place_leave_failed(MANAGER_ scn_result result) {
    ERROR_SAVE;
    scn__call_leave(M);
    return ERROR_RESTORE(result);
}

scn_result scn_table_place(scn_manager *m, const scn_table *table, scn_placement *placement) {
    node_ref scene = scn__scene_find(M_ FOR_CALL | NOT_REMOVED);
    if (!scene) return LAST_ERROR;
    /* As the scene's code, so that its data, where the placement may lie, outlasts any init. */
    scn__call_enter(M_ scene);
    scn_result result = scn__place_rows(M_ table, placement);
    if (result < 0) return place_leave_failed(M_ result);
    scn__call_leave(M);
    return result;
}

scn_result scn__place_ask(MANAGER_ const scn_placement *placement, const scn_row *row,
                          const char *name) {
    BANK_SAVE;
    BANK_MAP(CALL((uint8_t)(G.depth - 1), bank));
    scn_result result = placement->on_unknown(&G, placement->user, row, name);
    scn__call_switch(M_ AT(G.self)); /* which ends its selection */
    BANK_RESTORE;
    return result;
}
