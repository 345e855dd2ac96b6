/* Every call that takes a handle, given a bad one. */
#include "probe.h"

static void group_calls_refuse(scn_handle bad, scn_result error) {
    REFUSED(scn_group_add(m, bad, handle['W']), error);
    REFUSED(scn_group_drop(m, bad, handle['W']), error);
    FAILS(scn_group_count(m, bad), 0, error);
    FAILS(scn_group_next(m, bad, 0), 0, error);
    FAILS(scn_group_find_killed(m, bad), 0, error);
    REFUSED(scn_group_suspend_all(m, bad), error);
    REFUSED(scn_group_resume_all(m, bad), error);
    REFUSED(scn_group_remove_all(m, bad), error);
    REFUSED(scn_group_send_all(m, bad, 1, NULL, 0), error);
}

static void revivals_refuse(scn_handle bad, scn_result error) {
    REFUSED(scn_obj_appear(m, bad), error);
    REFUSED(scn_list_connect(m, bad, SCN_LIST_DRAW, 0), error);
#if !SCN_SMALL
    REFUSED(scn_list_add_draw(m, bad, 0), error);
#endif
    REFUSED(scn_group_add(m, handle['G'], bad), error);
}

static void object_calls_refuse(scn_handle bad, scn_result error) {
    revivals_refuse(bad, error);
    REFUSED(scn_obj_suspend(m, bad), error);
    REFUSED(scn_obj_resume(m, bad), error);
    REFUSED(scn_obj_kill(m, bad), error);
    REFUSED(scn_obj_set_name(m, bad, "name"), error);
    REFUSED(scn_obj_set_tags(m, bad, 4), error);
    REFUSED(scn_list_disconnect(m, bad, SCN_LIST_DRAW), error);
    REFUSED(scn_stop_set_exempt(m, bad, 1), error);
    group_calls_refuse(bad, error);
    REFUSED(scn_obj_remove(m, bad), error);
    REFUSED(scn_obj_remove_deferred(m, bad), error);
    FAILS(scn_obj_suspended(m, bad), 0, error);
    FAILS(scn_obj_killed(m, bad), 0, error);
    FAILS(scn_obj_name(m, bad), NULL, error);
    FAILS(scn_obj_tags(m, bad), 0, error);
    FAILS(scn_scene_of(m, bad), 0, error);
    REFUSED(scn_group_drop(m, handle['G'], bad), error);
    if (bad) FAILS(scn_group_next(m, handle['G'], bad), 0, error);
}

static void scene_calls_refuse(scn_handle bad, scn_result error) {
    REFUSED(scn_scene_select(m, bad), error);
    FAILS(scn_scene_name(m, bad), NULL, error);
    REFUSED(scn_scene_discard(m, bad), error);
    if (!bad) return; /* Those below give the error that made it 0. */
    REFUSED(scn_scene_set(m, bad), error);
    REFUSED(scn_scene_set_deferred(m, bad), error);
    REFUSED(scn_scene_push(m, bad), error);
    REFUSED(scn_scene_push_deferred(m, bad), error);
}

static void callbacks_refuse(scn_handle bad, scn_result error) {
    REFUSED(scn_nerve_update(m, bad), error);
    REFUSED(scn_send(m, bad, 1, NULL, 0), error);
    REFUSED(scn_post(m, bad, 1, NULL, 0), error);
    FAILS(scn_post_after(m, bad, 1, NULL, 0, 1, 0), 0, error);
}

static void owner_calls_refuse(scn_handle bad, scn_result error) {
    callbacks_refuse(bad, error);
    REFUSED(scn_nerve_set(m, bad, 1), error);
    if (bad) FAILS(scn_data(m, bad), NULL, error);
    FAILS(scn_type_id(m, bad), SCN_NO_ID, error);
    FAILS(scn_type_user(m, bad), NULL, error);
    FAILS(scn_nerve_is(m, bad, 0), 0, error);
    FAILS(scn_nerve_current(m, bad), SCN_NO_ID, error);
    FAILS(scn_nerve_step(m, bad), 0, error);
    FAILS(scn_nerve_name(m, bad), NULL, error);
    FAILS(scn_nerve_user(m, bad), NULL, error);
}

static void is_stale(scn_handle bad) {
    object_calls_refuse(bad, SCN_ERR_STALE);
    scene_calls_refuse(bad, SCN_ERR_STALE);
    owner_calls_refuse(bad, SCN_ERR_STALE);
    REFUSED(scn_timer_cancel(m, bad), SCN_ERR_STALE);
    cause_other_error(SCN_ERR_STALE);
    assert_false(scn_alive(m, bad));
    EQUAL(scn_last_error(m), SCN_ERR_NOT_FOUND);
}

static void begin_with_group(void) {
    begin("W");
    assert_true(spawn_as(OBJ_GROUP, 'G'));
    watch("init destroy move msg");
}

static void nothing_changed(void) {
    frames(1);
    LOGGED("W.move G.move");
    STACK_IS("A");
}

TEST("stale-handle-after-reuse") {
    begin_with_group();
    scn_obj x = spawn_as(OBJ_NERVED, 'X');
#if SCN_SMALL /* Leave X's slot as the only one to reuse. */
    while (spawn_as(OBJ_PLAIN, 'F')) kill_obj('F');
#endif
    remove_now('X');
    scn_obj y = spawn_as(OBJ_NERVED, 'Y');
    watch("destroy msg exec draw");
    is_stale(x);
    frame_and_draw();
    LOGGED("Y.exec0:0 A.draw W.draw G.draw Y.draw");
    assert_string_equal(scn_obj_name(m, y), "");
    EQUAL(scn_obj_tags(m, y), 0);
    EQUAL(scn_group_count(m, handle['G']), 0);
}

TEST("zero, made-up and ended handles are stale") {
    set_now('B');
    scn_timer timer = scn_post_after(m, handle['B'], 1, NULL, 0, 5, 0);
    begin_with_group();
    is_stale(0);
    is_stale(timer);
    is_stale(handle['B']);
    is_stale((scn_handle)-1);
    for (size_t bit = 0; bit < 8 * sizeof(scn_handle); bit++) {
        scn_handle near = (scn_handle)(handle['W'] ^ (scn_handle)1 << bit);
        if (near != handle['A'] && near != handle['G']) is_stale(near);
    }
    nothing_changed();
}

TEST("the data of 0 keeps the error that made it 0") {
    begin("");
    assert_null(scn_data(m, 0));
    EQUAL(scn_last_error(m), SCN_ERR_STALE);
    init_result['S'] = SCN_ERR_HOST;
    FAILS(scn_data(m, scn_subsystem_get(m, SUBSYSTEM_S)), NULL, SCN_ERR_HOST);
    FAILS(scn_data(m, scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0)), NULL, SCN_ERR_NOT_FOUND);
}

TEST("no 16-bit number that was not issued is a handle") {
    begin("XY");
    post_1('X');
    defer('F');
    remove_now('Y');
    for (uint32_t number = 0; number <= UINT16_MAX; number++) {
        int issued = number == handle['A'] || number == handle['X'];
        EQUAL(scn_data(m, (scn_handle)number) != NULL, issued);
    }
}

TEST("a handle of the wrong kind is refused") {
    begin_with_group();
    scn_timer timer = scn_post_after(m, handle['W'], 1, NULL, 0, 5, 0);
    object_calls_refuse(handle['A'], SCN_ERR_KIND);
    object_calls_refuse(timer, SCN_ERR_KIND);
    scene_calls_refuse(handle['W'], SCN_ERR_KIND);
    scene_calls_refuse(timer, SCN_ERR_KIND);
    owner_calls_refuse(timer, SCN_ERR_KIND);
    group_calls_refuse(handle['W'], SCN_ERR_KIND);
    REFUSED(scn_timer_cancel(m, handle['A']), SCN_ERR_KIND);
    REFUSED(scn_timer_cancel(m, handle['W']), SCN_ERR_KIND);
    nothing_changed();
    assert_true(scn_alive(m, timer));
}

TEST("a removed object can be read, and gets no more callbacks") {
    begin_with_group();
    scn_obj x = spawn_as(OBJ_SUB_STATE, 'X');
    remove_later('X');
    revivals_refuse(x, SCN_ERR_REMOVED);
    callbacks_refuse(x, SCN_ERR_REMOVED);
    is_hidden('X');
    EQUAL(scn_type_id(m, x), OBJ_SUB_STATE);
    EQUAL(scn_scene_of(m, x), handle['A']);
    frames(1);
    LOGGED("X.init W.move G.move X.destroy");
}

TEST("a post has no handle, so no made-up one can cancel it") {
    begin("X");
    post_1('X');
    for (scn_handle offset = 1; offset < 2048; offset++) {
        scn_handle made_up = (scn_handle)(handle['X'] + offset - 1024);
        if (made_up == handle['A'] || made_up == handle['X']) continue;
        assert_false(scn_alive(m, made_up));
        REFUSED(scn_timer_cancel(m, made_up), SCN_ERR_STALE);
    }
}
