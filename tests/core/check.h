/* CMocka tests that list themselves, and assertions about the library's results. */
#ifndef CHECK_H
#define CHECK_H

#include <scene/scene.h>

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define TEXT(literal) ((void *)(literal)) /* As a user pointer. */

/* TEST("name") { ... } defines a test. It starts with a fresh manager in `m`. */
#define TEST(name) TEST_AT(name, __LINE__)
#define TEST_AT(name, line) TEST_NUMBERED(name, line)
#define TEST_NUMBERED(name, line)                                                                  \
    static void test_##line(void **state);                                                         \
    __attribute__((constructor)) static void add_##line(void) { add_test(name, test_##line); }     \
    static void test_##line(void **state __attribute__((unused)))

#define EQUAL(actual, expected) assert_int_equal(actual, expected)
#define OK(call) EQUAL(call, SCN_OK)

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

void add_test(const char *name, CMUnitTestFunction function);
void cause_other_error(scn_result error);
scn_config counted_config(void);

/* Each program's fixture. */
int set_up(void **state);
int tear_down(void **state);

#endif
