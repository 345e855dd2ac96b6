/* An archive's way from a file to an index: its header, its bytes, unpacking, then its entries. */
#include "load.h"
#include <string.h>

enum { VOLUME_HEADER, VOLUME_READ, VOLUME_UNPACK, VOLUME_INDEX, VOLUME_LOADED };

#define VOLUME_OPEN_COST 512 /* What opening a file takes from a budget. */

static size_t volume_footprint(const char *path) { return sizeof(scn__volume) + strlen(path) + 1; }

scn__volume *scn__volume_create(scn_manager *m, const char *path, uint32_t limit) {
    if (scn__text_of(path, SCN_MAX_PATH).length == SCN_MAX_PATH) {
        FAIL(SCN_ERR_TOO_BIG, "a path is past the limit of 1023 bytes");
        return NULL;
    }
    scn__volume *volume = scn__load_take(m, volume_footprint(path));
    if (!volume) return NULL;
    volume->references = 1;
    volume->limit = limit;
    memcpy(volume->path, path, strlen(path) + 1);
    return volume;
}

/* Of a file that has been unpacked. */
static uint32_t volume_unpacked_size(const scn__volume *volume, uint32_t item) {
    uint32_t size;
    scn_bool packed;
    return read_number(scn__rarc_stored(&volume->rarc, item, &size, &packed) + 4, 4, 0);
}

void scn__volume_release(scn_manager *m, scn__volume *volume) {
    if (!volume || --volume->references) return;
    for (uint32_t i = 0; i < volume->rarc.item_count; i++) {
        uint8_t *unpacked = volume->rarc.items[i].unpacked;
        if (unpacked) scn__load_give(m, unpacked, volume_unpacked_size(volume, i));
    }
    scn__index_close(m, volume->names);
    scn__load_give(m, volume->rarc.items, scn__rarc_index_size(&volume->rarc));
    scn__load_give(m, volume->stored, volume->stored_size);
    scn__load_give(m, volume->bytes, volume->size);
    scn__load_give(m, volume, volume_footprint(volume->path));
}

const char *scn__volume_label(const scn__volume *volume, uint32_t item,
                              char buffer[VOLUME_LABEL_SIZE]) {
    size_t length = strlen(volume->path);
    memcpy(buffer, volume->path, length + 1);
    if (item == NO_INDEX) return buffer;
    if (length) buffer[length++] = ':';
    scn__rarc_path(&volume->rarc, item, buffer + length);
    return buffer;
}

scn_result scn__volume_blame(scn_manager *m, const scn__volume *volume, uint32_t item,
                             uint32_t row) {
    char label[VOLUME_LABEL_SIZE];
    return scn__blame(m, scn__volume_label(volume, item, label), row);
}

/* Passes on what a format's reader has returned. */
static scn_result volume_report(scn_manager *m, scn_result result, const char *const *why) {
    return result < 0 ? FAIL(result, "%s", *why) : result;
}

/* Decides from the header alone, so a bad size costs no memory. */
static scn_result volume_measure(scn_manager *m, scn__volume *volume, const uint8_t *header,
                                 uint32_t file_size) {
    const char *why = NULL;
    scn_result result;
    if (scn__yaz0_has_magic(header, file_size)) {
        result = scn__yaz0_begin(&volume->yaz0, header, file_size, volume->limit, &why);
        volume->size = volume->yaz0.size;
        /* Nothing but literals is the longest stream. What follows it is padding. */
        uint64_t longest = YAZ0_HEADER_SIZE + (uint64_t)volume->size + volume->size / 8 + 4;
        volume->stored_size = longest < file_size ? (uint32_t)longest : file_size;
    } else {
        result = scn__rarc_measure(header, file_size, &volume->size, &why);
    }
    if (result == SCN_ERR_TOO_BIG || (result == SCN_OK && volume->size > volume->limit))
        return FAIL(SCN_ERR_TOO_BIG, "its %u unpacked bytes are past the limit, which leaves %u",
                    (unsigned)volume->size, (unsigned)volume->limit);
    if (result < 0) return FAIL(result, "%s", why);
    /* Not zeroed, which would take time outside the budget. */
    volume->bytes = scn__heap_take(m, volume->size ? volume->size : 1);
    return volume->bytes ? SCN_PENDING : G.error;
}

static scn_result volume_begin_index(scn_manager *m, scn__volume *volume) {
    const char *why = NULL;
    scn_result result = scn__rarc_begin(&volume->rarc, volume->bytes, volume->size, &why);
    if (result < 0) return FAIL(result, "%s", why);
    volume->step = VOLUME_INDEX;
    volume->rarc.items = scn__load_take(m, scn__rarc_index_size(&volume->rarc));
    return volume->rarc.items ? SCN_PENDING : G.error;
}

static scn_result volume_unpack(scn_manager *m, scn__volume *volume, const uint8_t *stream,
                                uint32_t budget) {
    const char *why = NULL;
    scn_result result =
        scn__yaz0_unpack(&volume->yaz0, stream, volume->stored_size, volume->bytes, budget, &why);
    if (result != SCN_OK) return volume_report(m, result, &why);
    scn__load_give(m, volume->stored, volume->stored_size);
    volume->stored = NULL;
    return volume_begin_index(m, volume);
}

scn_result scn__volume_fill(scn_manager *m, scn__volume *volume, const uint8_t *bytes,
                            uint32_t size) {
    if (volume_measure(m, volume, bytes, size) < 0) return G.error;
    if (volume->stored_size) return volume_unpack(m, volume, bytes, UINT32_MAX);
    memcpy(volume->bytes, bytes, volume->size);
    return volume_begin_index(m, volume);
}

scn_bool scn__volume_is_missing(scn_manager *m, const scn__volume *volume) {
    uint8_t unused;
    uint32_t size;
    return G.store.backend.read_file &&
           G.store.backend.read_file(G.store.backend.user, volume->path, 0, &unused, 0, &size) ==
               SCN_ERR_NOT_FOUND;
}

/* Reads `size` bytes, or if `file_size` is given, as many of them as the file has. */
static scn_result volume_read_file(scn_manager *m, const scn__volume *volume, uint8_t *to,
                                   uint32_t size, uint32_t *file_size) {
    uint32_t whole = 0;
    if (!G.store.backend.read_file)
        return FAIL(SCN_ERR_UNSUPPORTED, "the backend cannot read files");
    int32_t got = G.store.backend.read_file(G.store.backend.user, volume->path, volume->read, to,
                                            size, &whole);
    if (got == SCN_ERR_NOT_FOUND) return FAIL(SCN_ERR_NOT_FOUND, "there is no such file");
    if (got < 0) return FAIL(SCN_ERR_IO, "the file cannot be read");
    if (file_size) *file_size = whole;
    if (file_size && whole < size) size = whole;
    return (uint32_t)got == size ? SCN_OK : FAIL(SCN_ERR_IO, "the file changed while it was read");
}

static scn_result volume_read_header(scn_manager *m, scn__volume *volume) {
    uint8_t header[RARC_HEADER_SIZE] = {0};
    uint32_t file_size = 0;
    if (volume_read_file(m, volume, header, sizeof header, &file_size) < 0 ||
        volume_measure(m, volume, header, file_size) < 0)
        return G.error;
    volume->step = VOLUME_READ;
    if (!volume->stored_size) return SCN_PENDING;
    volume->stored = scn__heap_take(m, volume->stored_size);
    return volume->stored ? SCN_PENDING : G.error;
}

static scn_result volume_read_more(scn_manager *m, scn__volume *volume, uint32_t budget) {
    uint8_t *to = volume->stored ? volume->stored : volume->bytes;
    uint32_t left = (volume->stored ? volume->stored_size : volume->size) - volume->read;
    uint32_t size = left < budget ? left : budget;
    if (volume_read_file(m, volume, to + volume->read, size, NULL) < 0) return G.error;
    volume->read += size;
    if (size < left) return SCN_PENDING;
    volume->step = VOLUME_UNPACK;
    return volume->stored ? SCN_PENDING : volume_begin_index(m, volume);
}

static uint64_t volume_work_done(const scn__volume *volume) {
    return (uint64_t)volume->read + volume->yaz0.written;
}

scn_result scn__volume_step(scn_manager *m, scn__volume *volume, int64_t *budget) {
    uint32_t share = *budget < INT32_MAX ? (uint32_t)*budget : INT32_MAX;
    uint64_t before = volume_work_done(volume);
    const char *why = NULL;
    scn_result result = SCN_OK;
    switch (volume->step) {
    case VOLUME_HEADER:
        *budget -= VOLUME_OPEN_COST;
        result = volume_read_header(m, volume);
        break;
    case VOLUME_READ: result = volume_read_more(m, volume, share); break;
    case VOLUME_UNPACK: result = volume_unpack(m, volume, volume->stored, share); break;
    case VOLUME_INDEX:
        *budget -= RARC_ENTRY_SIZE;
        result = volume_report(m, scn__rarc_index_next(&volume->rarc, &why), &why);
        if (result == SCN_OK) volume->step = VOLUME_LOADED;
        break;
    default: break;
    }
    *budget -= (int64_t)(volume_work_done(volume) - before);
    return result < 0 ? scn__volume_blame(m, volume, NO_INDEX, NO_INDEX) : result;
}

uint32_t scn__volume_progress(const scn__volume *volume) {
    uint64_t work = (uint64_t)volume->stored_size + volume->size;
    return work ? (uint32_t)(volume_work_done(volume) * SCN_PROGRESS_DONE / work) : 0;
}

static scn_result volume_unpack_file(scn_manager *m, scn__rarc_item *item, const uint8_t *stream,
                                     uint32_t size, uint32_t *room) {
    const char *why = NULL;
    scn__yaz0 yaz0;
    if (!scn__yaz0_has_magic(stream, size))
        return FAIL(SCN_ERR_UNSUPPORTED, "Yay0 compression is not supported");
    if (volume_report(m, scn__yaz0_begin(&yaz0, stream, size, *room, &why), &why) < 0)
        return G.error;
    uint8_t *unpacked = scn__load_take(m, yaz0.size);
    if (!unpacked) return G.error;
    if (volume_report(m, scn__yaz0_unpack(&yaz0, stream, size, unpacked, UINT32_MAX, &why), &why)) {
        scn__load_give(m, unpacked, yaz0.size);
        return G.error;
    }
    *room -= yaz0.size;
    item->unpacked = unpacked;
    return SCN_OK;
}

const uint8_t *scn__volume_read(scn_manager *m, scn__volume *volume, uint32_t item, uint32_t *room,
                                uint32_t *size) {
    scn__rarc_item *file = &volume->rarc.items[item];
    if (file->directory) {
        FAIL(SCN_ERR_KIND, "it is a directory");
    } else {
        scn_bool packed;
        const uint8_t *stored = scn__rarc_stored(&volume->rarc, item, size, &packed);
        if (!packed) return stored;
        if (file->unpacked || volume_unpack_file(m, file, stored, *size, room) == SCN_OK) {
            *size = volume_unpacked_size(volume, item);
            return file->unpacked;
        }
    }
    scn__volume_blame(m, volume, item, NO_INDEX);
    return NULL;
}

const uint8_t *scn__volume_read_table(scn_manager *m, scn__volume *volume, uint32_t item,
                                      uint32_t *room, uint32_t *size) {
    const char *why = NULL;
    const uint8_t *bytes = scn__volume_read(m, volume, item, room, size);
    if (!bytes || volume->rarc.items[item].is_table) return bytes;
    if (volume_report(m, scn__bcsv_check(bytes, *size, volume->rarc.little, &why), &why) < 0) {
        scn__volume_blame(m, volume, item, NO_INDEX);
        return NULL;
    }
    volume->rarc.items[item].is_table = 1;
    return bytes;
}

void scn__volume_open_table(const scn__volume *volume, uint32_t item, scn__bcsv *table) {
    uint32_t size;
    scn_bool packed;
    const uint8_t *stored = scn__rarc_stored(&volume->rarc, item, &size, &packed);
    scn__bcsv_open(table, packed ? volume->rarc.items[item].unpacked : stored, volume->rarc.little);
}
