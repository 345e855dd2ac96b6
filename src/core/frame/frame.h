/* The frame: one update, one draw, the main loop and the backend's part in them. It calls stack.
 *
 * Invariants:
 * - No callback is running when a frame starts, and none when it ends.
 * - Which scenes update, their stops, the suspensions and the input are latched at the start of an
 *   update, so the whole frame sees one state.
 * - A frame always runs to its end. Failures on the way are kept, and the first is returned. */
#ifndef SCN_CORE_FRAME_H
#define SCN_CORE_FRAME_H

#include "../stack/stack.h"

#define STEP_UNITS ((uint32_t)1000000) /* in one step of the fixed rate */

/* As FAIL_FRAME(), for work that only waits for room: that must not end scn_run(). */
#define WARN_FRAME() (G.in_main_loop ? (void)0 : FAIL_FRAME())

/* frame.c: refuses a call from a callback. */
scn_result scn__frame_gate(MANAGER);

/* backend.c */
void scn__platform_hook(MANAGER_ uint8_t moment, node_ref none);

#endif
