/* Finding the runs of a colony in its shelves' masks, and calling them. */
#include "../packed.h"

static uint64_t due_slots(const struct shelf *shelf, uint8_t list, scn_bool stopped) {
    if (list != SCN_LIST_MOVEMENT) return shelf->shown;
    return shelf->shown & ~(shelf->held | shelf->fresh) & (stopped ? shelf->exempt : UINT64_MAX);
}

static scn_bool has_due_slots(const struct colony *colony, uint8_t list, scn_bool stopped) {
    for (; colony; colony = colony->next_in_list[list]) {
        for (const struct stand *stand = colony->stands; stand; stand = stand->next) {
            for (uint32_t i = 0; i != stand->shelf_count; ++i)
                if (due_slots(&stand->shelves[i], list, stopped)) return 1;
        }
    }
    return 0;
}

static uint32_t count_full(const struct stand *stand, uint32_t from, uint8_t list,
                           scn_bool stopped) {
    const struct shelf *shelf = &stand->shelves[from], *end = &stand->shelves[stand->shelf_count];
    uint32_t count = 0;
    for (; shelf != end && due_slots(shelf, list, stopped) == UINT64_MAX; ++shelf) ++count;
    return count;
}

/* Calls the runs of a stand from slot `from` on. Gives the slot at which to go on after an
 * interruption, or 0 at the end. A run starts and ends where a bit differs from the one before. */
SIDE_PATH static uint32_t call_runs(scn_manager *m, const struct stand *stand, uint32_t from,
                                    uint8_t list, scn_bool stopped) {
    const struct shelf *shelves = stand->shelves;
    const scn_packed_callback callback = shelves->colony->type->runs[list];
    const size_t size = HEAD(shelves->colony->type)->data_size;
    uint32_t base = from - from % PAGE_NODES, start = 0;
    uint64_t wanted = UINT64_MAX << from % PAGE_NODES, in_run = 0;
    G.store.run_end = shelves;
    for (;; base += PAGE_NODES, wanted = UINT64_MAX) {
        scn_bool past_end = base == stand->shelf_count * PAGE_NODES;
        uint64_t due =
            past_end ? 0 : due_slots(&shelves[base / PAGE_NODES], list, stopped) & wanted;
        uint64_t starts = due & ~(due << 1 | in_run), ends = ~due & (due << 1 | in_run);
        if (!in_run) {
            start = base + lowest_bit(starts | (uint64_t)1 << 63);
            starts &= starts - 1;
        }
        for (; ends; ends &= ends - 1, starts &= starts - 1) {
            uint32_t end = base + lowest_bit(ends);
            G.store.run.first = shelves->first + start;
            G.store.run.count = end - start;
            callback(m, shelves->data + start * size, end - start);
            if (!G.store.run_end) return end;
            start = base + lowest_bit(starts | (uint64_t)1 << 63);
        }
        if (past_end) return 0;
        in_run = due >> 63;
        if (due == UINT64_MAX)
            base += PAGE_NODES * count_full(stand, base / PAGE_NODES + 1, list, stopped);
    }
}

/* What the run has removed can end now, before what it has doomed since. */
static scn_bool pause_between_runs(scn_manager *m, node_ref scene) {
    G.store.run.count = 0;
    if (G.first[QUEUE_IN_RUN]) {
        scn__queue_move(m, QUEUE_IN_RUN, QUEUE_DOOMED);
        scn__queue_move(m, QUEUE_DOOMED, QUEUE_IN_RUN);
        G.unsettled = 1;
    }
    return scn__list_pause(m, scene);
}

/* Its count is not read, since that would wait for it. A prefetch past its end does no harm. */
static void prefetch_shelves(const struct stand *stand) {
    for (size_t at = 0; at < 4 * sizeof(struct shelf); at += CACHE_LINE)
        PREFETCH((const void *)((uintptr_t)stand + at)); /* NOLINT(performance-no-int-to-ptr) */
}

static void walk_colony(scn_manager *m, const struct colony *colony, uint8_t list,
                        scn_bool stopped) {
    for (const struct stand *stand = colony->stands; stand; stand = stand->next) {
        if (stand->next) prefetch_shelves(stand->next);
        for (uint32_t from = 0; (from = call_runs(m, stand, from, list, stopped)) != 0;) {
            if (!pause_between_runs(m, AT(colony->scene))) return;
        }
    }
}

static void walk_colonies(scn_manager *m, const struct colony *colony, uint8_t list,
                          scn_bool stopped) {
    node_ref scene = AT(colony->scene);
    const struct run outer = G.store.run;
    G.store.run.outer = &outer;
    for (; colony && !IS_REMOVED(scene); colony = colony->next_in_list[list])
        walk_colony(m, colony, list, stopped);
    G.store.run = outer;
}

static void release_fresh(scn_manager *m, node_ref scene) {
    (void)m;
    for (struct colony *colony = SCENE(scene, colonies); colony; colony = colony->next_of_scene) {
        if (!colony->has_fresh || !colony->type->runs[SCN_LIST_MOVEMENT]) continue;
        colony->has_fresh = 0;
        for (struct stand *stand = colony->stands; stand; stand = stand->next) {
            for (uint32_t i = 0; i != stand->shelf_count; ++i) stand->shelves[i].fresh = 0;
        }
    }
}

void scn__packed_attach(scn_manager *m) {
    static const struct colony_hooks hooks = {scn__colony_grow,    has_due_slots,
                                              walk_colonies,       release_fresh,
                                              scn__colonies_close, scn__colonies_retire};
    G.hooks.colonies = &hooks;
}
