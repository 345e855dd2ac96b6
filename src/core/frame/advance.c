/* The fixed step. Time is kept in millionths of a step, so no rate rounds. */
#include "frame.h"

scn_result scn_advance(scn_manager *m, uint32_t microseconds) {
    if (scn__frame_gate(M)) return LAST_ERROR;
    uint32_t most = G.max_steps * STEP_UNITS;
    uint32_t time = most;
    if (microseconds <= (most + STEP_UNITS) / G.rate) time = G.step_rest + microseconds * G.rate;
    G.step_rest = time % STEP_UNITS;
    if (time > most) time = most;
    scn_result result = SCN_OK;
    for (; time >= STEP_UNITS && !result && !G.quit; time -= STEP_UNITS) result = scn_update(m);
    return result;
}

uint16_t scn_step_fraction(scn_manager *m) {
    return NO_MANAGER ? 0 : (uint16_t)(G.step_rest * 1024 / (STEP_UNITS / 64));
}
