/* Reading a row lies in a Game Boy's bank 0, since it takes two other banks: the caller's for the
 * column and the table's for the cells. The files are many because the linker drops only whole
 * ones. */
#include "../place.h"

scn_cell scn_found_cell;

static scn_bool cell_is_wanted(const char *column) {
    for (const char *wanted = scn_name_buffer; *column == *wanted++;)
        if (!*column++) return 1;
    return 0;
}

static uint8_t cell_search(const scn_cell *cell) {
    for (; cell->column; cell++) {
        if (!cell_is_wanted(cell->column)) continue;
        scn_bytes_copy(&scn_found_cell, cell, sizeof *cell);
        if (!scn_found_cell.string) return SCN_KIND_INT;
        return scn_name_fetch(scn_found_cell.string) ? SCN_KIND_STRING : CELL_CUT_STRING;
    }
    return SCN_KIND_NONE;
}

uint8_t scn_cell_find(const scn_row *row, const char *column) {
    if (!row) return SCN_KIND_NONE;
    if (!column || !scn_name_fetch(column) || !row->source) {
        FAIL(SCN_ERR_INVALID, "");
        return SCN_KIND_NONE;
    }
    BANK_SAVE;
    BANK_MAP(row->bank);
    uint8_t kind = cell_search(row->source);
    BANK_RESTORE;
    return kind;
}

int32_t scn_row_int(scn_manager *m, const scn_row *row, const char *column, int32_t fallback) {
    uint8_t kind = scn_cell_find(row, column);
    if (kind == SCN_KIND_INT) return scn_found_cell.integer;
    if (kind != SCN_KIND_NONE) FAIL(SCN_ERR_KIND, "");
    return fallback;
}
