/* Registering types, and what both profiles ask of a descriptor. */
#include "type.h"

#define OBJ_FLAGS                                                                                  \
    (SCN_OBJ_LIVE_ACTOR | SCN_OBJ_STOP_EXEMPT | SCN_OBJ_SUB_STATE | SCN_OBJ_GROUP |                \
     SCN_OBJ_PLAIN_DATA)
#define SCENE_FLAGS (SCN_SCENE_UPDATE_BELOW | SCN_SCENE_DRAW_BELOW | SCN_SCENE_PLAIN_DATA)

#ifndef __SDCC /* sm83/spawn.s has this inline. */
scn_callback scn__type_callback(type_ref type, uint8_t list) {
    if (list == SCN_LIST_DRAW) return OBJ_FIELD(type, draw);
#if SCN_WITH_ANIM_LISTS
    if (list == SCN_LIST_CALC_ANIM) return OBJ_FIELD(type, calc_anim);
    if (list == SCN_LIST_CALC_VIEW) return OBJ_FIELD(type, calc_view_and_entry);
#endif
#if SCN_WITH_NERVES
    if (HEAD(type)->nerve_count && !(HEAD(type)->flags & SCN_OBJ_SUB_STATE)) return scn__nerve_move;
#endif
    return OBJ_FIELD(type, movement);
}
#endif

scn_result scn__type_check(MANAGER_ uint8_t range, const struct type_head *head) {
    scn_flags unknown;
    scn_size most_data = MAX_OBJECT_DATA;
    if (range == TYPES_SCENE) {
        const scn_scene_type *type = (const void *)head;
        most_data = MAX_SCENE_DATA;
        unknown = (type->flags & ~SCENE_FLAGS) | type->manual_lists >> 4 | type->reserved;
#if !SCN_SMALL
        unknown |= type->reserved_2;
#endif
    } else {
        const scn_obj_type *type = (const void *)head;
        unknown = type->flags & ~OBJ_FLAGS;
#if !SCN_SMALL
        unknown |= type->reserved;
#endif
        for (uint8_t list = 0; list != SCN_LIST_COUNT; ++list) {
            if (type->category[list] > SCN_MAX_CATEGORY)
                return FAIL(SCN_ERR_INVALID, "a category is 254 at most");
        }
#if !SCN_WITH_ANIM_LISTS
        if (type->calc_anim || type->calc_view_and_entry) unknown = 1;
#endif
    }
    if (unknown || (!SCN_WITH_NERVES && head->nerve_count))
        return FAIL(SCN_ERR_UNSUPPORTED, "the type has a flag or a field that this build lacks");
    if (SCN_WITH_NERVES && head->nerve_count && !head->nerves)
        return FAIL(SCN_ERR_INVALID, "the type has a nerve_count, but no nerves");
    if (head->data_size > most_data) return FAIL(SCN_ERR_TOO_BIG, "a type can have 1 GiB of data");
    return SCN_OK;
}

scn_result scn_scene_register_banked(scn_manager *m, scn_id id, const scn_scene_type *type,
                                     uint8_t bank) {
    return scn__type_register(M_ TYPES_SCENE, id, type, bank);
}

scn_result scn_obj_register_banked(scn_manager *m, scn_id id, const scn_obj_type *type,
                                   uint8_t bank) {
    return scn__type_register(M_ TYPES_OBJECT, id, type, bank);
}

scn_result scn_scene_register(scn_manager *m, scn_id id, const scn_scene_type *type) {
    return scn__type_register(M_ TYPES_SCENE, id, type, BANK_NOW);
}

scn_result scn_obj_register(scn_manager *m, scn_id id, const scn_obj_type *type) {
    return scn__type_register(M_ TYPES_OBJECT, id, type, BANK_NOW);
}
