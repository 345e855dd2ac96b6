/** @file
 * Error codes and messages. */
#ifndef SCN_ERROR_H
#define SCN_ERROR_H

#include <scene/basics.h>

SCN_BEGIN_DECLS

/** @defgroup errors Errors
 * A call that fails changes nothing and returns a negative ::scn_result, or else 0, NULL or
 * #SCN_NO_ID with the code in scn_last_error(). The library never aborts, prints or exits.
 *
 * A call takes constant time on average, beside the callbacks that it runs, unless its comment
 * gives a cost. Any call may walk the stack of scenes, and in the small profile the few slots.
 *
 * Set a struct's `struct_size` to its `sizeof`. Less than it had in the release that added it gives
 * #SCN_ERR_INVALID, and a byte that is not 0 past the fields that the linked library knows gives
 * #SCN_ERR_UNSUPPORTED. Fields that were added after the struct was compiled count as 0.
 * @{ */

#define SCN_OK 0                  /**< Success. */
#define SCN_ERR_INVALID (-1)      /**< An argument or a field makes no sense. */
#define SCN_ERR_STALE (-2)        /**< The handle is stale, zero or made up. */
#define SCN_ERR_KIND (-3)         /**< The handle or value is of the wrong kind for this call. */
#define SCN_ERR_REMOVED (-4)      /**< The target is removed, and only waits to be destroyed. */
#define SCN_ERR_NOT_FOUND (-5)    /**< Nothing has that id, name or path. */
#define SCN_ERR_DUPLICATE (-6)    /**< The id is taken, or two types share the name. */
#define SCN_ERR_FULL (-7)         /**< A pool or a queue is at its capacity. */
#define SCN_ERR_MEMORY (-8)       /**< The allocator or the fixed block has no room. */
#define SCN_ERR_TOO_BIG (-9)      /**< Data is past a stated limit. */
#define SCN_ERR_NO_SCENE (-10)    /**< There is no current scene, or that one is not running. */
#define SCN_ERR_ENDING (-11)      /**< The scene or the manager is ending. */
#define SCN_ERR_CYCLE (-12)       /**< A subsystem or a parent would depend on itself. */
#define SCN_ERR_DEPTH (-13)       /**< Callbacks nest up to the limit, or keep feeding the call. */
#define SCN_ERR_BUSY (-14)        /**< It cannot be done in this callback, or is in use. */
#define SCN_ERR_UNSUPPORTED (-15) /**< This build, version or backend lacks the feature. */
#define SCN_ERR_IO (-16)          /**< A file could not be read or written. */
#define SCN_ERR_CORRUPT (-17)     /**< A file's content breaks its format. */
#define SCN_ERR_HOST (-64)        /**< This code and those below it, to -128, are the host's. */

/** The latest failure. A call that succeeds leaves it alone. */
SCN_API scn_result scn_last_error(scn_manager *m);

/** The cause of the latest failure, in words; valid until the next one. The small profile keeps no
 * messages, and gives "". */
SCN_API const char *scn_last_message(scn_manager *m);

/** Reports a failure of the host's, and returns @p error, which must be negative. The running
 * scn_update() or scn_draw(), or else the next, finishes and then returns the first such error.
 * Outside callbacks, and in an `init`, it only sets the last error: return it from there. @p
 * message is copied, and may be NULL. */
SCN_API scn_result scn_fail(scn_manager *m, scn_result error, const char *message);

/** Hears of a failure, with what scn_last_error() and scn_last_message() would give. It may only
 * read: a call that changes anything gives #SCN_ERR_BUSY. It does not hear of its own failures, and
 * they leave no trace.
 * @since 1.1 */
typedef void (*scn_error_hook)(scn_manager *m, void *user, scn_result error, const char *message);

/** Has @p hook hear of every failure, from inside the call that fails, so that one breakpoint finds
 * an ignored error; NULL clears it. A failure that an `init`, a placement or a load passes on may
 * be heard again, with more in its message. One that a frame returns is heard only where it arose.
 * On a Game Boy the hook lies in the caller's bank, or in bank 0.
 * @since 1.1 */
SCN_API scn_result scn_error_hook_set(scn_manager *m, scn_error_hook hook, void *user);

/** @} */
SCN_END_DECLS
#endif
