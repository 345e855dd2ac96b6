/* From a handle to an object that has a body. */
#include "body.h"

node_ref scn__body_owner(MANAGER_ scn_obj obj, uint8_t need) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | need);
    if (!n || HAS_BODY(n)) return n;
    FAIL(SCN_ERR_NOT_FOUND, "the object has no body");
    return 0;
}
