#include "support.h"

struct placed placed;
scn_scene level;

void assert_message_has(const char *text) {
    if (!SCN_SMALL && !strstr(scn_last_message(m), text))
        fail_msg("\"%s\" does not say \"%s\"", scn_last_message(m), text);
}

void assert_near(double actual, double expected, double within) {
    if (!(actual - expected <= within && expected - actual <= within))
        fail_msg("%.9g is not %.9g", actual, expected);
}

const char *string_of(const scn_row *row, const char *column) {
    static char text[64];
    scn_row_string(m, row, column, "(none)", text, sizeof text);
    return text;
}

scn_row row_of(const scn_table *table, scn_size index) {
    scn_row row;
    OK(scn_table_row(m, table, index, &row));
    return row;
}

static void log_placed(const char *text) {
    strncat(placed.log, text, sizeof placed.log - 1 - strlen(placed.log));
}

static scn_result thing_init(scn_manager *manager, void *data, const scn_row *row) {
    char entry[64];
    int id = (int)scn_row_int(manager, row, "l_id", -1);
    (void)data;
    snprintf(entry, sizeof entry, "%s:%d ", scn_obj_name(manager, scn_self(manager)), id);
    log_placed(entry);
    if (placed.count < (int)COUNT(placed.rows)) placed.rows[placed.count] = *row;
    placed.count++;
    return placed.on_init ? placed.on_init(row) : SCN_OK;
}

static void thing_placed(scn_manager *manager, void *data) {
    (void)manager, (void)data;
    log_placed("+");
}

static void thing_moves(scn_manager *manager, void *data) {
    (void)manager, (void)data;
    placed.moves++;
}

#if !SCN_SMALL
struct disk disk;
static struct file {
    char path[64];
    bytes content;
} files[64];
static size_t file_count;

static bytes read_fixture(const char *folder, const char *path) {
    static uint8_t buffer[8192];
    char whole[2048];
    snprintf(whole, sizeof whole, "%s/%s%s", FIXTURES, folder, path);
    FILE *file = fopen(whole, "rb");
    if (!file) return (bytes){NULL, 0};
    bytes content = make_bytes(buffer, fread(buffer, 1, sizeof buffer, file));
    fclose(file);
    return content;
}

bytes fixture(const char *path) {
    bytes content = read_fixture("", path);
    assert_non_null(content.data);
    return content;
}

void add_file(const char *path, bytes content) {
    assert_true(file_count < COUNT(files));
    snprintf(files[file_count].path, sizeof files->path, "%s", path);
    files[file_count++].content = content;
}

static int32_t read_file(void *user, const char *path, uint32_t offset, void *buffer, uint32_t size,
                         uint32_t *file_size) {
    size_t found = file_count;
    (void)user;
    while (found && strcmp(files[found - 1].path, path) != 0) found--;
    bytes content = found ? files[found - 1].content : read_fixture("stage/", path);
    if (size && ++disk.reads == disk.broken_read) return SCN_ERR_IO;
    if (!content.data) return SCN_ERR_NOT_FOUND;
    if (!found) add_file(path, content);
    *file_size = content.size;
    if (offset >= content.size) return 0;
    if (size > content.size - offset) size = content.size - offset;
    memcpy(buffer, content.data + offset, size);
    disk.bytes += (long)size;
    if ((long)size > disk.largest_read) disk.largest_read = (long)size;
    return (int32_t)size;
}

scn_archive open_archive(bytes archive) {
    return scn_archive_open(m, archive.data, archive.size, 0);
}

void add_table(const char *path, const char *columns, const char *rows) {
    add_member(path, make_table(columns, rows), PLAIN_FILE);
}

void add_scenario(const char *zones, int layers) {
    char row[32];
    snprintf(row, sizeof row, "1 %d;", layers);
    add_table("ZoneList.bcsv", "ZoneName:s", zones);
    add_table("ScenarioData.bcsv", "ScenarioNo:i Main:i", row);
    add_file("StageData/Main/MainScenario.arc", make_yaz0(make_archive()));
}

void add_zone(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "StageData/%s.arc", name);
    add_file(path, make_archive());
}

scn_stage start_stage(const char *name, uint32_t scenario) {
    scn_stage_config config = {.struct_size = sizeof config, .name = name, .scenario = scenario};
    return scn_stage_load(m, &config);
}

scn_stage load_stage(const char *name, uint32_t scenario) {
    scn_stage stage = start_stage(name, scenario);
    if (scn_load_poll(m, stage, 0) != SCN_OK) fail_msg("%s", scn_last_message(m));
    return stage;
}

scn_table list_of(scn_stage stage, uint8_t list) {
    scn_table table;
    OK(scn_stage_table(m, stage, list, &table));
    return table;
}

scn_row stage_row(scn_stage stage, uint8_t list, scn_size index) {
    scn_table table = list_of(stage, list);
    return row_of(&table, index);
}
#endif

void restart_with(const scn_config *config) {
    static const char *const names[] = {"Coin", "Walker", "Player",     "Lamp",   "Slab",
                                        "Bell", "Lift",   "TriggerBox", "FogBox", "Gate"};
    static const scn_scene_type level_type = {.struct_size = sizeof level_type,
                                              .data_size = sizeof(scn_placement)};
    static scn_obj_type types[TYPE_COUNT];
    scn_manager_destroy(m);
    m = scn_manager_create(config);
    memset(&placed, 0, sizeof placed);
    for (scn_id id = 0; id < TYPE_COUNT; id++) {
        types[id] = (scn_obj_type){.struct_size = sizeof *types,
                                   .name = names[id],
                                   .init = thing_init,
                                   .init_after_placement = thing_placed,
                                   .movement = thing_moves};
        OK(scn_obj_register(m, id, &types[id]));
    }
    OK(scn_scene_register(m, 0, &level_type));
    OK(scn_scene_set(m, level = scn_scene_create(m, 0, NULL, 0)));
#if !SCN_SMALL
    scn_backend backend = {.struct_size = sizeof backend, .read_file = read_file};
    OK(scn_backend_set(m, &backend));
    memset(&disk, 0, sizeof disk);
#endif
}

int set_up(void **state) {
    scn_config config = counted_config();
    (void)state;
    restart_with(&config);
    return 0;
}

int tear_down(void **state) {
    (void)state;
    scn_manager_destroy(m);
    m = NULL;
    free_written();
#if !SCN_SMALL
    file_count = 0;
#endif
    return heap.bytes != 0;
}
