/* The copies of registered descriptors, in one hash table by id and by name. */
#include "../type.h"

#define ID_COUNT 65536

const char *scn__range_name(uint8_t range) {
    return range == TYPES_OBJECT ? "object" : range == TYPES_SCENE ? "scene" : "subsystem";
}

struct type_bucket {
    type_ref by_id, by_name;
};

static struct type_bucket *type_bucket_of(const scn_manager *m, uint32_t key) {
    return &G.store.types[(uint64_t)(key * 0x9E3779B1U) * G.store.type_buckets >> 32];
}

type_ref scn__type_lookup(scn_manager *m, uint8_t range, scn_id id) {
    type_ref type = m && G.store.types ? type_bucket_of(m, id)->by_id : NULL;
    while (type && (type->id != id || type->range != range)) type = type->next_by_id;
    return type;
}

SIDE_PATH type_ref scn__type_find(scn_manager *m, uint8_t range, scn_id id) {
    type_ref type = scn__type_lookup(m, range, id);
    if (!type && (id != SCN_NO_ID || !LAST_ERROR))
        FAIL(SCN_ERR_NOT_FOUND, "no %s type has the id %u", scn__range_name(range), (unsigned)id);
    return type;
}

static type_ref next_named(type_ref type, uint8_t range, const char *name) {
    while (type && (type->range != range || !scn__name_equal(HEAD(type)->name, name)))
        type = type->next_by_name;
    return type;
}

type_ref scn__type_named(scn_manager *m, uint8_t range, const char *name) {
    if (!m || !name) {
        FAIL(SCN_ERR_INVALID, "the name is NULL");
        return NULL;
    }
    type_ref first =
        G.store.types ? type_bucket_of(m, scn__name_hash(name, SIZE_MAX))->by_name : NULL;
    type_ref found = next_named(first, range, name);
    type_ref other = found ? next_named(found->next_by_name, range, name) : NULL;
    if (!found) FAIL(SCN_ERR_NOT_FOUND, "no %s type is named \"%s\"", scn__range_name(range), name);
    if (!other) return found;
    type_ref low = found->id < other->id ? found : other, high = low == found ? other : found;
    FAIL(
        SCN_ERR_DUPLICATE,
        "more than one %s type is named \"%s\", ignoring case: id %u is \"%s\" and id %u is \"%s\"",
        scn__range_name(range), name, (unsigned)low->id, HEAD(low)->name, (unsigned)high->id,
        HEAD(high)->name);
    return NULL;
}

static void chain_type(scn_manager *m, type_ref type) {
    struct type_bucket *bucket = type_bucket_of(m, type->id);
    type->next_by_id = bucket->by_id;
    bucket->by_id = type;
    if (!HEAD(type)->name) return;
    bucket = type_bucket_of(m, type->name_hash);
    type->next_by_name = bucket->by_name;
    if (type->next_by_name) type->next_by_name->link_by_name = &type->next_by_name;
    type->link_by_name = &bucket->by_name;
    bucket->by_name = type;
}

static void visit_table(scn_manager *m, const struct type_bucket *table, uint32_t buckets,
                        type_visitor visit) {
    for (uint32_t i = 0; i != buckets; ++i) {
        for (type_ref type = table[i].by_id, next; type; type = next) {
            next = type->next_by_id;
            visit(m, type);
        }
    }
}

void scn__types_visit(scn_manager *m, type_visitor visit) {
    visit_table(m, G.store.types, G.store.type_buckets, visit);
}

/* It frees the table afterwards. */
static void empty_table(scn_manager *m, struct type_bucket *table, uint32_t buckets,
                        type_visitor visit) {
    visit_table(m, table, buckets, visit);
    scn__heap_give(m, table, buckets * sizeof *table);
}

static scn_bool make_room_for_type(scn_manager *m) {
    if (G.store.type_count == G.store.type_buckets) {
        struct type_bucket *old = G.store.types,
                           *table = scn__heap_take(m, (2 * G.store.type_count + 4) * sizeof *table);
        if (!table) return 0;
        G.store.types = table;
        G.store.type_buckets = 2 * G.store.type_count + 4;
        scn__bytes_zero(table, G.store.type_buckets * sizeof *table);
        empty_table(m, old, G.store.type_count, chain_type);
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

/* Tells whether there is any. */
static scn_bool note_runs(type_ref type) {
    type->runs[SCN_LIST_MOVEMENT] = OBJ_FIELD(type, packed_movement);
    type->runs[SCN_LIST_DRAW] = OBJ_FIELD(type, packed_draw);
    type->runs[SCN_LIST_CALC_ANIM] = OBJ_FIELD(type, packed_calc_anim);
    type->runs[SCN_LIST_CALC_VIEW] = OBJ_FIELD(type, packed_calc_view_and_entry);
    return type->runs[0] || type->runs[1] || type->runs[2] || type->runs[3];
}

scn_result scn__type_read(scn_manager *m, type_ref copy, const void *type) {
    scn_bool is_scene = copy->range == TYPES_SCENE;
    if (!(is_scene ? READ_STRUCT(scn_scene_type, &copy->is, type, 0)
                   : READ_STRUCT(scn_obj_type, &copy->is, type, 0)) ||
        scn__type_check(m, copy->range, HEAD(copy)))
        return LAST_ERROR;
    if (!is_scene && note_runs(copy) && !copy->packed)
        return FAIL(SCN_ERR_UNSUPPORTED, "a packed_ callback needs scn_obj_register_packed()");
    copy->lists = 0;
    for (uint8_t list = 0; !is_scene && list != SCN_LIST_COUNT; ++list) {
        if (scn__type_callback(copy, list)) copy->lists |= (uint8_t)(1 << list);
    }
    copy->needs_extra = HEAD(copy)->nerve_count || copy->lists >> SCN_LIST_CALC_ANIM ||
                        (!is_scene && (HEAD(copy)->flags & SCN_OBJ_GROUP));
    copy->name_hash = scn__name_hash(scn__name_return(HEAD(copy)->name), SIZE_MAX);
    return SCN_OK;
}

void scn__type_install(scn_manager *m, type_ref type) {
    for (uint8_t list = 0; type->range != TYPES_SCENE && list != SCN_LIST_COUNT; ++list)
        G.store.callbacks[type->callbacks + list] = scn__type_callback(type, list);
    chain_type(m, type);
    ++G.store.type_count;
}

void scn__type_withdraw(scn_manager *m, type_ref type) {
    for (uint8_t list = 0; list != SCN_LIST_COUNT; ++list)
        G.store.callbacks[type->callbacks + list] = NULL;
    --G.store.type_count;
    type_ref *at = &type_bucket_of(m, type->id)->by_id;
    while (*at != type) at = &(*at)->next_by_id;
    *at = type->next_by_id;
    if (!HEAD(type)->name) return;
    *type->link_by_name = type->next_by_name;
    if (type->next_by_name) type->next_by_name->link_by_name = type->link_by_name;
}

/* A record, with its place among the callbacks. */
static type_ref take_type(scn_manager *m) {
    type_ref type = G.store.spare_types;
    if (type) {
        G.store.spare_types = type->next_by_id;
    } else if (make_room_for_type(m) && (type = scn__heap_take(m, sizeof *type)) != NULL) {
        type->callbacks = G.store.callback_count + 1;
        G.store.callback_count += SCN_LIST_COUNT;
    }
    return type;
}

scn_result scn__type_register(scn_manager *m, uint8_t range, scn_id id, const void *type,
                              uint8_t bank) {
    (void)bank;
    scn_bool packed = range == TYPES_PACKED;
    if (packed) range = TYPES_OBJECT;
    struct type copy = {.id = id, .range = range, .packed = packed};
    if (scn__gate(m, FOR_CHANGE) || scn__type_read(m, &copy, type)) return LAST_ERROR;
    if (id >= ID_COUNT) return FAIL(SCN_ERR_TOO_BIG, "a type's id must be below 65536");
    if (scn__type_lookup(m, range, id))
        return FAIL(SCN_ERR_DUPLICATE, "%s id %u is taken", scn__range_name(range), (unsigned)id);
    type_ref stored = take_type(m);
    if (!stored) return LAST_ERROR;
    copy.callbacks = stored->callbacks;
    *stored = copy;
    scn__type_install(m, stored);
    return SCN_OK;
}

static void free_type(scn_manager *m, type_ref type) { scn__heap_give(m, type, sizeof *type); }

void scn__types_close(scn_manager *m) {
    while (G.store.spare_types) free_type(m, take_type(m));
    empty_table(m, G.store.types, G.store.type_buckets, free_type);
    scn__heap_give(m, G.store.callbacks, G.store.callback_capacity * sizeof(scn_callback));
}
