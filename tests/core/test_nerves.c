/* Nerves, sub-states and stops. */
#include "probe.h"

static void to_nerve_1(char name) { OK(scn_nerve_set(m, handle[(int)name], 1)); }
static void to_nerve_2(char name) { OK(scn_nerve_set(m, handle[(int)name], 2)); }

static scn_obj begin_with_nerves(scn_id type) {
    begin("");
    watch("enter exec exit destroy");
    return spawn_as(type, 'X');
}

TEST("an owner starts in nerve 0 unless its init sets another") {
    scn_obj x = begin_with_nerves(OBJ_NERVED);
    when("Y.init", to_nerve_1, 'Y');
    scn_obj y = spawn_as(OBJ_NERVED, 'Y');
    EQUAL(scn_nerve_current(m, x), 0);
    EQUAL(scn_nerve_current(m, y), 1);
    LOGGED("");
    frames(1);
    LOGGED("X.enter0 X.exec0:0 Y.enter1 Y.exec1:0");
    assert_string_equal(scn_nerve_name(m, y), "Run");
    assert_string_equal(scn_nerve_user(m, y), "r");
}

TEST("the last change wins, and applies at the next tick") {
    scn_obj x = begin_with_nerves(OBJ_NERVED);
    frames(2);
    take_log();
    to_nerve_1('X');
    to_nerve_2('X');
    assert_true(scn_nerve_is(m, x, 2));
    assert_false(scn_nerve_is(m, x, 0) || scn_nerve_is(m, x, 1));
    EQUAL(scn_nerve_current(m, x), 0);
    EQUAL(scn_nerve_step(m, x), 2);
    frames(2);
    LOGGED("X.exit0 X.enter2 X.exec2:0 X.exec2:1");
    assert_true(scn_nerve_is(m, x, 2));
    assert_string_equal(scn_nerve_name(m, x), "");
    to_nerve_2('X');
    frames(1);
    LOGGED("X.exit2 X.enter2 X.exec2:0");
}

TEST("a tick applies one change") {
    begin_with_nerves(OBJ_NERVED);
    when("X.enter0", to_nerve_1, 'X');
    frames(2);
    LOGGED("X.enter0 X.exec0:0 X.exit0 X.enter1 X.exec1:0");
}

TEST("each enter gets one exit, wherever the owner is removed") {
    static const char *const cases[][2] = {
        {"X.exit0", "X.exit0 X.destroy"},
        {"X.enter1", "X.exit0 X.enter1 X.exit1 X.destroy"},
        {"X.exec1", "X.exit0 X.enter1 X.exec1:0 X.exit1 X.destroy"},
    };
    for (size_t i = 0; i < COUNT(cases) * 2; i++) {
        begin_with_nerves(OBJ_NERVED);
        frames(1);
        to_nerve_1('X');
        when(cases[i / 2][0], i % 2 ? remove_now : remove_later, 'X');
        watch("enter exec exit move destroy");
        frames(2);
        LOGGED(cases[i / 2][1]);
    }
    begin_with_nerves(OBJ_NERVED);
    remove_now('X');
    LOGGED("X.destroy");
}

TEST("a scene has nerves too, and one may end it") {
    OK(scn_scene_set(m, create(SCENE_NERVED, 'A')));
    when("A.exec0", to_nerve_1, 'A');
    when("A.enter1", pop_now, 0);
    watch("enter exec exit update destroy");
    frames(3);
    LOGGED("A.enter0 A.exec0:0 A.update A.exit0 A.enter1 A.exit1 A.destroy");
}

TEST("an object that its nerve kills does not move, and keeps its nerve") {
    begin_with_nerves(OBJ_NERVED);
    when("X.exec0", kill_obj, 'X');
    watch("exec exit move");
    frames(3);
    appear('X');
    frames(1);
    LOGGED("X.exec0:0 X.exec0:1 X.move");
}

TEST("nerves need no callbacks, and the step counts past 16 bits or saturates") {
    static const scn_nerve nerves[2] = {{0}};
    static const scn_obj_type type = {
        .struct_size = sizeof type, .nerves = nerves, .nerve_count = 2};
    OK(scn_obj_register(m, OBJ_FREE_ID, &type));
    OK(scn_scene_set(m, create(SCENE_PLAIN, 'A')));
    scn_obj x = scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0);
    frames(1);
    OK(scn_nerve_set(m, x, 1));
    frames(66000);
    EQUAL(scn_nerve_step(m, x), SCN_SMALL ? 65535 : 66000);
    EQUAL(scn_frame(m), (scn_frames)66001L);
}

TEST("a nerve that the type lacks is refused") {
    scn_obj x = begin_with_nerves(OBJ_NERVED);
    REFUSED(scn_nerve_set(m, x, NERVE_COUNT), SCN_ERR_NOT_FOUND);
    REFUSED(scn_nerve_update(m, x), SCN_ERR_KIND);
    assert_true(scn_nerve_set(m, handle['A'], 0) < 0);
    assert_false(scn_nerve_is(m, handle['A'], 0));
    EQUAL(scn_nerve_current(m, handle['A']), SCN_NO_ID);
    assert_null(scn_nerve_name(m, handle['A']));
    assert_null(scn_nerve_user(m, handle['A']));
    assert_true(scn_nerve_is(m, x, 0));
}

static void tick(char name) { OK(scn_nerve_update(m, handle[(int)name])); }
static void tick_is_busy(char name) {
    REFUSED(scn_nerve_update(m, handle[(int)name]), SCN_ERR_BUSY);
}

TEST("a sub-state ticks only by hand, until it is killed") {
    begin_with_nerves(OBJ_SUB_STATE);
    suspend('X');
    OK(scn_stop_for(m, 1));
    frames(1);
    when("X.enter0", tick_is_busy, 'X');
    when("X.exec0", tick_is_busy, 'X');
    tick('X');
    resume('X');
    frames(2);
    when("X.exec0", kill_obj, 'X');
    tick('X');
    tick('X');
    LOGGED("X.enter0 X.exec0:0 X.exec0:1");
    appear('X');
    when("X.exec0", remove_now, 'X');
    tick('X');
    LOGGED("X.exec0:2 X.exit0 X.destroy");
}

static void stop_for(char count) { OK(scn_stop_for(m, (scn_frames)count)); }

TEST("a stop holds objects from the next update, and not the scene") {
    begin_with_nerves(OBJ_NERVED);
    spawn_as(OBJ_EXEMPT, 'E');
    assert_true(scn_post_after(m, handle['X'], 1, NULL, 0, 2, 0));
    assert_true(scn_post_after(m, handle['E'], 2, NULL, 0, 2, 0));
    assert_true(scn_post_after(m, handle['A'], 3, NULL, 0, 2, 0));
    when("A.update", stop_for, 1);
    watch("move");
    frames(1);
    LOGGED("X.move E.move");
    assert_false(scn_stop_active(m));
    watch("msg update exec move collide anim draw");
    frame_and_draw();
    LOGGED("E.msg2 A.msg3 A.update E.move A.collide A.anim X.anim E.anim A.draw X.draw E.draw");
    assert_true(scn_stop_active(m));
    watch("msg exec");
    frames(1);
    LOGGED("X.msg1 X.exec0:1");
    assert_false(scn_stop_active(m));
}

TEST("open stops nest") {
    begin("X");
    watch("move");
    for (int i = 0; i < 255; i++) OK(scn_stop_begin(m));
    REFUSED(scn_stop_begin(m), SCN_ERR_FULL);
    for (int i = 0; i < 255; i++) {
        frames(1);
        OK(scn_stop_end(m));
    }
    LOGGED("");
    REFUSED(scn_stop_end(m), SCN_ERR_INVALID);
    stop_for(0);
    frames(1);
    LOGGED("X.move");
}

TEST("a stop belongs to one scene, and an object's exemption can change") {
    begin("X");
    spawn_as(OBJ_EXEMPT, 'E');
    stop_for(2);
    OK(scn_stop_set_exempt(m, handle['X'], 1));
    OK(scn_stop_set_exempt(m, handle['E'], 0));
    push_now('B');
    spawn('Y');
    watch("move");
    frames(3);
    pop_now(0);
    frames(3);
    LOGGED("Y.move Y.move Y.move X.move X.move X.move E.move");
}
