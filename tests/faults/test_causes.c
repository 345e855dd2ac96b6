/* The last error names the cause of a failure, whatever fails after it in the same call. */
#include "../core/probe.h"

#include <scene/stage.h>

enum { BROKEN = OBJ_FREE_ID };

static void expect_cause(scn_result error, const char *words) {
    EQUAL(scn_last_error(m), error);
    assert_true(SCN_SMALL || strstr(scn_last_message(m), words));
}

static void fail_harmlessly(char unused) {
    (void)unused;
    EQUAL(scn_obj_type_named(m, "Nobody"), SCN_NO_ID);
}

static scn_result end_scene_and_fail(scn_manager *manager, void *data, const scn_row *row) {
    (void)data, (void)row;
    OK(scn_scene_pop(manager));
    return scn_fail(manager, SCN_ERR_HOST, "no texture");
}

static void begin_with_broken_type(void) {
    static const scn_obj_type type = {
        .struct_size = sizeof type, .name = "Broken", .init = end_scene_and_fail};
    OK(scn_obj_register(m, BROKEN, &type));
    begin("X");
    when("X.destroy", fail_harmlessly, 0);
}

TEST("an object's failed init outlasts the destructors that follow it") {
    begin_with_broken_type();
    EQUAL(scn_obj_spawn(m, BROKEN, NULL, 0), 0);
    expect_cause(SCN_ERR_HOST, "no texture");
}

TEST("a failed placement outlasts the destructors that follow it") {
    static const scn_cell cells[] = {SCN_CELL_STRING("name", "Broken"), SCN_CELL_END};
    static const scn_cell *const rows[] = {cells};
    static const scn_const_table source = {sizeof source, 1, rows, "cave"};
    scn_table table;
    begin_with_broken_type();
    OK(scn_table_open(m, &source, 0, &table));
    EQUAL(scn_table_place(m, &table, NULL), SCN_ERR_HOST);
    expect_cause(SCN_ERR_HOST, "cave, row 0: no texture");
}

static scn_result spawn_and_fail(scn_manager *manager, void *data) {
    (void)data;
    spawn('X');
    return scn_fail(manager, SCN_ERR_HOST, "no music");
}

TEST("a scene's failed init outlasts the destructors that follow it") {
    static const scn_scene_type type = {.struct_size = sizeof type, .init = spawn_and_fail};
    OK(scn_scene_register(m, SCENE_FREE_ID, &type));
    when("X.destroy", fail_harmlessly, 0);
    EQUAL(scn_scene_set(m, scn_scene_create(m, SCENE_FREE_ID, NULL, 0)), SCN_ERR_HOST);
    expect_cause(SCN_ERR_HOST, "no music");
}

#if !SCN_SMALL
TEST("a handle of 0 keeps the message of the call that gave it") {
    begin("");
    EQUAL(scn_obj_kill(m, 0), SCN_ERR_STALE);
    assert_string_equal(scn_last_message(m), "the handle is 0");
    const scn_obj missing = scn_obj_spawn_named(m, "Thnig", NULL, 0);
    for (int call = 0; call != 20; ++call) {
        EQUAL(scn_obj_set_tags(m, missing, 1), SCN_ERR_STALE);
        expect_cause(SCN_ERR_STALE, "the handle is 0");
        expect_cause(SCN_ERR_STALE, "Thnig");
    }
}
#endif
