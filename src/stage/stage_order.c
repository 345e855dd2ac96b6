/* The order of placing: by pass, then in groups of one name and model, the largest first. It is a
 * counting sort, in sweeps that can stop after any row. Paths are indexed with the same set. */
#include "layout.h"
#include <string.h>

#define ORDER_ROW_COST 16 /* What a row of one sweep takes from a budget. */

/* For an object: its name, model and pass. For a path: no name, its id and its zone's copy. */
struct order_key {
    scn__text name;
    int32_t number;
    uint32_t scope;
};

static uint32_t order_pass(const struct stage *stage, const struct stage_ref *ref) {
    const struct stage_table *table = &stage->tables[ref->table];
    return (table->priority ? 0U : 2U) +
           (table->in_scenario_layer || stage->copies[ref->copy].in_scenario_layer);
}

static struct order_key order_key_of(const struct stage *stage, const struct stage_ref *ref) {
    const struct stage_table *table = &stage->tables[ref->table];
    return (struct order_key){scn__stage_row_name(table, ref->row),
                              scn__stage_row_number(table, ref->row),
                              table->list == SCN_STAGE_PATHS ? ref->copy : order_pass(stage, ref)};
}

static uint64_t order_mix(uint64_t hash, uint32_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

/* The slot with that key, or the empty one where it belongs. The address seeds the hash, so that a
 * file cannot be made to collide; no result depends on it. */
static uint32_t *order_slot(const struct stage *stage, const struct stage_index *index,
                            uint8_t list, struct order_key key) {
    uint64_t hash = (uintptr_t)index->slots;
    for (size_t i = 0; i < key.name.length; i++) hash = order_mix(hash, (uint8_t)key.name.bytes[i]);
    hash = order_mix(order_mix(hash, (uint32_t)key.number), key.scope);
    for (uint32_t at = (uint32_t)(hash >> 32) % index->size;; at = (at + 1) % index->size) {
        if (!index->slots[at]) return &index->slots[at];
        struct order_key held = order_key_of(stage, &stage->lists[list].refs[index->slots[at] - 1]);
        if (held.number == key.number && held.scope == key.scope &&
            held.name.length == key.name.length &&
            memcmp(held.name.bytes, key.name.bytes, key.name.length) == 0)
            return &index->slots[at];
    }
}

/* Adds a reference unless one has its key, and returns the first that has. */
static uint32_t order_first_of(const struct stage *stage, const struct stage_index *index,
                               uint8_t list, uint32_t ref) {
    uint32_t *slot =
        order_slot(stage, index, list, order_key_of(stage, &stage->lists[list].refs[ref]));
    if (!*slot) *slot = ref + 1;
    return *slot - 1;
}

const struct stage_ref *scn__stage_find_path(const struct stage *stage, uint32_t copy, int32_t id) {
    struct order_key key = {EMPTY_TEXT, id, copy};
    uint32_t found = *order_slot(stage, &stage->paths, SCN_STAGE_PATHS, key);
    return found ? &stage->lists[SCN_STAGE_PATHS].refs[found - 1] : NULL;
}

enum { ORDER_GROUP, ORDER_COUNT, ORDER_SUM, ORDER_MOVE, ORDER_SWEEPS };

/* A group is known by its first row. A pass has a bucket for each size that a group of it can have,
 * the largest first. */
static void order_sweep(struct stage *stage, uint32_t sweep, uint32_t i) {
    const struct stage_list *objects = &stage->lists[SCN_STAGE_OBJECTS];
    uint32_t *group_of = stage->sort_space;
    uint32_t *size_then_place = group_of + objects->count;
    uint32_t *buckets = size_then_place + objects->count;
    uint32_t pass = order_pass(stage, &objects->refs[i]);
    if (sweep == ORDER_GROUP) {
        group_of[i] = order_first_of(stage, &stage->groups, SCN_STAGE_OBJECTS, i);
        size_then_place[group_of[i]]++;
        while (pass < STAGE_PASSES) stage->pass_end[pass++]++;
    } else if (sweep == ORDER_SUM) {
        uint32_t rows = buckets[i];
        buckets[i] = stage->sum;
        stage->sum += rows;
    } else if (group_of[i] == i) {
        uint32_t size = size_then_place[i];
        uint32_t *bucket = &buckets[stage->pass_end[pass] - size];
        if (sweep == ORDER_MOVE) size_then_place[i] = *bucket;
        *bucket += size;
    }
    if (sweep == ORDER_MOVE) stage->sorted[size_then_place[group_of[i]]++] = objects->refs[i];
}

void scn__stage_free_sort_space(scn_manager *m, struct stage *stage) {
    const struct stage_list *objects = &stage->lists[SCN_STAGE_OBJECTS];
    scn__load_give(m, stage->groups.slots, stage->groups.size * sizeof(uint32_t));
    scn__load_give(m, stage->sort_space, objects->count * (3 * sizeof(uint32_t)));
    scn__load_give(m, stage->sorted, objects->count * sizeof *stage->sorted);
    stage->groups.slots = stage->sort_space = NULL;
    stage->sorted = NULL;
}

static scn_result order_next(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    struct stage_list *objects = &stage->lists[SCN_STAGE_OBJECTS];
    uint32_t sorting = objects->count * ORDER_SWEEPS;
    uint32_t all = sorting + stage->lists[SCN_STAGE_PATHS].count;
    for (; stage->at < all && load->budget > 0; stage->at++, load->budget -= ORDER_ROW_COST) {
        if (stage->at < sorting)
            order_sweep(stage, stage->at / objects->count, stage->at % objects->count);
        else
            order_first_of(stage, &stage->paths, SCN_STAGE_PATHS, stage->at - sorting);
    }
    if (stage->at < all) {
        uint64_t span = SCN_PROGRESS_DONE - STAGE_ORDER_PROGRESS;
        scn__load_reach(load, STAGE_ORDER_PROGRESS + (uint32_t)(span * stage->at / all));
        return SCN_PENDING;
    }
    scn__load_give(m, objects->refs, objects->capacity * sizeof *objects->refs);
    objects->refs = stage->sorted;
    objects->capacity = objects->count;
    stage->sorted = NULL;
    scn__stage_free_sort_space(m, stage);
    return SCN_OK;
}

static void *order_open_index(scn_manager *m, struct stage_index *index, uint32_t count) {
    index->size = count * 2 + 1;
    return index->slots = scn__load_take(m, index->size * sizeof *index->slots);
}

scn_result scn__stage_order(scn_manager *m, scn__load *load) {
    struct stage *stage = (struct stage *)load;
    uint32_t count = stage->lists[SCN_STAGE_OBJECTS].count;
    load->step = order_next;
    if (!order_open_index(m, &stage->paths, stage->lists[SCN_STAGE_PATHS].count) ||
        !order_open_index(m, &stage->groups, count))
        return G.error;
    stage->sort_space = scn__load_take(m, count * (3 * sizeof(uint32_t)));
    if (stage->sort_space) stage->sorted = scn__load_take(m, count * sizeof *stage->sorted);
    return stage->sorted ? SCN_PENDING : G.error;
}
