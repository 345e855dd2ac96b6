/* The names of objects and scenes. */
#include "object.h"

/* Maps the bank of the node's name, which may be NULL. */
static const char *map_name(MANAGER_ node_ref n) {
#if SCN_WITH_NAMES
    if (EXTRA_EXISTS(n) && EXTRA(n, name)) {
        BANK_MAP(NODE(n, name_bank));
        return EXTRA(n, name);
    }
#endif
    BANK_MAP_TYPE(NODE(n, type));
    return HEAD(NODE(n, type))->name;
}

static const char *name_of(MANAGER_ scn_handle handle, uint8_t kind) {
    node_ref n = scn__node_find(M_ handle, kind);
    if (!n) return NULL;
    BANK_SAVE;
    const char *name = scn__name_return(map_name(M_ n));
    BANK_RESTORE;
    return name;
}

const char *scn_obj_name(scn_manager *m, scn_obj obj) { return name_of(M_ obj, KIND_OBJECT); }

const char *scn_scene_name(scn_manager *m, scn_scene scene) {
    return name_of(M_ scene, KIND_SCENE);
}

#if SCN_SMALL
static scn_bool is_named(MANAGER_ node_ref n, const char *name) {
    const char *own = map_name(M_ n);
    return scn__name_equal(own ? own : "", name);
}

scn_count scn_obj_find_by_name(scn_manager *m, const char *name, scn_obj *out, scn_count limit) {
    scn_count count = 0;
    if (name && !(name = scn__name_fetch(name))) return !FAIL(SCN_ERR_TOO_BIG, "");
    BANK_SAVE;
    COLLECT_OBJECTS(!name || is_named(M_ n, name));
    BANK_RESTORE;
    return count;
}

#else
scn_count scn_obj_find_by_name(scn_manager *m, const char *name, scn_obj *out, scn_count limit) {
    return scn__query_run(m, &(struct query){.kind = name ? QUERY_NAME : QUERY_ALL, .name = name},
                          out, limit);
}

/* A copied name has its length in the byte before it. */
SIDE_PATH void scn__name_free(scn_manager *m, node_ref n) {
    char *name = EXTRA(n, name);
    if (name) scn__pool_give(m, &SCENE(SCENE_OF(n), pool), name - 1, (uint8_t)name[-1] + 2U);
}
#endif

#if SCN_WITH_NAMES
scn_result scn_obj_set_name(scn_manager *m, scn_obj obj, const char *name) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE);
    if (!n || !EXTRA_RESERVE(n)) return LAST_ERROR;
#if SCN_SMALL
    NODE(n, name) = name;
    NODE(n, name_bank) = BANK_NOW;
#else
    char *copy = NULL;
    if (name) {
        size_t length = 0;
        while (length <= UINT8_MAX && name[length]) ++length;
        if (length > UINT8_MAX) return FAIL(SCN_ERR_TOO_BIG, "a name can have 255 bytes");
        if (!(copy = scn__pool_take(m, &SCENE(SCENE_OF(n), pool), length + 2))) return LAST_ERROR;
        *copy++ = (char)length;
        scn__bytes_copy(copy, name, length + 1);
    }
    NOTE_QUERIES(n, 0);
    scn__name_free(m, n);
    EXTRA(n, name) = copy;
    NOTE_QUERIES(n, 1);
#endif
    return SCN_OK;
}
#endif
