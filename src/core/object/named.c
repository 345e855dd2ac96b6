/* Spawning by a type's name. */
#include "object.h"

scn_obj scn_obj_spawn_named(scn_manager *m, const char *name, const void *initial, scn_size size) {
    return scn__obj_create(M_ scn__type_named(M_ TYPES_OBJECT, name), initial, size);
}
