/* The handle of an archive or a stage, and the loop that spends a poll's budget. */
#include "load.h"
#include <string.h>

#define LOAD_MAX_SIZE 0x40000000 /* Keeps every allocation within scn_size. */

void *scn__load_take(scn_manager *m, uint64_t size) {
    if (size > INT32_MAX) {
        FAIL(SCN_ERR_TOO_BIG, "the load needs a block of over 2 GiB");
        return NULL;
    }
    void *memory = scn__heap_take(m, size ? (size_t)size : 1);
    return memory ? memset(memory, 0, (size_t)size) : NULL;
}

void scn__load_give(scn_manager *m, void *memory, uint64_t size) {
    scn__heap_give(m, memory, size ? (size_t)size : 1);
}

scn_result scn__blame(scn_manager *m, const char *file, uint32_t row) {
    /* The end of a long path leaves the message room for the cause. */
    size_t length = strlen(file);
    const char *tail = length > 120 ? file + length - 120 : file;
    const char *cut = tail == file ? "" : "...";
    if (row != NO_INDEX)
        return FAIL(G.error, "%s%s%srow %u: %s", cut, tail, length ? ", " : "", (unsigned)row,
                    G.store.message);
    return length ? FAIL(G.error, "%s%s: %s", cut, tail, G.store.message) : G.error;
}

static void load_free(scn_manager *m, node_ref n) {
    scn__load *load = DATA(n);
    if (load->close) load->close(m, load);
    scn__volume_release(m, load->volume);
    scn__node_release(m, n);
}

void *scn__load_create(scn_manager *m, size_t size, uint8_t kind, uint32_t key, scn_size max_size) {
    node_ref n =
        scn__gate(m, FOR_CHANGE) ? NULL : scn__resource_create(m, size, key ^ kind, load_free);
    if (!n) return NULL;
    scn__load *load = DATA(n);
    load->handle = HANDLE(n);
    load->kind = kind;
    load->state = SCN_PENDING;
    load->room = max_size > LOAD_MAX_SIZE ? LOAD_MAX_SIZE : max_size;
    if (!max_size) load->room = SCN_DEFAULT_MAX_SIZE;
    return load;
}

static scn__load *load_of(scn_manager *m, scn_handle handle, uint8_t need, uint8_t kinds) {
    node_ref n = scn__node_find(m, handle, KIND_RESOURCE | need);
    if (!n) return NULL;
    const struct resource *resource = DATA(n);
    if (resource->release == load_free && (((scn__load *)DATA(n))->kind & kinds)) return DATA(n);
    FAIL(SCN_ERR_KIND, "the handle is not %s", kinds & LOAD_ARCHIVE ? "an archive" : "a stage");
    return NULL;
}

void *scn__load_find(scn_manager *m, scn_handle handle, uint8_t kind) {
    scn__load *load = load_of(m, handle, 0, kind);
    if (!load || load->state == SCN_OK) return load;
    if (load->state == SCN_PENDING)
        FAIL(SCN_ERR_BUSY, "the load has not finished: call scn_load_poll");
    else
        FAIL(load->state, "%s", load->message);
    return NULL;
}

void scn__load_reach(scn__load *load, uint32_t progress) {
    if (progress >= SCN_PROGRESS_DONE) progress = SCN_PROGRESS_DONE - 1;
    if (progress > load->progress) load->progress = progress;
}

scn_result scn_load_poll(scn_manager *m, scn_handle load, scn_size budget) {
    scn__load *at = load_of(m, load, FOR_CHANGE, LOAD_ARCHIVE | LOAD_STAGE);
    if (!at) return LAST_ERROR;
    if (at->state < 0) return FAIL(at->state, "%s", at->message);
    at->budget = budget ? budget : INT64_MAX;
    while (at->state == SCN_PENDING && at->budget > 0) at->state = at->step(m, at);
    if (at->state < 0)
        scn__text_copy(scn__text_of(G.store.message, SIZE_MAX), at->message, sizeof at->message);
    return at->state;
}

scn_count scn_load_progress(scn_manager *m, scn_handle load) {
    const scn__load *at = load_of(m, load, 0, LOAD_ARCHIVE | LOAD_STAGE);
    if (!at) return 0;
    return at->state == SCN_OK ? SCN_PROGRESS_DONE : at->progress;
}

scn_result scn_load_release(scn_manager *m, scn_handle load) {
    if (!load_of(m, load, FOR_CHANGE, LOAD_ARCHIVE | LOAD_STAGE)) return LAST_ERROR;
    load_free(m, scn__node_lookup(m, load));
    return SCN_OK;
}
