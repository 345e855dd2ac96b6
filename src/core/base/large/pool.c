/* A pool cuts blocks from chunks, keeps freed ones by size, and returns the chunks at its end. */
#include "../base.h"

#define CHUNK_HEADER ALIGNED(sizeof(struct chunk))
#define SMALLEST_CHUNK 512
#define LARGEST_CHUNK 16384

struct chunk {
    struct chunk *next;
    size_t size;
};

struct spare {
    struct spare *next;
};

struct spare_bin {
    struct branch by_size;
    struct spare *spares;
};

SIDE_PATH static void *cut_block(scn_manager *m, struct pool *pool, size_t size) {
    if (size <= pool->rest_size) {
        pool->rest += size;
        pool->rest_size -= size;
        return pool->rest - size;
    }
    size_t room = ALIGNED(pool->total / 4) + SMALLEST_CHUNK;
    if (room > LARGEST_CHUNK) room = LARGEST_CHUNK;
    scn_bool alone = size > room / 2; /* the old chunk's rest stays in use */
    if (alone) room = size;
    struct chunk *chunk = scn__heap_take(m, CHUNK_HEADER + room);
    if (!chunk) return NULL;
    chunk->next = pool->chunks;
    chunk->size = CHUNK_HEADER + room;
    pool->chunks = chunk;
    pool->total += room;
    char *block = (char *)chunk + CHUNK_HEADER;
    if (!alone) {
        pool->rest = block + size;
        pool->rest_size = room - size;
    }
    return block;
}

/* The bin for a large size is made by the first take, so that a give never needs memory. */
SIDE_PATH static struct spare **binned_spares(scn_manager *m, struct pool *pool, size_t size) {
    struct spare_bin *bin = (struct spare_bin *)scn__tree_from(pool->bins, (uint32_t)size, 0);
    if (!bin) {
        if (!(bin = cut_block(m, pool, ALIGNED(sizeof *bin)))) return NULL;
        *bin = (struct spare_bin){.by_size.major = (uint32_t)size};
        scn__tree_add(&pool->bins, &bin->by_size);
    }
    return &bin->spares;
}

static struct spare **spares_of(scn_manager *m, struct pool *pool, size_t size) {
    if (size <= (size_t)POOL_CLASSES * ALIGNMENT) return &pool->spares[size / ALIGNMENT - 1];
    return binned_spares(m, pool, size);
}

void *scn__pool_take(scn_manager *m, struct pool *pool, size_t size) {
    size = ALIGNED(size + !size);
    struct spare **spares = spares_of(m, pool, size);
    if (!spares) return NULL;
    struct spare *spare = *spares;
    if (!spare) return cut_block(m, pool, size);
    UNPOISON(spare, size);
    *spares = spare->next;
    PREFETCH(spare->next);
    return spare;
}

void *scn__pool_keep(scn_manager *m, struct pool *pool, size_t size) {
    if (size <= MAX_SCENE_DATA) return cut_block(m, pool, ALIGNED(size + !size));
    FAIL(SCN_ERR_TOO_BIG, "a block can have 1 GiB");
    return NULL;
}

void scn__pool_give(scn_manager *m, struct pool *pool, void *memory, size_t size) {
    size = ALIGNED(size + !size);
    struct spare **spares = spares_of(m, pool, size);
    struct spare *spare = memory;
    spare->next = *spares;
    *spares = spare;
    POISON(spare, size);
}

void scn__pool_close(scn_manager *m, struct pool *pool) {
    while (pool->chunks) {
        struct chunk *chunk = pool->chunks;
        pool->chunks = chunk->next;
        UNPOISON(chunk, chunk->size);
        scn__heap_give(m, chunk, chunk->size);
    }
}
