/* Calls that must return, limits that must not end the game, and errors that must keep their cause.
 */
#include "../core/probe.h"

#include <scene/play.h>
#include <scene/stage.h>
#include <stdio.h>

enum { THING = OBJ_FREE_ID, OTHER };

static long calls, calls_left;

static void add_type(scn_id id, scn_obj_type type) {
    type.struct_size = sizeof type;
    static scn_obj_type kept[2]; /* The small profile borrows it. */
    kept[id - THING] = type;
    OK(scn_obj_register(m, id, &kept[id - THING]));
}

static scn_count count_of(scn_id type) { return scn_obj_find_by_type(m, type, NULL, 0); }

static void breed(scn_manager *manager, void *data) {
    (void)data;
    assert_in_range(++calls, 1, 20000000);
    if (--calls_left) assert_true(scn_obj_spawn(manager, THING, NULL, 0));
    OK(scn_obj_remove(m, scn_self(m)));
}

TEST("placement-that-breeds") {
    add_type(THING, (scn_obj_type){.init_after_placement = breed});
    begin("");
    calls = 0, calls_left = 3000;
    assert_true(scn_obj_place(m, THING, NULL));
    OK(scn_placement_end(m));
    EQUAL(calls, 3000);
    assert_true(scn_obj_place(m, THING, NULL));
    REFUSED(scn_placement_end(m), SCN_ERR_DEPTH);
    EQUAL(count_of(THING), 1);
}

static void be_reborn(scn_manager *manager, void *data) {
    (void)data;
    assert_in_range(++calls, 1, 100000);
    if (calls_left) scn_obj_remove(manager, scn_obj_spawn(manager, THING, NULL, 0));
}

TEST("a destroy that spawns and removes without end waits for a safe point") {
    reopen(&(scn_config){.struct_size = sizeof(scn_config), .max_objects = 32});
    add_type(THING, (scn_obj_type){.destroy = be_reborn});
    begin("X");
    calls = 0, calls_left = 1;
    OK(scn_obj_remove(m, scn_obj_spawn(m, THING, NULL, 0)));
    remove_now('X');
    LOGGED("X.destroy");
    frames(3);
    calls_left = 0;
    frames(1);
    long settled = calls;
    frames(1);
    EQUAL(calls, settled);
}

TEST("misspelt-type") {
    add_type(THING, (scn_obj_type){.name = "Thing"});
    begin("");
    FAILS(scn_obj_place(m, scn_obj_type_named(m, "Thnig"), NULL), 0, SCN_ERR_NOT_FOUND);
    assert_true(SCN_SMALL || strstr(scn_last_message(m), "Thnig"));
    FAILS(scn_obj_spawn(m, scn_type_id(m, 0), NULL, 0), 0, SCN_ERR_STALE);
    FAILS(scn_scene_create(m, scn_type_id(m, 0), NULL, 0), 0, SCN_ERR_STALE);
    FAILS(scn_subsystem_get(m, scn_type_id(m, 0)), 0, SCN_ERR_STALE);
    FAILS(count_of(scn_type_id(m, 0)), 0, SCN_ERR_STALE);
    REFUSED(scn_nerve_set(m, spawn_as(OBJ_NERVED, 'N'), scn_nerve_current(m, 0)), SCN_ERR_STALE);
}

static void expect_both_named(scn_id low) {
    char words[64];
    (void)snprintf(words, sizeof words, "id %d is \"Bat\" and id %d is \"bat\"", (int)low,
                   (int)low + 1);
    assert_true(SCN_SMALL || strstr(scn_last_message(m), words));
}

TEST("shared-type-name-is-explained") {
    static const scn_scene_type scenes[] = {{.struct_size = sizeof *scenes, .name = "Bat"},
                                            {.struct_size = sizeof *scenes, .name = "bat"}};
    static const scn_cell bat[] = {SCN_CELL_STRING("name", "Bat"), SCN_CELL_END};
    static const scn_cell *const rows[] = {bat};
    static const scn_const_table source = {
        .struct_size = sizeof source, .row_count = 1, .rows = rows};
    scn_table table;
    add_type(THING, (scn_obj_type){.name = "Bat"});
    add_type(OTHER, (scn_obj_type){.name = "bat"});
    begin("");
    assert_true(scn_obj_spawn(m, OTHER, NULL, 0));
    FAILS(scn_obj_spawn_named(m, "Bat", NULL, 0), 0, SCN_ERR_DUPLICATE);
    expect_both_named(THING);
    FAILS(scn_obj_place(m, scn_obj_type_named(m, "bat"), NULL), 0, SCN_ERR_DUPLICATE);
    expect_both_named(THING);
    OK(scn_table_open(m, &source, 0, &table));
    REFUSED(scn_table_place(m, &table, NULL), SCN_ERR_DUPLICATE);
    expect_both_named(THING);
    for (scn_id i = 0; i != 2; ++i) OK(scn_scene_register(m, SCENE_FREE_ID + i, &scenes[i]));
    FAILS(scn_scene_create_named(m, "BAT", NULL, 0), 0, SCN_ERR_DUPLICATE);
    expect_both_named(SCENE_FREE_ID);
}

#if SCN_SMALL
static void count_frames(char unused) {
    (void)unused;
    if (++calls == 5) scn_fail(m, SCN_ERR_HOST, NULL);
}

TEST("contacts-past-the-limit") {
    begin("1234567");
    for (const char *name = "1234567"; *name; ++name)
        OK(scn_body_set(m, handle[(int)*name], 8, 8, 1, 1));
    EQUAL(scn_update(m), SCN_ERR_FULL);
    calls = 0;
    whenever("A.draw", count_frames, 0);
    EQUAL(scn_run(m), SCN_ERR_HOST);
    EQUAL(calls, 5);
    EQUAL(scn_update(m), SCN_ERR_FULL);
}
#endif

static void count_call(scn_manager *manager, void *data) { (void)manager, (void)data, ++calls; }

static scn_result vanish(scn_manager *manager, void *data, const scn_row *row) {
    (void)data, (void)row;
    return scn_obj_remove(manager, scn_self(manager));
}

static scn_result place_65(const char *name, scn_placement *placement) {
    const scn_cell cells[] = {SCN_CELL_STRING("name", name), SCN_CELL_END};
    enum { ROWS = 65 };
    const scn_cell *rows[ROWS];
    const scn_const_table source = {.struct_size = sizeof source, .row_count = ROWS, .rows = rows};
    scn_table table;
    for (size_t i = 0; i != ROWS; ++i) rows[i] = cells;
    OK(scn_table_open(m, &source, 0, &table));
    return scn_table_place(m, &table, placement);
}

TEST("place-past-a-full-pool") {
    scn_placement placement = {.struct_size = sizeof placement};
    reopen(&(scn_config){.struct_size = sizeof(scn_config), .max_objects = 32});
    add_type(THING, (scn_obj_type){.name = "Stays", .movement = count_call, .draw = count_call});
    add_type(OTHER, (scn_obj_type){.name = "Goes", .init = vanish});
    begin("");
    OK(place_65("Goes", NULL));
    EQUAL(place_65("Stays", &placement), SCN_ERR_FULL);
    EQUAL(placement.done, 32);
    EQUAL(count_of(THING), 32);
    calls = 0;
    frame_and_draw();
    EQUAL(calls, 0);
    OK(scn_placement_end(m));
    frame_and_draw();
    EQUAL(calls, 64);
}

static scn_bool by_value(scn_manager *manager, void *seen, scn_obj a, scn_obj b) {
    const struct probe *first = scn_data(manager, a), *second = scn_data(manager, b);
    ((char *)seen)[(int)first->name] = ((char *)seen)[(int)second->name] = 1;
    return first->value < second->value;
}

TEST("sort-sees-killed-objects") {
    char seen[128] = {0};
    begin("3421");
    for (const char *name = "3421"; *name; ++name) probe_of(*name)->value = (unsigned char)*name;
    frames(1);
    kill_obj('4');
    OK(scn_list_disconnect(m, handle['2'], SCN_LIST_DRAW));
    OK(scn_list_sort(m, SCN_LIST_DRAW, 1, by_value, seen));
    assert_true(seen['4'] && seen['2']);
    appear('4');
    watch("draw");
    frame_and_draw();
    LOGGED("A.draw 1.draw 3.draw 4.draw");
}
