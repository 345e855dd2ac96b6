/* The host's hook that hears of every failure. */
#include "call.h"

#if SCN_SMALL
static struct listener listener;
static uint8_t listener_bank;
#define LISTENER listener
#else
#define LISTENER G.store.listener
#endif

/* A call is part way through failing, so whatever the hook's own calls change is put back. */
static void tell_listener(MANAGER) {
    scn_result error = G.error, frame_error = G.frame_error;
    node_link selected = G.selected;
    uint8_t locked = G.locked;
    ERROR_SAVE;
    BANK_SAVE;
#if SCN_SMALL
    static const char cause[] = "";
    if (!G.store.open) return;
#else
    uint32_t failures = G.store.failures, zero_failure = G.store.zero_failure;
#endif
    BANK_MAP(listener_bank);
    G.hooks.failure = NULL;
    G.locked = LOCKED_MID_CALL;
    LISTENER.hook(&G, LISTENER.user, error, cause);
    G.locked = locked;
    G.hooks.failure = tell_listener;
    G.selected = selected;
    G.frame_error = frame_error;
    ERROR_RESTORE(error);
#if !SCN_SMALL
    G.store.failures = failures;
    G.store.zero_failure = zero_failure;
#endif
    BANK_RESTORE;
}

scn_result scn_error_hook_set(scn_manager *m, scn_error_hook hook, void *user) {
    if (scn__gate(M_ FOR_CHANGE)) return LAST_ERROR;
    LISTENER.hook = hook;
    LISTENER.user = user;
    G.hooks.failure = NULL;
    if (hook) G.hooks.failure = tell_listener;
#if SCN_SMALL
    listener_bank = BANK_NOW;
#endif
    return SCN_OK;
}
