/* What a game asks of a loaded stage and of its rows. */
#include "place.h"
#include "record.h"

scn_result scn_stage_table(scn_manager *m, scn_stage stage, uint8_t list, scn_table *table) {
    if (!scn__load_find(m, stage, LOAD_STAGE)) return LAST_ERROR;
    if (list > SCN_STAGE_SCENARIOS)
        return FAIL(SCN_ERR_INVALID, "there is no list %u", (unsigned)list);
    scn_row rows = {.owner = stage, .form = FORM_LIST, .part = list, .copy = NO_INDEX};
    if (list >= SCN_STAGE_ZONES) {
        rows.form = FORM_STAGE;
        rows.part -= SCN_STAGE_ZONES;
    }
    return scn__table_store(m, table, rows);
}

#define STAGE_FEW_STARTS 64 /* which are as quick to walk */

static uint64_t stage_start_key(const struct stage *stage, uint32_t index, uint32_t *zone) {
    const struct stage_ref *ref = &stage->lists[SCN_STAGE_STARTS].refs[index];
    const struct stage_table *table = &stage->tables[ref->table];
    *zone = stage->copies[ref->copy].zone;
    return (uint64_t)(table->number ? (uint32_t)scn__stage_row_number(table, ref->row) : 0) << 32 |
           index;
}

/* Where to start looking: the index, if there is one, has the only candidate. */
static uint32_t stage_first_start(scn_manager *m, struct stage *stage, scn_id zone, uint32_t start,
                                  uint32_t *end) {
    *end = stage->lists[SCN_STAGE_STARTS].count;
    if (!stage->starts && *end > STAGE_FEW_STARTS && scn__index_open(m, &stage->starts)) {
        for (uint32_t i = 0, its_zone; i != *end && stage->starts; i++) {
            uint64_t key = stage_start_key(stage, i, &its_zone);
            scn__index_add(m, stage->starts, its_zone, key, i);
        }
    }
    if (!stage->starts) return 0;
    const struct branch *found = scn__tree_from(stage->starts->root, zone, (uint64_t)start << 32);
    *end = found ? found->value + 1 : 0;
    return found ? found->value : 0;
}

/* NULL has set the error. */
static const struct stage_ref *stage_find_start(scn_manager *m, struct stage *stage, scn_id zone,
                                                uint32_t start) {
    uint32_t end, its_zone;
    for (uint32_t i = stage_first_start(m, stage, zone, start, &end); i < end; i++)
        if (stage_start_key(stage, i, &its_zone) >> 32 == start && its_zone == zone)
            return &stage->lists[SCN_STAGE_STARTS].refs[i];
    FAIL(SCN_ERR_NOT_FOUND, "zone %u of %s has no start point %u in scenario %u", (unsigned)zone,
         stage->name, (unsigned)start, (unsigned)stage->scenario);
    return NULL;
}

scn_result scn_stage_start(scn_manager *m, scn_stage stage, scn_id zone, uint32_t start,
                           scn_row *row) {
    struct stage *loaded = scn__load_find(m, stage, LOAD_STAGE);
    const struct stage_ref *ref = loaded ? stage_find_start(m, loaded, zone, start) : NULL;
    return ref ? scn__row_store(m, row, scn__row_of_ref(stage, ref)) : LAST_ERROR;
}

scn_result scn_stage_place(scn_manager *m, scn_stage stage, scn_placement *placement) {
    scn_placement wanted = {0};
    struct stage *loaded = scn__load_find(m, stage, LOAD_STAGE);
    if (!loaded || (placement && !READ_STRUCT(scn_placement, &wanted, placement, 0)))
        return LAST_ERROR;
    const struct stage_list *starts = &loaded->lists[SCN_STAGE_STARTS];
    scn_table table = {{.owner = stage, .form = FORM_LIST, .part = SCN_STAGE_OBJECTS}};
    if (!(wanted.flags & SCN_PLACE_NO_PLAYER) &&
        (starts->count || wanted.start_zone || wanted.start)) {
        /* Once the player is placed, any start can hold its row's number. */
        const struct stage_ref *ref =
            wanted.done && starts->count
                ? starts->refs
                : stage_find_start(m, loaded, wanted.start_zone, wanted.start);
        if (!ref) return G.error;
        table.rows.extra = (uint32_t)(ref - starts->refs) + 1;
    }
    return scn_table_place(m, &table, placement);
}

scn_archive scn_stage_archive(scn_manager *m, scn_stage stage, scn_id zone) {
    const struct stage *loaded = scn__load_find(m, stage, LOAD_STAGE);
    if (!loaded) return 0;
    if (zone < loaded->zone_count && loaded->zones[zone].volume)
        return scn__archive_share(m, loaded->zones[zone].volume, loaded->load.room);
    FAIL(SCN_ERR_NOT_FOUND, "the scenario does not place a zone %u", (unsigned)zone);
    return 0;
}

scn_count scn_stage_switch_count(scn_manager *m, scn_stage stage) {
    const struct stage *loaded = scn__load_find(m, stage, LOAD_STAGE);
    return loaded ? (loaded->copy_count + 1) * ZONE_SWITCHES : 0;
}

scn_id scn_row_zone(scn_manager *m, const scn_row *row) {
    scn__record record;
    return scn__record_find(m, row, &record) && record.copy ? record.copy->zone : SCN_NO_ID;
}

scn_id scn_row_switch(scn_manager *m, const scn_row *row, const char *column) {
    int32_t id = scn_row_int(m, row, column, -1);
    if (id < 0) return SCN_NO_ID;
    if (scn__switch_check(m, column, id) < 0) {
        scn__row_blame(m, row);
        return SCN_NO_ID;
    }
    if (id >= FIRST_SHARED_SWITCH) return (scn_id)(id - FIRST_SHARED_SWITCH);
    uint32_t copy = row->form == FORM_STAGE && row->copy != NO_INDEX ? row->copy : 0;
    return (copy + 1) * ZONE_SWITCHES + (scn_id)id;
}

scn_result scn_row_path(scn_manager *m, const scn_row *row, int32_t id, scn_row *path) {
    scn__record record;
    if (!scn__record_need(m, row, &record)) return LAST_ERROR;
    const struct stage_ref *ref =
        record.copy && id >= 0 ? scn__stage_find_path(record.stage, row->copy, id) : NULL;
    if (ref) return scn__row_store(m, path, scn__row_of_ref(row->owner, ref));
    if (id < 0)
        FAIL(SCN_ERR_NOT_FOUND, "no path is set");
    else
        FAIL(SCN_ERR_NOT_FOUND, "the row's zone has no path %u", (unsigned)id);
    return scn__row_blame(m, row);
}

scn_result scn_row_path_points(scn_manager *m, const scn_row *path, scn_table *points) {
    scn__record record;
    if (!scn__record_need(m, path, &record)) return LAST_ERROR;
    const struct stage_zone *zone = record.copy ? &record.stage->zones[record.copy->zone] : NULL;
    if (!zone || record.stage->tables[path->part].list != SCN_STAGE_PATHS ||
        path->index >= zone->path_count)
        return FAIL(SCN_ERR_KIND, "the row is not a path of a stage");
    struct stage_ref ref = {zone->points[path->index], 0, path->copy};
    if (ref.table) return scn__table_store(m, points, scn__row_of_ref(path->owner, &ref));
    FAIL(SCN_ERR_NOT_FOUND, "the archive has no CommonPathPointInfo.%u", (unsigned)path->index);
    return scn__row_blame(m, path);
}
