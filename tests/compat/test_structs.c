/* The structs of 1.0 that a Game Boy lacks. game.c has the others. */
#include "../harness.h"
#include "lend.h"

#include <scene/backend/sdl2.h>
#include <scene/debug.h>
#include <scene/play.h>
#include <scene/stage.h>
#include <stdlib.h>
#include <string.h>

#define LEND(type, ...) lend(&(type){.struct_size = sizeof(type), __VA_ARGS__}, sizeof(type))
#define WHITE 0xFFFFFFFF
#define BLACK 0xFF000000

static scn_manager *m;
static char text[1024];

static void start(const scn_config *config) {
    OK(scn_manager_destroy(m));
    m = scn_manager_create(config);
    OK(scn_scene_register(m, 0, LEND(scn_scene_type, .name = "Level")));
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
}

int set_up(void **state) {
    (void)state;
    memset(text, 0, sizeof text);
    start(LEND(scn_config, .user = NULL));
    return 0;
}

int tear_down(void **state) {
    (void)state;
    OK(scn_manager_destroy(m));
    m = NULL;
    return take_back();
}

static void keep_text(void *user, const char *part, scn_size size) {
    assert_true(strlen(user) + size < sizeof text);
    strncat(user, part, size);
}

static void keep_line(void *user, const char *line) {
    keep_text(user, line, (scn_size)strlen(line));
}

static uint32_t stopped_clock(void *user) { return user == text; }

/* headless.h tells a host to copy a backend's table, which keeps the library's struct_size. */
static void draw_through_a_copy(const scn_backend *table, scn_headless *picture) {
    static const uint8_t black_tile[16] = {255, 255}, tile_1 = 1;
    const scn_cells cell = {.tiles = &tile_1, .stride = 1, .column = 1, .width = 1, .height = 1};
    scn_backend *copy = COPY_OF(*table);
    OK(scn_backend_set(m, copy));
    OK(scn_tileset_load(
        m, 0, LEND(scn_tileset, .tile_count = 1, .first_tile = 1, .tiles = black_tile), 0));
    OK(scn_map_set(m, LEND(scn_map, .width = 1, .height = 1, .cells = &tile_1), 0));
    OK(scn_update(m));
    OK(scn_draw(m));
    EQUAL(scn_headless_pixels(picture)[0], BLACK);
    EQUAL(scn_headless_pixels(picture)[8], WHITE);
    copy->write_cells(copy->picture_user, COPY_OF(cell));
    EQUAL(scn_headless_pixels(picture)[8], BLACK);
}

TEST("the headless backend takes its config, a pad and a script") {
    const scn_pad pad = {.buttons = SCN_BUTTON_A, .axes = {[SCN_AXIS_R] = 9}, .connected = 1};
    const scn_input_step step = {10, SCN_BUTTON_B};
    scn_headless *headless =
        scn_headless_create(LEND(scn_headless_config, .model = SCN_MODEL_COLOR, .max_pictures = 3,
                                 .rate = 30, .root = STORED, .log = keep_line, .user = text));
    assert_non_null(headless);
    draw_through_a_copy(scn_headless_backend(headless), headless);
    OK(scn_headless_set_pad(headless, 0, COPY_OF(pad)));
    scn_headless_play(headless, COPY_OF(step), 1);
    OK(scn_run(m));
    EQUAL(scn_input_held(m, 0), SCN_BUTTON_A | SCN_BUTTON_B);
    EQUAL(scn_input_axis(m, 0, SCN_AXIS_R), 9);
    scn_log(m, "line");
    assert_string_equal(text, "line");
    OK(scn_backend_set(m, NULL));
    scn_headless_destroy(headless);
}

#if WITH_SDL2
TEST("the SDL2 backend takes its config") {
    static const uint32_t pixels[6];
    scn_sdl2 *sdl2 =
        scn_sdl2_create(LEND(scn_sdl2_config, .model = SCN_MODEL_COLOR, .scale = 2, .width = 3,
                             .height = 2, .title = "1.0", .root = STORED, .pixels = pixels));
    assert_non_null(sdl2);
    draw_through_a_copy(scn_sdl2_backend(sdl2), scn_sdl2_headless(sdl2));
    OK(scn_backend_set(m, NULL));
    scn_sdl2_destroy(sdl2);
}
#endif

TEST("a trace keeps its state inside its struct") {
    scn_trace *trace =
        LEND(scn_trace, .write = keep_text, .read_clock = stopped_clock, .user = text);
    OK(scn_observer_set(m, scn_trace_event, trace));
    OK(scn_update(m));
    OK(scn_scene_pop(m));
    OK(scn_observer_set(m, NULL, NULL));
    OK(scn_trace_end(trace));
    assert_non_null(strstr(text, "\"Level\""));
}

#if !SCN_SMALL
static void *allocate(void *user, scn_size size) { return *(long *)user += size, malloc(size); }
static void release(void *user, void *memory, scn_size size) {
    *(long *)user -= size, free(memory);
}

TEST("a config gives an allocator or a block") {
    static uint64_t block[8192], saved[8192];
    static long held;
    start(LEND(scn_config, .allocate = allocate, .release = release, .allocator_user = &held));
    assert_true(held > 0);
    start(LEND(scn_config, .block = block, .block_size = sizeof block));
    EQUAL(held, 0);
    OK(scn_snapshot_save(m, saved, sizeof saved));
    OK(scn_scene_pop(m));
    OK(scn_snapshot_restore(m, saved, sizeof saved));
    EQUAL(scn_scene_count(m), 1);
}

TEST("a stage is loaded and placed") {
    scn_headless *files = scn_headless_create(LEND(scn_headless_config, .root = STORED));
    scn_table *table = lend(NULL, sizeof *table);
    scn_row *row = lend(NULL, sizeof *row);
    scn_transform *transform = lend(NULL, sizeof *transform);
    scn_placement *placement = LEND(scn_placement, .flags = SCN_PLACE_NO_PLAYER);
    OK(scn_backend_set(m, scn_headless_backend(files)));
    OK(scn_obj_register(m, 0, LEND(scn_obj_type, .name = "Coin")));
    OK(scn_obj_register(m, 1, LEND(scn_obj_type, .name = "Lamp")));
    scn_stage day = scn_stage_load(m, LEND(scn_stage_config, .name = "Harbor"));
    OK(scn_load_poll(m, day, 0));
    scn_stage night =
        scn_stage_load(m, LEND(scn_stage_config, .scenario = 2, .max_size = 65536, .max_rows = 100,
                               .share = day, .name = "Harbor", .directory = "StageData"));
    OK(scn_load_poll(m, night, 0));
    OK(scn_stage_place(m, night, placement));
    EQUAL(placement->done, 2);
    EQUAL(scn_obj_find_by_name(m, "Lamp", NULL, 0), 1);
    OK(scn_stage_table(m, day, SCN_STAGE_OBJECTS, table));
    OK(scn_table_row(m, table, 0, row));
    OK(scn_row_transform(m, row, transform));
    EQUAL((int)transform->position[2], 3);
    EQUAL((int)transform->axes[2][2], 1);
    OK(scn_backend_set(m, NULL));
    scn_headless_destroy(files);
}
#endif
