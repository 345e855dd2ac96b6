/* Finds a zone's tables in the selected layers, in one pass over its archive. */
#include "layout.h"
#include <string.h>

static const struct {
    const char *directory, *number;
    uint8_t list;
} stage_kinds[] = {
    {"Placement", "ShapeModelNo", SCN_STAGE_OBJECTS},
    {"MapParts", "ShapeModelNo", SCN_STAGE_OBJECTS},
    {"Start", "MarioNo", SCN_STAGE_STARTS},
    {"GeneralPos", NULL, SCN_STAGE_POSITIONS},
    {"ChildObj", NULL, SCN_STAGE_CHILDREN},
};
#define STAGE_KIND_MAP_PARTS 1

scn__bcsv_field scn__stage_column(const struct stage_table *table, const char *column,
                                  uint8_t kind) {
    scn__bcsv_field field = column ? scn__bcsv_find(&table->bcsv, column) : NULL;
    return scn__bcsv_kind(field) == kind ? field : NULL;
}

struct stage_table *scn__stage_add_table(scn_manager *m, struct stage *stage, scn__volume *volume,
                                         uint32_t item) {
    struct stage_table table = {.volume = volume, .item = item};
    uint32_t size;
    if (!scn__volume_read_table(m, volume, item, &stage->load.room, &size)) return NULL;
    stage->load.budget -= size;
    scn__volume_open_table(volume, item, &table.bcsv);
    if (scn__stage_charge(m, stage, size, table.bcsv.rows) < 0) {
        scn__volume_blame(m, volume, item, NO_INDEX);
        return NULL;
    }
    if (stage->copy_count) {
        struct stage_zone *zone = &stage->zones[stage->copies[stage->copy].zone];
        zone->table_bytes += size;
        zone->rows += table.bcsv.rows;
    }
    if (stage->table_count == stage->table_capacity) {
        void *grown = scn__heap_grow(m, stage->tables, &stage->table_capacity,
                                     stage->table_count + 1, sizeof table);
        if (!grown) return NULL;
        stage->tables = grown;
    }
    stage->tables[stage->table_count] = table;
    return &stage->tables[stage->table_count++];
}

/* Puts the last table at the end of those with the same key. An empty one is dropped. */
static void stage_chain_table(struct stage *stage, uint32_t key) {
    uint32_t added = stage->table_count - 1;
    if (!stage->tables[added].bcsv.rows) {
        stage->table_count--;
        return;
    }
    if (stage->first_by_key[key])
        stage->tables[stage->last_by_key[key]].next = added;
    else
        stage->first_by_key[key] = added;
    stage->last_by_key[key] = added;
}

static scn_bool stage_is_priority(scn__text name) {
    return scn__text_is(name, "AreaObjInfo") || scn__text_is(name, "PlanetObjInfo") ||
           scn__text_is(name, "DemoObjInfo") || scn__text_is(name, "CameraCubeInfo");
}

static scn_result stage_add_layer_table(scn_manager *m, struct stage *stage,
                                        const struct stage_zone *zone, size_t kind,
                                        uint32_t layer) {
    struct stage_table *table = scn__stage_add_table(m, stage, zone->volume, stage->at);
    if (!table) return G.error;
    scn__text name = scn__rarc_name(&zone->volume->rarc, stage->at);
    table->list = stage_kinds[kind].list;
    if (table->list == SCN_STAGE_OBJECTS && scn__text_is(name, "StageObjInfo"))
        table->list = STAGE_ZONE_ROWS;
    table->priority = stage_is_priority(name);
    table->in_scenario_layer = layer != 0;
    table->type = scn__stage_column(table, "type", SCN_KIND_STRING);
    table->name = scn__stage_column(table, "name", SCN_KIND_STRING);
    table->number = scn__stage_column(table, stage_kinds[kind].number, SCN_KIND_INT);
    stage_chain_table(stage, layer * 2 + (kind == STAGE_KIND_MAP_PARTS));
    return SCN_PENDING;
}

static scn_result stage_add_paths(scn_manager *m, struct stage *stage, struct stage_zone *zone) {
    uint32_t item = scn__archive_find(zone->volume, "jmp/Path/CommonPathInfo");
    if (item == NO_INDEX) return SCN_PENDING;
    struct stage_table *table = scn__stage_add_table(m, stage, zone->volume, item);
    if (!table) return G.error;
    table->list = SCN_STAGE_PATHS;
    table->number = scn__stage_column(table, "l_id", SCN_KIND_INT);
    zone->path_count = table->bcsv.rows;
    zone->points = scn__load_take(m, zone->path_count * sizeof *zone->points);
    stage_chain_table(stage, 0);
    return zone->points ? SCN_PENDING : G.error;
}

/* What follows a prefix, or nothing if the name starts otherwise. */
static scn__text stage_name_after(scn__text name, const char *prefix) {
    size_t length = strlen(prefix);
    if (name.length < length || !scn__text_is((scn__text){name.bytes, length}, prefix))
        return EMPTY_TEXT;
    return (scn__text){name.bytes + length, name.length - length};
}

static scn_result stage_add_points(scn_manager *m, struct stage *stage, struct stage_zone *zone) {
    scn__text digits =
        stage_name_after(scn__rarc_name(&zone->volume->rarc, stage->at), "CommonPathPointInfo.");
    if (!digits.length || digits.length > 9 || strspn(digits.bytes, "0123456789") != digits.length)
        return SCN_PENDING;
    uint32_t path = 0;
    for (size_t i = 0; i < digits.length; i++) path = path * 10 + (uint32_t)(digits.bytes[i] - '0');
    if (path >= zone->path_count || zone->points[path]) return SCN_PENDING;
    zone->points[path] = stage->table_count;
    return scn__stage_add_table(m, stage, zone->volume, stage->at) ? SCN_PENDING : G.error;
}

/* 0 for Common, then 1 to 16 for LayerA to LayerP. Else NO_INDEX. */
static uint32_t stage_layer_named(scn__text name) {
    if (scn__text_is(name, "Common")) return 0;
    scn__text rest = stage_name_after(name, "Layer");
    int letter = rest.length == 1 ? rest.bytes[0] | 0x20 : 0;
    return letter >= 'a' && letter <= 'p' ? (uint32_t)(letter - 'a' + 1) : NO_INDEX;
}

static scn_result stage_scan_file(scn_manager *m, struct stage *stage, struct stage_zone *zone) {
    const scn__rarc *rarc = &zone->volume->rarc;
    scn__text above[3]; /* From the file's own directory up. */
    size_t depth = 0;
    for (uint32_t up = rarc->items[stage->at].parent; up != RARC_ROOT;
         up = rarc->items[up].parent) {
        if (depth == 3) return SCN_PENDING;
        above[depth++] = scn__rarc_name(rarc, up);
    }
    if (depth < 2 || !scn__text_is(above[depth - 1], "jmp")) return SCN_PENDING;
    if (depth == 2)
        return scn__text_is(above[0], "Path") ? stage_add_points(m, stage, zone) : SCN_PENDING;
    uint32_t layer = stage_layer_named(above[0]);
    if (layer == NO_INDEX || !(zone->layers >> layer & 1)) return SCN_PENDING;
    for (size_t kind = 0; kind < sizeof stage_kinds / sizeof *stage_kinds; kind++)
        if (scn__text_is(above[1], stage_kinds[kind].directory))
            return stage_add_layer_table(m, stage, zone, kind, layer);
    return SCN_PENDING;
}

static scn_result stage_scan_next(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    struct stage_zone *zone = &stage->zones[stage->copies[stage->copy].zone];
    const scn__rarc *rarc = &zone->volume->rarc;
    if (stage->at < rarc->item_count) {
        scn_result result =
            rarc->items[stage->at].directory ? SCN_PENDING : stage_scan_file(m, stage, zone);
        load->budget -= RARC_ENTRY_SIZE;
        stage->at++;
        return result;
    }
    for (uint32_t key = STAGE_SORT_KEYS; key--;) {
        if (!stage->first_by_key[key]) continue;
        stage->tables[stage->last_by_key[key]].next = zone->first_table;
        zone->first_table = stage->first_by_key[key];
        stage->first_by_key[key] = 0;
    }
    stage->table = zone->first_table;
    stage->at = 0;
    load->step = scn__stage_collect;
    return SCN_PENDING;
}

scn_result scn__stage_scan(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    load->step = stage_scan_next;
    return stage_add_paths(m, stage, &stage->zones[stage->copies[stage->copy].zone]);
}
