/* Reading a row lies in a Game Boy's bank 0, since it takes two other banks: the caller's for the
 * column and the table's for the cells. The files are many because the linker drops only whole
 * ones. */
#include "../place.h"

scn_cell scn__found_cell;
const scn_cell *(*scn__streamed_cells)(const scn_row *row);
static const scn_cell *cell_cursor; /* SDCC's code for a local is twice as long. */

static scn_bool cell_is_wanted(const char *column) {
    for (const char *wanted = scn__name_buffer; *column == *wanted++;)
        if (!*column++) return 1;
    return 0;
}

static uint8_t cell_search(void) {
    for (;; cell_cursor++) {
        const char *column = cell_cursor->column;
        if (!column) return SCN_KIND_NONE;
        if (cell_is_wanted(column)) break;
    }
    scn__bytes_copy(&scn__found_cell, cell_cursor, sizeof scn__found_cell);
    if (!scn__found_cell.string) return SCN_KIND_INT;
    if (scn__name_fetch(scn__found_cell.string)) return SCN_KIND_STRING;
    return CELL_CUT_STRING;
}

uint8_t scn__cell_find(const scn_row *row, const char *column) {
    if (!row) return SCN_KIND_NONE;
    cell_cursor = row->source;
    if (!column || !scn__name_fetch(column) || !cell_cursor) {
        FAIL(SCN_ERR_INVALID, "");
        return SCN_KIND_NONE;
    }
    if ((row->index & ROW_STREAMED) && !(cell_cursor = scn__streamed_cells(row)))
        return SCN_KIND_NONE;
    BANK_SAVE;
    BANK_MAP(row->bank);
    uint8_t kind = cell_search();
    BANK_RESTORE;
    return kind;
}

int32_t scn_row_int(scn_manager *m, const scn_row *row, const char *column, int32_t fallback) {
    (void)m;
    uint8_t kind = scn__cell_find(row, column);
    if (kind == SCN_KIND_INT) return scn__found_cell.integer;
    if (kind != SCN_KIND_NONE) FAIL(SCN_ERR_KIND, "");
    return fallback;
}
