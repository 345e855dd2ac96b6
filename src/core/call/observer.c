#include "call.h"

scn_result scn_observer_set(scn_manager *m, scn_observer observer, void *user) {
    if (scn__gate(M_ FOR_CHANGE)) return LAST_ERROR;
    G.observer = observer;
    G.observer_user = user;
#if SCN_SMALL
    G.store.observer_bank = BANK_NOW;
#endif
    return SCN_OK;
}

#ifndef __SDCC /* sm83/observer.s has the Game Boy's */
SIDE_PATH void scn__observe(MANAGER_ uint8_t event, node_ref subject) {
    node_link selected = G.selected;
    BANK_SAVE;
    BANK_MAP(G.store.observer_bank);
    G.locked = 1;
    G.observer(&G, G.observer_user, event, subject ? HANDLE(subject) : 0);
    G.locked = 0;
    G.selected = selected;
    BANK_RESTORE;
}
#endif
