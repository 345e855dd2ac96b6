/* In a fourth bank: it places the table, and hears of the unknown name. */
#include "probe.h"
#include <scene/bank.h>
#include <scene/stage.h>

#define TABLE_BANK 2

extern const scn_const_table far_table;

static scn_result report(scn_manager *m, void *user, const scn_row *row, const char *name) {
    probe_text(name);
    probe_text(user);
    probe_number(scn_row_index(m, row));
    probe_text("\n");
    return SCN_OK;
}

/* A bank of 0 is this one. */
static scn_bool own_bank_is_read(scn_manager *m) {
    static const scn_cell cells[] = {SCN_CELL_INT("x", 7), SCN_CELL_END};
    static const scn_cell *const rows[] = {cells};
    static const scn_const_table near_table = {sizeof(scn_const_table), 1, rows, "near"};
    scn_table table;
    scn_row row;
    scn_cell copy;
    scn_bank_copy(m, &copy, cells, sizeof copy, 0);
    return copy.integer == 7 && scn_table_open(m, &near_table, 0, &table) == SCN_OK &&
           scn_table_row(m, &table, 0, &row) == SCN_OK && scn_row_int(m, &row, "x", 0) == 7;
}

static scn_result level_init(scn_manager *m, void *data) {
    scn_placement *placement = data;
    scn_table table;
    scn_row row;
    if (!own_bank_is_read(m) || scn_table_open(m, &far_table, TABLE_BANK, &table) != SCN_OK ||
        scn_table_row(m, &table, scn_table_count(m, &table) - 1, &row) != SCN_OK ||
        scn_row_kind(m, &row, "x") != SCN_KIND_INT ||
        scn_table_place(m, &table, NULL) != SCN_ERR_NOT_FOUND)
        return SCN_ERR_HOST;
    placement->struct_size = sizeof *placement;
    placement->budget = 2;
    placement->on_unknown = report;
    placement->user = (void *)" in row ";
    if (scn_table_place(m, &table, placement) != SCN_PENDING) return SCN_ERR_HOST;
    probe_text("pending\n");
    return scn_table_place(m, &table, placement);
}

const scn_scene_type level_type = {
    .struct_size = sizeof(scn_scene_type), .data_size = sizeof(scn_placement), .init = level_init};
