/* The C stack that each level of callbacks takes, which scene/manager.h bounds. */
#define _DEFAULT_SOURCE
#include "../harness.h"

#include <pthread.h>
#include <scene/scene.h>
#include <scene/stage.h>

enum { DEPTH = 4096, BYTES_FOR_EACH_LEVEL = 1024, GROUP = 1 };

static scn_manager *m;
static void (*nest)(void);
static int levels;
static scn_obj receiver;
static scn_table table;

static void go_deeper(void) {
    ++levels;
    nest();
}

static scn_result on_init(scn_manager *manager, void *data, const scn_row *row) {
    (void)manager, (void)data, (void)row;
    if (levels) go_deeper();
    return SCN_OK;
}

static scn_result on_message(scn_manager *manager, void *data, const scn_message *message) {
    (void)message;
    return on_init(manager, data, NULL);
}

static scn_result on_unknown(scn_manager *manager, void *user, const scn_row *row,
                             const char *name) {
    (void)name;
    return on_init(manager, user, row);
}

static void by_spawn(void) { scn_obj_spawn(m, 0, NULL, 0); }
static void by_send(void) { scn_send(m, receiver, 1, NULL, 0); }
static void by_placing(void) { scn_table_place(m, &table, NULL); }

static void by_group(void) {
    scn_obj group = scn_obj_spawn(m, GROUP, NULL, 0);
    if (group && !scn_group_add(m, group, receiver)) scn_group_send_all(m, group, 1, NULL, 0);
}

static void by_unknown_name(void) {
    scn_table_place(
        m, &table,
        &(scn_placement){.struct_size = sizeof(scn_placement), .on_unknown = on_unknown});
}

static void *run_thread(void *unused) {
    go_deeper();
    return unused;
}

static void reach_the_limit(void (*path)(void), const char *name) {
    const scn_cell cells[] = {SCN_CELL_STRING("name", name), SCN_CELL_END}, *const rows[] = {cells};
    m = scn_manager_create(&(scn_config){.struct_size = sizeof(scn_config), .max_depth = DEPTH});
    OK(scn_scene_register(m, 0, &(scn_scene_type){.struct_size = sizeof(scn_scene_type)}));
    OK(scn_obj_register(m, 0,
                        &(scn_obj_type){.struct_size = sizeof(scn_obj_type),
                                        .name = "Known",
                                        .init = on_init,
                                        .on_message = on_message}));
    OK(scn_obj_register(
        m, GROUP, &(scn_obj_type){.struct_size = sizeof(scn_obj_type), .flags = SCN_OBJ_GROUP}));
    OK(scn_table_open(
        m, &(scn_const_table){.struct_size = sizeof(scn_const_table), .row_count = 1, .rows = rows},
        0, &table));
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
    levels = 0;
    receiver = scn_obj_spawn(m, 0, NULL, 0);
    nest = path;

    pthread_attr_t attributes;
    pthread_t thread;
    EQUAL(pthread_attr_init(&attributes), 0);
    EQUAL(pthread_attr_setstacksize(&attributes, (size_t)DEPTH * BYTES_FOR_EACH_LEVEL), 0);
    EQUAL(pthread_create(&thread, &attributes, run_thread, NULL), 0);
    EQUAL(pthread_join(thread, NULL), 0);
    EQUAL(pthread_attr_destroy(&attributes), 0);
    EQUAL(scn_last_error(m), SCN_ERR_DEPTH);
    assert_in_range(levels, DEPTH / 2, DEPTH + 1);
    OK(scn_manager_destroy(m));
}

TEST("stack-for-each-level-is-stated") {
    reach_the_limit(by_spawn, "");
    reach_the_limit(by_send, "");
    reach_the_limit(by_group, "");
    reach_the_limit(by_placing, "Known");
    reach_the_limit(by_unknown_name, "Unknown");
}
