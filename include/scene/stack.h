/** @file
 * Scenes and their stack. */
#ifndef SCN_STACK_H
#define SCN_STACK_H

#include <scene/message.h>
#include <scene/nerve.h>
#include <scene/save.h>

SCN_BEGIN_DECLS

/** @defgroup scenes Scenes
 * Scenes form a stack. A call with no scene argument acts on the current scene: the one whose code
 * is running, else the top one. An object's code is its scene's code too.
 *
 * A deferred change happens at the next safe point. An immediate one happens inside the call,
 * unless code of a scene that it ends, or any `destroy`, is running: then that scene stops at once,
 * and the change follows as soon as the code returns. During a scene's `init`, `start` or ending,
 * or its message of being covered or uncovered, every change is deferred, and a set then drops even
 * the scene that was about to start. The objects of an ending scene stay alive until their own
 * turn. Ending a scene costs its objects and, if any of them is removed, all the removals that
 * wait.
 * @{ */

#define SCN_SCENE_UPDATE_BELOW 1 /**< The scene below goes on updating. */
#define SCN_SCENE_DRAW_BELOW 2   /**< The scene below goes on drawing. */
/** Its data holds no pointer, so a save can copy it. @since 1.1 */
#define SCN_SCENE_PLAIN_DATA 4

/** A kind of scene. Every field but the first is optional. The large profile copies it and
 * borrows #name and #nerves; the small one borrows it all. */
typedef struct scn_scene_type {
    scn_size struct_size;            /**< `sizeof(scn_scene_type)`. */
    scn_size data_size;              /**< The bytes of data in each scene. */
    scn_flags flags;                 /**< `SCN_SCENE_` options. */
    scn_count nerve_count;           /**< The length of #nerves. */
    const char *name;                /**< For scn_scene_create_named(), dumps and traces. */
    void *user;                      /**< What scn_type_user() returns. */
    const scn_nerve *nerves;         /**< Its states. The current one runs before #update. */
    scn_callback destroy;            /**< Runs if #init succeeded, before the objects end. */
    scn_message_callback on_message; /**< Receives messages and timers. */
    /** Fills the scene, which is on the stack by now. A negative result ends it. */
    scn_result (*init)(scn_manager *m, void *data);
    scn_flags manual_lists; /**< `1 << list` for each list that only scn_list_run() runs. */
    scn_flags reserved;     /**< Must be 0. */
    scn_callback start;     /**< Runs after #init. */
    scn_callback update;    /**< Runs before the movement list. */
    scn_callback collide;   /**< Runs between the safe points: the place for a host's physics. */
    scn_callback calc_anim; /**< Runs before the animation list. */
    scn_callback draw;      /**< Runs between the view list and the draw list. */
    scn_callback draw_over; /**< Runs after the draw list: the place for a wipe. */
#if !SCN_SMALL
    /** Writes its data to a save: see @ref saves. Large profile only. @since 1.1 */
    scn_save_callback save;
    scn_save_callback load; /**< Reads that again, in place of #init. @since 1.1 */
    scn_size save_version;  /**< Raise it when its saved data changes. @since 1.1 */
    scn_size reserved_2;    /**< Must be 0. */
#endif
} scn_scene_type;

/** For an X-macro list of `X(id, type)`: gives the ids, as in `enum { SCENES(SCN_X_ID) COUNT };`.
 */
#define SCN_X_ID(id, type) id,

/** For the same list: `SCENES(SCN_X_REGISTER_SCENE)` registers each type with the manager `m`. A
 * failure shows in scn_last_error(). */
#define SCN_X_REGISTER_SCENE(id, type) scn_scene_register(m, id, &(type));

/** Gives a scene type its id, which must be below 65,536 (small: `SCN_MAX_TYPES`). Two types
 * whose names differ only in case clash: both can be used by id, and neither by name. */
SCN_API scn_result scn_scene_register(scn_manager *m, scn_id id, const scn_scene_type *type);

/** Makes a scene, which does nothing until it is set or pushed; 0 on failure. Its data starts with
 * the @p size bytes at @p initial, and the rest is zero. It already counts in `max_scenes`. */
SCN_API scn_scene scn_scene_create(scn_manager *m, scn_id id, const void *initial, scn_size size);

/** As scn_scene_create(), by the type's name. ASCII case is ignored. */
SCN_API scn_scene scn_scene_create_named(scn_manager *m, const char *name, const void *initial,
                                         scn_size size);

/** Frees a scene that was never set or pushed, now, with neither `init` nor `destroy`. Any other
 * scene gives #SCN_ERR_INVALID. */
SCN_API scn_result scn_scene_discard(scn_manager *m, scn_scene scene);

/** Ends every scene, drops every queued one, and starts @p scene, which first updates in the next
 * frame. If its `init` fails, the stack is left empty. Like each call that sets or pushes, it owns
 * a new scene even on failure, and given 0 returns the error that made it 0. Only the error
 * hook, a `save` and a `load`, where it gives #SCN_ERR_BUSY, leave the scene as it was. */
SCN_API scn_result scn_scene_set(scn_manager *m, scn_scene scene);

/** As scn_scene_set(), at the next safe point. The last one wins. */
SCN_API scn_result scn_scene_set_deferred(scn_manager *m, scn_scene scene);

/** Starts @p scene on top of the others. If its `init` fails, the stack is as before. */
SCN_API scn_result scn_scene_push(scn_manager *m, scn_scene scene);

/** As scn_scene_push(), at the next safe point. */
SCN_API scn_result scn_scene_push_deferred(scn_manager *m, scn_scene scene);

/** Ends the current scene and those above it. A repeat from that scene's code is harmless; outside
 * callbacks, it ends the next scene. */
SCN_API scn_result scn_scene_pop(scn_manager *m);

/** As scn_scene_pop(), at the next safe point. It drops the pushes that were queued before it,
 * since they would lie above; to replace a scene, pop and then scn_scene_push_deferred(). It does
 * nothing to a scene that is already leaving, as after a restart. */
SCN_API scn_result scn_scene_pop_deferred(scn_manager *m);

/** At the next safe point, replaces the current scene and those above it with a new one of its
 * type, whose data starts as in scn_scene_create(). Does nothing if it is already leaving. */
SCN_API scn_result scn_scene_restart_deferred(scn_manager *m, const void *initial, scn_size size);

/** The scene that was queued last and has not started, or 0. */
SCN_API scn_scene scn_scene_pending(scn_manager *m);

/** The current scene, or 0. */
SCN_API scn_scene scn_scene_current(scn_manager *m);

/** Makes a scene of the stack current until the running callback returns or, outside callbacks,
 * until the next update or draw. */
SCN_API scn_result scn_scene_select(scn_manager *m, scn_scene scene);

/** The number of scenes on the stack. */
SCN_API scn_count scn_scene_count(scn_manager *m);

/** The scene at a place in the stack, where 0 is the bottom; 0 on failure. */
SCN_API scn_scene scn_scene_at(scn_manager *m, scn_count index);

/** The scene that an object belongs to; 0 on failure. */
SCN_API scn_scene scn_scene_of(scn_manager *m, scn_obj obj);

/** The name of a scene's type, "" if it has none, or NULL on failure. See scn_obj_name(). */
SCN_API const char *scn_scene_name(scn_manager *m, scn_scene scene);

/** Zeroed memory, aligned for any type, that lasts as long as the current scene; NULL on failure.
 * The small profile takes it from what the scene's data leaves of `SCN_SCENE_DATA`. */
SCN_API void *scn_scene_alloc(scn_manager *m, scn_size size);

/** @} */
SCN_END_DECLS
#endif
