/* Every call, given what a failed scn_manager_create() returns. */
#include "probe.h"

#define INVALID(call) EQUAL(call, SCN_ERR_INVALID)

TEST("calls that return a result refuse a NULL manager") {
    scn_result (*const plain[])(scn_manager *) = {
        scn_update,     scn_draw,     scn_run,        scn_scene_pop,    scn_scene_pop_deferred,
        scn_stop_begin, scn_stop_end, scn_last_error, scn_placement_end};
    scn_result (*const with_handle[])(scn_manager *, scn_handle) = {
        scn_obj_remove,   scn_obj_remove_deferred, scn_obj_suspend,         scn_obj_resume,
        scn_obj_kill,     scn_obj_appear,          scn_scene_set,           scn_scene_set_deferred,
        scn_scene_push,   scn_scene_select,        scn_scene_push_deferred, scn_nerve_update,
        scn_timer_cancel, scn_group_suspend_all,   scn_group_resume_all,    scn_group_remove_all,
        scn_scene_discard};
    for (size_t i = 0; i < COUNT(plain); i++) INVALID(plain[i](NULL));
    for (size_t i = 0; i < COUNT(with_handle); i++) INVALID(with_handle[i](NULL, 1));
    INVALID(scn_advance(NULL, 1));
    INVALID(scn_backend_set(NULL, NULL));
    INVALID(scn_observer_set(NULL, NULL, NULL));
    INVALID(scn_obj_register(NULL, 0, &probe_obj));
    INVALID(scn_obj_register_banked(NULL, 0, &probe_obj, 1));
    INVALID(scn_subsystem_register(NULL, 0, &probe_obj));
    INVALID(scn_subsystem_register_banked(NULL, 0, &probe_obj, 1));
    INVALID(scn_scene_register(NULL, 0, &probe_scene));
    INVALID(scn_scene_register_banked(NULL, 0, &probe_scene, 1));
    INVALID(scn_scene_restart_deferred(NULL, NULL, 0));
    INVALID(scn_obj_set_name(NULL, 1, "name"));
    INVALID(scn_obj_set_tags(NULL, 1, 1));
    INVALID(scn_list_connect(NULL, 1, 0, 0));
    INVALID(scn_list_disconnect(NULL, 1, 0));
    INVALID(scn_list_add_draw(NULL, 1, 0));
    INVALID(scn_list_set_hook(NULL, 0, 0, NULL, NULL));
    INVALID(scn_list_sort(NULL, 0, 0, NULL, NULL));
    INVALID(scn_list_run(NULL, 0, 0, 0));
    INVALID(scn_nerve_set(NULL, 1, 0));
    INVALID(scn_send(NULL, 1, 0, NULL, 0));
    INVALID(scn_post(NULL, 1, 0, NULL, 0));
    INVALID(scn_defer(NULL, NULL, NULL));
    INVALID(scn_group_add(NULL, 1, 2));
    INVALID(scn_group_drop(NULL, 1, 2));
    INVALID(scn_group_send_all(NULL, 1, 0, NULL, 0));
    INVALID(scn_stop_for(NULL, 1));
    INVALID(scn_stop_set_exempt(NULL, 1, 1));
    INVALID(scn_snapshot_save(NULL, &heap, sizeof heap));
    INVALID(scn_snapshot_restore(NULL, &heap, sizeof heap));
    assert_true(scn_fail(NULL, SCN_ERR_HOST, "message") < 0);
}

TEST("the other calls give their failure value for a NULL manager") {
    scn_quit(NULL);
    scn_quit_cancel(NULL);
    scn_log(NULL, "line");
    assert_non_null(scn_last_message(NULL));
    assert_false(scn_user(NULL) || scn_frame(NULL) || scn_step_fraction(NULL) ||
                 scn_quitting(NULL) || scn_memory_used(NULL) || scn_snapshot_size(NULL));
    assert_false(scn_self(NULL) || scn_alive(NULL, 1) || scn_data(NULL, 1) ||
                 scn_type_user(NULL, 1) || scn_bank_current(NULL) || scn_stop_active(NULL));
    assert_false(scn_scene_create(NULL, 0, NULL, 0) || scn_scene_create_named(NULL, "a", NULL, 0) ||
                 scn_scene_pending(NULL) || scn_scene_current(NULL) || scn_scene_count(NULL) ||
                 scn_scene_at(NULL, 0) || scn_scene_of(NULL, 1) || scn_scene_name(NULL, 1) ||
                 scn_scene_alloc(NULL, 1));
    assert_false(scn_obj_spawn(NULL, 0, NULL, 0) || scn_obj_spawn_named(NULL, "a", NULL, 0) ||
                 scn_obj_place(NULL, 0, NULL) || scn_obj_suspended(NULL, 1) ||
                 scn_obj_killed(NULL, 1) || scn_obj_name(NULL, 1) || scn_obj_tags(NULL, 1));
    assert_false(scn_obj_find_by_tag(NULL, 1, NULL, 1) || scn_obj_find_by_type(NULL, 0, NULL, 1) ||
                 scn_obj_find_by_name(NULL, "a", NULL, 1));
    assert_false(scn_subsystem_get(NULL, 0) || scn_subsystem_exists(NULL, 0) ||
                 scn_post_after(NULL, 1, 0, NULL, 0, 1, 0));
    assert_false(scn_group_live_actors(NULL) || scn_group_count(NULL, 1) ||
                 scn_group_next(NULL, 1, 0) || scn_group_find_killed(NULL, 1));
    assert_false(scn_nerve_is(NULL, 1, 0) || scn_nerve_step(NULL, 1) || scn_nerve_name(NULL, 1) ||
                 scn_nerve_user(NULL, 1));
    assert_false(scn_input_held(NULL, 0) || scn_input_pressed(NULL, 0) ||
                 scn_input_released(NULL, 0) || scn_input_axis(NULL, 0, 0) ||
                 scn_input_connected(NULL, 0));
    EQUAL(scn_type_id(NULL, 1), SCN_NO_ID);
    EQUAL(scn_obj_type_named(NULL, "a"), SCN_NO_ID);
    EQUAL(scn_nerve_current(NULL, 1), SCN_NO_ID);
    EQUAL(scn_list_category(NULL, 0), SCN_NO_ID);
}
