/* From an element of a run to its handle. */
#include "packed.h"

#if SCN_SMALL
node_link scn__run_node;
#endif

scn_obj scn_packed_handle(scn_manager *m, scn_count index) {
    if (!NO_MANAGER && index < RUN_COUNT) return HANDLE(RUN_NODE(index));
    FAIL(SCN_ERR_INVALID, "no run in progress has an element %u", (unsigned)index);
    return 0;
}
