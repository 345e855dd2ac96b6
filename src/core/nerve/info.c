/* Looking at the current nerve. */
#include "nerve.h"

static scn_id current_index(MANAGER_ node_ref n) {
    if ((EXTRA(n, nerve_state) & NERVE_BEGUN) || !EXTRA(n, next_nerve)) return EXTRA(n, nerve);
    return EXTRA(n, next_nerve) - 1;
}

/* Leaves the owner's bank mapped. */
static const scn_nerve *map_nerve(MANAGER_ scn_handle owner) {
    node_ref n = scn__nerve_owner(M_ owner, 0);
    if (!n) return NULL;
    BANK_MAP_TYPE(NODE(n, type));
    return HEAD(NODE(n, type))->nerves + current_index(M_ n);
}

scn_id scn_nerve_current(scn_manager *m, scn_handle owner) {
    node_ref n = scn__nerve_owner(M_ owner, 0);
    return n ? current_index(M_ n) : SCN_NO_ID;
}

const char *scn_nerve_name(scn_manager *m, scn_handle owner) {
    BANK_SAVE;
    const scn_nerve *nerve = map_nerve(M_ owner);
    const char *name = nerve ? scn__name_return(nerve->name) : NULL;
    BANK_RESTORE;
    return name;
}

void *scn_nerve_user(scn_manager *m, scn_handle owner) {
    BANK_SAVE;
    const scn_nerve *nerve = map_nerve(M_ owner);
    void *user = nerve ? nerve->user : NULL;
    BANK_RESTORE;
    return user;
}
