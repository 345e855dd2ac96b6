/* The main loop, for games that have none of their own. */
#include "frame.h"

static scn_bool has_scene(MANAGER) {
    return G.height || G.first[QUEUE_WAITING] || G.first[QUEUE_HELD];
}

static scn_bool wait_for_frame(MANAGER) {
    if (!HAS_BACKEND) return 1;
    BANK_MAP(G.store.backend_bank);
    return !BACKEND_FIELD(wait_frame) || BACKEND_FIELD(wait_frame)(BACKEND_FIELD(user));
}

/* A Game Boy's display is its clock, and 32-bit division would not fit its frame. */
#ifdef __SDCC
#define catch_up(then) scn_update(m)
#else
static scn_bool read_clock(MANAGER_ uint32_t *now) {
    BANK_MAP(G.store.backend_bank);
    if (!HAS_BACKEND || !BACKEND_FIELD(read_clock)) return 0;
    *now = BACKEND_FIELD(read_clock)(BACKEND_FIELD(user));
    return 1;
}

static scn_result run_due_updates(scn_manager *m, uint32_t *then) {
    uint32_t before = *then;
    return read_clock(M_ then) ? scn_advance(m, *then - before) : scn_update(m);
}
#define catch_up(then) run_due_updates(m, then)
#endif

scn_result scn_run(scn_manager *m) {
    if (scn__frame_gate(M)) return LAST_ERROR;
    if (!has_scene(M)) return FAIL(SCN_ERR_NO_SCENE, "scn_run needs a scene: set one first");
    BANK_SAVE;
#ifndef __SDCC
    uint32_t then[1] = {0};
    /* Half a step in hand keeps a display at the game's own rate from jittering across steps. */
    if (read_clock(M_ then)) G.step_rest = STEP_UNITS / 2;
#endif
    scn_result result = SCN_OK;
    G.in_main_loop = 1;
    while (!result && !G.quit && has_scene(M) && wait_for_frame(M)) {
        result = catch_up(then);
        if (!result) result = scn_draw(m);
    }
    G.quit = G.in_main_loop = 0;
    BANK_RESTORE;
    return result;
}
