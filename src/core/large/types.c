/* The copies of registered descriptors. */
#include "../../struct_size.h"
#include "../core.h"

#define ID_COUNT 65536

static const char *range_name(uint8_t range) {
    return range == TYPES_OBJECT ? "object" : range == TYPES_SCENE ? "scene" : "subsystem";
}

scn_bool scn__struct_read(scn_manager *m, void *to, scn_size size, const void *from) {
    scn_result result = check_struct_size(from, size);
    if (result == SCN_OK) scn__bytes_copy(to, from, size);
    if (result == SCN_ERR_INVALID)
        FAIL(result, "the struct is NULL, or its struct_size is below %u", (unsigned)size);
    if (result == SCN_ERR_UNSUPPORTED) FAIL(result, "the struct sets a field of a later version");
    return result == SCN_OK;
}

type_ref scn__type_find(scn_manager *m, uint8_t range, scn_id id) {
    if (m && id < G.type_capacity[range] && G.types[range][id]) return G.types[range][id];
    FAIL(SCN_ERR_NOT_FOUND, "no %s type has the id %u", range_name(range), (unsigned)id);
    return NULL;
}

static scn_bool make_room_for_type(scn_manager *m, uint8_t range, scn_id id) {
    if (id >= G.type_capacity[range]) {
        void *grown =
            scn__heap_grow(m, G.types[range], &G.type_capacity[range], id + 1, sizeof(type_ref));
        if (!grown) return 0;
        G.types[range] = grown;
    }
    uint32_t needed = G.callback_count + SCN_LIST_COUNT + 1;
    if (needed > G.callback_capacity) {
        void *grown =
            scn__heap_grow(m, G.callbacks, &G.callback_capacity, needed, sizeof(scn_callback));
        if (!grown) return 0;
        G.callbacks = grown;
        INTERRUPT_LIST();
    }
    return 1;
}

scn_result scn__type_register(scn_manager *m, uint8_t range, scn_id id, const void *type,
                              uint8_t bank) {
    (void)bank;
    struct type copy = {.id = id, .range = range};
    scn_size size = range == TYPES_SCENE ? sizeof copy.is.scene : sizeof copy.is.obj;
    if (scn__gate(m, FOR_CHANGE) || !scn__struct_read(m, &copy.is, size, type) ||
        scn__type_check(m, range, &copy.is.head))
        return LAST_ERROR;
    if (id >= ID_COUNT) return FAIL(SCN_ERR_TOO_BIG, "a type's id must be below 65536");
    if (id < G.type_capacity[range] && G.types[range][id])
        return FAIL(SCN_ERR_DUPLICATE, "%s id %u is taken", range_name(range), (unsigned)id);
    type_ref stored = make_room_for_type(m, range, id) ? scn__heap_take(m, sizeof copy) : NULL;
    if (!stored) return LAST_ERROR;

    copy.callbacks = G.callback_count + 1;
    for (uint8_t list = 0; range != TYPES_SCENE && list != SCN_LIST_COUNT; ++list) {
        scn_callback callback = scn__type_callback(&copy.is.obj, list);
        G.callbacks[++G.callback_count] = callback;
        if (callback) copy.lists |= (uint8_t)(1 << list);
    }
    copy.needs_extra = copy.is.head.nerve_count || copy.lists >> SCN_LIST_CALC_ANIM ||
                       (range != TYPES_SCENE && (copy.is.head.flags & SCN_OBJ_GROUP));
    *stored = copy;
    G.types[range][id] = stored;
    return SCN_OK;
}

void scn__types_close(scn_manager *m) {
    for (unsigned range = 0; range <= TYPES_SCENE; ++range) {
        for (uint32_t id = 0; id != G.type_capacity[range]; ++id)
            scn__heap_give(m, G.types[range][id], sizeof(struct type));
        scn__heap_give(m, G.types[range], G.type_capacity[range] * sizeof(type_ref));
    }
    scn__heap_give(m, G.callbacks, G.callback_capacity * sizeof(scn_callback));
}
