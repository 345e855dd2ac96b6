/* The table of descriptors, which stay in ROM. */
#include "../type.h"

static type_ref type_slot(uint8_t range, scn_id id) {
    if (range == TYPES_PACKED) range = TYPES_OBJECT;
    for (; range; --range) id += SCN_MAX_TYPES;
    return id + 1;
}

type_ref scn__type_find(uint8_t range, scn_id id) {
    type_ref type = type_slot(range, id);
    if (id < SCN_MAX_TYPES && HEAD(type)) return type;
    if (id != SCN_NO_ID || !LAST_ERROR) FAIL(SCN_ERR_NOT_FOUND, "");
    return 0;
}

static scn_bool accept_size(uint8_t range, const void *type) {
    if (range == TYPES_SCENE) return ACCEPT_STRUCT(scn_scene_type, type);
    /* To any other registration, the packed_ callbacks are fields that this build lacks. */
    uint8_t size = offsetof(scn_obj_type, packed_movement);
    if (range == TYPES_PACKED) size = sizeof(scn_obj_type);
    return scn__struct_check(type, FIRST_SIZE(scn_obj_type), size);
}

/* The descriptor's bank is mapped. */
static void store_type(type_ref slot, const struct type_head *head) {
    HEAD(slot) = head;
    scn__types.bank[slot] = BANK_NOW;
#if SCN_WITH_NERVES
    NERVE_COUNT(slot) = head->nerve_count;
#endif
}

scn_result scn__type_register(uint8_t range, scn_id id, const void *type, uint8_t bank) {
    if (scn__gate(FOR_CHANGE)) return LAST_ERROR;
    if (id >= SCN_MAX_TYPES) return FAIL(SCN_ERR_TOO_BIG, "");
    type_ref slot = type_slot(range, id);
    if (HEAD(slot)) return FAIL(SCN_ERR_DUPLICATE, "");
    BANK_SAVE;
    if (bank) BANK_MAP(bank);
    scn_result result = accept_size(range, type) ? scn__type_check(range, type) : LAST_ERROR;
    if (!result) store_type(slot, type);
    BANK_RESTORE;
    return result;
}
