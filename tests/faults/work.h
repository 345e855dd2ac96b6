/* Tests of how a cost grows, with no clock. They link a build of the library that counts each basic
 * block that it runs. */
#ifndef WORK_H
#define WORK_H

#include "../harness.h"

#include <scene/scene.h>

extern scn_manager *m;

/* The blocks that the library has run since the last call. */
uint64_t take_work(void);

/* Runs `loop` for `count` items and for ten times as many, each time with a new manager in `m`, and
 * fails if the work for each item has doubled. A loop calls take_work() to leave its set-up out. */
void expect_linear(void (*loop)(uint32_t count), uint32_t count);

#define LINEAR(name) LINEAR_AT(name, __LINE__)
#define LINEAR_AT(name, line) LINEAR_NUMBERED(name, line)
#define LINEAR_NUMBERED(name, line)                                                                \
    static void loop_##line(uint32_t count);                                                       \
    TEST_AT(name, line) { expect_linear(loop_##line, 1000); }                                      \
    static void loop_##line(uint32_t count)

#endif
