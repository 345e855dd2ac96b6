/* A stage in memory. A zone's tables are found once, each placing of the zone is a copy, and a
 * list holds a reference for each row of each copy. */
#ifndef SCN_STAGE_LAYOUT_H
#define SCN_STAGE_LAYOUT_H

#include "load.h"
#include "pose.h"
#include <scene/stage.h>

#define STAGE_LISTS (SCN_STAGE_PATHS + 1)
#define STAGE_ZONE_ROWS SCN_STAGE_ZONES /* As a table's list: StageObjInfo, which is in none. */
#define STAGE_PASSES 4
#define STAGE_SORT_KEYS 34 /* Seventeen layers, with MapParts after Placement in each. */

#define ZONE_SWITCHES 128
#define FIRST_SHARED_SWITCH 1000
#define SWITCH_COLUMNS 7

/* The first two tables are ZoneList and ScenarioData. */
struct stage_table {
    scn__bcsv bcsv;
    scn__volume *volume;
    scn__bcsv_field type, name; /* Strings, or NULL. */
    scn__bcsv_field number;     /* The integer that its list is searched by, or NULL. */
    uint32_t item;
    uint32_t next; /* In its zone, in the order of collecting; 0 at the end. */
    uint8_t list;
    scn_bool priority, in_scenario_layer;
};

struct stage_zone {
    scn__text name;
    scn__volume *volume;
    uint32_t *points; /* For each path, its table of points or 0. */
    uint32_t path_count;
    uint32_t name_hash, layers, first_table;
    uint32_t table_bytes, rows; /* What each copy counts against the limits. */
};

struct stage_copy {
    scn__pose pose;
    uint32_t zone, parent;
    scn_bool in_scenario_layer;
};

struct stage_ref {
    uint32_t table, row, copy;
};

struct stage_list {
    struct stage_ref *refs;
    uint32_t count, capacity;
};

/* An open-addressed set of references, each stored as its index plus 1. */
struct stage_index {
    uint32_t *slots;
    uint32_t size;
};

struct stage {
    scn__load load;
    struct stage_zone *zones;
    struct stage_table *tables;
    struct stage_copy *copies; /* The main zone, then breadth first. */
    uint32_t zone_count, table_count, table_capacity, copy_count, copy_capacity;
    struct stage_list lists[STAGE_LISTS];
    struct stage_index paths;
    struct index *starts; /* by zone and number, in a stage with many */

    /* The rest serves the load. */
    scn_stage share;
    uint32_t scenario, scenario_row, max_size, max_rows, table_bytes, rows, zones_loaded;
    uint32_t copy, table, at; /* How far the step has come. */
    uint32_t first_by_key[STAGE_SORT_KEYS], last_by_key[STAGE_SORT_KEYS];
    scn__bcsv_field pose_fields[POSE_COLUMNS], switch_fields[SWITCH_COLUMNS];
    uint32_t pass_end[STAGE_PASSES], sum;
    struct stage_index groups;
    uint32_t *sort_space;
    struct stage_ref *sorted;
    char name[MAX_NAME_LENGTH + 1], directory[MAX_NAME_LENGTH + 1];
};

#define STAGE_FIRST_ZONE_PROGRESS 50
#define STAGE_ORDER_PROGRESS 900

/* The steps of a load follow one another through these files. */

/* stage_load.c */
scn_result scn__stage_next_copy(scn_manager *m, scn__load *load);
/* The id of the zone with that name, or NO_INDEX. */
uint32_t scn__stage_zone_named(const struct stage *stage, scn__text name);
/* Counts tables against the limits. */
scn_result scn__stage_charge(scn_manager *m, struct stage *stage, uint32_t bytes, uint32_t rows);

/* stage_tables.c */
scn_result scn__stage_scan(scn_manager *m, scn__load *load);
/* Checks a file, and adds it as the last table. NULL has set the error. */
struct stage_table *scn__stage_add_table(scn_manager *m, struct stage *stage, scn__volume *volume,
                                         uint32_t item);
/* The column if it has that kind. Else NULL. */
scn__bcsv_field scn__stage_column(const struct stage_table *table, const char *column,
                                  uint8_t kind);

/* stage_rows.c */
scn_result scn__stage_collect(scn_manager *m, scn__load *load);
scn_result scn__stage_add_copy(scn_manager *m, struct stage *stage, const struct stage_copy *copy);
/* The object's name, cut just past MAX_NAME_LENGTH. */
scn__text scn__stage_row_name(const struct stage_table *table, uint32_t row);
/* -1 if the table has no such column. */
int32_t scn__stage_row_number(const struct stage_table *table, uint32_t row);
scn_result scn__switch_check(scn_manager *m, const char *column, int32_t id);

/* stage_order.c */
scn_result scn__stage_order(scn_manager *m, scn__load *load);
void scn__stage_free_sort_space(scn_manager *m, struct stage *stage);
const struct stage_ref *scn__stage_find_path(const struct stage *stage, uint32_t copy, int32_t id);

#endif
