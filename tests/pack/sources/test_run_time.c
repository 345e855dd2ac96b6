/* The library reads the outputs that stored/ has none of: animations, and a level in an archive. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <scene/backend/headless.h>
#include <scene/play.h>
#include <scene/stage.h>

#include "actors.h"
#include "water.h"

static const char *archive_path;
static float frog_x;

static scn_result frog_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data;
    frog_x = scn_row_float(m, row, "pos_x", 0);
    return SCN_OK;
}

static scn_result enter_pond(scn_manager *m, scn_archive level) {
    scn_table size;
    scn_table objects;
    scn_row row;
    scn_size bytes;
    if (scn_load_poll(m, level, 0) ||
        scn_archive_table(m, level, scn_archive_find(m, level, "pond/size.bcsv"), &size) ||
        scn_archive_table(m, level, scn_archive_find(m, level, "pond/objects.bcsv"), &objects) ||
        scn_table_row(m, &size, 0, &row))
        return scn_last_error(m);

    static const uint8_t solid[] = {0, 1};
    const scn_map map = {
        .struct_size = sizeof map,
        .width = scn_row_uint(m, &row, "width", 0),
        .height = scn_row_uint(m, &row, "height", 0),
        .cells = scn_archive_read(m, level, scn_archive_find(m, level, "pond/walls"), &bytes),
        .solid = solid,
        .solid_count = 2};
    return scn_map_set(m, &map, 0) ? scn_last_error(m) : scn_table_place(m, &objects, NULL);
}

static void a_level_loads_at_run_time(void **state) {
    static const scn_scene_type scene = {.struct_size = sizeof scene, .name = "Level"};
    static const scn_obj_type frog = {
        .struct_size = sizeof frog, .name = "Frog", .init = frog_init};
    scn_headless *headless = scn_headless_create(NULL);
    scn_manager *m = scn_manager_create(NULL);
    scn_table table;
    scn_row row;
    (void)state;
    scn_backend_set(m, scn_headless_backend(headless));
    scn_scene_register(m, 0, &scene);
    scn_obj_register(m, 0, &frog);
    assert_int_equal(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)), SCN_OK);

    scn_archive level = scn_archive_load(m, archive_path, 0);
    assert_int_equal(enter_pond(m, level), SCN_OK);
    assert_float_equal(frog_x, 4.5F, 0);
    assert_int_equal(scn_map_tile(m, 3, 1), 0);
    assert_int_equal(scn_map_tile(m, 4, 1), 1);
    assert_int_equal(scn_map_tile(m, 6, 1), SCN_ERR_INVALID);
    scn_id entry = scn_archive_find(m, level, "pond/properties.bcsv");
    assert_int_equal(scn_archive_table(m, level, entry, &table), SCN_OK);
    assert_int_equal(scn_table_row(m, &table, 0, &row), SCN_OK);
    assert_int_equal(scn_row_int(m, &row, "waves", 0), 7);
    scn_manager_destroy(m);
    scn_headless_destroy(headless);
}

static void animations_have_the_headers_layout(void **state) {
    const scn_tile_animation *waves = &water_tileset_animations[0];
    (void)state;
    assert_int_equal(actors_anim_hero_wave[1].updates, 30);
    assert_int_equal(actors_anim_hero_wave[2].updates, 0);
    assert_int_equal(actors_anim_hero_wave[2].frame, SCN_ANIMATION_ONCE);
    assert_int_equal(waves->first_tile, pond_map.cells[0]);
    assert_memory_equal(waves->tiles, water_tileset.tiles + (size_t)16 * waves->first_tile,
                        (size_t)16 * waves->tile_count);
    assert_int_equal(waves->steps[1].frame, 1);
    assert_int_equal(waves->steps[1].updates, 12);
    assert_int_equal(waves->steps[2].frame, SCN_ANIMATION_LOOP);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_level_loads_at_run_time),
                                       cmocka_unit_test(animations_have_the_headers_layout)};
    archive_path = argv[argc - 1];
    return cmocka_run_group_tests(tests, NULL, NULL);
}
