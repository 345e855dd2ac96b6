/* The inner loop of a list. */
#include "../core.h"

node_ref scn_list_dispatch(uint8_t list, node_ref n) {
    const struct list_columns *l = &scn_nodes.lists[list];
    for (;; n = l->next[n]) {
        if (NODE(n, skip) & scn_run_mask) {
            if (n < FIRST_OBJECT || scn_run_mask == 0xFF) return n;
            continue;
        }
        G.self = n;
        BANK_MAP(NODE(n, bank));
        l->callback[n](THE_MANAGER, DATA(n));
    }
}
