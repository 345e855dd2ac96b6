/* The library reads what scene-pack makes of sources/: once as it is today, and once as stored. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <scene/backend/headless.h>
#include <scene/scene.h>
#include <scene/stage.h>

#include "actors.h"
#include "levels.h"

static const char *stage_folder;
static scn_headless *headless;
static scn_manager *manager;

static int start(void **state) {
    static const scn_scene_type type = {.struct_size = sizeof type, .name = "Level"};
    (void)state;
    headless = scn_headless_create(NULL);
    manager = scn_manager_create(NULL);
    scn_backend_set(manager, scn_headless_backend(headless));
    scn_scene_register(manager, 0, &type);
    return scn_scene_set(manager, scn_scene_create(manager, 0, NULL, 0));
}

static int stop(void **state) {
    (void)state;
    scn_manager_destroy(manager);
    scn_headless_destroy(headless);
    return 0;
}

static void assert_text(const scn_row *row, const char *column, const char *expected) {
    char text[32];
    scn_row_string(manager, row, column, NULL, text, sizeof text);
    assert_string_equal(text, expected);
}

static void rows_keep_their_numbers_and_text(void **state) {
    scn_table table;
    scn_row row;
    (void)state;
    assert_int_equal(scn_table_open(manager, &cave_objects, CAVE_MAP_BANK, &table), SCN_OK);
    assert_int_equal(scn_table_count(manager, &table), 1);
    assert_int_equal(scn_table_row(manager, &table, 0, &row), SCN_OK);
    assert_text(&row, "type", "Sign");
    assert_text(&row, "say \"*/", "\"a\\b\"?\?/\n\303\2511");
    assert_int_equal(scn_row_int(manager, &row, "pos_x", -1), 5);
    assert_int_equal(scn_row_int(manager, &row, "pos_y", -1), 0);
#if !SCN_SMALL
    assert_float_equal(scn_row_float(manager, &row, "pos_x", 0), 4.75F, 0);
#endif
    assert_int_equal(scn_table_open(manager, &cave_properties, CAVE_MAP_BANK, &table), SCN_OK);
    assert_int_equal(scn_table_row(manager, &table, 0, &row), SCN_OK);
    assert_true(scn_row_int(manager, &row, "least", 0) == INT32_MIN);
}

#if !SCN_SMALL
static void open_objects(uint32_t scenario, scn_table *table) {
    const scn_stage_config config = {.struct_size = sizeof config,
                                     .scenario = scenario,
                                     .name = "Harbor",
                                     .directory = stage_folder};
    scn_stage stage = scn_stage_load(manager, &config);
    assert_int_equal(scn_load_poll(manager, stage, 0), SCN_OK);
    assert_int_equal(scn_stage_table(manager, stage, SCN_STAGE_OBJECTS, table), SCN_OK);
}

static void scenarios_choose_layers_of_placed_zones(void **state) {
    scn_table table;
    scn_row row;
    scn_transform place;
    (void)state;
    open_objects(1, &table);
    assert_int_equal(scn_table_count(manager, &table), 1);
    assert_int_equal(scn_table_row(manager, &table, 0, &row), SCN_OK);
    assert_text(&row, "name", "Coin");
    assert_int_equal(scn_row_int(manager, &row, "Obj_arg0", 0), -5);

    open_objects(2, &table);
    assert_int_equal(scn_table_count(manager, &table), 2);
    assert_int_equal(scn_table_row(manager, &table, 1, &row), SCN_OK);
    assert_text(&row, "name", "Lamp");
    assert_int_equal(scn_row_transform(manager, &row, &place), SCN_OK);
    assert_float_equal(place.position[0], 1050, 0.01F);
    assert_float_equal(place.position[2], 0, 0.01F);
}
#endif

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(rows_keep_their_numbers_and_text, start, stop),
#if !SCN_SMALL
        cmocka_unit_test_setup_teardown(scenarios_choose_layers_of_placed_zones, start, stop),
#endif
    };
    stage_folder = argv[argc - 1];
    return cmocka_run_group_tests(tests, NULL, NULL);
}
