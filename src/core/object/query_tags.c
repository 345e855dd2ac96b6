#include "object.h"

scn_count scn_obj_find_by_tag(scn_manager *m, scn_tags tags, scn_obj *out, scn_count limit) {
    scn_count count = 0;
    COLLECT_OBJECTS(TAGS(n) & tags);
    return count;
}
