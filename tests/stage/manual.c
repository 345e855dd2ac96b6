/* The code of docs/stages.md, run. */
#include <scene/backend/headless.h>
#include <scene/scene.h>
#include <scene/stage.h>
#include <stdio.h>

enum { CAVE, LOADING, GAME };
enum { OBJ_COIN, CAVE_BANK };

struct coin {
    int32_t worth;
    char sound[16];
};

static const scn_cell first_coin[] = {SCN_CELL_STRING("name", "Coin"),
                                      SCN_CELL_STRING("Sound", "clink"), SCN_CELL_END};
static const scn_cell *const cave_rows[] = {first_coin};
static const scn_const_table cave_objects = {sizeof cave_objects, 1, cave_rows, "cave"};

static scn_result coin_init(scn_manager *m, void *data, const scn_row *row) {
    struct coin *coin = data;
    coin->worth = scn_row_int(m, row, "Obj_arg0", 1);
    scn_row_string(m, row, "Sound", "ding", coin->sound, sizeof coin->sound);
    return SCN_OK;
}

static scn_result cave_init(scn_manager *m, void *data) {
    scn_table table;
    (void)data;
    scn_result result = scn_table_open(m, &cave_objects, CAVE_BANK, &table);
    return result == SCN_OK ? scn_table_place(m, &table, NULL) : result;
}

static void place_own_coin(scn_manager *m, int32_t worth) {
    const scn_cell cells[] = {SCN_CELL_INT("Obj_arg0", worth), SCN_CELL_END};
    scn_row row;
    scn_row_open(m, cells, &row);
    scn_obj_place(m, OBJ_COIN, &row);
    scn_placement_end(m);
}

static scn_result loading_init(scn_manager *m, void *data) {
    scn_stage_config config = {.struct_size = sizeof config, .name = "HarborStage", .scenario = 1};
    scn_stage *stage = data;
    *stage = scn_stage_load(m, &config);
    return *stage ? SCN_OK : scn_last_error(m);
}

static void loading_update(scn_manager *m, void *data) {
    scn_stage *stage = data;
    scn_result result = scn_load_poll(m, *stage, 64 * 1024);
    if (result == SCN_OK)
        result = scn_scene_set_deferred(m, scn_scene_create(m, GAME, stage, sizeof *stage));
    if (result < 0) scn_fail(m, result, scn_last_message(m));
}

static scn_result game_init(scn_manager *m, void *data) {
    return scn_stage_place(m, *(scn_stage *)data, NULL);
}

static void game_destroy(scn_manager *m, void *data) { scn_load_release(m, *(scn_stage *)data); }

static void coin_print(scn_manager *m, void *data) {
    const struct coin *coin = data;
    (void)m;
    printf("%d %s\n", (int)coin->worth, coin->sound);
}

static void game_update(scn_manager *m, void *data) {
    (void)data;
    printf("%d objects\n", (int)scn_obj_find_by_name(m, NULL, NULL, 100));
    scn_quit(m);
}

int main(void) {
    static const char *const others[] = {"Player", "TriggerBox", "Walker", "Slab",
                                         "Lamp",   "Bell",       "Lift"};
    static const scn_scene_type scenes[] = {{.struct_size = sizeof *scenes, .init = cave_init},
                                            {.struct_size = sizeof *scenes,
                                             .data_size = sizeof(scn_stage),
                                             .init = loading_init,
                                             .update = loading_update},
                                            {.struct_size = sizeof *scenes,
                                             .data_size = sizeof(scn_stage),
                                             .init = game_init,
                                             .update = game_update,
                                             .destroy = game_destroy}};
    scn_headless_config files = {.struct_size = sizeof files, .root = FIXTURES "/stage"};
    scn_headless *headless = scn_headless_create(&files);
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_type type = {.struct_size = sizeof type,
                         .data_size = sizeof(struct coin),
                         .name = "Coin",
                         .init = coin_init,
                         .init_after_placement = coin_print};
    scn_backend_set(m, scn_headless_backend(headless));
    scn_obj_register(m, OBJ_COIN, &type);
    for (scn_id i = 0; i < sizeof others / sizeof *others; i++)
        scn_obj_register(m, i + 1, &(scn_obj_type){.struct_size = sizeof type, .name = others[i]});
    for (scn_id id = CAVE; id <= GAME; id++) scn_scene_register(m, id, &scenes[id]);
    scn_scene_set(m, scn_scene_create(m, CAVE, NULL, 0));
    place_own_coin(m, 5);
    scn_scene_set(m, scn_scene_create(m, LOADING, NULL, 0));
    scn_result result = scn_run(m);
    scn_manager_destroy(m);
    scn_headless_destroy(headless);
    return result != SCN_OK;
}
