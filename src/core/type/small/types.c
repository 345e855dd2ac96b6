/* The table of descriptors, which stay in ROM. */
#include "../type.h"

static type_ref type_slot(uint8_t range, scn_id id) {
    for (; range; --range) id += SCN_MAX_TYPES;
    return id + 1;
}

type_ref scn__type_find(uint8_t range, scn_id id) {
    type_ref type = type_slot(range, id);
    if (id < SCN_MAX_TYPES && HEAD(type)) return type;
    if (id != SCN_NO_ID || !LAST_ERROR) FAIL(SCN_ERR_NOT_FOUND, "");
    return 0;
}

scn_result scn__type_register(uint8_t range, scn_id id, const void *type, uint8_t bank) {
    /* To any other registration, the packed_ callbacks are fields that this build lacks. */
    uint8_t first_size = FIRST_SIZE(scn_obj_type), size = offsetof(scn_obj_type, packed_movement);
    if (range == TYPES_SCENE) {
        first_size = FIRST_SIZE(scn_scene_type);
        size = sizeof(scn_scene_type);
    } else if (range == TYPES_PACKED) {
        range = TYPES_OBJECT;
        size = sizeof(scn_obj_type);
    }
    if (scn__gate(FOR_CHANGE)) return LAST_ERROR;
    if (id >= SCN_MAX_TYPES) return FAIL(SCN_ERR_TOO_BIG, "");
    type_ref slot = type_slot(range, id);
    if (HEAD(slot)) return FAIL(SCN_ERR_DUPLICATE, "");
    BANK_SAVE;
    if (!bank) bank = caller_bank;
    BANK_MAP(bank);
    if (scn__struct_check(type, first_size, size) && !scn__type_check(range, type)) {
        HEAD(slot) = type;
        scn__types.bank[slot] = bank;
#if SCN_WITH_NERVES
        NERVE_COUNT(slot) = HEAD(slot)->nerve_count;
#endif
    }
    BANK_RESTORE;
    return HEAD(slot) ? SCN_OK : LAST_ERROR;
}
