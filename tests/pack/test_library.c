/* The library reads what scene-pack makes of sources/: once as it is today, and once as stored. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <scene/backend/headless.h>
#include <scene/play.h>
#include <scene/scene.h>
#include <scene/stage.h>

#include "actors.h"
#include "levels.h"

static const char *stage_folder;
static scn_headless *headless;
static scn_manager *manager;

static void draw_hero(scn_manager *m, void *data) {
    (void)data;
    scn_sprite_draw(m, 1, ACTORS_FRAME_HERO, 0, 80 * SCN_PIXEL, 80 * SCN_PIXEL);
}

static int start(void **state) {
    static const scn_scene_type type = {
        .struct_size = sizeof type, .name = "Level", .draw = draw_hero};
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

static uint32_t pixel(size_t x, size_t y) {
    return scn_headless_pixels(headless)[y * SCN_SCREEN_WIDTH + x] & 0xFFFFFF;
}

static void assert_text(const scn_row *row, const char *column, const char *expected) {
    char text[32];
    scn_row_string(manager, row, column, NULL, text, sizeof text);
    assert_string_equal(text, expected);
}

static void the_picture_is_the_designers(void **state) {
    (void)state;
    assert_int_equal(scn_tileset_load(manager, 0, &levels_tileset, LEVELS_TILESET_BANK), SCN_OK);
    assert_int_equal(scn_tileset_load(manager, 1, &actors_tileset, ACTORS_TILESET_BANK), SCN_OK);
    assert_int_equal(scn_map_set(manager, &cave_map, CAVE_MAP_BANK), SCN_OK);
    assert_int_equal(scn_map_set_tile(manager, 0, 1, LEVELS_TILE_DOOR, LEVELS_ATTR_DOOR), SCN_OK);
    assert_int_equal(scn_update(manager), SCN_OK);
    assert_int_equal(scn_draw(manager), SCN_OK);
    assert_int_equal(pixel(0, 0), 0x00FF00);
    assert_int_equal(pixel(0, 8), 0x0000FF); /* the door */
    assert_int_equal(pixel(17, 0), 0x000000);
    assert_int_equal(pixel(18, 0), 0xFF0000);
    assert_int_equal(pixel(45, 0), 0xFF0000); /* the same tile, flipped */
    assert_int_equal(pixel(46, 0), 0x000000);
    assert_int_equal(pixel(76, 76), 0x000000); /* the hero's corners */
    assert_int_equal(pixel(83, 83), 0xFFFFFF);
    assert_false(cave_map.solid[cave_map.cells[1]]);
    assert_true(cave_map.solid[cave_map.cells[2]]);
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
        cmocka_unit_test_setup_teardown(the_picture_is_the_designers, start, stop),
        cmocka_unit_test_setup_teardown(rows_keep_their_numbers_and_text, start, stop),
#if !SCN_SMALL
        cmocka_unit_test_setup_teardown(scenarios_choose_layers_of_placed_zones, start, stop),
#endif
    };
    stage_folder = argv[argc - 1];
    return cmocka_run_group_tests(tests, NULL, NULL);
}
