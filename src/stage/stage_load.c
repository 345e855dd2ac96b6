/* The start of a stage's load: the scenario archive, then the archive of each placed zone. */
#include "layout.h"
#include <string.h>

#define STAGE_MAX_ZONES 1000
#define STAGE_DEFAULT_MAX_ROWS 0x100000
#define STAGE_MOST_ROWS 0x4000000 /* Keeps every list within scn_size. */

static void stage_close(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    scn__stage_free_sort_space(m, stage);
    scn__index_close(m, stage->starts);
    for (uint32_t i = 0; i < stage->zone_count; i++) {
        scn__volume_release(m, stage->zones[i].volume);
        scn__load_give(m, stage->zones[i].points, stage->zones[i].path_count * sizeof(uint32_t));
    }
    for (int i = 0; i < STAGE_LISTS; i++)
        scn__load_give(m, stage->lists[i].refs,
                       stage->lists[i].capacity * sizeof(struct stage_ref));
    scn__load_give(m, stage->paths.slots, stage->paths.size * sizeof(uint32_t));
    scn__load_give(m, stage->zones, stage->zone_count * sizeof *stage->zones);
    scn__load_give(m, stage->tables, stage->table_capacity * sizeof *stage->tables);
    scn__load_give(m, stage->copies, stage->copy_capacity * sizeof *stage->copies);
}

/* It becomes part of a file's path. */
static scn_bool stage_name_is_safe(scn__text name) {
    for (size_t i = 0; i < name.length; i++) {
        if (name.bytes[i] == '/' || name.bytes[i] == '\\') return 0;
        if (i && name.bytes[i] == '.' && name.bytes[i - 1] == '.') return 0;
    }
    return name.length && name.length <= MAX_NAME_LENGTH;
}

/* The same for names that differ only in case. */
static uint32_t stage_name_hash(scn__text name) {
    uint32_t hash = 0;
    for (size_t i = 0; i < name.length; i++) hash = hash * 131 + ((uint8_t)name.bytes[i] | 0x20U);
    return hash;
}

uint32_t scn__stage_zone_named(const struct stage *stage, scn__text name) {
    uint32_t hash = stage_name_hash(name);
    for (uint32_t i = 0; i < stage->zone_count; i++)
        if (stage->zones[i].name_hash == hash && scn__text_matches(stage->zones[i].name, name))
            return i;
    return NO_INDEX;
}

scn_result scn__stage_charge(scn_manager *m, struct stage *stage, uint32_t bytes, uint32_t rows) {
    if (bytes > stage->max_size - stage->table_bytes)
        return FAIL(SCN_ERR_TOO_BIG, "the stage's tables are past the limit of %u bytes",
                    (unsigned)stage->max_size);
    if (rows > stage->max_rows - stage->rows)
        return FAIL(SCN_ERR_TOO_BIG, "the stage is past the limit of %u rows",
                    (unsigned)stage->max_rows);
    stage->table_bytes += bytes;
    stage->rows += rows;
    return SCN_OK;
}

/* DIRECTORY/NAME.arc, or with a suffix DIRECTORY/NAME/NAMESUFFIX.arc. */
static scn__volume *stage_create_volume(scn_manager *m, const struct stage *stage, scn__text name,
                                        const char *suffix) {
    char path[SCN_MAX_PATH];
    char file[MAX_NAME_LENGTH + 1];
    scn__text_copy(name, file, sizeof file);
    const char *parts[] = {stage->directory,
                           *stage->directory ? "/" : "",
                           *suffix ? file : "",
                           *suffix ? "/" : "",
                           file,
                           suffix,
                           ".arc"};
    scn_size length = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        length +=
            scn__text_copy(scn__text_of(parts[i], SIZE_MAX), path + length, SCN_MAX_PATH - length);
    return scn__volume_create(m, path, stage->load.room);
}

/* The stage to share with, if it is still there and reads the same directory. */
static const struct stage *stage_donor(scn_manager *m, const struct stage *stage) {
    node_ref n = scn__node_lookup(m, stage->share);
    const struct stage *donor = n ? DATA(n) : NULL;
    return donor && strcmp(donor->directory, stage->directory) == 0 ? donor : NULL;
}

/* One that is too big is read again, and so refused in the usual way. */
static scn__volume *stage_borrow(const struct stage *stage, scn__volume *volume) {
    if (!volume || volume->size > stage->load.room) return NULL;
    volume->references++;
    return volume;
}

static scn_result stage_load_zone(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    struct stage_zone *zone = &stage->zones[stage->copies[stage->copy].zone];
    scn_result result = scn__volume_step(m, zone->volume, &load->budget);
    uint32_t done = stage->zones_loaded * SCN_PROGRESS_DONE + scn__volume_progress(zone->volume);
    scn__load_reach(load, STAGE_FIRST_ZONE_PROGRESS +
                              done * (STAGE_ORDER_PROGRESS - STAGE_FIRST_ZONE_PROGRESS) /
                                  (stage->zone_count * SCN_PROGRESS_DONE));
    if (result != SCN_OK) return result;
    load->room -= zone->volume->size;
    stage->zones_loaded++;
    load->step = scn__stage_scan;
    return SCN_PENDING;
}

/* If neither layout has the file, the load fails on the usual path. */
static scn_result stage_find_zone_file(scn_manager *m, const struct stage *stage,
                                       struct stage_zone *zone) {
    zone->volume = stage_create_volume(m, stage, zone->name, "");
    if (!zone->volume) return G.error;
    if (!scn__volume_is_missing(m, zone->volume)) return SCN_PENDING;
    scn__volume *sequel = stage_create_volume(m, stage, zone->name, "Map");
    if (!sequel) return G.error;
    if (scn__volume_is_missing(m, sequel)) {
        scn__volume_release(m, sequel);
    } else {
        scn__volume_release(m, zone->volume);
        zone->volume = sequel;
    }
    return SCN_PENDING;
}

scn_result scn__stage_next_copy(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    stage->at = 0;
    if (stage->copy == stage->copy_count) return scn__stage_order(m, load);
    struct stage_zone *zone = &stage->zones[stage->copies[stage->copy].zone];
    if (zone->volume) {
        stage->table = zone->first_table;
        load->step = scn__stage_collect;
        if (scn__stage_charge(m, stage, zone->table_bytes, zone->rows) == SCN_OK)
            return SCN_PENDING;
        return scn__volume_blame(m, zone->volume, NO_INDEX, NO_INDEX);
    }
    const struct stage *donor = stage_donor(m, stage);
    uint32_t twin = donor ? scn__stage_zone_named(donor, zone->name) : NO_INDEX;
    if (twin != NO_INDEX) zone->volume = stage_borrow(stage, donor->zones[twin].volume);
    load->step = stage_load_zone;
    return zone->volume ? SCN_PENDING : stage_find_zone_file(m, stage, zone);
}

static scn_result stage_add_root_table(scn_manager *m, struct stage *stage, const char *path) {
    scn__volume *volume = stage->load.volume;
    uint32_t item = scn__archive_find(volume, path);
    if (item != NO_INDEX) return scn__stage_add_table(m, stage, volume, item) ? SCN_OK : G.error;
    FAIL(SCN_ERR_CORRUPT, "the archive has no %s", path);
    return scn__volume_blame(m, volume, NO_INDEX, NO_INDEX);
}

static scn_result stage_find_scenario(scn_manager *m, struct stage *stage) {
    const struct stage_table *table = &stage->tables[1];
    scn__bcsv_field number = scn__stage_column(table, "ScenarioNo", SCN_KIND_INT);
    for (uint32_t row = 0; number && row < table->bcsv.rows; row++) {
        stage->scenario_row = row;
        if (scn__bcsv_uint(&table->bcsv, row, number) == stage->scenario) return SCN_OK;
    }
    FAIL(SCN_ERR_NOT_FOUND, "there is no scenario %u", (unsigned)stage->scenario);
    return scn__volume_blame(m, table->volume, table->item, NO_INDEX);
}

static scn_result stage_read_zone(scn_manager *m, struct stage *stage, uint32_t id,
                                  scn__text name) {
    const scn__bcsv *scenarios = &stage->tables[1].bcsv;
    char column[MAX_NAME_LENGTH + 1];
    scn__text_copy(name, column, sizeof column);
    if (!stage_name_is_safe(name))
        return FAIL(SCN_ERR_CORRUPT, "a zone's name is empty, too long, or has /, \\ or ..: \"%s\"",
                    column);
    if (id == 0 && !scn__text_is(name, stage->name))
        return FAIL(SCN_ERR_CORRUPT, "the first zone is \"%s\", not the stage", column);
    scn__bcsv_field layers = scn__bcsv_find(scenarios, column);
    if (layers && scn__bcsv_kind(layers) != SCN_KIND_INT)
        return FAIL(SCN_ERR_CORRUPT, "ScenarioData's column %s is not an integer", column);
    stage->zones[id].name = name;
    stage->zones[id].name_hash = stage_name_hash(name);
    stage->zones[id].layers =
        (layers ? scn__bcsv_uint(scenarios, stage->scenario_row, layers) << 1 : 0) | 1;
    return SCN_OK;
}

static scn_result stage_read_zones(scn_manager *m, struct stage *stage) {
    const struct stage_table *list = &stage->tables[0];
    scn__bcsv_field names = scn__stage_column(list, "ZoneName", SCN_KIND_STRING);
    uint32_t count = list->bcsv.rows;
    if (!names || !count || count > STAGE_MAX_ZONES) {
        if (count > STAGE_MAX_ZONES)
            FAIL(SCN_ERR_TOO_BIG, "the stage is past the limit of 1000 zones");
        else
            FAIL(SCN_ERR_CORRUPT, "the table has no row with a ZoneName");
        return scn__volume_blame(m, list->volume, list->item, NO_INDEX);
    }
    stage->zones = scn__load_take(m, count * sizeof *stage->zones);
    if (!stage->zones) return G.error;
    stage->zone_count = count;
    for (uint32_t id = 0; id < count; id++) {
        scn__text name = scn__bcsv_string(&list->bcsv, id, names, MAX_NAME_LENGTH + 1);
        if (stage_read_zone(m, stage, id, name) < 0)
            return scn__volume_blame(m, list->volume, list->item, id);
    }
    return SCN_OK;
}

static scn_result stage_load_scenario(scn_manager *m, scn__load *load) {
    static const struct stage_copy main_zone = {
        {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 0, 0}}, 0, NO_INDEX, 0};
    struct stage *stage = (struct stage *)load;
    scn_result result = scn__volume_step(m, load->volume, &load->budget);
    scn__load_reach(load, scn__volume_progress(load->volume) * STAGE_FIRST_ZONE_PROGRESS /
                              SCN_PROGRESS_DONE);
    if (result != SCN_OK) return result;
    load->room -= load->volume->size;
    load->step = scn__stage_next_copy;
    if (stage_add_root_table(m, stage, "ZoneList.bcsv") < 0 ||
        stage_add_root_table(m, stage, "ScenarioData.bcsv") < 0 ||
        stage_find_scenario(m, stage) < 0 || stage_read_zones(m, stage) < 0)
        return G.error;
    return scn__stage_add_copy(m, stage, &main_zone);
}

static scn_result stage_read_config(scn_manager *m, scn_stage_config *to,
                                    const scn_stage_config *from) {
    if (!m || !READ_STRUCT(scn_stage_config, to, from, 0)) return LAST_ERROR;
    if (!to->name || !stage_name_is_safe(scn__text_of(to->name, MAX_NAME_LENGTH + 1)))
        return FAIL(SCN_ERR_INVALID, "the stage's name is empty, too long, or has /, \\ or ..");
    if (!to->directory) to->directory = "StageData";
    if (strlen(to->directory) > MAX_NAME_LENGTH)
        return FAIL(SCN_ERR_TOO_BIG, "the directory is past the limit of 255 bytes");
    if (!to->scenario) to->scenario = 1;
    if (!to->max_rows) to->max_rows = STAGE_DEFAULT_MAX_ROWS;
    if (to->max_rows > STAGE_MOST_ROWS) to->max_rows = STAGE_MOST_ROWS;
    return !to->share || scn__load_find(m, to->share, LOAD_STAGE) ? SCN_OK : G.error;
}

scn_stage scn_stage_load(scn_manager *m, const scn_stage_config *config) {
    scn_stage_config wanted = {0};
    if (stage_read_config(m, &wanted, config) != SCN_OK) return 0;
    uint32_t key = scn__name_hash(wanted.name, SIZE_MAX) +
                   scn__name_hash(wanted.directory, SIZE_MAX) * 3 + wanted.scenario;
    struct stage *stage = scn__load_create(m, sizeof *stage, LOAD_STAGE, key, wanted.max_size);
    if (!stage) return 0;
    scn__load *load = &stage->load;
    scn__text name = scn__text_of(wanted.name, SIZE_MAX);
    scn__text_copy(name, stage->name, sizeof stage->name);
    scn__text_copy(scn__text_of(wanted.directory, SIZE_MAX), stage->directory,
                   sizeof stage->directory);
    stage->scenario = wanted.scenario;
    stage->share = wanted.share;
    stage->max_rows = wanted.max_rows;
    stage->max_size = load->room;
    load->step = stage_load_scenario;
    load->close = stage_close;
    const struct stage *donor = stage_donor(m, stage);
    if (donor && scn__text_is(name, donor->name))
        load->volume = stage_borrow(stage, donor->load.volume);
    if (!load->volume) load->volume = stage_create_volume(m, stage, name, "Scenario");
    if (load->volume) return load->handle;
    scn_load_release(m, load->handle);
    return 0;
}
