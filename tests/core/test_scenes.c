/* Scenes: their life, the stack, and when a change happens. */
#include "probe.h"

#define LIFE "init start destroy covered uncovered"

TEST("a frame runs its steps in order") {
    OK(scn_scene_set(m, create(SCENE_NERVED, 'A')));
    spawn_as(OBJ_NERVED, 'X');
    assert_true(scn_post_after(m, handle['X'], 2, NULL, 0, 1, 0));
    when("X.move", post_1, 'X');
    when("A.collide", post_1, 'A');
    watch("msg exec update move collide anim view draw over");
    frames(1);
    LOGGED("X.msg2 A.exec0:0 A.update X.exec0:0 X.move X.msg1 A.collide A.msg1 A.anim X.anim");
    for (int i = 0; i < 2; i++) {
        OK(scn_draw(m));
        LOGGED("X.view A.draw X.draw A.over");
    }
}

TEST("a safe point delivers, then destroys, then changes scene") {
    begin("XY");
    when("A.update", set_later, 'B');
    when("A.update", remove_later, 'X');
    when("A.update", post_1, 'Y');
    when("B.init", spawn, 'Z');
    watch("init start destroy msg update move collide anim");
    frames(1);
    LOGGED("A.update Y.move Y.msg1 X.destroy A.destroy Y.destroy B.init Z.init B.start "
           "B.anim Z.anim");
}

TEST("several scenes share each step, bottom first") {
    begin("X");
    OK(scn_scene_push(m, create(SCENE_OVERLAY, 'B')));
    spawn('Y');
    when("X.move", post_1, 'X');
    watch("update move msg collide anim view draw over");
    frame_and_draw();
    LOGGED("A.update X.move B.update Y.move X.msg1 A.collide B.collide A.anim X.anim B.anim Y.anim "
           "X.view A.draw X.draw A.over Y.view B.draw Y.draw B.over");
}

TEST("each scene decides whether those below it update and draw") {
    begin("");
    push_now('B');
    OK(scn_scene_push(m, create(SCENE_PAUSE, 'C')));
    OK(scn_scene_push(m, create(SCENE_OVERLAY, 'D')));
    watch("update draw");
    frame_and_draw();
    LOGGED("C.update D.update B.draw C.draw D.draw");
}

TEST("push covers and pop uncovers") {
    begin("");
    watch(LIFE);
    push_now('B');
    LOGGED("B.init A.covered B.start");
    push_now('C');
    take_log();
    select_scene('B');
    pop_now(0);
    LOGGED("C.destroy B.destroy A.uncovered");
    pop_now(0);
    LOGGED("A.destroy");
    EQUAL(scn_scene_current(m), 0);
    frame_and_draw();
}

TEST("set and the manager's end take the whole stack, top first") {
    begin("X");
    push_now('B');
    push_later('C');
    watch(LIFE);
    set_now('D');
    frames(1);
    LOGGED("B.destroy A.destroy X.destroy D.init D.start");
    push_now('E');
    push_later('F');
    assert_true(create(SCENE_PLAIN, 'G'));
    take_log();
    close_manager();
    LOGGED("E.destroy D.destroy");
}

TEST("queued pushes start in order, and the last is pending") {
    begin("");
    EQUAL(scn_scene_pending(m), 0);
    set_later('B');
    EQUAL(scn_scene_pending(m), handle['B']);
    push_later('C');
    EQUAL(scn_scene_pending(m), handle['C']);
    STACK_IS("A");
    frames(1);
    LOGGED("A.destroy B.init C.init");
    EQUAL(scn_scene_pending(m), 0);
}

TEST("a pop drops the pushes queued before it") {
    begin("");
    push_now('B');
    push_later('C');
    pop_later(0);
    take_log();
    frames(1);
    LOGGED("B.destroy");
    assert_false(scn_alive(m, handle['C']));
}

TEST("a pop keeps a queued set") {
    begin("");
    set_later('B');
    pop_later(0);
    frames(1);
    STACK_IS("B");
}

TEST("a repeated pop ends one scene") {
    begin("");
    push_now('B');
    when("B.update", pop_now, 0);
    when("B.update", pop_now, 0);
    when("B.update", pop_later, 0);
    frames(2);
    STACK_IS("A");
}

TEST("restart replaces the current scene and those above") {
    begin("");
    OK(scn_scene_push(m, create(SCENE_PAUSE, 'B')));
    push_now('C');
    select_scene('B');
    REFUSED(scn_scene_restart_deferred(m, "123456789", 9), SCN_ERR_TOO_BIG);
    OK(scn_scene_restart_deferred(m, "D", 1));
    OK(scn_scene_restart_deferred(m, "E", 1));
    take_log();
    frames(1);
    LOGGED("C.destroy B.destroy D.init");
    STACK_IS("AD");
    EQUAL(scn_type_id(m, handle['D']), SCENE_PAUSE);
}

TEST("a change during init, start or ending waits for a safe point") {
    const char *const moments[] = {"B.init", "B.start", "X.init", "A.destroy", "W.destroy"};
    const action changes[] = {set_now, push_now};
    for (size_t i = 0; i < COUNT(moments) * 2; i++) {
        begin("W");
        /* Like any set, one from the old scene's end drops B, which has not started. */
        int drops_b = i / 2 >= 3 && changes[i % 2] == set_now;
        if (!drops_b) when("B.init", spawn, 'X');
        when(moments[i / 2], changes[i % 2], 'C');
        set_now('B');
        STACK_IS(drops_b ? "" : "B");
        frames(1);
        STACK_IS(i % 2 ? "BC" : "C");
        forget_actions();
    }
}

TEST("a change asked for by a starting scene waits for the next safe point") {
    when("A.init", set_later, 'B');
    when("B.start", pop_now, 0);
    set_later('A');
    frames(1);
    LOGGED("A.init");
    frames(1);
    LOGGED("A.destroy B.init");
    frames(1);
    LOGGED("B.destroy");
}

static void stack_has(char count) { EQUAL(scn_scene_count(m), count); }

TEST("an immediate push happens inside the call") {
    begin("XY");
    when("X.move", push_now, 'B');
    when("X.move", stack_has, 2);
    when("X.move", is_current, 'A');
    watch("init update move");
    frames(2);
    LOGGED("A.update X.move B.init Y.move B.update");
}

TEST("a scene outlives its code at any depth") {
    begin("XY");
    when("X.msg1", send_1, 'Y');
    when("Y.msg1", set_now, 'B');
    when("X.msg1", read_data, 'Y');
    when("X.msg1", read_data, 'A');
    watch("msg init destroy");
    send_1('X');
    LOGGED("X.msg1 Y.msg1 A.destroy Y.destroy X.destroy B.init");
}

TEST("a scene whose code is not running ends inside the call") {
    begin("");
    OK(scn_scene_push(m, create(SCENE_OVERLAY, 'B')));
    when("A.update", select_scene, 'B');
    when("A.update", pop_now, 0);
    when("A.update", stack_has, 1);
    watch("update destroy");
    frames(1);
    LOGGED("A.update B.destroy");
}

TEST("a change from a draw callback ends that scene's drawing") {
    begin("XY");
    when("X.draw", set_now, 'B');
    watch("draw over init");
    OK(scn_draw(m));
    assert_null(strstr(take_log(), "Y.draw"));
    STACK_IS("B");
}

TEST("a failed push leaves the stack as it was") {
    begin("W");
    init_result['B'] = SCN_ERR_HOST;
    when("B.init", spawn, 'X');
    when("B.init", get_subsystem, 'S');
    watch(LIFE);
    REFUSED(scn_scene_push(m, create(SCENE_PLAIN, 'B')), SCN_ERR_HOST);
    LOGGED("B.init X.init S.init X.destroy S.destroy");
    push_later('B');
    REFUSED(scn_update(m), SCN_ERR_HOST);
    STACK_IS("A");
    OBJECTS_ARE("W");
    frames(1);
}

TEST("a failed set leaves the stack empty") {
    begin("");
    init_result['B'] = SCN_ERR_HOST;
    REFUSED(scn_scene_set(m, create(SCENE_PLAIN, 'B')), SCN_ERR_HOST);
    LOGGED("A.destroy B.init");
    STACK_IS("");
    begin("X");
    when("X.move", set_now, 'B');
    REFUSED(scn_update(m), SCN_ERR_HOST);
    STACK_IS("");
}

TEST("set and push refuse 0, and a scene that is installed") {
    scn_result (*const calls[])(scn_manager *, scn_scene) = {
        scn_scene_set, scn_scene_set_deferred, scn_scene_push, scn_scene_push_deferred};
    assert_true(scn_scene_set(m, 0) < 0);
    begin("");
    push_later('B');
    for (size_t i = 0; i < COUNT(calls); i++) {
        REFUSED(calls[i](m, create(99, 'C')), SCN_ERR_NOT_FOUND);
        REFUSED(calls[i](m, handle['A']), SCN_ERR_INVALID);
        REFUSED(calls[i](m, handle['B']), SCN_ERR_INVALID);
    }
    frames(1);
    LOGGED("B.init");
}

TEST("a selection lasts until its callback returns, or the next update or draw") {
    begin("XY");
    OK(scn_scene_push(m, create(SCENE_OVERLAY, 'B')));
    when("X.move", select_scene, 'B');
    when("X.move", send_1, 'Y');
    when("Y.msg1", is_current, 'A');
    when("X.move", spawn, 'Z');
    when("Y.move", is_current, 'A');
    select_scene('A');
    send_1('B');
    is_current('A');
    frames(1);
    is_current('B');
    OBJECTS_ARE("Z");
    select_scene('A');
    OK(scn_draw(m));
    is_current('B');
    REFUSED(scn_scene_select(m, create(SCENE_PLAIN, 'C')), SCN_ERR_NO_SCENE);
    FAILS(scn_scene_at(m, 2), 0, SCN_ERR_NOT_FOUND);
}

static scn_bool never_before(scn_manager *manager, void *user, scn_obj a, scn_obj b) {
    (void)manager, (void)user, (void)a, (void)b;
    return 0;
}

TEST("calls on the current scene need one") {
    FAILS(spawn_as(OBJ_PLAIN, 'X'), 0, SCN_ERR_NO_SCENE);
    FAILS(scn_subsystem_get(m, SUBSYSTEM_S), 0, SCN_ERR_NO_SCENE);
    FAILS(scn_group_live_actors(m), 0, SCN_ERR_NO_SCENE);
    FAILS(scn_scene_alloc(m, 1), NULL, SCN_ERR_NO_SCENE);
    FAILS(scn_obj_find_by_tag(m, 1, NULL, 9), 0, SCN_ERR_NO_SCENE);
    REFUSED(scn_scene_restart_deferred(m, NULL, 0), SCN_ERR_NO_SCENE);
    REFUSED(scn_placement_end(m), SCN_ERR_NO_SCENE);
    REFUSED(scn_stop_for(m, 1), SCN_ERR_NO_SCENE);
    REFUSED(scn_stop_begin(m), SCN_ERR_NO_SCENE);
    REFUSED(scn_stop_end(m), SCN_ERR_NO_SCENE);
    REFUSED(scn_list_run(m, 0, 0, 1), SCN_ERR_NO_SCENE);
    REFUSED(scn_list_set_hook(m, 0, 0, NULL, NULL), SCN_ERR_NO_SCENE);
    REFUSED(scn_list_sort(m, 0, 0, never_before, NULL), SCN_ERR_NO_SCENE);
    assert_false(scn_stop_active(m) || scn_subsystem_exists(m, SUBSYSTEM_S) || scn_self(m));
}

static void nothing_can_be_made(char target) {
    FAILS(spawn_as(OBJ_PLAIN, 'Z'), 0, SCN_ERR_ENDING);
    FAILS(scn_subsystem_get(m, SUBSYSTEM_T), 0, SCN_ERR_ENDING);
    FAILS(scn_scene_alloc(m, 1), NULL, SCN_ERR_ENDING);
    FAILS(scn_post_after(m, handle[(int)target], 1, NULL, 0, 1, 0), 0, SCN_ERR_ENDING);
}

static void no_scene_can_start(char name) {
    REFUSED(scn_scene_set(m, create(SCENE_PLAIN, name)), SCN_ERR_ENDING);
    REFUSED(scn_scene_push_deferred(m, create(SCENE_PLAIN, name)), SCN_ERR_ENDING);
}

TEST("nothing is made in an ending scene, and removal keeps its order") {
    begin("WXY");
    when("A.destroy", nothing_can_be_made, 'W');
    when("A.destroy", remove_now, 'X');
    when("Y.destroy", is_hidden, 'X');
    when("Y.destroy", send_1, 'W');
    when("W.destroy", no_scene_can_start, 'B');
    close_manager();
    LOGGED("A.destroy Y.destroy X.destroy W.destroy");
}

TEST("the number of scenes has a limit") {
    scn_config config = counted_config();
    config.max_scenes = 4;
    reopen(&config);
    for (int i = 0; i < 4; i++) push_now((char)('A' + i));
    REFUSED(scn_scene_push(m, create(SCENE_PLAIN, 'E')), SCN_ERR_FULL);
    REFUSED(scn_scene_restart_deferred(m, NULL, 0), SCN_ERR_FULL);
    frames(1);
    STACK_IS("ABCD");
    pop_now(0);
    push_now('E');
}

TEST("a scene that was never set or pushed can be discarded, and no other") {
    begin("");
    push_later('B');
    take_log();
    for (int i = 0; i < 100; i++) { /* More than either profile has room for. */
        OK(scn_scene_discard(m, create(SCENE_PLAIN, 'C')));
        assert_false(scn_alive(m, handle['C']));
    }
    REFUSED(scn_scene_discard(m, handle['A']), SCN_ERR_INVALID);
    REFUSED(scn_scene_discard(m, handle['B']), SCN_ERR_INVALID);
    frames(1);
    LOGGED("B.init");
    STACK_IS("AB");
}
