/* Telling the 2D module of a moment, from outside the frame's loop. */
#include "call.h"

void scn__tell_play(MANAGER_ uint8_t moment, node_ref n) {
    if (!G.hooks.play) return;
    BANK_SAVE;
    G.hooks.play(M_ moment, n);
    BANK_RESTORE;
}
