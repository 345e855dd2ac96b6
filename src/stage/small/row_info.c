#include "../place.h"

scn_result scn_row_open(scn_manager *m, const scn_cell *cells, scn_row *row) {
    (void)m;
    if (!cells || !row) return FAIL(SCN_ERR_INVALID, "");
    row->source = cells;
    row->index = 0;
    row->bank = BANK_NOW;
    return SCN_OK;
}

uint8_t scn_row_kind(scn_manager *m, const scn_row *row, const char *column) {
    (void)m;
    uint8_t kind = scn__cell_find(row, column);
    return kind == CELL_CUT_STRING ? SCN_KIND_STRING : kind;
}

scn_size scn_row_index(scn_manager *m, const scn_row *row) {
    (void)m;
    return row ? row->index & (ROW_STREAMED - 1) : 0;
}
