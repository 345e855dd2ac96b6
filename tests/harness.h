/* The one harness: CMocka tests that list themselves. harness.c has main(). */
#ifndef HARNESS_H
#define HARNESS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* TEST("name") { ... } defines a test. */
#define TEST(name) TEST_AT(name, __LINE__)
#define TEST_AT(name, line) TEST_NUMBERED(name, line)
#define TEST_NUMBERED(name, line)                                                                  \
    static void test_##line(void **state);                                                         \
    __attribute__((constructor)) static void add_##line(void) { add_test(name, test_##line); }     \
    static void test_##line(void **state __attribute__((unused)))

#define EQUAL(actual, expected) assert_int_equal(actual, expected)
#define OK(call) EQUAL(call, SCN_OK)

void add_test(const char *name, CMUnitTestFunction function);

/* A program may define these, to run before and after each of its tests. 0 is success. */
int set_up(void **state);
int tear_down(void **state);

#endif
