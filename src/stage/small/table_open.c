/* An open table's source is its rows, and its index is their number. */
#include "../place.h"

scn_result scn_table_open(scn_manager *m, const scn_const_table *source, uint8_t bank,
                          scn_table *table) {
    scn_result result = SCN_OK;
    BANK_SAVE;
    BANK_MAP(bank);
    if (!scn_struct_check(source, sizeof *source)) {
        result = G.error;
    } else if (!table || (source->row_count && !source->rows)) {
        result = FAIL(SCN_ERR_INVALID, "");
    } else {
        table->rows.source = source->rows;
        table->rows.index = source->row_count;
        table->rows.bank = bank;
    }
    BANK_RESTORE;
    return result;
}
