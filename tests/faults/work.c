#include "work.h"

scn_manager *m;
static uint64_t work;

void __sanitizer_cov_trace_pc(void);            /* NOLINT: the compiler calls it by this name. */
void __sanitizer_cov_trace_pc(void) { ++work; } /* NOLINT */

uint64_t take_work(void) {
    uint64_t taken = work;
    work = 0;
    return taken;
}

static uint64_t work_of(void (*loop)(uint32_t count), uint32_t count) {
    static const scn_scene_type level = {.struct_size = sizeof level};
    m = scn_manager_create(NULL);
    OK(scn_scene_register(m, 0, &level));
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
    take_work();
    loop(count);
    uint64_t done = take_work();
    OK(scn_manager_destroy(m));
    assert_true(done > count);
    return done;
}

void expect_linear(void (*loop)(uint32_t count), uint32_t count) {
    double ratio = (double)work_of(loop, 10 * count) / (double)work_of(loop, count);
    print_message("%.1f times the work for 10 times the items\n", ratio);
    assert_true(ratio < 20);
}
