/* An open table's source is its rows, and its index is their number. */
#include "../place.h"

scn_result scn_table_check(const scn_const_table *source, uint8_t bank, scn_table *table) {
    scn_const_table known;
    if (!source || !table) return FAIL(SCN_ERR_INVALID, "");
    scn_bank_copy(THE_MANAGER, &known.struct_size, source, sizeof known.struct_size, bank);
    if (known.struct_size < sizeof known) return FAIL(SCN_ERR_INVALID, "");
    scn_bank_copy(THE_MANAGER, &known, source, sizeof known, bank);
    for (scn_size at = sizeof known; at != known.struct_size; at++) {
        uint8_t later;
        scn_bank_copy(THE_MANAGER, &later, (const uint8_t *)source + at, 1, bank);
        if (later) return FAIL(SCN_ERR_UNSUPPORTED, "");
    }
    if (known.row_count && !known.rows) return FAIL(SCN_ERR_INVALID, "");
    table->rows.source = known.rows;
    table->rows.index = known.row_count;
    table->rows.bank = bank;
    return SCN_OK;
}
