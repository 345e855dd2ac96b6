/* The Game Boy's main file. Hold Select while switching on to watch the demo. */
#include <gbdk/platform.h>

#include "quest.h"

#include "demo.h"
#include <scene/backend/gbdk.h>

void main(void) {
    SWITCH_ROM(QUEST_BANK);
    scn_manager *m = scn_manager_create(NULL);
    const scn_backend *backend = scn_gbdk_start();
    scn_gbdk_run_ahead(_cpu != CGB_TYPE); /* A Color has twice the time, and needs no help. */
    if (joypad() & J_SELECT) {
        demo_play(m, backend, quest_start, quest_demo);
    } else {
        scn_backend_set(m, backend);
        if (quest_start(m) == SCN_OK) scn_run(m);
    }
}
