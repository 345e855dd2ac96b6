/** @file
 * State machines for scenes and objects. */
#ifndef SCN_NERVE_H
#define SCN_NERVE_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup nerves Nerves
 * A nerve is one state of a scene or an object, named by its index in the type's table. The owner
 * starts in nerve 0 unless its `init` sets another. Each tick applies at most one change (`exit`,
 * then `enter`), runs `execute`, and adds 1 to the step.
 * @{ */

/** One state. Every field is optional. This struct never grows. */
typedef struct scn_nerve {
    const char *name;     /**< For dumps and traces. */
    scn_callback enter;   /**< Runs just before the first #execute. */
    scn_callback execute; /**< Runs at each tick, before `update` or `movement`. */
    scn_callback exit;    /**< Runs once for each #enter, before `destroy` at the latest. */
    void *user;           /**< What scn_nerve_user() returns. */
} scn_nerve;

/** Asks for a change at the owner's next tick. The last request wins. The same nerve restarts. */
SCN_API scn_result scn_nerve_set(scn_manager *m, scn_handle owner, scn_id nerve);

/** Whether @p nerve is the one asked for or, with no change waiting, the current one. */
SCN_API scn_bool scn_nerve_is(scn_manager *m, scn_handle owner, scn_id nerve);

/** The nerve last entered, or before the first tick the one to be; #SCN_NO_ID on failure. */
SCN_API scn_id scn_nerve_current(scn_manager *m, scn_handle owner);

/** The ticks that the current nerve has finished: 0 in its first. It saturates. 0 on failure. */
SCN_API scn_frames scn_nerve_step(scn_manager *m, scn_handle owner);

/** The current nerve's name, "" if it has none, or NULL on failure. See scn_obj_name(). */
SCN_API const char *scn_nerve_name(scn_manager *m, scn_handle owner);

/** The current nerve's `user` pointer; NULL on failure. */
SCN_API void *scn_nerve_user(scn_manager *m, scn_handle owner);

/** Ticks a sub-state now: an object with #SCN_OBJ_SUB_STATE, whose parent calls this from one of
 * its own nerves. Suspension and stops do not hold it. A killed one does not tick, so a sub-state
 * can kill itself to say that it has finished. From inside the same tick: #SCN_ERR_BUSY. */
SCN_API scn_result scn_nerve_update(scn_manager *m, scn_obj sub_state);

/** @} */
SCN_END_DECLS
#endif
