/* Making a scene by its type's name. */
#include "stack.h"

scn_scene scn_scene_create_named(scn_manager *m, const char *name, const void *initial,
                                 scn_size size) {
    return scn__scene_make(M_ scn__type_named(M_ TYPES_SCENE, name), initial, size);
}
