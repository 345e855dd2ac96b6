/* One seed: a manager, random steps, and the checks that need a run to be made more than once. */
#include "game.h"

struct game game;
struct session session;
struct step step;
scn_manager *m;

static uint64_t first_roll;
static const bool *skipped;

/* A step has its own roll, so it tries the same again when it is repeated or others are skipped. */
static uint64_t run_step(uint32_t number) {
    if (skipped[number]) return game.digest;
    const uint64_t roll = mix(first_roll + number);
    tell("-- step %u", number);
    begin_step(DIE);
    if (!scn_scene_count(m) && ONE_IN(3)) {
        make_named_call("scn_scene_set");
    } else if (ONE_IN(5)) {
        make_named_call("scn_update");
    } else if (ONE_IN(10)) {
        make_named_call("scn_draw");
        if (session.rewinds && game.host.has_backend && ONE_IN(2)) fold_picture();
    } else {
        make_any_call();
    }
#if !SCN_SMALL
    fold(session.saves ? scn_save_hash(m, NULL) : scn_memory_used(m));
#endif
    tell("memory %u", (unsigned)scn_memory_used(m));
    check_ledger();
    check_memory_used();
    return game.digest;
}

#if !SCN_SMALL
static void run_twice(uint32_t first, uint32_t end) {
    static struct game saved;
    uint64_t digests[STEPS];
    reset_host(game.host);
    const scn_size size = scn_snapshot_size(m), used = scn_memory_used(m);
    const scn_result error = scn_last_error(m);
    void *snapshot = malloc(size);
    CHECK(size <= session.config.block_size, "a snapshot is larger than its block");
    CHECK(scn_snapshot_save(m, snapshot, size) == SCN_OK, "a snapshot was not saved");
    tell("== saved");
    saved = game;
    for (uint32_t number = first; number != end; number++) digests[number] = run_step(number);

    const struct host host = game.host;
    CHECK(scn_snapshot_restore(m, snapshot, size) == SCN_OK, "a snapshot was not restored");
    tell("== restored");
    free(snapshot);
    game = saved;
    reset_host(host);
    CHECK(scn_memory_used(m) == used && scn_snapshot_size(m) == size && scn_last_error(m) == error,
          "a restore took memory, or set an error");
    for (uint32_t number = first; number != end; number++)
        CHECK(run_step(number) == digests[number], "the run differs after a restore");
}

/* A deferred function that is queued refuses the save, and then the steps run only once. */
static void run_again_from_save(uint32_t first, uint32_t end) {
    static struct game saved;
    uint64_t digests[STEPS];
    reset_host(game.host);
    const bool is_saved = save_game();
    tell("== saved: %d", is_saved);
    saved = game;
    for (uint32_t number = first; number != end; number++) digests[number] = run_step(number);
    if (!is_saved) return;
    load_game(&saved);
    tell("== loaded");
    game.digest = saved.digest;
    for (uint32_t number = first; number != end; number++)
        CHECK(run_step(number) == digests[number], "the run differs after a load");
}

static void run_with_rewinds(void) {
    for (uint32_t first = 0, end; first != STEPS; first = end) {
        const uint64_t roll = mix(first_roll - first);
        end = first + 1 + BELOW(60);
        if (end > STEPS) end = STEPS;
        (session.saves ? run_again_from_save : run_twice)(first, end);
    }
}
#endif

static void empty_manager(void) {
    int updates = 0;
    step = (struct step){.calm = true};
    release_kept();
    do {
        CHECK(updates++ != 1000, "scenes or a fade go on with nothing to cause them");
        scn_update(m);
        while (scn_scene_count(m)) {
            note_pop();
            CHECK(scn_scene_pop(m) == SCN_OK, "a scene cannot be popped");
        }
    } while (scn_scene_pending(m) || scn_fade_active(m));
    scn_quit_cancel(m);
    check_ledger();
    check_all_ended();
    game.table_count = game.row_count = game.placed = 0;
}

/* Some tables stay at their largest, so a second run may still take more. A leak grows each time.
 */
static void run_until_memory_is_steady(void) {
    scn_size before = 0;
    for (int run = 0;; run++) {
        for (uint32_t number = 0; number != STEPS; number++) run_step(number);
        empty_manager();
        tell("== emptied, with %u bytes", (unsigned)scn_memory_used(m));
        if (scn_memory_used(m) <= before || SCN_SMALL) return;
        CHECK(run != 40, "memory does not return");
        before = scn_memory_used(m);
    }
}

/* In an empty manager with enough memory, each pool must have all its room again. */
static void check_pools(void) {
#if SCN_SMALL
    const scn_count scenes = SCN_MAX_SCENES, objects = SCN_MAX_OBJECTS, queued = SCN_MAX_QUEUED;
#else
    const scn_count scenes = session.config.max_scenes, objects = session.config.max_objects,
                    queued = session.config.max_queued;
    if (session.config.block) return;
    scn_scene_register(m, 0, &scene_types[0]); /* They may have been unregistered. */
    scn_obj_register(m, 0, &obj_types[0]);
#endif
    for (scn_count i = 0; i != scenes; i++)
        CHECK(scn_scene_push(m, scn_scene_create(m, 0, NULL, 0)) == SCN_OK,
              "a scene's slot is lost");
    /* The group of live actors may take one. */
    CHECK(scn_group_live_actors(m), "an object's slot is lost");
    for (scn_count i = 1; i != objects; i++)
        CHECK(scn_obj_spawn(m, 0, NULL, 0), "an object's slot is lost");
    for (scn_count i = 0; i != queued; i++)
        CHECK(scn_post(m, scn_scene_current(m), 0, NULL, 0) == SCN_OK, "an event's slot is lost");
}

void play_seed(uint64_t seed, const bool skipped_steps[STEPS]) {
    const uint64_t roll = first_roll = game.rolls = mix(seed);
    skipped = skipped_steps;
    step.calm = game.may_be_empty = true;
    session.rewinds = !SCN_SMALL && ONE_IN(2);
    session.failing_inits = (uint32_t)ONE_OF(0, 40, 8);
    session.failing_requests = (uint32_t)ONE_OF(0, 0, 200, 15);
    session.saves = session.rewinds && ONE_IN(2);
    if (session.saves) session.failing_requests = 0;
    open_host(DIE);
    make_cast();
    weigh_calls(DIE);
    session.covers_tiles = !ONE_IN(3) && cover_all_tiles();
#if !SCN_SMALL
    if (session.rewinds) run_with_rewinds();
#endif
    if (!session.rewinds) {
        run_until_memory_is_steady();
        check_pools();
        empty_manager();
        /* So that the manager ends with something in it. */
        for (uint32_t number = 0; number != STEPS / 8; number++) run_step(number);
    }
    tell("-- scn_manager_destroy");
    begin_step(DIE);
    close_host();
    check_all_ended();
}
