/** @file
 * Messages, timers and deferred functions. */
#ifndef SCN_MESSAGE_H
#define SCN_MESSAGE_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup messages Messages and the deferred queue
 * Scenes and objects get messages in `on_message`, even while suspended, killed or covered. What
 * is queued dies with its target. What is posted during a safe point waits for the next.
 * @{ */

#define SCN_MSG_RESERVED ((scn_id)-16) /**< Ids from this one up are the library's. */
#define SCN_MSG_COVERED ((scn_id)-2)   /**< To a scene: another was pushed onto it. */
#define SCN_MSG_UNCOVERED ((scn_id)-3) /**< To a scene: it is the top of the stack again. */

#if SCN_SMALL
#define SCN_MAX_PAYLOAD 8
#else
#define SCN_MAX_PAYLOAD 4096 /**< The bytes in a message. Small profile: 8. */
#endif

/** A message, valid until `on_message` returns. It only ever grows at the end. */
typedef struct scn_message {
    scn_handle sender;   /**< scn_self() at the call. It may be 0, or stale by now. */
    const void *payload; /**< NULL if #size is 0. A copy is aligned for any type. */
    scn_size size;       /**< The bytes at #payload. */
    scn_id id;           /**< What the message means, which the host decides. */
} scn_message;

/** Receives a message. The result is the answer of scn_send(), so keep negative ones for errors. */
typedef scn_result (*scn_message_callback)(scn_manager *m, void *data, const scn_message *message);

/** A function for scn_defer(). If @p dropped, it should only free what @p user holds. */
typedef void (*scn_deferred)(scn_manager *m, void *user, scn_bool dropped);

/** Delivers a message now. Returns the answer, 0 if there is no `on_message`, or an error. */
SCN_API scn_result scn_send(scn_manager *m, scn_handle target, scn_id id, const void *payload,
                            scn_size size);

/** Copies a message, and delivers it at the next safe point. */
SCN_API scn_result scn_post(scn_manager *m, scn_handle target, scn_id id, const void *payload,
                            scn_size size);

/** Copies a message, and delivers it at the start of the target's @p frames th running frame from
 * now (1 or more), then every @p period frames unless that is 0. A frame does not count if the
 * target is suspended or stopped, or if its scene does not update. Returns 0 on failure. */
SCN_API scn_timer scn_post_after(scn_manager *m, scn_handle target, scn_id id, const void *payload,
                                 scn_size size, scn_frames frames, scn_frames period);

/** Ends a timer now. One that does not repeat is stale from the moment it fires. */
SCN_API scn_result scn_timer_cancel(scn_manager *m, scn_timer timer);

/** Calls @p function once, at the next safe point, as code of the current scene if there is one.
 * If that scene or the manager ends first, the call comes just before, with `dropped` set.
 * On failure it is not called at all. */
SCN_API scn_result scn_defer(scn_manager *m, scn_deferred function, void *user);

/** @} */
SCN_END_DECLS
#endif
