/* Finding a type by its name. */
#include "type.h"

#if SCN_SMALL
#define ID_LIMIT(range) SCN_MAX_TYPES
#define TYPE_AT(range, id) ((type_ref)((range)*SCN_MAX_TYPES + (id) + 1))
#define IS_REGISTERED(type) HEAD(type)
#else
#define ID_LIMIT(range) G.store.type_capacity[range]
#define TYPE_AT(range, id) G.store.types[range][id]
#define IS_REGISTERED(type) (type)
#endif

type_ref scn__type_named(MANAGER_ uint8_t range, const char *name) {
    if (NO_MANAGER || !name) {
        FAIL(SCN_ERR_INVALID, "the name is NULL");
        return 0;
    }
#if SCN_SMALL
    if (!(name = scn__name_fetch(name))) {
        FAIL(SCN_ERR_TOO_BIG, "");
        return 0;
    }
#endif
    type_ref found = 0;
    scn_count matches = 0;
    BANK_SAVE;
    for (scn_id id = 0; id != ID_LIMIT(range); ++id) {
        type_ref type = TYPE_AT(range, id);
        if (!IS_REGISTERED(type)) continue;
        BANK_MAP_TYPE(type);
        if (!HEAD(type)->name || !scn__name_equal(HEAD(type)->name, name)) continue;
        found = type;
        ++matches;
    }
    BANK_RESTORE;
    if (matches == 1) return found;
    FAIL(matches ? SCN_ERR_DUPLICATE : SCN_ERR_NOT_FOUND, "%s %s type is named \"%s\"",
         matches ? "more than one" : "no", range == TYPES_SCENE ? "scene" : "object", name);
    return 0;
}

scn_id scn_obj_type_named(scn_manager *m, const char *name) {
    type_ref type = scn__type_named(M_ TYPES_OBJECT, name);
#if SCN_SMALL
    return (scn_id)(type - 1);
#else
    return type ? TYPE_ID(type) : SCN_NO_ID;
#endif
}
