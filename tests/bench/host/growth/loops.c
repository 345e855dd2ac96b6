/* Runs a loop in one large world, and in ten that are a tenth of its size. Both sides make as many
 * calls and touch as much memory. The small worlds take turns, so they still suit a cache better.
 */
#include "growth.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_LOOPS = 400, SMALL_WORLDS = 10 };

struct loop loops[MAX_LOOPS];
size_t loop_count;
static struct world *large, *small[SMALL_WORLDS];

void add_loop(struct loop loop) {
    if (loop_count == MAX_LOOPS) abort();
    loops[loop_count++] = loop;
}

void make_worlds(uint32_t most) {
    large = make_world(most);
    for (int i = 0; i != SMALL_WORLDS; i++) small[i] = make_world(most / SMALL_WORLDS);
}

static for_item counted_call;
static uint32_t calls_made;

static FOR_ITEM(count_and_call) {
    calls_made++;
    counted_call(m, world, i);
}

static void run_loop(const struct loop *loop, bool from_movement, const struct world *world) {
    const uint32_t stride = 7919 % world->count; /* A prime, so it comes to each once. */
    counted_call = loop->call;
    calls_made = 0;
    movement_call = count_and_call;
    if (from_movement) scn_list_run(world->m, SCN_LIST_MOVEMENT, 0, 0);
    movement_call = NULL;
    for (uint32_t i = 0; !from_movement && calls_made != world->count;) {
        count_and_call(world->m, world, i);
        i += stride;
        if (i >= world->count) i -= world->count;
    }
    if (loop->traits & UPDATES) scn_update(world->m);
    if (calls_made == world->count && !scn_last_error(world->m)) return;
    fprintf(stderr, "the loop of %s%s failed, with %u calls made: %s\n", loop->function,
            loop->variant, (unsigned)calls_made, scn_last_message(world->m));
    exit(1);
}

static double cost_in(struct world *const *worlds, int count, const struct loop *loop,
                      bool from_movement, meter read_cost) {
    for (int at = 0; at != count; at++) {
        rewind_world(worlds[at]);
        for (uint32_t i = 0; loop->prepare && i != worlds[at]->count; i++)
            loop->prepare(worlds[at]->m, worlds[at], i);
    }
    const uint64_t before = read_cost();
    for (int at = 0; at != count; at++) run_loop(loop, from_movement, worlds[at]);
    return (double)(read_cost() - before) / large->count;
}

struct costs measure_loop(const struct loop *loop, bool from_movement, meter read_cost) {
    struct costs costs;
    costs.large = cost_in(&large, 1, loop, from_movement, read_cost);
    costs.small = cost_in(small, SMALL_WORLDS, loop, from_movement, read_cost);
    return costs;
}
