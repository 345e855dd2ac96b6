/* The last error and, on the large profile, its message. */
#include "base.h"

scn_result scn_last_error(scn_manager *m) { return NO_MANAGER ? SCN_ERR_INVALID : G.error; }

scn_result scn_fail(scn_manager *m, scn_result error, const char *message) {
    if (NO_MANAGER) return SCN_ERR_INVALID;
    if (error >= 0) return FAIL(SCN_ERR_INVALID, "scn_fail needs a negative code");
    /* Only init runs in a node that is neither ready nor on its way out. */
    scn_bool in_init = G.self && !(NODE(AT(G.self), flags) & (NODE_READY | NODE_REMOVED));
    FAIL(error, "%s", message ? message : "the host reported a failure");
    if (G.depth && !in_init) FAIL_FRAME();
    return error;
}

#if SCN_SMALL

const char *scn_last_message(scn_manager *m) { return ""; }

#else
#include <stdarg.h>

const char *scn_last_message(scn_manager *m) {
    return m ? m->store.message : "the manager is NULL";
}

static const char *decimal(char *end, unsigned value) {
    *end = '\0';
    do {
        *--end = (char)('0' + value % 10);
        value /= 10;
    } while (value);
    return end;
}

SIDE_PATH scn_result scn__error(scn_manager *m, scn_result code, const char *format, ...) {
    if (!m) return code;
    char text[sizeof m->store.message]; /* an argument may be the old message */
    size_t length = 0;
    va_list arguments;
    va_start(arguments, format);
    for (; *format; ++format) {
        char piece[12] = {*format};
        const char *part = piece;
        if (*format == '%') {
            part = *++format == 's' ? va_arg(arguments, const char *)
                                    : decimal(piece + 11, va_arg(arguments, unsigned));
        }
        while (*part && length < sizeof text - 1) text[length++] = *part++;
    }
    va_end(arguments);
    text[length] = '\0';
    scn__bytes_copy(m->store.message, text, length + 1);
    ++m->store.failures;
    m->error = code;
    if (m->hooks.failure) m->hooks.failure(m);
    return code;
}

SIDE_PATH scn_result scn__error_again(scn_manager *m, scn_result code, const char *message) {
    scn__bytes_copy(m->store.message, message, sizeof m->store.message);
    ++m->store.failures;
    return m->error = code;
}

/* A handle of 0 mostly comes from a call that has just failed, whose message must not be lost. */
SIDE_PATH void scn__fail_stale(scn_manager *m, scn_handle handle) {
    if (handle) {
        FAIL(SCN_ERR_STALE, "the handle is stale, or was never issued");
        return;
    }
    const char *start = !m->error ? "the handle is 0"
                        : m->store.failures == m->store.zero_failure
                            ? ""
                            : "the handle is 0; the failure before was: ";
    FAIL(SCN_ERR_STALE, "%s%s", start, m->store.message);
    m->store.zero_failure = m->store.failures;
}

void scn__frame_fail(scn_manager *m) {
    if (m->frame_error) return;
    m->frame_error = m->error;
    scn__bytes_copy(m->store.frame_message, m->store.message, sizeof m->store.message);
}

SIDE_PATH void scn__init_failed(scn_manager *m, node_ref n, scn_result result, uint32_t failures) {
    if (m->store.failures != failures && m->error == result) return;
    FAIL(result, "the init of \"%s\" failed", scn__name_return(HEAD(n->type)->name));
}

#endif
