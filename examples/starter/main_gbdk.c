#include <gbdk/platform.h>

#include "game.h"

#include <scene/backend/gbdk.h>

void main(void) {
    SWITCH_ROM(GAME_BANK); /* The Makefile puts the game's code there. */
    scn_manager *m = scn_manager_create(NULL);
    scn_backend_set(m, scn_gbdk_start());
    if (game_start(m) == SCN_OK) scn_run(m);
}
