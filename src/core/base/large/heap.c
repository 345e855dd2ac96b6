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

static void *take_memory(struct heap *heap, size_t size, scn_bool loan) {
    if (size > UINT32_MAX - ALIGNMENT) return NULL;
    size = ALIGNED(size);
    void *memory = heap->allocate ? heap->allocate(heap->user, (scn_size)size)
                                  : scn__holes_take(heap, size, loan);
    if (memory) heap->used += size;
    return memory;
}

scn_manager *scn__heap_open(const scn_config *config, size_t size) {
    struct heap heap = {0};
    if (config->block) {
        size_t padding = -(uintptr_t)config->block % ALIGNMENT;
        if (config->block_size < padding + SNAPSHOT_HEADER + ALIGNMENT) return NULL;
        heap.block_size = (config->block_size - padding - SNAPSHOT_HEADER) / ALIGNMENT * ALIGNMENT;
        heap.block = (char *)config->block + padding;
        scn__holes_give(&heap, heap.block, heap.block_size);
    } else {
        heap.allocate = config->allocate ? config->allocate : default_allocate;
        heap.release = config->release ? config->release : default_release;
        heap.user = config->allocator_user;
    }
    scn_manager *m = take_memory(&heap, size, 0);
    if (!m) return NULL;
    scn__bytes_zero(m, size);
    m->store.heap = heap;
    return m;
}

void *scn__heap_try(scn_manager *m, size_t size) { return take_memory(&m->store.heap, size, 1); }

SIDE_PATH void *scn__heap_take(scn_manager *m, size_t size) {
    void *memory = take_memory(&m->store.heap, size, 0);
    if (!memory && (G.store.indexes || G.hooks.return_loans)) {
        scn__indexes_close(m);
        if (G.hooks.return_loans) G.hooks.return_loans(m);
        memory = take_memory(&m->store.heap, size, 0);
    }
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
        scn__holes_give(&m->store.heap, memory, size);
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

scn_size scn_memory_used(scn_manager *m) {
    if (!m) return 0;
    return m->store.heap.used < UINT32_MAX ? (scn_size)m->store.heap.used : UINT32_MAX;
}
