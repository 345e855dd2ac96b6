/* The copies of registered descriptors. */
#include "../type.h"

#define ID_COUNT 65536

static const char *range_name(uint8_t range) {
    return range == TYPES_OBJECT ? "object" : range == TYPES_SCENE ? "scene" : "subsystem";
}

type_ref scn__type_find(scn_manager *m, uint8_t range, scn_id id) {
    if (m && id < G.store.type_capacity[range] && G.store.types[range][id])
        return G.store.types[range][id];
    if (id == SCN_NO_ID && LAST_ERROR) return NULL;
    FAIL(SCN_ERR_NOT_FOUND, "no %s type has the id %u", range_name(range), (unsigned)id);
    return NULL;
}

static scn_bool make_room_for_type(scn_manager *m, uint8_t range, scn_id id) {
    if (id >= G.store.type_capacity[range]) {
        void *grown = scn__heap_grow(m, G.store.types[range], &G.store.type_capacity[range], id + 1,
                                     sizeof(type_ref));
        if (!grown) return 0;
        G.store.types[range] = grown;
    }
    uint32_t needed = G.store.callback_count + SCN_LIST_COUNT + 1;
    if (needed > G.store.callback_capacity) {
        void *grown = scn__heap_grow(m, G.store.callbacks, &G.store.callback_capacity, needed,
                                     sizeof(scn_callback));
        if (!grown) return 0;
        G.store.callbacks = grown;
        INTERRUPT_LIST();
    }
    return 1;
}

scn_result scn__type_register(scn_manager *m, uint8_t range, scn_id id, const void *type,
                              uint8_t bank) {
    (void)bank;
    struct type copy = {.id = id, .range = range};
    if (scn__gate(m, FOR_CHANGE) ||
        !(range == TYPES_SCENE ? READ_STRUCT(scn_scene_type, &copy.is, type, 0)
                               : READ_STRUCT(scn_obj_type, &copy.is, type, 0)) ||
        scn__type_check(m, range, &copy.is.head))
        return LAST_ERROR;
    if (id >= ID_COUNT) return FAIL(SCN_ERR_TOO_BIG, "a type's id must be below 65536");
    if (id < G.store.type_capacity[range] && G.store.types[range][id])
        return FAIL(SCN_ERR_DUPLICATE, "%s id %u is taken", range_name(range), (unsigned)id);
    type_ref stored = make_room_for_type(m, range, id) ? scn__heap_take(m, sizeof copy) : NULL;
    if (!stored) return LAST_ERROR;

    copy.callbacks = G.store.callback_count + 1;
    for (uint8_t list = 0; range != TYPES_SCENE && list != SCN_LIST_COUNT; ++list) {
        scn_callback callback = scn__type_callback(&copy, list);
        G.store.callbacks[++G.store.callback_count] = callback;
        if (callback) copy.lists |= (uint8_t)(1 << list);
    }
    copy.needs_extra = copy.is.head.nerve_count || copy.lists >> SCN_LIST_CALC_ANIM ||
                       (range != TYPES_SCENE && (copy.is.head.flags & SCN_OBJ_GROUP));
    *stored = copy;
    G.store.types[range][id] = stored;
    return SCN_OK;
}

void scn__types_close(scn_manager *m) {
    for (unsigned range = 0; range <= TYPES_SCENE; ++range) {
        for (uint32_t id = 0; id != G.store.type_capacity[range]; ++id)
            scn__heap_give(m, G.store.types[range][id], sizeof(struct type));
        scn__heap_give(m, G.store.types[range], G.store.type_capacity[range] * sizeof(type_ref));
    }
    scn__heap_give(m, G.store.callbacks, G.store.callback_capacity * sizeof(scn_callback));
}
