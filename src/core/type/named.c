/* From an object type's name to its id. */
#include "type.h"

scn_id scn_obj_type_named(scn_manager *m, const char *name) {
    type_ref type = scn__type_named(M_ TYPES_OBJECT, name);
#if SCN_SMALL
    return (scn_id)(type - 1);
#else
    return type ? TYPE_ID(type) : SCN_NO_ID;
#endif
}
