/* Faults around objects that other engines have shipped. */
#include "probe.h"

static void note_return(char name) { note(name, "return"); }

TEST("self-remove-skips-nobody") {
    const action ways[] = {remove_later, remove_now};
    const char *const logs[] = {
        "W.move X.move X.return Y.move Z.move X.destroy A.draw W.draw Y.draw Z.draw",
        "W.move X.move X.return X.destroy Y.move Z.move A.draw W.draw Y.draw Z.draw"};
    watch("move return destroy draw");
    for (size_t i = 0; i < COUNT(ways); i++) {
        begin("WXYZ");
        when("X.move", ways[i], 'X');
        when("X.move", is_hidden, 'X');
        when("X.move", note_return, 'X');
        frame_and_draw();
        LOGGED(logs[i]);
    }
}

TEST("remove-others-while-iterating") {
    const action ways[] = {remove_later, remove_now};
    watch("move draw");
    for (size_t i = 0; i < COUNT(ways); i++) {
        begin("WXYZ");
        when("X.move", ways[i], 'W');
        when("X.move", ways[i], 'Y');
        frame_and_draw();
        LOGGED("W.move X.move Z.move A.draw X.draw Z.draw");
    }
}

static void removal_is_stale(char name) {
    REFUSED(scn_obj_remove_deferred(m, handle[(int)name]), SCN_ERR_STALE);
}

TEST("double-remove") {
    begin("WXY");
    when("W.move", remove_later, 'X');
    when("Y.move", remove_later, 'X');
    frames(1);
    when("W.move", removal_is_stale, 'X');
    frames(1);
    LOGGED("X.destroy");
}

static void spawn_and_remove_by_tag(char name) {
    scn_obj found[4];
    assert_true(spawn_as(OBJ_LATE, name));
    EQUAL(scn_obj_find_by_tag(m, 2, found, COUNT(found)), 1);
    EQUAL(found[0], handle[(int)name]);
    OK(scn_obj_remove_deferred(m, found[0]));
}

TEST("spawn-then-remove") {
    begin("W");
    when("W.move", spawn_and_remove_by_tag, 'X');
    watch("init destroy move collide view draw");
    frame_and_draw();
    LOGGED("W.move X.init X.destroy A.collide W.view A.draw W.draw");
    frames(1);
    LOGGED("W.move A.collide");
}

TEST("order-survives-removal") {
    begin("");
    for (int i = 0; i < 5; i++) spawn_as(i % 2 ? OBJ_PLAIN : OBJ_LATE, (char)('1' + i));
    when("A.update", remove_now, '2');
    when("A.update", spawn, '6');
    watch("move anim view draw");
    frame_and_draw();
    LOGGED("4.move 1.move 3.move 5.move A.anim 4.anim 6.anim 1.anim 3.anim 5.anim "
           "4.view 6.view 1.view 3.view 5.view A.draw 4.draw 6.draw 1.draw 3.draw 5.draw");
    watch("move");
    frames(1);
    LOGGED("4.move 6.move 1.move 3.move 5.move");
}

TEST("suspend-in-collision") {
    begin("X");
    when("A.collide", send_1, 'X');
    when("X.msg1", suspend, 'X');
    when("X.msg1", resume, 'X');
    watch("move msg");
    frames(2);
    LOGGED("X.move X.msg1 X.move");
    whenever("A.collide", send_1, 'X');
    when("X.msg1", suspend, 'X');
    watch("move msg draw");
    frames(1);
    frame_and_draw();
    LOGGED("X.move X.msg1 X.msg1 A.draw X.draw");
}

static void go_to_nerve_0(char name) { OK(scn_nerve_set(m, handle[(int)name], 0)); }

TEST("nerve-change-on-first-step") {
    begin("");
    scn_obj x = spawn_as(OBJ_NERVED, 'X');
    whenever("X.exec1:0", go_to_nerve_0, 'X');
    frames(2);
    watch("enter exec exit");
    for (int visit = 0; visit < 2; visit++) {
        OK(scn_nerve_set(m, x, 1));
        frames(1);
        LOGGED("X.exit0 X.enter1 X.exec1:0");
        frames(3);
        LOGGED("X.exit1 X.enter0 X.exec0:0 X.exec0:1 X.exec0:2");
    }
}

TEST("timer-stops-when-covered") {
    const action pause[] = {push_now, suspend};
    const action go_on[] = {pop_now, resume};
    watch("msg");
    for (size_t i = 0; i < COUNT(pause); i++) {
        begin("X");
        assert_true(scn_post_after(m, handle['X'], 1, NULL, 0, 10, 0));
        frames(4);
        pause[i]("BX"[i]);
        frames(20);
        go_on[i]('X');
        frames(5);
        LOGGED("");
        frames(1);
        LOGGED("X.msg1");
        frames(20);
        LOGGED("");
    }
}

enum { POOL = 32, QUEUE = 8 };

static void reopen_with_small_pools(void) {
    scn_config config = counted_config();
    config.max_objects = POOL;
    config.max_queued = QUEUE;
    reopen(&config);
}

TEST("timer-dies-with-owner") {
    reopen_with_small_pools();
    begin("X");
    watch("msg");
    scn_timer timer = 0;
    for (int i = 0; i < QUEUE; i++) timer = scn_post_after(m, handle['X'], 1, NULL, 0, 3, 0);
    assert_true(scn_alive(m, timer));
    remove_now('X');
    spawn('Y');
    assert_false(scn_alive(m, timer));
    for (int i = 0; i < QUEUE; i++) assert_true(scn_post_after(m, handle['Y'], 2, NULL, 0, 9, 0));
    frames(5);
    LOGGED("");
}

TEST("overlapping-hit-stops") {
    begin("XYZ");
    suspend('Y');
    watch("move");
    OK(scn_stop_for(m, 6));
    frames(2);
    OK(scn_stop_for(m, 2));
    frames(4);
    LOGGED("");
    frames(1);
    LOGGED("X.move Z.move");
}

TEST("pool-full") {
    char before[2048];
    reopen_with_small_pools();
    begin("");
    for (int i = 0; i < POOL; i++) spawn((char)('B' + i));
    watch("init move anim view draw");
    frame_and_draw();
    strncpy(before, take_log(), sizeof before - 1)[sizeof before - 1] = 0;
    FAILS(spawn_as(OBJ_PLAIN, 'z'), 0, SCN_ERR_FULL);
    frame_and_draw();
    LOGGED(before);
    remove_now('C');
    spawn('z');
    LOGGED("z.init");
}
