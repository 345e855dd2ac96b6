/* The parts of a list's change that a Game Boy needs in bank 0. */
#include "list.h"

#if SCN_SMALL
scn_bool (*scn__list_in_runs)(node_ref n, uint8_t list);
#endif

void scn__list_attach_edits(MANAGER) { G.hooks.apply_edits = scn__apply_edits_hook; }

/* A comparator can change nothing, so this leave finds nothing new to settle. */
scn_result scn__list_sort_now(MANAGER_ const struct list_edit *sort) {
    ASSERT(!IS_RUNNING(AT(sort->scene), sort->list));
    scn__call_enter(M_ AT(sort->scene));
    G.locked = 1;
    scn_result result = scn__list_order(M_ sort);
    G.locked = 0;
    scn__call_leave(M);
    return result;
}
