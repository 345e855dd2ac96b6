#include "../place.h"

scn_size scn_table_count(scn_manager *m, const scn_table *table) {
    (void)m;
    if (table) return table->rows.index;
    FAIL(SCN_ERR_INVALID, "");
    return 0;
}

scn_result scn_table_row(scn_manager *m, const scn_table *table, scn_size index, scn_row *row) {
    (void)m;
    if (!table || !row) return FAIL(SCN_ERR_INVALID, "");
    if (index >= table->rows.index) return FAIL(SCN_ERR_NOT_FOUND, "");
    BANK_SAVE;
    BANK_MAP(row->bank = table->rows.bank);
    row->source = ((const scn_cell *const *)table->rows.source)[index];
    row->index = index;
    BANK_RESTORE;
    return SCN_OK;
}
