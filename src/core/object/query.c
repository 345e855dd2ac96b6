/* Tags, and finding objects by type. */
#include "object.h"

scn_tags scn_obj_tags(scn_manager *m, scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT);
    return n ? TAGS(n) : 0;
}

scn_result scn_obj_set_tags(scn_manager *m, scn_obj obj, scn_tags tags) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE);
    if (!n || !EXTRA_RESERVE(n)) return LAST_ERROR;
    NOTE_QUERIES(n, 0);
    EXTRA(n, tags) = tags;
    NOTE_QUERIES(n, 1);
    return SCN_OK;
}

scn_count scn_obj_find_by_type(scn_manager *m, scn_id id, scn_obj *out, scn_count limit) {
    type_ref type = scn__type_find(M_ TYPES_OBJECT, id);
    if (!type) return 0;
#if SCN_SMALL
    scn_count count = 0;
    COLLECT_OBJECTS(NODE(n, type) == type);
    return count;
#else
    return scn__query_run(m, &(struct query){.kind = QUERY_TYPE, .type = type}, out, limit);
#endif
}
