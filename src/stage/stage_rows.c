/* Checks each row of a placed zone, and adds it to its list or places the zone that it names. */
#include "layout.h"

#define STAGE_MAX_COPIES 65536
#define STAGE_ROW_COST 64 /* What a row takes from a budget. */

static const char *const stage_switch_columns[SWITCH_COLUMNS] = {
    "SW_APPEAR", "SW_DEAD", "SW_A", "SW_B", "SW_SLEEP", "SW_AWAKE", "SW_PARAM"};

scn__text scn__stage_row_name(const struct stage_table *table, uint32_t row) {
    scn__text name = EMPTY_TEXT;
    if (table->type) name = scn__bcsv_string(&table->bcsv, row, table->type, MAX_NAME_LENGTH + 1);
    if (name.length || !table->name) return name;
    return scn__bcsv_string(&table->bcsv, row, table->name, MAX_NAME_LENGTH + 1);
}

int32_t scn__stage_row_number(const struct stage_table *table, uint32_t row) {
    return table->number ? scn__bcsv_int(&table->bcsv, row, table->number) : -1;
}

scn_result scn__switch_check(scn_manager *m, const char *column, int32_t id) {
    if (id < ZONE_SWITCHES ||
        (id >= FIRST_SHARED_SWITCH && id < FIRST_SHARED_SWITCH + ZONE_SWITCHES))
        return SCN_OK;
    return FAIL(SCN_ERR_CORRUPT, "%s is %u, but a switch is 0 to 127 or 1000 to 1127", column,
                (unsigned)id);
}

scn_result scn__stage_add_copy(scn_manager *m, struct stage *stage, const struct stage_copy *copy) {
    if (stage->copy_count == STAGE_MAX_COPIES)
        return FAIL(SCN_ERR_TOO_BIG, "the stage is past the limit of 65536 placed zones");
    if (stage->copy_count == stage->copy_capacity) {
        void *grown = scn__heap_grow(m, stage->copies, &stage->copy_capacity, stage->copy_count + 1,
                                     sizeof *copy);
        if (!grown) return G.error;
        stage->copies = grown;
    }
    stage->copies[stage->copy_count++] = *copy;
    return SCN_PENDING;
}

static scn_result stage_place_zone(scn_manager *m, struct stage *stage,
                                   const struct stage_table *table, scn__text name,
                                   const double *pose) {
    const struct stage_copy *parent = &stage->copies[stage->copy];
    struct stage_copy copy = {.zone = scn__stage_zone_named(stage, name),
                              .parent = stage->copy,
                              .in_scenario_layer =
                                  parent->in_scenario_layer || table->in_scenario_layer};
    char text[MAX_NAME_LENGTH + 1];
    scn__text_copy(name, text, sizeof text);
    if (copy.zone == NO_INDEX) return FAIL(SCN_ERR_CORRUPT, "ZoneList has no zone \"%s\"", text);
    for (uint32_t up = copy.parent; up != NO_INDEX; up = stage->copies[up].parent)
        if (stage->copies[up].zone == copy.zone)
            return FAIL(SCN_ERR_CORRUPT, "a zone contains itself: \"%s\"", text);
    scn__pose_place(&parent->pose, pose, &copy.pose);
    return scn__stage_add_copy(m, stage, &copy);
}

static scn_result stage_add_ref(scn_manager *m, struct stage *stage, struct stage_list *list) {
    if (list->count == list->capacity) {
        void *grown =
            scn__heap_grow(m, list->refs, &list->capacity, list->count + 1, sizeof *list->refs);
        if (!grown) return G.error;
        list->refs = grown;
    }
    list->refs[list->count++] = (struct stage_ref){stage->table, stage->at, stage->copy};
    return SCN_PENDING;
}

/* Once for a table, so that a row's cost does not grow with the number of columns. */
static scn_result stage_find_fields(scn_manager *m, const scn__bcsv *table,
                                    const char *const *columns, int count, uint8_t kind,
                                    scn__bcsv_field *fields) {
    for (int i = 0; i < count; i++) {
        fields[i] = scn__bcsv_find(table, columns[i]);
        if (fields[i] && scn__bcsv_kind(fields[i]) != kind)
            return FAIL(SCN_ERR_CORRUPT, "the column %s is not %s", columns[i],
                        kind == SCN_KIND_INT ? "an integer" : "a float");
    }
    return SCN_OK;
}

static scn_result stage_collect_row(scn_manager *m, struct stage *stage,
                                    const struct stage_table *table) {
    const scn__bcsv *bcsv = &table->bcsv;
    uint32_t row = stage->at;
    if (row == 0 && (stage_find_fields(m, bcsv, scn__pose_columns, POSE_COLUMNS, SCN_KIND_FLOAT,
                                       stage->pose_fields) < 0 ||
                     stage_find_fields(m, bcsv, stage_switch_columns, SWITCH_COLUMNS, SCN_KIND_INT,
                                       stage->switch_fields) < 0))
        return G.error;
    double pose[POSE_COLUMNS];
    double world[3];
    for (int i = 0; i < POSE_COLUMNS; i++)
        pose[i] = stage->pose_fields[i] ? scn__bcsv_float(bcsv, row, stage->pose_fields[i]) : 0;
    scn__pose_point(&stage->copies[stage->copy].pose, pose, world);
    if (!scn__pose_fits(pose, POSE_COLUMNS) || !scn__pose_fits(world, 3))
        return FAIL(SCN_ERR_CORRUPT, "the transform is not finite");
    for (int i = 0; i < SWITCH_COLUMNS; i++) {
        scn__bcsv_field field = stage->switch_fields[i];
        if (field && scn__switch_check(m, stage_switch_columns[i], scn__bcsv_int(bcsv, row, field)))
            return G.error;
    }
    scn__text name = scn__stage_row_name(table, row);
    if (name.length > MAX_NAME_LENGTH)
        return FAIL(SCN_ERR_TOO_BIG, "the name is past the limit of 255 bytes");
    if (table->list == STAGE_ZONE_ROWS) return stage_place_zone(m, stage, table, name, pose);
    return stage_add_ref(m, stage, &stage->lists[table->list]);
}

scn_result scn__stage_collect(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    load->budget -= STAGE_ROW_COST;
    if (!stage->table) {
        stage->copy++;
        load->step = scn__stage_next_copy;
        return SCN_PENDING;
    }
    const struct stage_table *table = &stage->tables[stage->table];
    if (stage_collect_row(m, stage, table) < 0)
        return scn__volume_blame(m, table->volume, table->item, stage->at);
    if (++stage->at == table->bcsv.rows) {
        stage->table = table->next;
        stage->at = 0;
    }
    return SCN_PENDING;
}
