#include "../place.h"

scn_result scn_table_open(scn_manager *m, const scn_const_table *source, uint8_t bank,
                          scn_table *table) {
    (void)m;
    BANK_SAVE;
    BANK_MAP(SCN_GB_BANK);
    scn_result result = scn__table_check(source, bank ? bank : caller_bank, table);
    BANK_RESTORE;
    return result;
}
