/* Faults around scene changes that other engines have shipped. */
#include "probe.h"

/* A host's physics: each overlapping pair gets a callback. */
static void collide_pairs(char unused) {
    (void)unused;
    note('1', "pair");
    note('2', "pair");
}

TEST("change-in-collision") {
    begin("WXYZ");
    when("A.collide", collide_pairs, 0);
    when("1.pair", remove_later, 'X');
    when("1.pair", set_later, 'B');
    when("2.pair", read_data, 'X');
    when("2.pair", send_1, 'Y');
    watch("pair msg init destroy");
    frames(2);
    LOGGED("1.pair 2.pair Y.msg1 X.destroy A.destroy Z.destroy Y.destroy W.destroy B.init");
}

static void note_return(char name) { note(name, "return"); }

TEST("immediate-change-in-update") {
    begin("XY");
    when("X.move", set_now, 'B');
    when("X.move", read_data, 'X');
    when("X.move", read_data, 'A');
    when("X.move", note_return, 'X');
    watch("move return collide init destroy");
    frames(1);
    LOGGED("X.move X.return A.destroy Y.destroy X.destroy B.init");
    STACK_IS("B");
}

TEST("change-in-object-init") {
    when("A.init", spawn, 'X');
    when("A.init", spawn, 'Y');
    when("A.init", spawn, 'Z');
    when("X.init", set_later, 'B');
    when("B.init", spawn, 'W');
    set_now('A');
    LOGGED("A.init X.init Y.init Z.init");
    EQUAL(scn_scene_of(m, handle['Z']), handle['A']);
    frames(1);
    LOGGED("A.destroy Z.destroy Y.destroy X.destroy B.init W.init");
    OBJECTS_ARE("W");
}

TEST("two-changes-one-frame") {
    begin("");
    when("A.update", set_later, 'B');
    when("A.update", set_later, 'C');
    frames(2);
    LOGGED("A.destroy C.init");
    FAILS(scn_data(m, handle['B']), NULL, SCN_ERR_STALE);
}

static void stack_abc_whose_objects_pop(void) {
    push_now('C');
    spawn('X');
    spawn('Y');
    when("X.move", pop_later, 0);
    watch("init destroy");
}

TEST("two-pops-one-frame") {
    begin("");
    push_now('B');
    spawn('W');
    stack_abc_whose_objects_pop();
    when("Y.move", pop_later, 0);
    frames(2);
    LOGGED("C.destroy Y.destroy X.destroy");
    STACK_IS("AB");
    OBJECTS_ARE("W");

    stack_abc_whose_objects_pop();
    when("Y.move", push_later, 'D');
    frames(2);
    LOGGED("C.destroy Y.destroy X.destroy D.init");
    STACK_IS("ABD");
}

TEST("pop-empty-stack") {
    REFUSED(scn_scene_pop(m), SCN_ERR_NO_SCENE);
    REFUSED(scn_scene_pop_deferred(m), SCN_ERR_NO_SCENE);
    watch("init update destroy");
    set_now('A');
    frames(2);
    LOGGED("A.init A.update A.update");
}

static void restart(char name) { OK(scn_scene_restart_deferred(m, &name, 1)); }

TEST("restart-same-scene") {
    const action ways[] = {set_later, restart};
    for (size_t i = 0; i < COUNT(ways); i++) {
        begin("XY");
        get_subsystem('S');
        scn_scene old = handle['A'];
        scn_timer timer = scn_post_after(m, old, 1, NULL, 0, 3, 1);
        assert_true(scn_alive(m, timer));
        probe_of('A')->value = 7;
        when("A.update", ways[i], 'A');
        watch("init destroy msg");
        frames(6);
        LOGGED("A.destroy Y.destroy X.destroy S.destroy A.init");
        assert_false(scn_alive(m, old) || scn_alive(m, timer));
        assert_false(scn_subsystem_exists(m, SUBSYSTEM_S));
        EQUAL(probe_of('A')->value, 0);
        OBJECTS_ARE("");
    }
}

static void value_is(char value) {
    EQUAL(((struct probe *)scn_data(m, scn_self(m)))->value, value);
}

TEST("scene-argument-not-reused") {
    static const struct probe argument = {'A', 42};
    when("A.init", value_is, 42);
    OK(scn_scene_set(m, scn_scene_create(m, SCENE_PLAIN, &argument, sizeof argument)));
    OK(scn_scene_set(m, create(SCENE_PAUSE, 'B')));
    when("_.init", value_is, 0);
    OK(scn_scene_set(m, scn_scene_create(m, SCENE_PLAIN, NULL, 0)));
    LOGGED("A.init A.destroy B.init B.destroy _.init");
}

static void hold_start(void *user, uint8_t port, scn_pad *pad) {
    (void)user;
    if (port == 0) pad->buttons = SCN_BUTTON_START;
}

static void on_press(char name) {
    if (scn_input_pressed(m, 0) & SCN_BUTTON_START) note(name, "press");
}

TEST("one-press-one-change") {
    static const scn_backend backend = {.struct_size = sizeof backend, .read_pad = hold_start};
    OK(scn_backend_set(m, &backend));
    begin("");
    whenever("A.update", on_press, 'A');
    whenever("B.update", on_press, 'B');
    when("A.press", push_later, 'B');
    watch("update press init");
    frames(1);
    LOGGED("A.update A.press B.init");
    STACK_IS("AB");
    frames(1);
    LOGGED("B.update");
}

static void spawn_is_refused(char name) { FAILS(spawn_as(OBJ_PLAIN, name), 0, SCN_ERR_ENDING); }

TEST("spawn-during-teardown") {
    begin("WX");
    when("X.destroy", spawn_is_refused, 'Y');
    set_now('B');
    LOGGED("A.destroy X.destroy W.destroy B.init");
    OBJECTS_ARE("");
}

static void use_subsystem(char name) {
    scn_id id = (scn_id)(name - 'S');
    assert_true(scn_subsystem_exists(m, id));
    EQUAL(scn_subsystem_get(m, id), handle[(int)name]);
    assert_true(scn_alive(m, handle[(int)name]));
    read_data(name);
}

TEST("subsystems-outlive-objects") {
    begin("X");
    get_subsystem('S');
    get_subsystem('T');
    spawn('Y');
    when("X.destroy", use_subsystem, 'S');
    when("X.destroy", use_subsystem, 'T');
    when("Y.destroy", use_subsystem, 'S');
    when("Y.destroy", use_subsystem, 'T');
    when("T.destroy", use_subsystem, 'S');
    watch("destroy");
    set_now('B');
    LOGGED("A.destroy Y.destroy X.destroy T.destroy S.destroy");
}

static void fail_without(char name) {
    FAILS(scn_subsystem_get(m, (scn_id)(name - 'S')), 0, SCN_ERR_CYCLE);
    init_result[name == 'S' ? 'T' : 'S'] = scn_last_error(m);
}

TEST("subsystem-cycle") {
    begin("");
    when("S.init", fail_without, 'T');
    when("T.init", fail_without, 'S');
    FAILS(scn_subsystem_get(m, SUBSYSTEM_S), 0, SCN_ERR_CYCLE);
    LOGGED("S.init T.init");
    assert_false(scn_subsystem_exists(m, SUBSYSTEM_S) || scn_subsystem_exists(m, SUBSYSTEM_T));
    OBJECTS_ARE("");
}

TEST("catch-up-is-bounded") {
    begin("");
    OK(scn_advance(m, UINT32_C(3600000000)));
    EQUAL(scn_frame(m), 4);
    for (int call = 1; call <= 200; call++) {
        OK(scn_advance(m, 16667));
        EQUAL(scn_frame(m), 4 + call);
    }
}
