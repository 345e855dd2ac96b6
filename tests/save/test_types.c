/* What a save asks of types and their callbacks, and what a later build may change. */
#include "../core/check.h"
#include "../stage/writer.h"
#include "bytes.h"

#include <scene/play.h>
#include <scene/stage.h>

static struct saved saved;
static scn_scene_type level;
static scn_obj_type thing;
static scn_obj first, second;
static int destroys, draws;

#define SAYS(call, error, words)                                                                   \
    (REFUSED(call, error), assert_non_null(strstr(scn_last_message(m), words)))

static void count_destroy(scn_manager *manager, void *data) {
    (void)manager, (void)data, destroys++;
}
static void count_draw(scn_manager *manager, void *data) { (void)manager, (void)data, draws++; }

static void open_new(void) {
    const scn_config config = counted_config();
    OK(scn_manager_destroy(m));
    m = scn_manager_create(&config);
    OK(scn_scene_register(m, 0, &level));
    OK(scn_obj_register(m, 0, &thing));
    destroys = draws = 0;
}

/* A level with two things, which hold 1 and 2. */
static void start(void) {
    open_new();
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
    first = scn_obj_spawn(m, 0, &(uint32_t){1}, 4);
    second = scn_obj_spawn(m, 0, &(uint32_t){2}, 4);
}

static scn_result save(void) { return save_into(m, NULL, &saved); }

static scn_result load_anew(void) {
    open_new();
    return scn_save_load(m, NULL, saved.bytes, saved.size);
}

static scn_result move_number(scn_manager *manager, void *data, const scn_save_info *info) {
    (void)info;
    return scn_save_values(manager, data, 4, 1);
}

static void use_callbacks(scn_save_callback save_callback, scn_save_callback load_callback) {
    thing.flags = 0;
    thing.save = save_callback;
    thing.load = load_callback;
}

TEST("handles keep their values, and stale ones stay stale") {
    start();
    OK(scn_obj_remove(m, first));
    OK(save());
    const scn_obj next = scn_obj_spawn(m, 0, NULL, 0);
    OK(load_anew());
    EQUAL(*(uint32_t *)scn_data(m, second), 2);
    EQUAL(scn_obj_spawn(m, 0, NULL, 0), next);
    assert_false(scn_alive(m, first));
    SAYS(scn_save_load(m, NULL, saved.bytes, saved.size), SCN_ERR_INVALID, "has issued a handle");
}

static void do_nothing(scn_manager *manager, void *user, scn_bool dropped) {
    (void)manager, (void)user, (void)dropped;
}
static scn_bool refuse_bytes(void *user, const void *data, scn_size size) {
    return (void)user, (void)data, !size;
}

TEST("a save that cannot be made names the cause") {
    start();
    OK(scn_defer(m, do_nothing, NULL));
    SAYS(save(), SCN_ERR_BUSY, "scn_defer");
    FAILS(scn_save_hash(m, NULL), 0, SCN_ERR_BUSY);
    OK(scn_update(m));
    SAYS(scn_save_write(
             m, &(scn_save_config){.struct_size = sizeof(scn_save_config), .write = refuse_bytes}),
         SCN_ERR_IO, "write");
    REFUSED(scn_save_write(m, NULL), SCN_ERR_INVALID);
    OK(scn_obj_register(m, 1, &(scn_obj_type){.struct_size = sizeof thing, .data_size = 1}));
    OK(save()); /* That type has no object. */
    OK(scn_obj_register(m, 2, &(scn_obj_type){.struct_size = sizeof thing, .name = "THING"}));
    SAYS(save(), SCN_ERR_DUPLICATE, "Thing");
    thing.flags = 0;
    start();
    SAYS(save(), SCN_ERR_INVALID, "\"Thing\" needs");
    use_callbacks(move_number, NULL);
    start();
    SAYS(save(), SCN_ERR_INVALID, "\"Thing\" needs");
    thing.name = NULL;
    start();
    SAYS(save(), SCN_ERR_INVALID, "object type 0 has no name");
}

TEST("plain data that has changed, or is of another machine, is refused by name") {
    start();
    OK(save());
    thing.data_size = 8;
    SAYS(load_anew(), SCN_ERR_UNSUPPORTED, "\"Thing\" has changed");
    thing.data_size = 4;
    thing.save_version = 1;
    SAYS(load_anew(), SCN_ERR_UNSUPPORTED, "\"Thing\" has changed");
    thing.save_version = 0;
    thing.name = "Renamed";
    SAYS(load_anew(), SCN_ERR_NOT_FOUND, "\"Thing\"");
    thing.name = "Thing";
    uint8_t *layout = saved.bytes;
    while (memcmp(layout, "Thing", sizeof "Thing") != 0) layout++;
    layout[sizeof "Thing" + 3] ^= 1; /* after whether it is packed, its version and its size */
    seal(saved.bytes, saved.size);
    SAYS(load_anew(), SCN_ERR_UNSUPPORTED, "\"Thing\" has another machine's");
}

static scn_result move_wider(scn_manager *manager, void *data, const scn_save_info *info) {
    uint32_t narrow;
    if (info->version) return scn_save_values(manager, data, 8, 1);
    SCN_SAVE_VALUE(manager, narrow);
    *(uint64_t *)data = narrow;
    return SCN_OK;
}

TEST("a later build may change a type's data, lists, nerves and flags") {
    static const scn_nerve nerves[1];
    use_callbacks(move_number, move_number);
    start();
    const scn_obj actors = scn_group_live_actors(m);
    OK(save());
    use_callbacks(move_wider, move_wider);
    thing.save_version = thing.nerve_count = 1;
    thing.nerves = nerves;
    thing.data_size = 8;
    thing.draw = count_draw;
    thing.flags = SCN_OBJ_LIVE_ACTOR;
    OK(load_anew());
    EQUAL(*(uint64_t *)scn_data(m, second), 2);
    EQUAL(scn_group_count(m, actors), 2);
    OK(scn_update(m));
    OK(scn_draw(m));
    EQUAL(draws, 2);
    OK(save());
    thing.draw = NULL;
    OK(load_anew());
    thing.nerve_count = 0;
    SAYS(load_anew(), SCN_ERR_UNSUPPORTED, "a nerve that \"Thing\" lacks");
    thing.save_version = 0;
    SAYS(load_anew(), SCN_ERR_UNSUPPORTED, "too new");
}

static scn_size asked_width, asked_count;

static scn_result ask(scn_manager *manager, void *data, const scn_save_info *info) {
    uint64_t values[2] = {7, 7};
    (void)data, (void)info;
    if (scn_save_values(manager, values, asked_width, asked_count) && asked_width == 8)
        EQUAL(values[0], 0);
    return SCN_OK;
}

TEST("a load that asks for other values than were saved is found out") {
    static const struct {
        scn_size width, count;
        const char *words;
    } cases[] = {{8, 1, "8 bytes, where one of 4"},
                 {4, 2, "more than"},
                 {4, 0, "less than"},
                 {3, 1, "not 1, 2, 4 or 8"}};
    use_callbacks(move_number, ask);
    start();
    OK(save());
    for (size_t i = 0; i != COUNT(cases); i++) {
        asked_width = cases[i].width;
        asked_count = cases[i].count;
        SAYS(load_anew(), SCN_ERR_INVALID, cases[i].words);
        EQUAL(destroys, 1);
    }
    REFUSED(scn_save_values(m, &destroys, 1, 1), SCN_ERR_INVALID);
}

static scn_result try_calls(scn_manager *manager, void *data, const scn_save_info *info) {
    assert_true(scn_alive(m, first) && scn_alive(m, second));
    FAILS(scn_obj_spawn(m, 0, NULL, 0), 0, SCN_ERR_BUSY);
    FAILS(scn_scene_create(m, 0, NULL, 0), 0, SCN_ERR_BUSY);
    FAILS(scn_save_hash(m, NULL), 0, SCN_ERR_BUSY);
    REFUSED(scn_obj_remove(m, second), SCN_ERR_BUSY);
    REFUSED(scn_obj_remove_deferred(m, second), SCN_ERR_BUSY);
    REFUSED(scn_scene_pop_deferred(m), SCN_ERR_BUSY);
    REFUSED(scn_send(m, second, 0, NULL, 0), SCN_ERR_BUSY);
    REFUSED(scn_update(m), SCN_ERR_BUSY);
    EQUAL(scn_obj_set_tags(m, second, 4), info->loading ? SCN_OK : SCN_ERR_BUSY);
    return move_number(manager, data, info);
}

TEST("a save may only read, and a load may not spawn or remove") {
    use_callbacks(try_calls, try_calls);
    start();
    OK(save());
    OK(load_anew());
    EQUAL(scn_obj_tags(m, second), 4);
}

static scn_scene spare;

static scn_result try_to_free_spare(scn_manager *manager, void *data, const scn_save_info *info) {
    (void)data, (void)info;
    REFUSED(scn_scene_set(manager, spare), SCN_ERR_BUSY);
    REFUSED(scn_scene_set_deferred(manager, spare), SCN_ERR_BUSY);
    REFUSED(scn_scene_set_faded(manager, spare, 4), SCN_ERR_BUSY);
    REFUSED(scn_scene_discard(manager, spare), SCN_ERR_BUSY);
    return SCN_OK;
}

TEST("neither a save nor a load can free a scene that was never set") {
    level.data_size = 4;
    level.save = level.load = try_to_free_spare;
    start();
    spare = scn_scene_create(m, 0, &(uint32_t){6}, 4);
    OK(save());
    OK(load_anew());
    OK(scn_scene_discard(m, spare));
}

static scn_result fail_second(scn_manager *manager, void *data, const scn_save_info *info) {
    move_number(manager, data, info);
    assert_non_null(scn_scene_alloc(m, 100));
    OK(scn_defer(m, do_nothing, NULL));
    return scn_self(m) == second ? scn_fail(m, SCN_ERR_HOST, "no such level") : SCN_OK;
}

TEST("only a load that succeeded gets its destroy") {
    use_callbacks(move_number, fail_second);
    level.destroy = count_destroy; /* It has no load. */
    start();
    OK(save());
    SAYS(load_anew(), SCN_ERR_HOST, "the load of \"Thing\" failed: no such level");
    EQUAL(destroys, 1);
    EQUAL(scn_scene_count(m), 0);
    OK(scn_update(m));
}

static const uint8_t cells[4] = {5, 5, 5, 5};
static const scn_map map = {.struct_size = sizeof map, .width = 2, .height = 2, .cells = cells};

static scn_result give_map(scn_manager *manager, void *data, const scn_save_info *info) {
    if (level.data_size) move_number(manager, data, info);
    if (!info->loading) return SCN_OK;
    const scn_result result = scn_map_set(manager, &map, 0);
    if (info->started) EQUAL(scn_map_tile(manager, 1, 1), 9);
    return result;
}

TEST("a map that is given again keeps its overrides, and one that is not fails the load") {
    start();
    OK(scn_map_set(m, &map, 0));
    OK(scn_map_set_tile(m, 1, 1, 9, 0));
    OK(save());
    SAYS(load_anew(), SCN_ERR_INVALID, "\"Level\" had a map");
    level.load = give_map;
    OK(load_anew());
    EQUAL(scn_map_tile(m, 1, 1), 9);
    OK(scn_map_set(m, &map, 0));
    EQUAL(scn_map_tile(m, 1, 1), 5);
}

TEST("a scene that waits to start gets its data back, and no map") {
    level.data_size = 4;
    level.save = level.load = give_map;
    open_new();
    const scn_scene waiting = scn_scene_create(m, 0, &(uint32_t){6}, 4);
    OK(scn_scene_set_deferred(m, waiting));
    OK(save());
    OK(load_anew());
    OK(scn_update(m));
    EQUAL(scn_scene_current(m), waiting);
    EQUAL(*(uint32_t *)scn_data(m, waiting), 6);
    EQUAL(scn_map_tile(m, 0, 0), SCN_ERR_INVALID);
}

static bytes files[3];
static scn_archive archives[3];

static scn_result open_two_again(scn_manager *manager, void *data, const scn_save_info *info) {
    (void)data, (void)info;
    for (int i = 2; i; i--)
        EQUAL(scn_archive_open(manager, files[i].data, files[i].size, 0), archives[i]);
    return SCN_OK;
}

static int32_t read_nothing(void *user, const char *path, uint32_t offset, void *buffer,
                            uint32_t size, uint32_t *file_size) {
    (void)user, (void)path, (void)offset, (void)buffer, (void)size;
    *file_size = 0;
    return SCN_ERR_IO;
}

TEST("an archive that is opened again has its handle back, and any other is stale") {
    level.load = open_two_again;
    start();
    for (int i = 0; i != 3; i++) {
        add_member(i == 0 ? "a" : i == 1 ? "b" : "c", make_table("n:i", "1;"), PLAIN_FILE);
        files[i] = make_archive();
        archives[i] = scn_archive_open(m, files[i].data, files[i].size, 0);
    }
    OK(scn_backend_set(
        m, &(scn_backend){.struct_size = sizeof(scn_backend), .read_file = read_nothing}));
    const scn_stage stage = scn_stage_load(
        m, &(scn_stage_config){.struct_size = sizeof(scn_stage_config), .name = "Slow"});
    SAYS(save(), SCN_ERR_BUSY, "has not finished loading");
    OK(scn_load_release(m, stage));
    OK(save());
    const scn_obj next = scn_obj_spawn(m, 0, NULL, 0);
    OK(load_anew());
    EQUAL(scn_obj_spawn(m, 0, NULL, 0), next);
    while (scn_obj_find_by_type(m, 0, NULL, 0) < 200) scn_obj_spawn(m, 0, NULL, 0);
    assert_false(scn_alive(m, archives[0]));
}

TEST("the host's record is optional on both sides, and has a version") {
    uint32_t own = 5;
    scn_save_config config = {.struct_size = sizeof config,
                              .record_version = 2,
                              .record = move_number,
                              .record_data = &own};
    start();
    OK(save_into(m, &config, &saved));
    OK(load_anew());
    own = 0;
    config.record_version = 1;
    open_new();
    SAYS(scn_save_load(m, &config, saved.bytes, saved.size), SCN_ERR_UNSUPPORTED,
         "the host's record");
    config.record_version = 2;
    OK(scn_save_load(m, &config, saved.bytes, saved.size));
    EQUAL(own, 5);
    OK(save());
    own = 0;
    open_new();
    OK(scn_save_load(m, &config, saved.bytes, saved.size));
    EQUAL(own, 0);
}

int set_up(void **state) {
    (void)state;
    level = (scn_scene_type){.struct_size = sizeof level, .name = "Level"};
    thing = (scn_obj_type){.struct_size = sizeof thing,
                           .data_size = 4,
                           .flags = SCN_OBJ_PLAIN_DATA,
                           .name = "Thing",
                           .destroy = count_destroy};
    return 0;
}

int tear_down(void **state) {
    (void)state;
    OK(scn_manager_destroy(m));
    m = NULL;
    EQUAL(heap.bytes, 0);
    return 0;
}
