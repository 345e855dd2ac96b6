/* Attaching a backend, and the core's calls of it. */
#include "frame.h"

#ifndef __SDCC /* sm83/platform.s has the Game Boy's */
static void latch_input(MANAGER) {
    for (uint8_t port = 0; port != SCN_MAX_PORTS; ++port) {
        G.previous_buttons[port] = G.pads[port].buttons;
        scn__bytes_zero(&G.pads[port], sizeof G.pads[port]);
        BANK_MAP(G.store.backend_bank);
        if (HAS_BACKEND && BACKEND_FIELD(read_pad))
            BACKEND_FIELD(read_pad)(BACKEND_FIELD(user), port, &G.pads[port]);
    }
}

void scn__platform_hook(MANAGER_ uint8_t moment, node_ref none) {
    (void)none;
    if (moment == MOMENT_UPDATE_BEGIN) {
        latch_input(M);
    } else if (HAS_BACKEND) {
        BANK_MAP(G.store.backend_bank);
        void (*edge)(void *) =
            moment == MOMENT_DRAW_BEGIN ? BACKEND_FIELD(begin_picture) : BACKEND_FIELD(end_picture);
        if (edge) edge(BACKEND_FIELD(user));
    }
}
#endif

scn_result scn_backend_set(scn_manager *m, const scn_backend *backend) {
    if (scn__frame_gate(M)) return LAST_ERROR;
#if SCN_SMALL
    if (backend && !ACCEPT_STRUCT(scn_backend, backend)) return LAST_ERROR;
    if (backend && (backend->reserved | backend->reserved_2)) return FAIL(SCN_ERR_UNSUPPORTED, "");
    G.store.backend = backend;
    G.store.backend_bank = BANK_NOW;
#else
    scn_backend copy = {0};
    if (backend && !READ_STRUCT(scn_backend, &copy, backend, 0)) return LAST_ERROR;
    if (copy.reserved | copy.reserved_2)
        return FAIL(SCN_ERR_UNSUPPORTED, "the backend's reserved field is not 0");
    G.store.backend = copy;
#endif
    G.hooks.platform = scn__platform_hook;
    scn__tell_play(M_ MOMENT_RESTORED, 0);
    return SCN_OK;
}
