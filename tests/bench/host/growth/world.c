/* Builds a world in a fixed block, so that a copy can put it back after each loop. A snapshot would
 * be refused after those that change types. */
#include "growth.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK_BYTES(count) (200000 + (count)*6000)

char names[MOST_OBJECTS][16], path_files[MOST_OBJECTS][40];
bytes small_archive, small_table;
for_item movement_call;

static void move_thing(scn_manager *m, void *data) {
    if (movement_call) movement_call(m, scn_user(m), *(const uint32_t *)data);
}

static void idle(scn_manager *m, void *data) { (void)m, (void)data; }

static const scn_nerve nerves[] = {{.name = "Wait"}, {.name = "Walk"}};
static const scn_obj_type types[] = {
    [THING] = {sizeof *types, sizeof(uint32_t), SCN_OBJ_GROUP | SCN_OBJ_LIVE_ACTOR, 2, "Thing",
               .nerves = nerves, .tags = THING_TAG, .movement = move_thing, .draw = idle},
    [PET] = {sizeof *types, 0, SCN_OBJ_SUB_STATE, 2, "Pet", .nerves = nerves},
    [RARE] = {sizeof *types, .name = "Rare", .tags = RARE_TAG, .category[SCN_LIST_DRAW] = 1,
              .draw = idle},
    [CROWD] = {sizeof *types, .flags = SCN_OBJ_GROUP}};
const scn_obj_type plain_type = {.struct_size = sizeof plain_type};
const scn_scene_type overlay_type = {.struct_size = sizeof overlay_type, .name = "Overlay"};

static const uint8_t cells[MAP_SIZE * MAP_SIZE], solid[] = {0, 0, 1};
const scn_map wide_map = {sizeof wide_map, MAP_SIZE,       MAP_SIZE,
                          sizeof solid,    .cells = cells, .solid = solid};
static const scn_sprite_part parts[] = {{0, 0, 0, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part *const frames[] = {parts, parts};
const scn_tileset sprites = {sizeof sprites, .frame_count = 2, .kind = SCN_TILESET_SPRITES,
                             .frames = frames};

scn_box box_of(uint32_t i) {
    return (scn_box){(scn_coord)(i % 100 * SPACING * SCN_PIXEL),
                     (scn_coord)(i / 100 * SPACING * SCN_PIXEL), SCN_TILE, SCN_TILE};
}

static void *take(size_t count, size_t size) { return make_bytes(NULL, count * size).data; }

static int32_t read_file(void *user, const char *path, uint32_t offset, void *buffer, uint32_t size,
                         uint32_t *file_size) {
    const struct world *world = user;
    const bytes file = strstr(path, "Scenario") ? world->scenario
                       : strstr(path, "Main")   ? world->zone
                                                : small_archive;
    *file_size = file.size;
    if (size > file.size - offset) size = file.size - offset;
    if (size) memcpy(buffer, file.data + offset, size);
    return (int32_t)size;
}

static void add_table(const char *path, const char *columns, const char *rows) {
    add_member(path, make_table(columns, rows), PLAIN_FILE);
}

static void write_files(struct world *world) {
    const int count = (int)world->count;
    small_table = make_table("name:s pnt0_x:f", "Rare 1;");
    add_member("Table", small_table, PLAIN_FILE);
    small_archive = make_archive();
    add_table("ZoneList.bcsv", "ZoneName:s", "Main;");
    add_table("ScenarioData.bcsv", "ScenarioNo:i Main:i", "1 0;");
    world->scenario = make_archive();
    add_table("jmp/Placement/Common/ObjInfo", "name:s l_id:i SW_A:i pos_x:f",
              repeated("Rare %d 1 %d;", count));
    add_table("jmp/Start/Common/StartInfo", "name:s MarioNo:i", repeated("Rare %d;", count));
    add_table("jmp/Path/CommonPathInfo", "l_id:i", repeated("%d;", count));
    for (int i = 0; i != count; i++) {
        snprintf(path_files[i], sizeof *path_files, "jmp/Path/CommonPathPointInfo.%d", i);
        add_member(path_files[i], small_table, PLAIN_FILE);
    }
    world->zone = make_archive();
}

static void load_stage(scn_manager *m, struct world *world) {
    write_files(world);
    scn_backend_set(
        m,
        &(scn_backend){.struct_size = sizeof(scn_backend), .user = world, .read_file = read_file});
    world->stage = scn_stage_load(m, &(scn_stage_config){sizeof(scn_stage_config), .name = "Main"});
    scn_load_poll(m, world->stage, 0);
    scn_stage_table(m, world->stage, SCN_STAGE_OBJECTS, &world->table);
    world->archive = scn_stage_archive(m, world->stage, 0);
}

static void register_types(scn_manager *m, uint32_t count) {
    scn_scene_register(m, LEVEL, &(scn_scene_type){.struct_size = sizeof(scn_scene_type)});
    scn_scene_register(m, OVERLAY, &overlay_type);
    for (scn_id id = 0; id != FIRST_SPARE_TYPE; id++) scn_obj_register(m, id, &types[id]);
    for (uint32_t i = 0; i != count / 5; i++) {
        const scn_id id = FIRST_SPARE_TYPE + i;
        scn_obj_register(m, id, &(scn_obj_type){sizeof(scn_obj_type), .name = names[i]});
        scn_scene_register(m, id, &(scn_scene_type){sizeof(scn_scene_type), .name = names[i]});
        scn_subsystem_register(m, id, &plain_type);
    }
}

static void add_item(scn_manager *m, struct world *world, uint32_t i) {
    const scn_box box = box_of(i);
    const scn_obj pair[] = {OBJ = scn_obj_spawn(m, THING, &i, sizeof i),
                            ITS_PET = scn_obj_spawn(m, PET, NULL, 0)};
    for (int side = 0; side != 2; side++) {
        scn_body_set(m, pair[side], 8, 8, 1, 1);
        scn_body_place(m, pair[side], box.x, box.y);
        scn_group_add(m, world->crowd, pair[side]);
    }
    scn_obj_set_name(m, OBJ, names[i]);
    scn_sprite_set(m, OBJ, 0, 0, 1, 0);
    scn_group_add(m, OBJ, ITS_PET);
    scn_subsystem_get(m, SPARE_TYPE);
    if (i % 5 == 0) scn_map_set_tile(m, i % MAP_SIZE, i / MAP_SIZE, 1, 0);
    world->timers[i] = scn_post_after(m, OBJ, 0, NULL, 0, 1000, 0);
    world->scenes[i] = scn_scene_create(m, OVERLAY, NULL, 0);
    world->shares[i] = scn_stage_archive(m, world->stage, 0);
    scn_table_row(m, &world->table, i, ROW);
    scn_row_path(m, ROW, (int32_t)i, &world->paths[i]);
}

/* The calls that change objects then have indexes to keep up. */
static void ask_queries(scn_manager *m, const struct world *world) {
    scn_obj found;
    scn_group_live_actors(m);
    for (uint32_t i = 0; i != 20; i++) {
        const scn_box box = box_of(i);
        scn_obj_find_by_tag(m, RARE_TAG, &found, 1);
        scn_obj_find_by_type(m, RARE, &found, 1);
        scn_obj_find_by_name(m, "Rare", &found, 1);
        scn_body_find(m, &box, 1, NULL, 0);
        scn_group_find_killed(m, world->crowd);
    }
}

static void fill_world(scn_manager *m, struct world *world) {
    register_types(m, world->count);
    load_stage(m, world);
    scn_scene_set(m, world->level = scn_scene_create(m, LEVEL, NULL, 0));
    scn_tileset_load(m, 0, &sprites, 0);
    scn_map_set(m, &wide_map, 0);
    world->crowd = scn_obj_spawn(m, CROWD, NULL, 0);
    for (uint32_t i = 0; i != world->count; i++) add_item(m, world, i);
    world->rare = scn_obj_spawn(m, RARE, NULL, 0);
    scn_placement_end(m);
    scn_update(m);
    ask_queries(m, world);
}

struct world *make_world(uint32_t count) {
    struct world *world = take(1, sizeof *world);
    *world = (struct world){.count = count,
                            .things = take(count, sizeof(scn_obj)),
                            .pets = take(count, sizeof(scn_obj)),
                            .timers = take(count, sizeof(scn_timer)),
                            .scenes = take(count, sizeof(scn_scene)),
                            .shares = take(count, sizeof(scn_archive)),
                            .rows = take(count, sizeof(scn_row)),
                            .paths = take(count, sizeof(scn_row))};
    for (uint32_t i = 0; i != count; i++) snprintf(names[i], sizeof *names, "Name%u", (unsigned)i);
    world->block = take(1, BLOCK_BYTES(count));
    world->m = scn_manager_create(&(scn_config){.struct_size = sizeof(scn_config),
                                                .block_size = BLOCK_BYTES(count),
                                                .max_scenes = 3 * count,
                                                .user = world,
                                                .block = world->block});
    fill_world(world->m, world);
    world->copy_of_block = make_bytes(world->block, BLOCK_BYTES(count));
    if (!scn_last_error(world->m)) return world;
    fprintf(stderr, "the world was not built: %s\n", scn_last_message(world->m));
    exit(1);
}

void rewind_world(const struct world *world) {
    memcpy(world->block, world->copy_of_block.data, world->copy_of_block.size);
}
