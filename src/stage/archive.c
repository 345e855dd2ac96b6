/* The handle of one archive, and its entries. */
#include "record.h"
#include <string.h>

static scn_result archive_step(scn_manager *m, scn__load *load) {
    scn_result result = scn__volume_step(m, load->volume, &load->budget);
    scn__load_reach(load, scn__volume_progress(load->volume));
    if (result == SCN_OK) load->room -= load->volume->size;
    return result;
}

static scn__load *archive_create(scn_manager *m, const char *path, uint32_t key,
                                 scn_size max_size) {
    scn__load *load = scn__load_create(m, sizeof *load, LOAD_ARCHIVE, key, max_size);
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
    const scn__load *load = archive_create(m, path, scn__name_hash(path, SIZE_MAX), max_size);
    return load ? load->handle : 0;
}

scn_archive scn_archive_open(scn_manager *m, const void *bytes, scn_size size, scn_size max_size) {
    if (!bytes && size) {
        FAIL(SCN_ERR_INVALID, "the bytes are NULL");
        return 0;
    }
    uint64_t key = size;
    for (scn_size at = 0; size - at >= 8; at += 8)
        key = mix_word(key, word_at((const uint8_t *)bytes + at));
    const scn__load *load = archive_create(m, "", (uint32_t)(key ^ key >> 32), max_size);
    if (!load) return 0;
    if (scn__volume_fill(m, load->volume, bytes, size) >= 0 &&
        scn_load_poll(m, load->handle, 0) == SCN_OK)
        return load->handle;
    scn_load_release(m, load->handle);
    return 0;
}

scn_archive scn__archive_share(scn_manager *m, scn__volume *volume, uint32_t room) {
    scn__load *load =
        scn__load_create(m, sizeof *load, LOAD_ARCHIVE, scn__name_hash(volume->path, SIZE_MAX), 0);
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

#define ARCHIVE_FEW_ENTRIES 64 /* which are as quick to walk */

static uint64_t archive_name_key(scn__text name) {
    return (uint64_t)scn__name_hash(name.bytes, name.length) << 32;
}

static void archive_index_names(scn_manager *m, scn__volume *volume) {
    const scn__rarc *rarc = &volume->rarc;
    if (volume->names || rarc->item_count <= ARCHIVE_FEW_ENTRIES ||
        !scn__index_open(m, &volume->names))
        return;
    for (uint32_t item = 0; item != rarc->item_count && volume->names; item++)
        scn__index_add(m, volume->names, rarc->items[item].parent,
                       archive_name_key(scn__rarc_name(rarc, item)) | item, item);
}

static uint32_t archive_child(const scn__volume *volume, uint32_t parent, scn__text name) {
    const scn__rarc *rarc = &volume->rarc;
    if (!volume->names) return scn__rarc_child(rarc, parent, name);
    uint64_t key = archive_name_key(name);
    for (const struct branch *entry = scn__tree_from(volume->names->root, parent, key);
         entry && entry->minor >> 32 == key >> 32;
         entry = scn__tree_from(volume->names->root, parent, entry->minor + 1))
        if (scn__text_matches(name, scn__rarc_name(rarc, entry->value))) return entry->value;
    return NO_INDEX;
}

uint32_t scn__archive_find(const scn__volume *volume, const char *path) {
    uint32_t found = NO_INDEX;
    for (path += strspn(path, "/"); *path; path += strspn(path, "/")) {
        scn__text name = {path, strcspn(path, "/")};
        found = archive_child(volume, found == NO_INDEX ? RARC_ROOT : found, name);
        if (found == NO_INDEX) break;
        path += name.length;
    }
    return found;
}

scn_id scn_archive_find(scn_manager *m, scn_archive archive, const char *path) {
    const scn__load *load = scn__load_find(m, archive, LOAD_ARCHIVE);
    if (!load) return SCN_NO_ID;
    if (!path) {
        FAIL(SCN_ERR_INVALID, "the path is NULL");
        return SCN_NO_ID;
    }
    archive_index_names(m, load->volume);
    uint32_t item = scn__archive_find(load->volume, path);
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
