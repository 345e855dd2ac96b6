/* Alignment, failing allocations, the steady state and the fixed block. */
#include "probe.h"

struct strictest {
    char before;
    union {
        long double real;
        int64_t integer;
        void *pointer;
    } value;
};

static void is_aligned(const void *memory) {
    assert_non_null(memory);
    EQUAL((uintptr_t)memory % offsetof(struct strictest, value), 0);
}

TEST("scene memory is zeroed and aligned, and returns with the scene") {
    static const char zeros[16];
    for (int i = 0; i < 10; i++) {
        begin("X");
        is_aligned(probe_of('A'));
        is_aligned(probe_of('X'));
        for (scn_size size = 3; size < 16; size += 5) {
            char *memory = scn_scene_alloc(m, size);
            is_aligned(memory);
            assert_memory_equal(memory, zeros, size);
            memset(memory, 0xFF, size);
        }
        read_data('A');
        assert_null(scn_scene_alloc(m, (scn_size)-1));
#if SCN_SMALL
        FAILS(scn_scene_alloc(m, SCN_SCENE_DATA / 2), NULL, SCN_ERR_MEMORY);
#endif
    }
}

#if !SCN_SMALL
static char block[1 << 18];

static void reopen_in_block(size_t offset, size_t size) {
    reopen(&(scn_config){
        .struct_size = sizeof(scn_config), .block = block + offset, .block_size = (scn_size)size});
}

TEST("data never moves as the manager grows") {
    watch("");
    begin("X");
    const struct probe *first = probe_of('X');
    for (int i = 0; i < 5000; i++) spawn('Y');
    assert_ptr_equal(probe_of('X'), first);
    EQUAL(scn_memory_used(m), heap.bytes);
}

static void fill_scene(char count) {
    for (int i = 0; i < count; i++) {
        scn_obj obj = spawn_as((scn_id)i % OBJ_FREE_ID, 'X');
        OK(scn_group_add(m, scn_subsystem_get(m, SUBSYSTEM_U), obj));
        OK(scn_obj_set_name(m, obj, "a name of its own"));
        OK(scn_list_add_draw(m, obj, 7));
        OK(scn_post(m, obj, 1, block, (scn_size)i * 20));
        assert_true(scn_post_after(m, obj, 2, "payload", 8, 2, 2));
    }
    defer('F');
}

static void churn(char unused) {
    scn_obj old[10];
    (void)unused;
    scn_count count = scn_obj_find_by_name(m, "a name of its own", old, COUNT(old));
    for (scn_count i = 0; i < count; i++)
        OK(i % 2 ? scn_obj_remove(m, old[i]) : scn_obj_remove_deferred(m, old[i]));
    fill_scene(COUNT(old));
}

TEST("1,000 steady frames allocate nothing") {
    watch("");
    begin("");
    fill_scene(100);
    whenever("A.update", churn, 0);
    for (int i = 0; i < 100; i++) frame_and_draw();
    long requests = heap.requests;
    for (int i = 0; i < 1000; i++) frame_and_draw();
    EQUAL(heap.requests, requests);
}

TEST("a fixed block does not grow over 10,000 scene changes") {
    scn_size first_peak = 0;
    watch("");
    reopen_in_block(1, sizeof block - 1);
    for (int change = 0; change < 10000; change++) {
        set_later('A');
        frames(1);
        fill_scene((char)(12 - change % 13));
        is_aligned(scn_scene_alloc(m, (scn_size)(20000 - change % 13 * 1500)));
        if (change < 26 && scn_snapshot_size(m) > first_peak) first_peak = scn_snapshot_size(m);
        assert_in_range(scn_snapshot_size(m), 1, first_peak);
    }
}

static long fill_block(scn_size data_size) {
    static scn_id id = OBJ_FREE_ID;
    long count = 0;
    OK(scn_obj_register(
        m, ++id, &(scn_obj_type){.struct_size = sizeof(scn_obj_type), .data_size = data_size}));
    set_now('A');
    while (scn_obj_spawn(m, id, NULL, 0)) count++;
    EQUAL(scn_last_error(m), SCN_ERR_MEMORY);
    pop_now(0);
    return count;
}

TEST("what one scene gave back, the next can use in other sizes") {
    reopen_in_block(0, sizeof block);
    assert_true(fill_block(500) * 500 > (long)sizeof block / 2);
    assert_true(fill_block(20000) * 20000 > (long)sizeof block / 2);
    assert_true(fill_block(1000) * 1000 > (long)sizeof block / 2);
}

TEST("removal, suspension, nerves and a deferred set need no memory") {
    reopen_in_block(0, sizeof block);
    watch("");
    begin("XYZ");
    spawn_as(OBJ_NERVED, 'N');
    scn_scene next = create(SCENE_PLAIN, 'B');
    for (scn_size size = sizeof block; size; size /= 2)
        while (scn_scene_alloc(m, size)) continue;
    while (scn_post(m, handle['Z'], 1, NULL, 0) == SCN_OK) continue;
    remove_later('X');
    remove_now('Y');
    suspend('Z');
    OK(scn_nerve_set(m, handle['N'], 1));
    OK(scn_scene_set_deferred(m, next));
    frames(1);
    STACK_IS("B");
}

/* The scenario repeats a call that ran out of memory. If the failure changed nothing, the log is
 * that of a run with none. */
static int refusals;
static int out_of_memory(void) {
    EQUAL(scn_last_error(m), SCN_ERR_MEMORY);
    EQUAL(++refusals, 1);
    return 1;
}
#define RETRY(succeeds)                                                                            \
    while (!(succeeds) && out_of_memory()) continue

static void hook(scn_manager *manager, void *user) {
    (void)manager;
    note(*(char *)user, "hook");
}

static void deferred(scn_manager *manager, void *user, scn_bool dropped) {
    if (!dropped) hook(manager, user);
}

static scn_bool by_name_down(scn_manager *manager, void *user, scn_obj a, scn_obj b) {
    (void)user;
    return ((const struct probe *)scn_data(manager, a))->name >
           ((const struct probe *)scn_data(manager, b))->name;
}

static void sort(char list) { RETRY(!scn_list_sort(m, (uint8_t)list, 1, by_name_down, NULL)); }
static void move_to_9(char name) { RETRY(!scn_list_connect(m, handle[(int)name], 0, 9)); }

static void populate(char count) {
    scn_obj group;
    scn_obj obj;
    RETRY(group = scn_subsystem_get(m, SUBSYSTEM_U));
    for (int i = 0; i < count; i++) {
        RETRY(obj = spawn_as(OBJ_ACTOR, (char)('a' + i % 26)));
        RETRY(!scn_group_add(m, group, obj));
        RETRY(!scn_obj_set_name(m, obj, "a name of its own"));
        RETRY(!scn_list_add_draw(m, obj, (scn_id)(2 + i)));
        RETRY(!scn_post(m, obj, 1, block, (scn_size)i * 100));
        RETRY(scn_post_after(m, obj, 2, block, (scn_size)i * 90, 2, 0));
        RETRY(!scn_defer(m, deferred, TEXT("F")));
        RETRY(scn_scene_alloc(m, 700));
    }
    RETRY(!scn_list_set_hook(m, SCN_LIST_DRAW, 3, hook, TEXT("H")));
    RETRY(group = scn_group_live_actors(m));
    RETRY(!scn_group_send_all(m, group, 3, NULL, 0));
}

static void play_scenario(void) {
    scn_config config = counted_config();
    scn_result failure = SCN_OK;
    scn_obj_type actor = probe_obj;
    actor.name = "Actor";
    actor.flags = SCN_OBJ_LIVE_ACTOR;
    scn_obj_type holder = probe_obj;
    holder.flags = SCN_OBJ_GROUP;
    config.failure = &failure;
    while (!(m = scn_manager_create(&config))) {
        EQUAL(failure, SCN_ERR_MEMORY);
        EQUAL(++refusals, 1);
    }
    RETRY(!scn_scene_register(m, SCENE_PLAIN, &probe_scene));
    RETRY(!scn_obj_register(m, OBJ_ACTOR, &actor));
    RETRY(!scn_obj_register(m, 3000, &probe_obj));
    RETRY(!scn_subsystem_register(m, SUBSYSTEM_U, &holder));
    when("A.init", populate, 40);
    when("a.move", sort, SCN_LIST_DRAW);
    when("a.draw", move_to_9, 'c');
    when("B.start", populate, 3);
    RETRY(!scn_scene_set(m, create(SCENE_PLAIN, 'A')));
    sort(SCN_LIST_MOVEMENT);
    frame_and_draw();
    frames(1);
    RETRY(!scn_scene_push_deferred(m, create(SCENE_PLAIN, 'B')));
    frames(1);
    RETRY(!scn_scene_restart_deferred(m, "C", 1));
    frames(1);
    close_manager();
    forget_actions();
}

static void move_to_9_without_memory(char name) {
    move_to_9(name);
    heap.fail_at = heap.requests + 1;
}

TEST("a waiting change of category that finds no memory fails the frame") {
    begin("XY");
    when("Y.move", move_to_9_without_memory, 'X');
    REFUSED(scn_update(m), SCN_ERR_MEMORY);
    watch("move");
    frames(1);
    LOGGED("X.move Y.move");
}

TEST("each allocation fails in turn, and leaves no leak and nothing half made") {
    static char expected[LOG_SIZE];
    close_manager();
    watch("init start destroy move draw msg hook");
    heap.requests = 0;
    play_scenario();
    memcpy(expected, take_log(), sizeof expected);
    long requests = heap.requests;
    assert_true(requests > 10);
    for (long request = 1; request <= requests; request++) {
        heap = (struct heap){.fail_at = request};
        refusals = 0;
        play_scenario();
        EQUAL(refusals, 1);
        LOGGED(expected);
    }
}
#endif
