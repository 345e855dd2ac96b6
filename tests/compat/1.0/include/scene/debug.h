/** @file
 * A text dump and a trace. */
#ifndef SCN_DEBUG_H
#define SCN_DEBUG_H

#include <scene/observer.h>

SCN_BEGIN_DECLS

/** @defgroup debug Dump and trace
 * A dump of one moment, and a trace of a whole run, in `<scene/debug.h>`. Both write UTF-8 through
 * a function of yours, allocate nothing and change nothing. Names are written as JSON strings:
 * quotes and control characters are escaped, and a byte that is not valid UTF-8 becomes U+FFFD.
 * They use the C library, and are not in the Game Boy's `libscene.lib`.
 * @{ */

/** Takes the next @p size bytes of text, which have no NUL after them. It must not call the
 * library. */
typedef void (*scn_debug_write)(void *user, const char *text, scn_size size);

/** Describes the memory in use and each scene of the stack, with its objects, their nerves and its
 * lists, now. It works in any callback. The layout is for people, and may change. Gives
 * #SCN_ERR_INVALID if @p write is NULL. */
SCN_API scn_result scn_debug_dump(scn_manager *m, scn_debug_write write, void *user);

/** A trace in the JSON format that Perfetto and `chrome://tracing` open. It shows each update and
 * draw, the life of each scene, and every other event. It grows only after #state. */
typedef struct scn_trace {
    scn_size struct_size;  /**< `sizeof(scn_trace)`. */
    scn_size reserved;     /**< Must be 0. */
    scn_debug_write write; /**< Takes the text. */
    /** A clock in microseconds, which may wrap. Without one, each event takes a microsecond. */
    uint32_t (*read_clock)(void *user);
    void *user;        /**< Passed to those two. */
    uint64_t state[4]; /**< The library's. Start with zeros. */
} scn_trace;

/** Adds an event to the ::scn_trace at @p trace. It is an ::scn_observer: give it to
 * scn_observer_set(), or call it from your own. It writes nothing to a trace that scn_trace_end()
 * would refuse. */
SCN_API void scn_trace_event(scn_manager *m, void *trace, uint8_t event, scn_handle subject);

/** Closes the JSON, after which @p trace could start another. Call it after scn_manager_destroy()
 * to include the last scenes' ends. Gives #SCN_ERR_INVALID if a field makes no sense, and
 * #SCN_ERR_UNSUPPORTED if one that this version does not know is set. */
SCN_API scn_result scn_trace_end(scn_trace *trace);

/** @} */
SCN_END_DECLS
#endif
