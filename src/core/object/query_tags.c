#include "object.h"

scn_count scn_obj_find_by_tag(scn_manager *m, scn_tags tags, scn_obj *out, scn_count limit) {
#if SCN_SMALL
    scn_count count = 0;
    COLLECT_OBJECTS(TAGS(n) & tags);
    return count;
#else
    return scn__query_run(m, &(struct query){.kind = QUERY_TAGS, .tags = tags}, out, limit);
#endif
}
