/* A snapshot is a header and a copy of the fixed block, which starts with the manager, without
 * its largest hole. The copy's pointers are good only at the same address. */
#include "../manager.h"

#if __STDC_HOSTED__
#include <stdlib.h>
#define C_LIBRARY ((uintptr_t)malloc)
#else
#define C_LIBRARY 0
#endif

struct snapshot_header {
    uint64_t origin, checksum;
    struct stretch unused;
};

/* What the copy's pointers depend on. Another process has its code at other addresses. */
static uint64_t snapshot_origin(scn_manager *m) {
    uint64_t code = mix_word(mix_word((uintptr_t)scn__settle, C_LIBRARY), G.store.code_changes);
    return mix_word(mix_word(mix_word(code, (uintptr_t)m), (uintptr_t)G.user),
                    G.store.heap.block_size);
}

/* Four sums at once, since rollback pays for this in every frame. */
HOT_PATH static uint64_t snapshot_checksum(const uint8_t *bytes, size_t size,
                                           struct stretch unused) {
    uint64_t a = size, b = unused.from, c = 2, d = 3;
    for (; size >= 32; size -= 32, bytes += 32) {
        a = mix_word(a, word_at(bytes));
        b = mix_word(b, word_at(bytes + 8));
        c = mix_word(c, word_at(bytes + 16));
        d = mix_word(d, word_at(bytes + 24));
    }
    for (; size; --size) a = mix_word(a, *bytes++);
    return mix_word(mix_word(mix_word(mix_word(a, 0), b), c), d);
}

static scn_result check_rewindable(scn_manager *m) {
    if (scn__frame_gate(m)) return LAST_ERROR;
    if (G.store.heap.block_size) return SCN_OK;
    return FAIL(SCN_ERR_UNSUPPORTED, "a snapshot needs a manager in a fixed block");
}

static size_t copied_bytes(scn_manager *m, struct stretch unused) {
    return G.store.heap.block_size - (unused.to - unused.from);
}

scn_size scn_snapshot_size(scn_manager *m) {
    if (check_rewindable(m)) return 0;
    return (scn_size)(sizeof(struct snapshot_header) +
                      copied_bytes(m, scn__holes_unused(&G.store.heap)));
}

scn_result scn_snapshot_save(scn_manager *m, void *buffer, scn_size size) {
    scn_size needed = scn_snapshot_size(m);
    if (!needed) return LAST_ERROR;
    if (!buffer) return FAIL(SCN_ERR_INVALID, "the buffer is NULL");
    if (size < needed) return FAIL(SCN_ERR_TOO_BIG, "the snapshot has %u bytes", (unsigned)needed);
    uint8_t *copy = (uint8_t *)buffer + sizeof(struct snapshot_header);
    struct stretch unused = scn__holes_unused(&G.store.heap);
    size_t extent = copied_bytes(m, unused);
    scn__bytes_copy(copy, m, unused.from);
    scn__bytes_copy(copy + unused.from, (char *)m + unused.to, extent - unused.from);
    struct snapshot_header header = {snapshot_origin(m), snapshot_checksum(copy, extent, unused),
                                     unused};
    scn__bytes_copy(buffer, &header, sizeof header);
    return SCN_OK;
}

scn_result scn_snapshot_restore(scn_manager *m, const void *buffer, scn_size size) {
    if (check_rewindable(m)) return LAST_ERROR;
    struct snapshot_header header = {0};
    if (buffer && size >= sizeof header) scn__bytes_copy(&header, buffer, sizeof header);
    struct stretch unused = header.unused;
    if (header.origin != snapshot_origin(m) || unused.from < sizeof *m || unused.from > unused.to ||
        unused.to > G.store.heap.block_size)
        return FAIL(SCN_ERR_INVALID, "that is not a snapshot of this manager, in this process, "
                                     "since its types last changed");
    size_t extent = copied_bytes(m, unused);
    if (size - sizeof header < extent) return FAIL(SCN_ERR_INVALID, "the snapshot is cut short");
    const uint8_t *copy = (const uint8_t *)buffer + sizeof header;
    if (snapshot_checksum(copy, extent, unused) != header.checksum)
        return FAIL(SCN_ERR_INVALID, "the snapshot is damaged");

    scn_manager now = *m;
    scn__bytes_copy(m, copy, unused.from);
    scn__bytes_copy((char *)m + unused.to, copy + unused.from, extent - unused.from);
    /* These are the host's and the wall clock's, not the game's. */
    G.store.backend = now.store.backend;
    G.hooks.platform = now.hooks.platform;
    G.observer = now.observer;
    G.observer_user = now.observer_user;
    G.hooks.failure = now.hooks.failure;
    G.store.listener = now.store.listener;
    G.step_rest = now.step_rest;
    G.quit = now.quit;
    if (now.hooks.blank_picture) G.hooks.blank_picture = now.hooks.blank_picture;
    G.store.blank_due = G.hooks.blank_picture != NULL;
    if (G.hooks.play) G.hooks.play(m, MOMENT_RESTORED, NULL);
    return SCN_OK;
}
