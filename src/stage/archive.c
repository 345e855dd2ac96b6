/* The handle of one archive, and its entries. */
#include "record.h"

static scn_result archive_step(scn_manager *m, scn__load *load) {
    scn_result result = scn__volume_step(m, load->volume, &load->budget);
    scn__load_reach(load, scn__volume_progress(load->volume));
    if (result == SCN_OK) load->room -= load->volume->size;
    return result;
}

static scn__load *archive_create(scn_manager *m, const char *path, scn_size max_size) {
    scn__load *load = scn__load_create(m, sizeof *load, LOAD_ARCHIVE, max_size);
    if (!load) return NULL;
    load->step = archive_step;
    load->volume = scn__volume_create(m, path, load->room);
    if (load->volume) return load;
    scn_load_release(m, load->handle);
    return NULL;
}

scn_archive scn_archive_load(scn_manager *m, const char *path, scn_size max_size) {
    if (!path) {
        FAIL(SCN_ERR_INVALID, "the path is NULL");
        return 0;
    }
    const scn__load *load = archive_create(m, path, max_size);
    return load ? load->handle : 0;
}

scn_archive scn_archive_open(scn_manager *m, const void *bytes, scn_size size, scn_size max_size) {
    if (!bytes && size) {
        FAIL(SCN_ERR_INVALID, "the bytes are NULL");
        return 0;
    }
    const scn__load *load = archive_create(m, "", max_size);
    if (!load) return 0;
    if (scn__volume_fill(m, load->volume, bytes, size) >= 0 &&
        scn_load_poll(m, load->handle, 0) == SCN_OK)
        return load->handle;
    scn_load_release(m, load->handle);
    return 0;
}

scn_archive scn__archive_share(scn_manager *m, scn__volume *volume, uint32_t room) {
    scn__load *load = scn__load_create(m, sizeof *load, LOAD_ARCHIVE, 0);
    if (!load) return 0;
    volume->references++;
    load->volume = volume;
    load->room = room;
    load->state = SCN_OK;
    return load->handle;
}

scn_count scn_archive_count(scn_manager *m, scn_archive archive) {
    const scn__load *load = scn__load_find(m, archive, LOAD_ARCHIVE);
    return load ? load->volume->rarc.item_count : 0;
}

scn_id scn_archive_find(scn_manager *m, scn_archive archive, const char *path) {
    const scn__load *load = scn__load_find(m, archive, LOAD_ARCHIVE);
    if (!load) return SCN_NO_ID;
    if (!path) {
        FAIL(SCN_ERR_INVALID, "the path is NULL");
        return SCN_NO_ID;
    }
    uint32_t item = scn__rarc_find(&load->volume->rarc, path);
    if (item != NO_INDEX) return item;
    FAIL(SCN_ERR_NOT_FOUND, "the archive has no \"%s\"", path);
    scn__volume_blame(m, load->volume, NO_INDEX, NO_INDEX);
    return SCN_NO_ID;
}

static scn__load *archive_with_entry(scn_manager *m, scn_archive archive, scn_id entry) {
    if (entry == SCN_NO_ID && LAST_ERROR < 0) return NULL;
    scn__load *load = scn__load_find(m, archive, LOAD_ARCHIVE);
    if (!load || entry < load->volume->rarc.item_count) return load;
    FAIL(SCN_ERR_NOT_FOUND, "the archive has no entry %u", (unsigned)entry);
    return NULL;
}

scn_size scn_archive_path(scn_manager *m, scn_archive archive, scn_id entry, char *buffer,
                          scn_size size) {
    char path[SCN_MAX_PATH];
    const scn__load *load = archive_with_entry(m, archive, entry);
    return scn__text_copy(load ? scn__rarc_path(&load->volume->rarc, entry, path) : EMPTY_TEXT,
                          buffer, size);
}

const void *scn_archive_read(scn_manager *m, scn_archive archive, scn_id entry, scn_size *size) {
    uint32_t length = 0;
    scn__load *load = archive_with_entry(m, archive, entry);
    const uint8_t *bytes =
        load ? scn__volume_read(m, load->volume, entry, &load->room, &length) : NULL;
    if (size) *size = bytes ? length : 0;
    return bytes;
}

scn_result scn_archive_table(scn_manager *m, scn_archive archive, scn_id entry, scn_table *table) {
    uint32_t size;
    scn__load *load = archive_with_entry(m, archive, entry);
    if (!load || !scn__volume_read_table(m, load->volume, entry, &load->room, &size))
        return LAST_ERROR;
    return scn__table_store(m, table,
                            (scn_row){.owner = archive, .form = FORM_FILE, .part = entry});
}
