/* Attaching a backend, and the core's calls of it. */
#include "core.h"

static void latch_input(MANAGER) {
    for (uint8_t port = 0; port != SCN_MAX_PORTS; ++port) {
        G.previous_buttons[PORT(port)] = G.pads[PORT(port)].buttons;
        /* A loop over bytes would cost a Game Boy 250 cycles more. */
#define PAD G.pads[PORT(port)]
        PAD.buttons = PAD.connected = 0;
        PAD.axes[0] = PAD.axes[1] = PAD.axes[2] = PAD.axes[3] = PAD.axes[4] = PAD.axes[5] = 0;
        BANK_MAP(G.backend_bank);
        if (HAS_BACKEND && BACKEND->read_pad) BACKEND->read_pad(BACKEND->user, port, &PAD);
#undef PAD
    }
}

static void call_platform(MANAGER_ uint8_t moment, node_ref none) {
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

scn_result scn_backend_set(scn_manager *m, const scn_backend *backend) {
    if (scn_frame_gate(M)) return LAST_ERROR;
#if SCN_SMALL
    if (backend && !scn_struct_check(backend, sizeof *backend)) return LAST_ERROR;
    if (backend && (backend->reserved | backend->reserved_2)) return FAIL(SCN_ERR_UNSUPPORTED, "");
    G.backend = backend;
    G.backend_bank = BANK_NOW;
#else
    scn_backend copy = {0};
    if (backend && !scn_struct_read(m, &copy, sizeof copy, backend)) return LAST_ERROR;
    if (copy.reserved | copy.reserved_2)
        return FAIL(SCN_ERR_UNSUPPORTED, "the backend's reserved field is not 0");
    G.backend = copy;
#endif
    G.platform = call_platform;
    scn_tell_play(M_ MOMENT_RESTORED, 0);
    return SCN_OK;
}
