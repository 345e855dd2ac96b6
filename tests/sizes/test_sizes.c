/* Every struct that starts with struct_size, at each kind of size. tests/ogc has scn_ogc_config. */
#include "../core/check.h"

#include <scene/backend/sdl2.h>
#include <scene/debug.h>
#include <scene/play.h>
#include <scene/stage.h>
#include <stdlib.h>

#define REFUSED_WITH_NO_CODE SCN_ERR_HOST

static const uint8_t cell;
static const scn_const_table no_rows = {.struct_size = sizeof no_rows};

static void ignore_text(void *user, const char *text, scn_size size) {
    (void)user, (void)text, (void)size;
}

static scn_result give_config(void *config) {
    OK(scn_manager_destroy(m));
    m = scn_manager_create(config);
    return m ? SCN_OK : REFUSED_WITH_NO_CODE;
}

static scn_result give_obj(void *type) { return scn_obj_register(m, 0, type); }
static scn_result give_subsystem(void *type) { return scn_subsystem_register(m, 0, type); }
static scn_result give_scene(void *type) { return scn_scene_register(m, 1, type); }
static scn_result give_backend(void *backend) { return scn_backend_set(m, backend); }
static scn_result give_map(void *map) { return scn_map_set(m, map, 0); }
static scn_result give_window(void *map) { return scn_window_set(m, map, 0); }
static scn_result give_tileset(void *tileset) { return scn_tileset_load(m, 0, tileset, 0); }
static scn_result give_stream(void *stream) { return scn_stream_set(m, stream, 0); }
static scn_result give_trace(void *trace) { return scn_trace_end(trace); }

static scn_result give_filter(void *filter) {
    return scn_debug_dump_filtered(m, filter, ignore_text, NULL);
}

static scn_result give_table(void *source) {
    scn_table table;
    return scn_table_open(m, source, 0, &table);
}

static scn_result give_placement(void *placement) {
    scn_table table;
    OK(scn_table_open(m, &no_rows, 0, &table));
    return scn_table_place(m, &table, placement);
}

static scn_result give_headless(void *config) {
    scn_headless *headless = scn_headless_create(config);
    scn_result result = headless ? SCN_OK : REFUSED_WITH_NO_CODE;
    scn_headless_destroy(headless);
    return result;
}

#if WITH_SDL2
static scn_result give_sdl2(void *config) {
    scn_sdl2 *sdl2 = scn_sdl2_create(config);
    scn_result result = sdl2 ? SCN_OK : REFUSED_WITH_NO_CODE;
    scn_sdl2_destroy(sdl2);
    return result;
}
#endif

#if !SCN_SMALL
static scn_result give_save(void *config) {
    return scn_save_hash(m, config) ? SCN_OK : scn_last_error(m);
}

static scn_result give_stage(void *config) {
    scn_headless *files = scn_headless_create(NULL);
    OK(scn_backend_set(m, scn_headless_backend(files)));
    scn_result result = scn_stage_load(m, config) ? SCN_OK : scn_last_error(m);
    OK(scn_backend_set(m, NULL));
    scn_headless_destroy(files);
    return result;
}
#endif

/* `last` is the last field in 1.0, and stays as it is when the struct grows. */
#define READER(give, type, last, ...)                                                              \
    { give, #give, &(const type){__VA_ARGS__}, sizeof(type), END_OF(type, last) }
#define END_OF(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))

static const struct reader {
    scn_result (*give)(void *);
    const char *name;
    const void *valid;
    size_t size, first_size;
} readers[] = {
    READER(give_config, scn_config, failure, 0),
    READER(give_obj, scn_obj_type, on_contact, 0),
    READER(give_subsystem, scn_obj_type, on_contact, 0),
    READER(give_scene, scn_scene_type, draw_over, 0),
    READER(give_backend, scn_backend, set_brightness, 0),
    READER(give_map, scn_map, solid, .width = 1, .height = 1, .cells = &cell),
    READER(give_window, scn_map, solid, .width = 1, .height = 1, .cells = &cell),
    READER(give_tileset, scn_tileset, frames, 0),
    READER(give_stream, scn_stream, types, 0),
    READER(give_trace, scn_trace, state, .write = ignore_text),
    READER(give_filter, scn_debug_filter, name, 0),
    READER(give_table, scn_const_table, name, 0),
    READER(give_placement, scn_placement, on_unknown, 0),
    READER(give_headless, scn_headless_config, user, 0),
#if WITH_SDL2
    READER(give_sdl2, scn_sdl2_config, pixels, 0),
#endif
#if !SCN_SMALL
    READER(give_save, scn_save_config, record_data, 0),
    READER(give_stage, scn_stage_config, directory, .name = "Harbor"),
#endif
};

int set_up(void **state) {
    static const scn_scene_type empty = {.struct_size = sizeof empty, .name = "Empty"};
    (void)state;
    m = scn_manager_create(NULL);
    OK(scn_scene_register(m, 0, &empty));
    return scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
}

int tear_down(void **state) {
    (void)state;
    scn_result result = scn_manager_destroy(m);
    m = NULL;
    return result;
}

/* The struct lies in a block of `length` bytes, so that a sanitizer sees any read past it. */
static void try_size(const struct reader *reader, size_t said, size_t length, char last_byte,
                     scn_result expected) {
    const scn_size struct_size = (scn_size)said;
    char *bytes = calloc(1, length);
    if (!bytes) abort();
    memcpy(bytes, reader->valid, length < reader->size ? length : reader->size);
    memcpy(bytes, &struct_size, sizeof struct_size);
    if (last_byte) bytes[length - 1] = last_byte;
    scn_result result = reader->give(bytes);
    OK(tear_down(NULL));
    free(bytes);
    OK(set_up(NULL));
    if (result != expected && (result != REFUSED_WITH_NO_CODE || expected == SCN_OK))
        fail_msg("%s gave %d for a size of %d", reader->name, (int)result, (int)said);
}

TEST("every struct follows one rule for its size") {
    for (const struct reader *reader = readers; reader != readers + COUNT(readers); reader++) {
        const size_t size = reader->size, first = reader->first_size;
        try_size(reader, 0, size, 0, SCN_ERR_INVALID);
        try_size(reader, sizeof(void *), size, 0, SCN_ERR_INVALID);
        try_size(reader, first - sizeof(void *), first - sizeof(void *), 0, SCN_ERR_INVALID);
        try_size(reader, first - 1, first - 1, 0, SCN_ERR_INVALID);
        try_size(reader, first, first, 0, SCN_OK);
        try_size(reader, size, size, 0, SCN_OK);
        try_size(reader, size + 16, size + 16, 0, SCN_OK);
        try_size(reader, size + 1, size + 1, 1, SCN_ERR_UNSUPPORTED);
        try_size(reader, size + 16, size + 16, 1, SCN_ERR_UNSUPPORTED);
    }
}

static scn_result config_failure(size_t size) {
    scn_result failure = SCN_OK;
    struct {
        scn_config known;
        char later;
    } config = {{.struct_size = (scn_size)size, .failure = &failure}, 1};
    assert_null(scn_manager_create(&config.known));
    return failure;
}

TEST("a config hears of its wrong size, unless it may end before the field") {
    OK(tear_down(NULL));
    EQUAL(config_failure(0), SCN_ERR_INVALID);
    EQUAL(config_failure(sizeof(void *)), SCN_ERR_INVALID);
    EQUAL(config_failure(offsetof(scn_config, failure)), SCN_OK);
    EQUAL(config_failure(sizeof(scn_config) + 1), SCN_ERR_UNSUPPORTED);
}
