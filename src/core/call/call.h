/* Calls: the stack of who is running. It calls node.
 *
 * Invariants:
 * - Every callback runs between scn__call_enter() and scn__call_leave().
 * - Nothing that is entered is ever freed, nor is its scene. It is only hidden, and a later leave
 *   frees it, through G.hooks.settle.
 * - So after a leave, every node_ref that is not still entered may be gone. Keep a handle, or a
 *   cursor that the freeing code moves on.
 * - While G.locked is set, a callback may only read, so its leave finds nothing new to free. */
#ifndef SCN_CORE_CALL_H
#define SCN_CORE_CALL_H

#include "../node/node.h"

/* call.c. On a Game Boy these change the mapped bank, so only code in bank 0 may call them. */
void scn__call_enter(MANAGER_ node_ref n); /* 0 for code of no scene; maps the node's bank */
void scn__call_leave(MANAGER);
/* Hands the entered call to `n`, which must be of the same scene, and maps its bank. */
void scn__call_switch(MANAGER_ node_ref n);
/* Runs a callback, if not NULL, of the entered node, and maps the node's bank again. */
void scn__call_run(MANAGER_ scn_callback callback);
/* The same, for the field at `offset` in the entered scene's type, unless the scene is hidden. */
void scn__call_script(MANAGER_ uint8_t offset);
#define RUN_SCRIPT(field) scn__call_script(M_ FIRST_OFFSET(scn_scene_type, field))
scn_bool scn__call_running(MANAGER_ node_ref n); /* at any depth */
#if !SCN_SMALL
scn_bool scn__call_in_run(scn_manager *m, node_ref n); /* which counts as running too */
#endif

/* module.c: calls G.hooks.play, if it is set. */
void scn__tell_play(MANAGER_ uint8_t moment, node_ref n);

/* observer.c */
#if SCN_WITH_OBSERVER
void scn__observe(MANAGER_ uint8_t event, node_ref subject);
#define OBSERVE(event, subject) (G.observer ? scn__observe(M_ event, subject) : (void)0)
#else
#define OBSERVE(event, subject) ((void)0)
#endif

#endif
