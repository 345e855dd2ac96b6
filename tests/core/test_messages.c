/* Messages, timers and deferred functions. */
#include "probe.h"

TEST("send delivers now, with a sender, a payload and an answer") {
    static const scn_obj_type deaf = {.struct_size = sizeof deaf};
    begin("XY");
    EQUAL(scn_send(m, handle['A'], 7, "abc", 4), 7);
    EQUAL(heard.sender, 0);
    assert_string_equal((char *)heard.payload, "abc");
    EQUAL(scn_send(m, handle['A'], 7, "abc", 0), 7);
    when("X.move", send_1, 'Y');
    frames(1);
    EQUAL(heard.sender, handle['X']);
    OK(scn_obj_register(m, OBJ_FREE_ID, &deaf));
    scn_obj target = scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0);
    EQUAL(scn_send(m, target, 7, NULL, 0), 0);
    OK(scn_post(m, target, 7, NULL, 0));
    frames(1);
}

TEST("suspended, killed and covered objects get messages") {
    begin("XYZ");
    suspend('X');
    kill_obj('Y');
    push_now('B');
    frames(1);
    watch("msg");
    for (const char *name = "XYZ"; *name; name++) {
        send_1(*name);
        post_1(*name);
    }
    frames(1);
    LOGGED("X.msg1 Y.msg1 Z.msg1 X.msg1 Y.msg1 Z.msg1");
}

TEST("posts and timers copy payloads of every size") {
    static unsigned char payload[SCN_MAX_PAYLOAD];
    begin("X");
    for (scn_size size = 1; size <= SCN_MAX_PAYLOAD; size += size < 70 ? 1 : 61) {
        for (int timed = 0; timed < 2; timed++) {
            memset(payload, 1 + timed, size);
            if (timed) assert_true(scn_post_after(m, handle['X'], 1, payload, size, 1, 0));
            if (!timed) OK(scn_post(m, handle['X'], 1, payload, size));
            memset(payload, 0, size);
            frames(1);
            memset(payload, 1 + timed, size);
            EQUAL(heard.size, size);
            assert_memory_equal(heard.payload, payload, size);
        }
    }
}

static void message_is_refused(scn_id id, const void *payload, scn_size size, scn_result error) {
    REFUSED(scn_send(m, handle['G'], id, payload, size), error);
    REFUSED(scn_post(m, handle['G'], id, payload, size), error);
    FAILS(scn_post_after(m, handle['G'], id, payload, size, 1, 0), 0, error);
    REFUSED(scn_group_send_all(m, handle['G'], id, payload, size), error);
}

TEST("bad messages are refused") {
    static const char payload[SCN_MAX_PAYLOAD + 1];
    begin("X");
    OK(scn_group_add(m, spawn_as(OBJ_GROUP, 'G'), handle['X']));
    watch("msg covered");
    message_is_refused(1, payload, sizeof payload, SCN_ERR_TOO_BIG);
    message_is_refused(1, NULL, 1, SCN_ERR_INVALID);
    message_is_refused(SCN_MSG_RESERVED, NULL, 0, SCN_ERR_INVALID);
    message_is_refused(SCN_MSG_COVERED, NULL, 0, SCN_ERR_INVALID);
    FAILS(scn_post_after(m, handle['X'], 1, NULL, 0, 0, 0), 0, SCN_ERR_INVALID);
    REFUSED(scn_defer(m, NULL, NULL), SCN_ERR_INVALID);
    REFUSED(scn_send(m, create(SCENE_PLAIN, 'B'), 1, NULL, 0), SCN_ERR_NO_SCENE);
    frames(2);
    LOGGED("");
}

TEST("the queue runs in order, and what it posts waits for the next safe point") {
    begin("XY");
    post_1('Y');
    defer('F');
    post_1('X');
    whenever("Y.msg1", post_1, 'Y');
    when("F.call", is_current, 'A');
    watch("msg call collide");
    frames(1);
    LOGGED("Y.msg1 F.call X.msg1 A.collide Y.msg1");
}

TEST("a post dies with its target, and outlives its sender") {
    begin("WXY");
    when("W.move", post_1, 'X');
    when("W.move", post_1, 'Y');
    when("W.move", remove_now, 'W');
    when("X.msg1", remove_later, 'Y');
    watch("msg");
    frames(2);
    LOGGED("X.msg1");
    EQUAL(heard.sender, handle['W']);
}

TEST("a deferred function is called once, dropped if its scene or the manager ends") {
    watch("call dropped destroy");
    defer('F');
    frames(2);
    LOGGED("F.call");
    defer('G');
    begin("X");
    defer('H');
    pop_now(0);
    LOGGED("H.dropped A.destroy X.destroy");
    close_manager();
    LOGGED("G.dropped");
}

TEST("a deferred function may end its scene") {
    begin("");
    defer('F');
    defer('G');
    when("F.call", set_now, 'B');
    when("F.call", read_data, 'A');
    watch("call dropped destroy init");
    frames(1);
    LOGGED("F.call G.dropped A.destroy B.init");
}

static scn_timer timer;
static void cancel(char unused) {
    (void)unused;
    OK(scn_timer_cancel(m, timer));
}
static void timer_is_stale(char unused) {
    (void)unused;
    REFUSED(scn_timer_cancel(m, timer), SCN_ERR_STALE);
}

TEST("a timer repeats until it is cancelled, even by itself") {
    begin("X");
    timer = scn_post_after(m, handle['X'], 1, "ab", 3, 1, 2);
    watch("msg move");
    frames(4);
    LOGGED("X.msg1 X.move X.move X.msg1 X.move X.move");
    when("X.msg1", cancel, 0);
    watch("msg");
    frames(9);
    LOGGED("X.msg1");
    timer_is_stale(0);
}

static void start_timer(char name) {
    assert_true(scn_post_after(m, handle[(int)name], 9, NULL, 0, 1, 0));
}

TEST("due timers fire in creation order, and may start and cancel others") {
    begin("XY");
    assert_true(scn_post_after(m, handle['Y'], 1, NULL, 0, 2, 0));
    frames(1);
    timer = scn_post_after(m, handle['X'], 2, NULL, 0, 1, 0);
    assert_true(scn_post_after(m, handle['A'], 3, NULL, 0, 1, 0));
    when("Y.msg1", cancel, 0);
    when("Y.msg1", start_timer, 'X');
    watch("msg");
    frames(1);
    LOGGED("Y.msg1 A.msg3");
    frames(1);
    LOGGED("X.msg9");
}

TEST("a timer is stale as it fires, and counts for a killed owner") {
    begin("X");
    kill_obj('X');
    timer = scn_post_after(m, handle['X'], 1, NULL, 0, 1, 0);
    when("X.msg1", timer_is_stale, 0);
    frames(1);
}

static void never_called(scn_manager *manager, void *user, scn_bool dropped) {
    (void)manager, (void)user, (void)dropped;
    fail();
}

TEST("a full queue refuses more, and stops no removal, change or due timer") {
    scn_config config = counted_config();
    config.max_queued = 8;
    reopen(&config);
    begin("XY");
    spawn_as(OBJ_NERVED, 'Z');
    start_timer('X');
    for (int i = 1; i < 8; i++) post_1('Y');
    REFUSED(scn_post(m, handle['X'], 1, NULL, 0), SCN_ERR_FULL);
    FAILS(scn_post_after(m, handle['X'], 1, NULL, 0, 1, 0), 0, SCN_ERR_FULL);
    REFUSED(scn_defer(m, never_called, NULL), SCN_ERR_FULL);
    remove_later('Y');
    suspend('Z');
    OK(scn_nerve_set(m, handle['Z'], 1));
    set_later('B');
    watch("msg init");
    frames(1);
    LOGGED("X.msg9 B.init");
}
