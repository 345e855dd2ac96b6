#include "frame.h"

void scn_log(scn_manager *m, const char *line) {
    if (NO_MANAGER || !HAS_BACKEND || !line) return;
#if SCN_SMALL
    /* The line may lie in the caller's bank, and the backend in another. */
    char copy[80];
    uint8_t length = 0;
    while (length != sizeof copy - 1 && line[length]) ++length;
    scn__bytes_copy(copy, line, length);
    copy[length] = '\0';
    line = copy;
#endif
    BANK_SAVE;
    BANK_MAP(G.store.backend_bank);
    if (BACKEND_FIELD(log)) BACKEND_FIELD(log)(BACKEND_FIELD(user), line);
    BANK_RESTORE;
}
