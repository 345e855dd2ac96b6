/* Copying a host's struct out of its bank. */
#include "../base.h"

scn_bool scn__struct_fetch(void *to, const void *from, uint8_t first_size, scn_size size,
                           uint8_t bank) {
    BANK_SAVE;
    BANK_MAP(bank);
    scn_bool accepted = scn__struct_check(from, first_size, size);
    if (accepted) {
        scn_size given = *(const scn_size *)from;
        if (given < size) {
            scn__bytes_zero(to, size);
            size = given;
        }
        scn__bytes_copy(to, from, size);
    }
    BANK_RESTORE;
    return accepted;
}
