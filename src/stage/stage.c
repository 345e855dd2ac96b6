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

/* NULL has set the error. */
static const struct stage_ref *stage_find_start(scn_manager *m, const struct stage *stage,
                                                scn_id zone, uint32_t start) {
    const struct stage_list *starts = &stage->lists[SCN_STAGE_STARTS];
    for (uint32_t i = 0; i < starts->count; i++) {
        const struct stage_ref *ref = &starts->refs[i];
        const struct stage_table *table = &stage->tables[ref->table];
        uint32_t number = table->number ? (uint32_t)scn__stage_row_number(table, ref->row) : 0;
        if (stage->copies[ref->copy].zone == zone && number == start) return ref;
    }
    FAIL(SCN_ERR_NOT_FOUND, "zone %u of %s has no start point %u in scenario %u", (unsigned)zone,
         stage->name, (unsigned)start, (unsigned)stage->scenario);
    return NULL;
}

scn_result scn_stage_start(scn_manager *m, scn_stage stage, scn_id zone, uint32_t start,
                           scn_row *row) {
    const struct stage *loaded = scn__load_find(m, stage, LOAD_STAGE);
    const struct stage_ref *ref = loaded ? stage_find_start(m, loaded, zone, start) : NULL;
    return ref ? scn__row_store(m, row, scn__row_of_ref(stage, ref)) : LAST_ERROR;
}

scn_result scn_stage_place(scn_manager *m, scn_stage stage, scn_placement *placement) {
    scn_placement wanted = {0};
    const struct stage *loaded = scn__load_find(m, stage, LOAD_STAGE);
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
