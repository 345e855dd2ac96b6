/* The manager: its config, errors, nesting and the observer. */
#include "probe.h"

TEST("a manager starts empty, with the host's pointer") {
    scn_config config = {.struct_size = sizeof config, .user = &heap};
    reopen(&config);
    assert_ptr_equal(scn_user(m), &heap);
    EQUAL(scn_version(), SCN_VERSION);
    OK(scn_last_error(m));
    assert_string_equal(scn_last_message(m), "");
    assert_false(scn_frame(m) || scn_scene_count(m) || scn_quitting(m));
    assert_true(scn_memory_used(m) > 0);
}

static void config_is_refused(scn_config config, scn_result error) {
    scn_result failure = SCN_OK;
    config.struct_size = sizeof config;
    assert_null(scn_manager_create(&config));
    config.failure = &failure;
    assert_null(scn_manager_create(&config));
    EQUAL(failure, error);
}
#define CONFIG_REFUSED(error, ...) config_is_refused((scn_config){__VA_ARGS__}, error)

TEST("a config that makes no sense is refused") {
    close_manager();
    OK(scn_manager_destroy(NULL));
    assert_null(scn_manager_create(&(scn_config){0}));
#if SCN_SMALL
    CONFIG_REFUSED(SCN_ERR_TOO_BIG, .max_depth = 9);
    reopen(NULL);
    CONFIG_REFUSED(SCN_ERR_FULL, .user = NULL);
#else
    static char block[64];
    CONFIG_REFUSED(SCN_ERR_TOO_BIG, .max_depth = 4097);
    CONFIG_REFUSED(SCN_ERR_TOO_BIG, .rate = 1001);
    CONFIG_REFUSED(SCN_ERR_TOO_BIG, .max_steps = 1001);
    CONFIG_REFUSED(SCN_ERR_INVALID, .allocate = counted_config().allocate);
    CONFIG_REFUSED(SCN_ERR_INVALID, .release = counted_config().release);
    CONFIG_REFUSED(SCN_ERR_INVALID, .block_size = 100000);
    CONFIG_REFUSED(SCN_ERR_MEMORY, .block = block, .block_size = sizeof block);
#endif
}

static void fail_again(char unused) {
    (void)unused;
    REFUSED(scn_fail(m, SCN_ERR_HOST - 1, NULL), SCN_ERR_HOST - 1);
}

TEST("a frame finishes, and returns its first failure") {
    begin("XY");
    when("X.move", report_failure, 0);
    when("Y.move", fail_again, 0);
    watch("move collide");
    EQUAL(scn_update(m), SCN_ERR_HOST);
    LOGGED("X.move Y.move A.collide");
    frame_and_draw();
    when("X.draw", report_failure, 0);
    REFUSED(scn_draw(m), SCN_ERR_HOST);
    assert_string_equal(scn_last_message(m), SCN_SMALL ? "" : "the host failed");
    frame_and_draw();
    EQUAL(scn_last_error(m), SCN_ERR_HOST);
}

TEST("a failure in an init or outside a frame only sets the last error") {
    begin("X");
    report_failure(0);
    when("X.move", spawn, 'Y');
    when("Y.init", report_failure, 0);
    frames(1);
    REFUSED(scn_fail(m, SCN_OK, "no error"), SCN_ERR_INVALID);
}

#if !SCN_SMALL
TEST("a message is copied, cut to fit, and may be the last one") {
    char text[2000] = {0};
    memset(text, 'x', sizeof text - 1);
    scn_fail(m, SCN_ERR_HOST, text);
    text[0] = 'y';
    scn_fail(m, SCN_ERR_HOST, scn_last_message(m));
    assert_in_range(strspn(scn_last_message(m), "x"), 64, sizeof text - 1);
}
#endif

static void frame_calls_are_busy(char unused) {
    (void)unused;
    REFUSED(scn_update(m), SCN_ERR_BUSY);
    REFUSED(scn_draw(m), SCN_ERR_BUSY);
    REFUSED(scn_advance(m, 100000), SCN_ERR_BUSY);
    REFUSED(scn_run(m), SCN_ERR_BUSY);
    REFUSED(scn_backend_set(m, NULL), SCN_ERR_BUSY);
    REFUSED(scn_manager_destroy(m), SCN_ERR_BUSY);
}

TEST("no callback can run a frame or destroy the manager") {
    whenever("", frame_calls_are_busy, 0);
    defer('F');
    begin("X");
    spawn_as(OBJ_NERVED, 'Y');
    post_1('X');
    frame_and_draw();
    defer('F');
    EQUAL(scn_frame(m), 1);
}

static int depth;

static void go_deeper(char name) {
    depth++;
    if (scn_send(m, handle[(int)name], 1, NULL, 0) >= 0) return;
    EQUAL(scn_last_error(m), SCN_ERR_DEPTH);
    FAILS(spawn_as(OBJ_PLAIN, 'Z'), 0, SCN_ERR_DEPTH);
    FAILS(scn_subsystem_get(m, SUBSYSTEM_S), 0, SCN_ERR_DEPTH);
    REFUSED(scn_list_run(m, SCN_LIST_DRAW, 0, 9), SCN_ERR_DEPTH);
    REFUSED(scn_placement_end(m), SCN_ERR_DEPTH);
    REFUSED(scn_nerve_update(m, handle['N']), SCN_ERR_DEPTH);
    REFUSED(scn_group_send_all(m, handle['G'], 1, NULL, 0), SCN_ERR_DEPTH);
    REFUSED(scn_scene_push(m, create(SCENE_PLAIN, 'B')), SCN_ERR_DEPTH);
    assert_false(scn_alive(m, handle['B']));
    remove_later('Y');
}

TEST("callbacks nest up to a limit") {
    const int limits[] = {0, 1, 3, SCN_SMALL ? 8 : 500};
    whenever("X.msg", go_deeper, 'X');
    for (size_t i = 0; i < COUNT(limits); i++) {
        scn_config config = counted_config();
        config.max_depth = (scn_count)limits[i];
        reopen(&config);
        begin("XY");
        spawn_as(OBJ_SUB_STATE, 'N');
        OK(scn_group_add(m, spawn_as(OBJ_GROUP, 'G'), handle['Y']));
        depth = 0;
        send_1('X');
        EQUAL(depth, limits[i] ? limits[i] : SCN_SMALL ? 8 : 64);
        OBJECTS_ARE("XNG");
        STACK_IS("A");
    }
}

static void remove_at_the_limit(char name) {
    if (scn_send(m, handle[(int)name], 1, NULL, 0) >= 0) return;
    REFUSED(scn_obj_remove(m, handle['W']), SCN_ERR_DEPTH);
    REFUSED(scn_scene_pop(m), SCN_ERR_DEPTH);
    remove_now(name);
}

static void pop_just_below_the_limit(char name) {
    if (++depth < 7) send_1(name);
    if (depth++ != 7) return;
    select_scene('B');
    pop_now(0);
    STACK_IS("A");
}

TEST("what ends near the nesting limit still gets all its callbacks") {
    scn_config config = counted_config();
    config.max_depth = 8;
    reopen(&config);
    begin("WXY");
    OK(scn_scene_push(m, create(SCENE_NERVED, 'B')));
    spawn_as(OBJ_NERVED, 'Z');
    frames(1);
    defer('F');
    depth = 0;
    whenever("X.msg", pop_just_below_the_limit, 'X');
    whenever("Y.msg", remove_at_the_limit, 'Y');
    watch("dropped exit destroy uncovered");
    send_1('X');
    send_1('Y');
    LOGGED("F.dropped B.exit0 B.destroy Z.exit0 Z.destroy A.uncovered Y.destroy");
}

static void observe(scn_manager *manager, void *user, uint8_t event, scn_handle subject) {
    static const char *const verbs[] = {"o0", "o1", "o2", "o3",  "o4",  "o5", "o6",
                                        "o7", "o8", "o9", "o10", "o11", "o12"};
    const struct probe *probe = subject ? scn_data(manager, subject) : user;
    note(probe->name, verbs[event]);
}

static struct probe no_subject = {'-', 0};

TEST("the observer hears each event just before its callback") {
    OK(scn_observer_set(m, observe, &no_subject));
    watch("o init start enter destroy");
    OK(scn_scene_set(m, create(SCENE_NERVED, 'A')));
    spawn_as(OBJ_NERVED, 'X');
    LOGGED("A.o4 A.init A.o5 A.start X.o8 X.init");
    frame_and_draw();
    LOGGED("-.o0 A.o7 A.enter0 X.o10 X.enter0 -.o1 -.o2 -.o3");
    kill_obj('X');
    kill_obj('X');
    appear('X');
    appear('X');
    LOGGED("X.o11 X.o12");
    init_result['F'] = SCN_ERR_HOST;
    spawn_as(OBJ_PLAIN, 'F');
    scn_scene_push(m, create(SCENE_PLAIN, 'F'));
    LOGGED("F.o8 F.init F.o9 F.o4 F.init F.o6");
    pop_now(0);
    LOGGED("A.o6 A.destroy X.o9 X.destroy");
    OK(scn_observer_set(m, NULL, NULL));
    frames(1);
    LOGGED("");
}

static void changes_are_busy(char name) {
    scn_obj obj = handle[(int)name];
    OBJECTS_ARE("XG");
    FAILS(spawn_as(OBJ_PLAIN, 'Z'), 0, SCN_ERR_BUSY);
    FAILS(create(SCENE_PLAIN, 'Z'), 0, SCN_ERR_BUSY);
    FAILS(scn_subsystem_get(m, SUBSYSTEM_S), 0, SCN_ERR_BUSY);
    FAILS(scn_scene_alloc(m, 1), NULL, SCN_ERR_BUSY);
    FAILS(scn_post_after(m, obj, 1, NULL, 0, 1, 0), 0, SCN_ERR_BUSY);
    REFUSED(scn_obj_register(m, OBJ_FREE_ID, &probe_obj), SCN_ERR_BUSY);
    REFUSED(scn_obj_remove(m, obj), SCN_ERR_BUSY);
    REFUSED(scn_obj_remove_deferred(m, obj), SCN_ERR_BUSY);
    REFUSED(scn_obj_suspend(m, obj), SCN_ERR_BUSY);
    REFUSED(scn_obj_kill(m, obj), SCN_ERR_BUSY);
    REFUSED(scn_obj_set_tags(m, obj, 1), SCN_ERR_BUSY);
    REFUSED(scn_obj_set_name(m, obj, "name"), SCN_ERR_BUSY);
    REFUSED(scn_nerve_set(m, obj, 1), SCN_ERR_BUSY);
    REFUSED(scn_send(m, obj, 1, NULL, 0), SCN_ERR_BUSY);
    REFUSED(scn_post(m, obj, 1, NULL, 0), SCN_ERR_BUSY);
    REFUSED(scn_list_connect(m, obj, SCN_LIST_DRAW, 0), SCN_ERR_BUSY);
    REFUSED(scn_list_run(m, SCN_LIST_DRAW, 0, 9), SCN_ERR_BUSY);
    REFUSED(scn_group_add(m, handle['G'], obj), SCN_ERR_BUSY);
    REFUSED(scn_group_remove_all(m, handle['G']), SCN_ERR_BUSY);
    REFUSED(scn_scene_discard(m, handle['B']), SCN_ERR_BUSY);
    REFUSED(scn_scene_set(m, handle['B']), SCN_ERR_BUSY);
    REFUSED(scn_scene_pop(m), SCN_ERR_BUSY);
    REFUSED(scn_scene_pop_deferred(m), SCN_ERR_BUSY);
    REFUSED(scn_scene_restart_deferred(m, NULL, 0), SCN_ERR_BUSY);
    REFUSED(scn_stop_for(m, 1), SCN_ERR_BUSY);
    REFUSED(scn_placement_end(m), SCN_ERR_BUSY);
    frame_calls_are_busy(0);
}

TEST("the observer can only read") {
    begin("");
    spawn_as(OBJ_NERVED, 'X');
    spawn_as(OBJ_GROUP, 'G');
    create(SCENE_PLAIN, 'B');
    OK(scn_observer_set(m, observe, &no_subject));
    when("-.o0", changes_are_busy, 'X');
    watch("exec");
    frames(1);
    LOGGED("X.exec0:0");
}

#if !SCN_SMALL
TEST("two managers share nothing") {
    static const scn_scene_type bare = {.struct_size = sizeof bare};
    scn_manager *other = scn_manager_create(NULL);
    begin("X");
    OK(scn_scene_register(other, SCENE_PLAIN, &bare));
    OK(scn_scene_set(other, scn_scene_create(other, SCENE_PLAIN, NULL, 0)));
    OK(scn_update(other));
    EQUAL(scn_obj_spawn(other, OBJ_PLAIN, NULL, 0), 0);
    OK(scn_manager_destroy(other));
    assert_false(scn_last_error(m) || scn_frame(m));
    OBJECTS_ARE("X");
}
#endif

static void fail_with_a_cause(char name) {
    (void)name;
    scn_fail(m, SCN_ERR_HOST, "the cause");
    EQUAL(scn_type_id(m, 0), SCN_NO_ID);
}

TEST("a failure between frames is returned once, by the next, with its own message") {
    when("A.start", fail_with_a_cause, 'A');
    begin("");
    assert_int_equal(scn_update(m), SCN_ERR_HOST);
    assert_int_equal(scn_last_error(m), SCN_ERR_HOST);
    assert_string_equal(scn_last_message(m), SCN_SMALL ? "" : "the cause");
    OK(scn_update(m));
}
