/* Comparing names, and the factories that take one. */
#include "core.h"

static uint8_t lower_case(char c) { return (uint8_t)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

scn_bool scn__name_equal(const char *a, const char *b) {
    for (; lower_case(*a) == lower_case(*b); ++a, ++b) {
        if (!*a) return 1;
    }
    return 0;
}

#if SCN_SMALL
char scn__name_buffer[MAX_NAME + 1];

const char *scn__name_fetch(const char *name) {
    for (uint8_t i = 0; i != MAX_NAME; ++i) {
        if (!(scn__name_buffer[i] = *name++)) return scn__name_buffer;
    }
    return *name ? NULL : scn__name_buffer;
}

const char *scn__name_return(const char *name) {
    scn__name_fetch(name ? name : "");
    return scn__name_buffer;
}

#define ID_LIMIT(range) SCN_MAX_TYPES
#define TYPE_AT(range, id) ((type_ref)((range)*SCN_MAX_TYPES + (id) + 1))
#define IS_REGISTERED(type) HEAD(type)
#else
const char *scn__name_return(const char *name) { return name ? name : ""; }

#define ID_LIMIT(range) G.type_capacity[range]
#define TYPE_AT(range, id) G.types[range][id]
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

scn_obj scn_obj_spawn_named(scn_manager *m, const char *name, const void *initial, scn_size size) {
    return scn__obj_create(M_ scn__type_named(M_ TYPES_OBJECT, name), initial, size);
}

scn_scene scn_scene_create_named(scn_manager *m, const char *name, const void *initial,
                                 scn_size size) {
    return scn__scene_make(M_ scn__type_named(M_ TYPES_SCENE, name), initial, size);
}
