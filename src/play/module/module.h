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

/* late.c */
#if SCN_SMALL
extern struct late scn__late;
#define LATE scn__late
#else
#define LATE PLAY.late
#endif
void scn__late_hook(MANAGER_ uint8_t moment, node_ref node);
#define LATE_ATTACH()                                                                              \
    ((void)(LATE.before || (LATE.before = G.hooks.play, G.hooks.play = scn__late_hook)))

#if !SCN_SMALL
/* by_node.c. An item starts as zeros, and moves when another of its table is reserved. */
#define BY_NODE(table, type, n) ((type *)PLAY.by_node[table].items + LINK(n))
#define HAS_BY_NODE(table, n) (LINK(n) < PLAY.by_node[table].capacity)
scn_bool scn__by_node_reserve(scn_manager *m, unsigned table, node_ref n, uint32_t item_size);
void scn__by_node_drop(scn_manager *m, node_ref scene);
#endif

/* A byte from a ROM bank. */
#ifdef __SDCC
uint8_t scn__play_peek(const uint8_t *at, uint8_t bank);
#define PEEK(at, bank) scn__play_peek(at, bank)
#else
#define PEEK(at, bank) (*(at))
#endif

#endif
