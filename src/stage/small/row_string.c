#include "../place.h"

scn_size scn_row_string(scn_manager *m, const scn_row *row, const char *column,
                        const char *fallback, char *buffer, scn_size size) {
    (void)m;
    const char *string = fallback ? fallback : "";
    uint8_t kind = scn__cell_find(row, column);
    scn_size length = 0;
    BANK_SAVE;
    if (kind == SCN_KIND_INT) FAIL(SCN_ERR_KIND, "");
    if (kind >= SCN_KIND_STRING) {
        string = scn__found_cell.string;
        BANK_MAP(row->bank);
    }
    while (string[length]) length++;
    if (buffer && size) {
        if (--size > length) size = length;
        scn__bytes_copy(buffer, string, size);
        buffer[size] = '\0';
    }
    BANK_RESTORE;
    return length;
}
