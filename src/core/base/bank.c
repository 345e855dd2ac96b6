#include "base.h"

uint8_t scn_bank_current(scn_manager *m) {
    (void)m;
    return BANK_NOW;
}

void scn_bank_copy(scn_manager *m, void *to, const void *from, scn_size size, uint8_t bank) {
    (void)m;
    BANK_SAVE;
    if (bank) BANK_MAP(bank);
    scn__bytes_copy(to, from, size);
    BANK_RESTORE;
}
