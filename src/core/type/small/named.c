/* Finding a type by its name, among the few that there are. */
#include "../type.h"

type_ref scn__type_named(uint8_t range, const char *name) {
    if (!name) return !FAIL(SCN_ERR_INVALID, "");
    if (!(name = scn__name_fetch(name))) return !FAIL(SCN_ERR_TOO_BIG, "");
    type_ref found = 0;
    scn_count matches = 0;
    BANK_SAVE;
    for (scn_id id = 0; id != SCN_MAX_TYPES; ++id) {
        type_ref type = (type_ref)(range * SCN_MAX_TYPES + id + 1);
        if (!HEAD(type)) continue;
        BANK_MAP_TYPE(type);
        if (!HEAD(type)->name || !scn__name_equal(HEAD(type)->name, name)) continue;
        found = type;
        ++matches;
    }
    BANK_RESTORE;
    return matches == 1 ? found : !FAIL(matches ? SCN_ERR_DUPLICATE : SCN_ERR_NOT_FOUND, "");
}
