/* Where a manager's memory comes from: the host's allocator, or the holes of one fixed block. */
#include "../base.h"

#if __STDC_HOSTED__
#include <stdlib.h>

static void *default_allocate(void *user, scn_size size) {
    (void)user;
    return malloc(size);
}

static void default_release(void *user, void *memory, scn_size size) {
    (void)user;
    (void)size;
    free(memory);
}
#else
#define default_allocate NULL
#define default_release NULL
#endif

struct hole {
    struct hole *next;
    size_t size;
};

static void *take_from_block(struct heap *heap, size_t size) {
    struct hole **at = &heap->holes;
    while (*at && (*at)->size < size) at = &(*at)->next;
    struct hole *hole = *at;
    if (!hole) return NULL;
    *at = hole->next;
    if (hole->size > size) {
        struct hole *rest = (void *)((char *)hole + size);
        rest->next = hole->next;
        rest->size = hole->size - size;
        *at = rest;
    }
    return hole;
}

static void merge_with_next(struct hole *hole) {
    if (!hole->next || (char *)hole + hole->size != (char *)hole->next) return;
    hole->size += hole->next->size;
    hole->next = hole->next->next;
}

static void give_to_block(struct heap *heap, struct hole *hole, size_t size) {
    struct hole *before = NULL;
    struct hole **at = &heap->holes;
    for (; *at && *at < hole; at = &(*at)->next) before = *at;
    ASSERT(!before || (char *)before + before->size <= (char *)hole);
    ASSERT(!*at || (char *)hole + size <= (char *)*at);
    hole->next = *at;
    hole->size = size;
    *at = hole;
    merge_with_next(hole);
    if (before) merge_with_next(before);
}

static void *take_memory(struct heap *heap, size_t size) {
    if (size > UINT32_MAX - ALIGNMENT) return NULL;
    size = ALIGNED(size);
    void *memory =
        heap->allocate ? heap->allocate(heap->user, (scn_size)size) : take_from_block(heap, size);
    if (memory) heap->used += size;
    return memory;
}

scn_manager *scn__heap_open(const scn_config *config, size_t size) {
    struct heap heap = {0};
    if (config->block) {
        size_t padding = -(uintptr_t)config->block % ALIGNMENT;
        if (config->block_size < padding + SNAPSHOT_HEADER + ALIGNMENT) return NULL;
        heap.block_size = (config->block_size - padding - SNAPSHOT_HEADER) / ALIGNMENT * ALIGNMENT;
        give_to_block(&heap, (void *)((char *)config->block + padding), heap.block_size);
    } else {
        heap.allocate = config->allocate ? config->allocate : default_allocate;
        heap.release = config->release ? config->release : default_release;
        heap.user = config->allocator_user;
    }
    scn_manager *m = take_memory(&heap, size);
    if (!m) return NULL;
    scn__bytes_zero(m, size);
    m->store.heap = heap;
    return m;
}

SIDE_PATH void *scn__heap_take(scn_manager *m, size_t size) {
    void *memory = take_memory(&m->store.heap, size);
    if (!memory) {
        FAIL(SCN_ERR_MEMORY, "%s has no room for %u more bytes",
             m->store.heap.block_size ? "the fixed block" : "the allocator", (unsigned)size);
    }
    return memory;
}

void scn__heap_give(scn_manager *m, void *memory, size_t size) {
    if (!memory) return;
    size = ALIGNED(size);
    ASSERT(size <= m->store.heap.used);
    m->store.heap.used -= size;
    if (m->store.heap.release) {
        m->store.heap.release(m->store.heap.user, memory, (scn_size)size);
    } else if (memory != m) {
        give_to_block(&m->store.heap, memory, size);
    }
}

void *scn__heap_grow(scn_manager *m, void *items, uint32_t *capacity, uint32_t needed,
                     size_t size) {
    ASSERT(needed > *capacity);
    /* A sixth more, not double: unused room counts against every object in a list. */
    uint32_t larger = needed + needed / 6 + 3;
    char *grown = scn__heap_take(m, larger * size);
    if (!grown) return NULL;
    if (items) scn__bytes_copy(grown, items, *capacity * size);
    scn__bytes_zero(grown + *capacity * size, (larger - *capacity) * size);
    scn__heap_give(m, items, *capacity * size);
    *capacity = larger;
    return grown;
}

/* How much of a fixed block matters: all but the inside of a hole at its end. */
size_t scn__heap_extent(const scn_manager *m) {
    const struct hole *last = m->store.heap.holes;
    while (last && last->next) last = last->next;
    size_t offset = last ? (size_t)((const char *)last - (const char *)m) : 0;
    if (!last || offset + last->size != m->store.heap.block_size) return m->store.heap.block_size;
    return offset + sizeof *last;
}

scn_size scn_memory_used(scn_manager *m) {
    if (!m) return 0;
    return m->store.heap.used < UINT32_MAX ? (scn_size)m->store.heap.used : UINT32_MAX;
}
