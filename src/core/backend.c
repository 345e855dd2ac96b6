/* Attaching a backend, and the core's calls of it. */
#include "core.h"

#ifndef __SDCC /* sm83/platform.s has the Game Boy's */
static void latch_input(MANAGER) {
    for (uint8_t port = 0; port != SCN_MAX_PORTS; ++port) {
        G.previous_buttons[port] = G.pads[port].buttons;
        scn__bytes_zero(&G.pads[port], sizeof G.pads[port]);
        BANK_MAP(G.backend_bank);
        if (HAS_BACKEND && BACKEND->read_pad) BACKEND->read_pad(BACKEND->user, port, &G.pads[port]);
    }
}

void scn__platform_moment(MANAGER_ uint8_t moment, node_ref none) {
    (void)none;
    if (moment == MOMENT_UPDATE_BEGIN) {
        latch_input(M);
    } else if (HAS_BACKEND) {
        BANK_MAP(G.backend_bank);
        void (*edge)(void *) =
            moment == MOMENT_DRAW_BEGIN ? BACKEND->begin_picture : BACKEND->end_picture;
        if (edge) edge(BACKEND->user);
    }
}
#endif

scn_result scn_backend_set(scn_manager *m, const scn_backend *backend) {
    if (scn__frame_gate(M)) return LAST_ERROR;
#if SCN_SMALL
    if (backend && !scn__struct_check(backend, sizeof *backend)) return LAST_ERROR;
    if (backend && (backend->reserved | backend->reserved_2)) return FAIL(SCN_ERR_UNSUPPORTED, "");
    G.backend = backend;
    G.backend_bank = BANK_NOW;
#else
    scn_backend copy = {0};
    if (backend && !scn__struct_read(m, &copy, sizeof copy, backend)) return LAST_ERROR;
    if (copy.reserved | copy.reserved_2)
        return FAIL(SCN_ERR_UNSUPPORTED, "the backend's reserved field is not 0");
    G.backend = copy;
#endif
    G.platform = scn__platform_moment;
    scn__tell_play(M_ MOMENT_RESTORED, 0);
    return SCN_OK;
}
