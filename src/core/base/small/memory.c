#include "../base.h"

scn_size scn_memory_used(scn_manager *m) {
    size_t size = sizeof scn__state + sizeof scn__nodes + sizeof scn__scenes + sizeof scn__types +
                  sizeof scn__calls + sizeof scn__object_data + sizeof scn__scene_data;
#if SCN_WITH_MESSAGES
    size += SCN_MAX_QUEUED * sizeof(struct event);
#endif
#if SCN_WITH_GROUPS
    size += SCN_MAX_MEMBERS * sizeof(struct member);
#endif
    return (scn_size)size;
}
