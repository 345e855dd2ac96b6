/* Empty callbacks, in a switchable bank. */
#include "types.h"

static void nothing(scn_manager *m, void *data) {
    (void)m;
    (void)data;
}

static scn_result succeed(scn_manager *m, void *data, const scn_row *row) {
    (void)m;
    (void)data;
    (void)row;
    return SCN_OK;
}

#define OBJECT_TYPE(tag)                                                                           \
    {                                                                                              \
        .struct_size = sizeof(scn_obj_type), .data_size = 16, .tags = (tag), .init = succeed,      \
        .movement = nothing, .draw = nothing, .destroy = nothing,                                  \
    }

const scn_scene_type level_type = {.struct_size = sizeof(scn_scene_type), .update = nothing};
const scn_obj_type plain_type = OBJECT_TYPE(TAG_COMMON);
const scn_obj_type tagged_type = OBJECT_TYPE(TAG_RARE);
