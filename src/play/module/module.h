/* How the 2D module joins a manager. It calls only the core.
 *
 * Invariants:
 * - PLAY exists once G.hooks.play is set, which the first call that changes something does. A call
 *   that only reads must do without it.
 * - Calls only change PLAY. The backend hears of it at the end of a draw, so the picture can always
 *   be rebuilt: after a pop, a rewind or a change of backend.
 * - No public call of the module runs a callback of the game. */
#ifndef SCN_PLAY_MODULE_H
#define SCN_PLAY_MODULE_H

#include "../state.h"

/* attach.c. Each failure here has set the error. */
scn_bool scn__play_open(MANAGER);
scn_bool scn__play_attach(MANAGER);               /* for a call that changes something */
void scn__play_start(MANAGER_ struct play *play); /* makes it PLAY, with nothing in it */
void scn__play_forget_picture(MANAGER);

/* What attaching gives the core for G.hooks. They lie in the top folder, moment. */
void scn__play_hook(MANAGER_ uint8_t moment, node_ref node);
#if !SCN_SMALL
void scn__blank_picture_hook(scn_manager *m);
#endif

/* A byte from a ROM bank. */
#ifdef __SDCC
uint8_t scn__play_peek(const uint8_t *at, uint8_t bank);
#define PEEK(at, bank) scn__play_peek(at, bank)
#else
#define PEEK(at, bank) (*(at))
#endif

#endif
