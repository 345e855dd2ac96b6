/** @file
 * A text dump and a trace. */
#ifndef SCN_DEBUG_H
#define SCN_DEBUG_H

#include <scene/body.h>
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

/** Describes the memory in use and each scene of the stack, with its objects, their nerves, bodies
 * and timers, and its lists, now. It works in any callback, and visits every object. The layout is
 * for people, and may change. Gives #SCN_ERR_INVALID if @p write is NULL. */
SCN_API scn_result scn_debug_dump(scn_manager *m, scn_debug_write write, void *user);

/** Which objects a dump describes: those that pass each test whose field is not zero.
 * @since 1.1 */
typedef struct scn_debug_filter {
    scn_size struct_size; /**< `sizeof(scn_debug_filter)`. */
    scn_size limit;       /**< The most objects of each scene, and of each of its lists. */
    scn_handle handle;    /**< Only this object, or only the objects of this scene. */
    scn_tags tags;        /**< Only those with any of these tags. */
    const scn_box *box;   /**< Only those whose body overlaps this. */
    const char *name;     /**< Only those with this name, ignoring ASCII case. */
} scn_debug_filter;

/** As scn_debug_dump(), but it describes only the objects that pass @p filter, and counts the
 * others by their type. A stale handle in the filter is no error: nothing passes.
 * @since 1.1 */
SCN_API scn_result scn_debug_dump_filtered(scn_manager *m, const scn_debug_filter *filter,
                                           scn_debug_write write, void *user);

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
