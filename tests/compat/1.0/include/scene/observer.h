/** @file
 * One callback that sees every lifecycle event. */
#ifndef SCN_OBSERVER_H
#define SCN_OBSERVER_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup observer Observer
 * For logs, traces and replay checks. See scene/debug.h for two that are ready to use.
 * @{ */

#define SCN_EVENT_UPDATE_BEGIN 0 /**< An update begins. It has no subject, like the next three. */
#define SCN_EVENT_UPDATE_END 1   /**< An update ends. */
#define SCN_EVENT_DRAW_BEGIN 2   /**< A draw begins. */
#define SCN_EVENT_DRAW_END 3     /**< A draw ends. */
#define SCN_EVENT_SCENE_INIT 4   /**< A scene's `init` is about to run. */
#define SCN_EVENT_SCENE_START 5  /**< Its `start` is about to run. */
#define SCN_EVENT_SCENE_END 6    /**< It is about to end, even if its `init` failed. */
#define SCN_EVENT_SCENE_NERVE 7  /**< A scene is about to run a nerve's `enter`. */
#define SCN_EVENT_OBJ_INIT 8     /**< An object's `init` is about to run. */
#define SCN_EVENT_OBJ_END 9      /**< It is about to end, even if its `init` failed. */
#define SCN_EVENT_OBJ_NERVE 10   /**< An object is about to run a nerve's `enter`. */
#define SCN_EVENT_OBJ_KILL 11    /**< An object was killed. */
#define SCN_EVENT_OBJ_APPEAR 12  /**< A killed object appeared. */

/** Hears an `SCN_EVENT_`, and should ignore those that it does not know. It may only read: a call
 * that changes anything gives #SCN_ERR_BUSY. */
typedef void (*scn_observer)(scn_manager *m, void *user, uint8_t event, scn_handle subject);

/** Sets the observer; NULL clears it. */
SCN_API scn_result scn_observer_set(scn_manager *m, scn_observer observer, void *user);

/** @} */
SCN_END_DECLS
#endif
