/* For tests that start with a fresh manager in `m`: assertions about the library's results. */
#ifndef CHECK_H
#define CHECK_H

#include "../harness.h"

#include <scene/scene.h>
#include <string.h>

#define TEXT(literal) ((void *)(literal)) /* As a user pointer. */

/* The call gives `value`, and itself makes `error` the last error. */
#define FAILS(call, value, error)                                                                  \
    (cause_other_error(error), assert_true((call) == (value)), EQUAL(scn_last_error(m), error),    \
     assert_true(SCN_SMALL || *scn_last_message(m)))
#define REFUSED(call, error)                                                                       \
    (cause_other_error(error), EQUAL(call, error), EQUAL(scn_last_error(m), error),                \
     assert_true(SCN_SMALL || *scn_last_message(m)))

extern scn_manager *m;

/* What the allocator of counted_config() has seen. It refuses request number `fail_at`. */
extern struct heap { long requests, bytes, fail_at; } heap;

void cause_other_error(scn_result error);
scn_config counted_config(void);

#endif
