/* Registering a packed type. */
#include "packed.h"

scn_result scn_obj_register_packed(scn_manager *m, scn_id id, const scn_obj_type *type,
                                   uint8_t bank) {
    scn_obj_type copy;
    if (!bank) bank = CALLER_BANK;
    if (scn__gate(M_ FOR_CHANGE) || !READ_STRUCT(scn_obj_type, &copy, type, bank))
        return LAST_ERROR;
    if (copy.packed_movement && copy.nerve_count && !(copy.flags & SCN_OBJ_SUB_STATE))
        return FAIL(SCN_ERR_INVALID, "nerves beside a packed_movement need SCN_OBJ_SUB_STATE");
    if ((copy.packed_movement && copy.movement) || (copy.packed_draw && copy.draw) ||
        (copy.packed_calc_anim && copy.calc_anim) ||
        (copy.packed_calc_view_and_entry && copy.calc_view_and_entry))
        return FAIL(SCN_ERR_INVALID, "the type has both kinds of callback for one list");
#if !SCN_WITH_ANIM_LISTS
    if (copy.packed_calc_anim || copy.packed_calc_view_and_entry)
        return FAIL(SCN_ERR_UNSUPPORTED, "");
#endif
    if (scn__type_register(M_ TYPES_PACKED, id, type, bank)) return LAST_ERROR;
    scn__packed_attach(M);
    return SCN_OK;
}
