#include "../core.h"

scn_size scn_memory_used(scn_manager *m) {
    size_t size = sizeof scn_state + sizeof scn_nodes + sizeof scn_scenes + sizeof scn_types +
                  sizeof scn_calls + sizeof scn_object_data + sizeof scn_scene_data;
#if SCN_WITH_MESSAGES
    size += SCN_MAX_QUEUED * sizeof(struct event);
#endif
#if SCN_WITH_GROUPS
    size += SCN_MAX_MEMBERS * sizeof(struct member);
#endif
    return (scn_size)size;
}
