/* Base: errors, bytes, names, ROM banks, the host's structs and memory. It calls no other folder.
 *
 * Invariants:
 * - A function that fails has set the last error with FAIL(). Its callers only pass that on.
 * - A function returns with the bank mapped that it was called with, unless it says otherwise.
 * - All of a manager's memory comes from its heap, and is given back with the size that was taken.
 */
#ifndef SCN_CORE_BASE_H
#define SCN_CORE_BASE_H

#include "../state.h"

/* bytes.c */
void scn__bytes_copy(void *to, const void *from, size_t size);
void scn__bytes_zero(void *to, size_t size);

/* name.c */
scn_bool scn__name_equal(const char *a, const char *b); /* ignoring ASCII case */
const char *scn__name_return(const char *name);         /* while its bank is mapped */

/* error.c. FAIL_FRAME() has the running or the next frame return the last error.
 * READ_STRUCT() checks a host's struct and copies it, by the rule of struct_size.h. */
#if SCN_SMALL
#define FAIL_FRAME() ((void)(G.frame_error || (G.frame_error = G.error)))
#define INIT_BEGIN ((void)0)
#define INIT_FAILED(n, result) FAIL(result, "")
#define ERROR_SAVE ((void)0)
#define ERROR_RESTORE(result) FAIL_AGAIN(result, "")

/* name.c: copies a name to the shared buffer; NULL if it is too long to be whole. */
#define MAX_NAME 31
extern char scn__name_buffer[MAX_NAME + 1];
const char *scn__name_fetch(const char *name);

/* small/struct.c, small/struct_fetch.c. A struct that is only accepted stays where it is, and may
 * be short: read it with GIVEN(). */
#define ACCEPT_STRUCT(type, from) scn__struct_check(from, FIRST_SIZE(type), sizeof(type))
#define READ_STRUCT(type, to, from, bank)                                                          \
    scn__struct_fetch(to, from, FIRST_SIZE(type), sizeof(type), bank)
scn_bool scn__struct_check(const void *from, uint8_t first_size, scn_size size);
scn_bool scn__struct_fetch(void *to, const void *from, uint8_t first_size, scn_size size,
                           uint8_t bank);

#else
#define FAIL_FRAME() scn__frame_fail(m)
void scn__frame_fail(scn_manager *m);

/* An init that passes a failure on keeps that failure's message. */
#define INIT_BEGIN uint32_t failures = G.store.failures
#define INIT_FAILED(n, result) scn__init_failed(m, n, result, failures)
/* Around the clean-up of a failed call, where destructors may have failures of their own. */
#define ERROR_SAVE                                                                                 \
    char cause[sizeof G.store.message];                                                            \
    scn__bytes_copy(cause, G.store.message, sizeof cause)
#define ERROR_RESTORE(result) FAIL_AGAIN(result, cause)
void scn__fail_stale(scn_manager *m, scn_handle handle);
void scn__init_failed(scn_manager *m, node_ref n, scn_result result, uint32_t failures);

/* large/struct.c */
#define READ_STRUCT(type, to, from, bank)                                                          \
    ((void)(bank), scn__struct_read(m, to, from, FIRST_SIZE(type), sizeof(type)))
scn_bool scn__struct_read(scn_manager *m, void *to, const void *from, scn_size first_size,
                          scn_size size);

/* large/heap.c. Memory that a call takes is not zeroed; NULL has set the error. */
#define SNAPSHOT_HEADER 32 /* left unused in a block, so that no snapshot is larger than it */
scn_manager *scn__heap_open(const scn_config *config, size_t size);
void *scn__heap_take(scn_manager *m, size_t size);
void *scn__heap_try(scn_manager *m,
                    size_t size); /* a loan: it sets no error, and closes no index */
void scn__heap_give(scn_manager *m, void *memory, size_t size);
/* Returns a larger, zero-extended copy of an array that is too short for `needed` items. */
void *scn__heap_grow(scn_manager *m, void *items, uint32_t *capacity, uint32_t needed, size_t size);

/* large/holes.c. Sizes are ALIGNED(). */
struct stretch {
    uint32_t from, to; /* offsets in the block */
};
void *scn__holes_take(struct heap *heap, size_t size, scn_bool loan);
void scn__holes_give(struct heap *heap, void *memory, size_t size);
struct stretch scn__holes_unused(const struct heap *heap); /* the inside of the largest hole */

/* large/tree.c. Keys are unique, and in order of `major` and then `minor`. */
void scn__tree_add(struct branch **root, struct branch *added);
struct branch *scn__tree_take(struct branch **root, uint32_t major, uint64_t minor);
/* The first with that `major` and at least that `minor`, or NULL. */
struct branch *scn__tree_from(struct branch *root, uint32_t major, uint64_t minor);

/* large/index.c. An index may be closed by any call that takes memory, which sets its owner's
 * pointer to NULL. So the owner must not move, and every search must be able to do without. */
scn_bool scn__index_open(scn_manager *m, struct index **owner);
scn_bool scn__index_add(scn_manager *m, struct index *index, uint32_t major, uint64_t minor,
                        uint32_t value); /* or closes it */
void scn__index_remove(struct index *index, uint32_t major, uint64_t minor);
void scn__index_close(scn_manager *m, struct index *index); /* accepts NULL */
void scn__indexes_close(scn_manager *m);

/* name.c: the same for names that are equal. It reads up to a NUL, or `limit` bytes. */
uint32_t scn__name_hash(const char *name, size_t limit);

/* For either argument, no two values give the same result, so one changed word always shows. */
static inline uint64_t mix_word(uint64_t sum, uint64_t word) {
    sum = (sum ^ word) * 0x9E3779B97F4A7C15U;
    return sum << 31 | sum >> 33;
}

/* Eight bytes, with the lowest first. */
static inline uint64_t word_at(const uint8_t *at) {
    return at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* Under AddressSanitizer a pointer that outlives its object is caught, although its memory stays
 * with the library. Not in a fixed block, which a snapshot must be able to read whole. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED_POOL
#endif
#endif
#if defined(SANITIZED_POOL) || defined(__SANITIZE_ADDRESS__)
void __asan_poison_memory_region(void const volatile *memory, size_t size);   /* NOLINT */
void __asan_unpoison_memory_region(void const volatile *memory, size_t size); /* NOLINT */
#define POISON(memory, size)                                                                       \
    (m->store.heap.block_size ? (void)0 : __asan_poison_memory_region(memory, size))
#define UNPOISON(memory, size) __asan_unpoison_memory_region(memory, size)
#else
#define POISON(memory, size) ((void)m)
#define UNPOISON(memory, size) ((void)0)
#endif

/* large/pool.c. Each scene has a pool, which goes with it: SCENE(scene, pool). */
void *scn__pool_take(scn_manager *m, struct pool *pool, size_t size);
void scn__pool_give(scn_manager *m, struct pool *pool, void *memory, size_t size);
void *scn__pool_keep(scn_manager *m, struct pool *pool, size_t size); /* never given back */
void scn__pool_close(scn_manager *m, struct pool *pool);
#endif

#endif
