#include "stack.h"

void *scn_scene_alloc(scn_manager *m, scn_size size) {
    node_ref scene = scn__scene_find(M_ FOR_CHANGE | NOT_REMOVED);
    if (!scene) return NULL;
#if SCN_SMALL
    scn_size used;
    TYPE_READ(scene, data_size, used);
    if (SCENE(scene, allocated)) used = SCENE(scene, allocated);
    used = ALIGNED(used);
    if (used > SCN_SCENE_DATA || size > SCN_SCENE_DATA - used) {
        FAIL(SCN_ERR_MEMORY, "");
        return NULL;
    }
    SCENE(scene, allocated) = used + size;
    void *memory = (uint8_t *)DATA(scene) + used;
#else
    void *memory = scn__pool_keep(m, &SCENE(scene, pool), size);
    if (!memory) return NULL;
#endif
    scn__bytes_zero(memory, size);
    return memory;
}
