/* Rows, tables, archives and stages. */
#include "growth.h"

static char text[64];
static float point[3];
static scn_row row;
static scn_table table;
static scn_transform transform;

static const scn_cell cells[] = {SCN_CELL_STRING("name", "Rare"), SCN_CELL_END};
static const scn_cell *const rows[] = {cells};
static const scn_const_table one_row = {sizeof one_row, 1, rows, NULL};

LOOP(scn_row_open, m, cells, &row)
LOOP(scn_row_kind, m, ROW, "l_id")
LOOP(scn_row_int, m, ROW, "l_id", 0)
LOOP(scn_row_uint, m, ROW, "l_id", 0)
LOOP(scn_row_float, m, ROW, "pos_x", 0)
LOOP(scn_row_string, m, ROW, "name", NULL, text, sizeof text)
LOOP(scn_row_index, m, ROW)
LOOP(scn_row_file, m, ROW, text, sizeof text)
LOOP(scn_row_column, m, ROW, 1, text, sizeof text)
LOOP(scn_row_transform, m, ROW, &transform)
LOOP(scn_row_point, m, ROW, "pos", point)
LOOP(scn_row_zone, m, ROW)
LOOP(scn_row_switch, m, ROW, "SW_A")
LOOP(scn_row_path, m, ROW, (int32_t)i, &row)
LOOP(scn_row_path_points, m, &world->paths[i], &table)
LOOP(scn_column_hash, names[i])

LOOP(scn_table_open, m, &one_row, 0, &table)
LOOP(scn_table_open_bcsv, m, small_table.data, small_table.size, 0, &table)
LOOP(scn_table_count, m, &world->table)
LOOP(scn_table_row, m, &world->table, i, &row)

#define ONE_ROW                                                                                    \
    (&(scn_placement){.struct_size = sizeof(scn_placement), .budget = 1, .done = i, .start = i})
LOOP(scn_table_place, m, &world->table, ONE_ROW)
LOOP(scn_stage_place, m, world->stage, ONE_ROW)

/* The first entries are the other tables and their directories. */
#define ENTRY (scn_archive_count(m, world->archive) - 1 - i)

LOOP(scn_archive_open, m, small_archive.data, small_archive.size, 0)
LOOP(scn_archive_load, m, "Small.arc", 0)
LOOP(scn_archive_count, m, world->shares[i])
LOOP(scn_archive_find, m, world->archive, path_files[i])
LOOP(scn_archive_path, m, world->archive, ENTRY, text, sizeof text)
LOOP(scn_archive_read, m, world->archive, ENTRY, NULL)
LOOP(scn_archive_table, m, world->archive, ENTRY, &table)
LOOP(scn_load_progress, m, world->shares[i])
LOOP(scn_load_release, m, world->shares[i])

static const scn_stage_config stage_config = {.struct_size = sizeof stage_config, .name = "Main"};

LOOP(scn_stage_load, m, &stage_config)
LOOP(scn_stage_table, m, world->stage, SCN_STAGE_STARTS, &table)
LOOP(scn_stage_start, m, world->stage, 0, i, &row)
LOOP(scn_stage_archive, m, world->stage, 0)
LOOP(scn_stage_switch_count, m, world->stage)

/* Each loop starts with item 0, and its budgets add up to the whole load. */
LOOP_WITH(scn_load_poll, " of a stage", 0, NULL) {
    static scn_stage stage;
    if (!i) stage = scn_stage_load(m, &stage_config);
    scn_load_poll(m, stage, 2000);
}
