/* An open table's source is its rows, and its index is their number. */
#include "../place.h"

scn_result scn_table_open(scn_manager *m, const scn_const_table *source, uint8_t bank,
                          scn_table *table) {
    scn_const_table known;
    if (!bank) bank = CALLER_BANK;
    if (!table) return FAIL(SCN_ERR_INVALID, "");
    if (!READ_STRUCT(scn_const_table, &known, source, bank)) return LAST_ERROR;
    if (known.row_count && !known.rows) return FAIL(SCN_ERR_INVALID, "");
#ifndef __SDCC /* No bank holds so many. */
    if (known.row_count > ROW_STREAMED) return FAIL(SCN_ERR_TOO_BIG, "");
#endif
    table->rows.source = known.rows;
    table->rows.index = known.row_count;
    table->rows.bank = bank;
    return SCN_OK;
}
