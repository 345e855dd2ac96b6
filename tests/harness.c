/* Runs the tests of a program, or those that match its argument. */
#include "harness.h"

#include <stdlib.h>

static struct CMUnitTest tests[256];
static size_t test_count;

__attribute__((weak)) int set_up(void **state) { return (void)state, 0; }
__attribute__((weak)) int tear_down(void **state) { return (void)state, 0; }

void add_test(const char *name, CMUnitTestFunction function) {
    if (test_count == COUNT(tests)) abort();
    tests[test_count++] = (struct CMUnitTest){name, function, set_up, tear_down, NULL};
}

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
