/* Loops that a game makes once for each object, which must stay linear. */
#include "work.h"

#include <scene/stage.h>
#include <stdio.h>

enum { PLAIN, RARE, GROUP, MOST = 10000 };

static scn_obj objects[MOST];
static char names[MOST][16];

static const char *name_of(uint32_t number) {
    (void)snprintf(names[number], sizeof *names, "Name%u", (unsigned)number);
    return names[number];
}

static void add_type(scn_id id, scn_obj_type type) {
    type.struct_size = sizeof type;
    OK(scn_obj_register(m, id, &type));
}

static scn_obj spawn(scn_id type) {
    scn_obj obj = scn_obj_spawn(m, type, NULL, 0);
    assert_true(obj);
    return obj;
}

static void spawn_crowd(uint32_t count) {
    add_type(PLAIN, (scn_obj_type){.name = "Plain", .tags = 1});
    add_type(RARE, (scn_obj_type){.name = "Rare", .tags = 2});
    add_type(GROUP, (scn_obj_type){.flags = SCN_OBJ_GROUP});
    for (uint32_t i = 0; i != count; ++i) objects[i] = spawn(PLAIN);
}

static scn_obj group_of_crowd(uint32_t count) {
    spawn_crowd(count);
    scn_obj group = spawn(GROUP);
    for (uint32_t i = 0; i != count; ++i) OK(scn_group_add(m, group, objects[i]));
    return group;
}

/* Each number below `count` once, in no order. */
static uint32_t scattered(uint32_t i, uint32_t count) { return i * 7919 % count; }

#define FINDS(query, expected)                                                                     \
    do {                                                                                           \
        scn_obj found[2];                                                                          \
        EQUAL(query, 1);                                                                           \
        EQUAL(*found, expected);                                                                   \
    } while (0)

LINEAR("drain-a-group") {
    scn_obj group = group_of_crowd(count);
    for (uint32_t i = 0; i != count; ++i) {
        EQUAL(scn_group_count(m, group), count - i);
        EQUAL(scn_group_next(m, group, 0), objects[i]);
        OK(scn_obj_remove_deferred(m, objects[i]));
    }
    EQUAL(scn_group_next(m, group, 0), 0);
}

LINEAR("a group's second member, again and again") {
    scn_obj group = group_of_crowd(count);
    for (uint32_t i = 1; i != count; ++i) {
        EQUAL(scn_group_next(m, group, objects[0]), objects[i]);
        OK(scn_obj_remove_deferred(m, objects[i]));
    }
}

LINEAR("pool-of-killed") {
    scn_obj group = group_of_crowd(count);
    for (uint32_t i = 0; i != count; ++i) OK(scn_obj_kill(m, objects[i]));
    for (uint32_t i = 0; i != count; ++i) {
        EQUAL(scn_group_find_killed(m, group), objects[i]);
        OK(scn_obj_appear(m, objects[i]));
    }
    for (uint32_t i = 0; i != count; ++i) {
        EQUAL(scn_group_find_killed(m, group), 0);
        OK(scn_obj_kill(m, objects[scattered(i, count)]));
        OK(scn_obj_appear(m, scn_group_find_killed(m, group)));
    }
}

LINEAR("one object joins and leaves many groups") {
    spawn_crowd(0);
    scn_obj member = spawn(PLAIN);
    for (uint32_t i = 0; i != count; ++i) OK(scn_group_add(m, objects[i] = spawn(GROUP), member));
    for (uint32_t i = 0; i != count; ++i) OK(scn_group_drop(m, objects[i], member));
}

LINEAR("place-one-by-one") {
    spawn_crowd(0);
    for (uint32_t i = 0; i != count; ++i) {
        assert_true(scn_obj_place(m, PLAIN, NULL));
        OK(scn_placement_end(m));
    }
}

LINEAR("find-a-rare-type") {
    spawn_crowd(count);
    scn_obj rare = spawn(RARE);
    for (uint32_t i = 0; i != count; ++i) FINDS(scn_obj_find_by_type(m, RARE, found, 2), rare);
}

LINEAR("find a rare tag that moves") {
    spawn_crowd(count);
    for (uint32_t i = 0; i != count; ++i) {
        scn_obj obj = objects[scattered(i, count)];
        OK(scn_obj_set_tags(m, obj, 5));
        FINDS(scn_obj_find_by_tag(m, 6, found, 2), obj);
        OK(scn_obj_set_tags(m, obj, 1));
    }
}

LINEAR("find each by its own name") {
    spawn_crowd(count);
    for (uint32_t i = 0; i != count; ++i) OK(scn_obj_set_name(m, objects[i], name_of(i)));
    for (uint32_t i = 0; i != count; ++i)
        FINDS(scn_obj_find_by_name(m, names[i], found, 2), objects[i]);
}

LINEAR("find the first and remove it") {
    spawn_crowd(count);
    for (uint32_t i = 0; i != count; ++i) {
        FINDS(scn_obj_find_by_name(m, NULL, found, 1), objects[i]);
        FINDS(scn_obj_find_by_type(m, PLAIN, found, 1), objects[i]);
        OK(scn_obj_remove_deferred(m, objects[i]));
    }
}

LINEAR("spawn-by-name") {
    for (uint32_t id = 0; id != count / 5; ++id) add_type(id, (scn_obj_type){.name = name_of(id)});
    for (uint32_t i = 0; i != count; ++i)
        EQUAL(scn_type_id(m, scn_obj_spawn_named(m, names[i / 5], NULL, 0)), i / 5);
}

LINEAR("types of many sizes") {
    for (uint32_t id = 0; id != count / 5; ++id)
        add_type(id, (scn_obj_type){.data_size = 300 + 16 * id});
    for (uint32_t id = 0; id != count / 5; ++id) spawn(id);
    take_work();
    for (uint32_t i = 0; i != count; ++i) OK(scn_obj_remove(m, spawn(0)));
}

LINEAR("many subsystems") {
    const scn_obj_type type = {.struct_size = sizeof type};
    for (uint32_t id = 0; id != count; ++id) {
        OK(scn_subsystem_register(m, id, &type));
        assert_false(scn_subsystem_exists(m, id));
        assert_true(objects[id] = scn_subsystem_get(m, id));
    }
    for (uint32_t id = 0; id != count; ++id) EQUAL(scn_subsystem_get(m, id), objects[id]);
}

LINEAR("a fixed block with many holes") {
    static char block[48 << 20];
    const scn_config config = {.struct_size = sizeof config,
                               .block = block,
                               .block_size = sizeof block,
                               .max_scenes = 2 * MOST};
    OK(scn_manager_destroy(m));
    m = scn_manager_create(&config);
    for (scn_id id = 0; id != 2; ++id)
        OK(scn_scene_register(
            m, id,
            &(scn_scene_type){.struct_size = sizeof(scn_scene_type), .data_size = id * 1000}));
    for (uint32_t i = 0; i != count; ++i) objects[i] = scn_scene_create(m, 0, NULL, 0);
    for (uint32_t i = 0; i < count; i += 2) OK(scn_scene_discard(m, objects[i]));
    for (uint32_t i = 0; i < count; i += 2) assert_true(scn_scene_create(m, 1, NULL, 0));
}

static uint64_t work_of_placing(scn_id id, uint32_t other_types) {
    static const scn_cell coin[] = {SCN_CELL_STRING("name", "Coin"), SCN_CELL_END};
    enum { ROWS = 1000 };
    static const scn_cell *rows[ROWS];
    static const scn_scene_type level = {.struct_size = sizeof level};
    const scn_const_table source = {.struct_size = sizeof source, .row_count = ROWS, .rows = rows};
    scn_table table;
    for (size_t i = 0; i != ROWS; ++i) rows[i] = coin;
    m = scn_manager_create(NULL);
    scn_size before = scn_memory_used(m);
    add_type(id, (scn_obj_type){.name = "Coin"});
    assert_in_range(scn_memory_used(m) - before, 1, 1024);
    for (uint32_t i = 0; i != other_types; ++i) add_type(i + 2, (scn_obj_type){.name = name_of(i)});
    OK(scn_scene_register(m, 0, &level));
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
    OK(scn_table_open(m, &source, 0, &table));
    take_work();
    OK(scn_table_place(m, &table, NULL));
    uint64_t work = take_work();
    OK(scn_manager_destroy(m));
    return work;
}

TEST("place-cost-ignores-type-ids") {
    uint64_t least = work_of_placing(1, 0);
    assert_in_range(work_of_placing(65000, 0), 1, 2 * least);
    assert_in_range(work_of_placing(1, 4000), 1, 2 * least);
}
