/* The stack: scenes, their changes and their stops. It calls object and message.
 *
 * Invariants:
 * - A change hides the scenes that it ends, and those are always the top ones.
 * - No scene starts while a hidden one is still on the stack, so an old level has given its memory
 *   back before the new one asks for any.
 * - While G.changing is set, a scene is starting or ending, and every further change is deferred.
 * - A scene ends after all code that runs in it has returned, and takes its objects with it.
 *
 * The queues. A scene that was set or pushed waits in one of three queues until it starts.
 * QUEUE_HELD has the scene that a module holds back, until a fade is dark. QUEUE_WAITING holds
 * deferred changes: a safe point hides the scenes that were marked to leave, and moves this queue
 * to QUEUE_DUE. An immediate change hides and goes to QUEUE_DUE at once.
 *
 * Settling. scn__settle() does whatever has been waiting for code to return: it destroys doomed
 * objects, ends hidden scenes from the top, and starts those that are due. What is still running it
 * leaves, with G.unsettled set, so that the next scn__call_leave() tries again. */
#ifndef SCN_CORE_STACK_H
#define SCN_CORE_STACK_H

#include "../message/message.h"
#include "../object/object.h"

/* scene.c */
scn_scene scn__scene_make(MANAGER_ type_ref type, const void *initial, scn_size size);
void scn__scene_start(MANAGER_ node_ref scene);
void scn__scene_end(MANAGER_ node_ref scene);

/* stack.c */
#define CHANGE_REPLACE 1
#define CHANGE_NOW 2
/* A set that fails frees its scene, unless it has interrupted a call that may hold that scene. */
#define REFUSAL_FREES (G.locked < LOCKED_FOR_LOAD)
scn_result scn__stack_submit(MANAGER_ scn_scene handle, uint8_t how);
void scn__stack_hide(MANAGER_ scn_count from);
void scn__stack_drop(MANAGER_ uint8_t queue);
scn_bool scn__stack_step(MANAGER); /* ends, uncovers or starts one scene, if it can */
void scn__stack_safe_point(MANAGER);

/* overlay.c: whether a change that has been asked for ends the scene. */
scn_bool scn__scene_leaves(MANAGER_ node_ref scene);

/* held.c, for modules. The two after the first need a scene that it accepts. */
#define HOLDS_A_SCENE (G.first[QUEUE_HELD] != 0)
/* If not, scn__stack_submit() says why. */
scn_bool scn__stack_would_take(MANAGER_ scn_scene scene);
void scn__stack_refuse(MANAGER_ scn_scene scene); /* frees it, as a set that fails does */
void scn__stack_hold(MANAGER_ scn_scene scene);   /* in place of all changes that were waiting */
void scn__stack_release(MANAGER); /* makes that a deferred set, if it still stands */
/* When the bottom scene ends: drops the held scene, unless it was set after that end was certain.
 */
scn_bool scn__stack_holds_past_bottom(MANAGER);

/* settle.c. The folders below call it as G.hooks.settle. */
void scn__settle(MANAGER);

#endif
