/* The benchmark's loops as a test, with a count of the library's basic blocks for a clock. */
#include "../../../faults/work.h"
#include "growth.h"

static uint64_t work_so_far(void) {
    static uint64_t work;
    return work += take_work();
}

static double worst_ratio;
static const struct loop *worst_loop;

static bool grows(const struct loop *loop, bool from_movement) {
    const struct costs costs = measure_loop(loop, from_movement, work_so_far);
    if (costs.large > worst_ratio * costs.small) {
        worst_ratio = costs.large / costs.small;
        worst_loop = loop;
    }
    if (costs.large < 2 * costs.small) return false;
    print_error("%s%s%s: %.0f blocks for each call, against %.0f\n", loop->function, loop->variant,
                from_movement ? ", from movement" : "", costs.large, costs.small);
    return true;
}

TEST("no call costs twice as much in a world of ten times the size") {
    int growing = 0;
    make_worlds(2000);
    for (size_t i = 0; i != loop_count; i++)
        growing += grows(&loops[i], !(loops[i].traits & ONLY_OUTSIDE));
    assert_non_null(worst_loop);
    print_message("the worst is %s%s, at %.2f\n", worst_loop->function, worst_loop->variant,
                  worst_ratio);
    EQUAL(growing, 0);
}
