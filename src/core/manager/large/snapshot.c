/* A snapshot is a header and a copy of the fixed block, which starts with the manager. The copy's
 * pointers are good only at the same address. */
#include "../manager.h"

struct snapshot_header {
    const scn_manager *manager;
    void *user;
    size_t block_size, extent;
};

static scn_result check_rewindable(scn_manager *m) {
    if (scn__frame_gate(m)) return LAST_ERROR;
    if (G.store.heap.block_size) return SCN_OK;
    return FAIL(SCN_ERR_UNSUPPORTED, "a snapshot needs a manager in a fixed block");
}

scn_size scn_snapshot_size(scn_manager *m) {
    if (check_rewindable(m)) return 0;
    return (scn_size)(sizeof(struct snapshot_header) + scn__heap_extent(m));
}

scn_result scn_snapshot_save(scn_manager *m, void *buffer, scn_size size) {
    scn_size needed = scn_snapshot_size(m);
    if (!needed) return LAST_ERROR;
    if (!buffer) return FAIL(SCN_ERR_INVALID, "the buffer is NULL");
    if (size < needed) return FAIL(SCN_ERR_TOO_BIG, "the snapshot has %u bytes", (unsigned)needed);
    struct snapshot_header header = {m, G.user, G.store.heap.block_size, needed - sizeof header};
    scn__bytes_copy(buffer, &header, sizeof header);
    scn__bytes_copy((char *)buffer + sizeof header, m, header.extent);
    return SCN_OK;
}

scn_result scn_snapshot_restore(scn_manager *m, const void *buffer, scn_size size) {
    if (check_rewindable(m)) return LAST_ERROR;
    struct snapshot_header header = {0};
    if (buffer && size >= sizeof header) scn__bytes_copy(&header, buffer, sizeof header);
    if (!header.manager || header.manager != m || header.user != G.user ||
        header.block_size != G.store.heap.block_size || header.extent > header.block_size ||
        header.extent < sizeof *m)
        return FAIL(SCN_ERR_INVALID, "that is not a snapshot of this manager");
    if (size - sizeof header < header.extent)
        return FAIL(SCN_ERR_INVALID, "the snapshot is cut short");

    scn_manager now = *m;
    scn__bytes_copy(m, (const char *)buffer + sizeof header, header.extent);
    /* These are the host's and the wall clock's, not the game's. */
    G.store.backend = now.store.backend;
    G.hooks.platform = now.hooks.platform;
    G.observer = now.observer;
    G.observer_user = now.observer_user;
    G.step_rest = now.step_rest;
    G.quit = now.quit;
    if (!G.hooks.play) G.hooks.play = now.hooks.play; /* which has a picture to take back */
    if (G.hooks.play) G.hooks.play(m, MOMENT_RESTORED, NULL);
    return SCN_OK;
}
