/* RARC: nodes are directories, each with a range of entries. The index visits every node and entry
 * at most once, so it takes linear time whatever the file says. */
#include "formats.h"
#include <string.h>

#define RARC_INFO_SIZE 32
#define RARC_NODE_SIZE 16
#define RARC_FILE 0x01
#define RARC_DIRECTORY 0x02
#define RARC_PACKED 0x04
#define RARC_YAZ0 0x80

static uint32_t rarc_word(const scn__rarc *rarc, const uint8_t *at) {
    return read_number(at, 4, rarc->little);
}

static uint32_t rarc_entry_word(const scn__rarc *rarc, uint32_t entry, unsigned offset) {
    return rarc_word(rarc, rarc->entries + (size_t)entry * RARC_ENTRY_SIZE + offset);
}

static uint32_t rarc_flags(const scn__rarc *rarc, uint32_t entry) {
    return rarc_entry_word(rarc, entry, 4) >> 24;
}

static uint32_t rarc_name_offset(const scn__rarc *rarc, uint32_t entry) {
    return rarc_entry_word(rarc, entry, 4) & 0xFFFFFF;
}

static scn_result rarc_corrupt(const char **why, const char *cause) {
    return refuse_format(why, SCN_ERR_CORRUPT, cause);
}

scn_result scn__rarc_measure(const uint8_t *header, uint32_t available, uint32_t *size,
                             const char **why) {
    if (available < 4) return rarc_corrupt(why, "the archive is empty or truncated");
    if (memcmp(header, "Yay0", 4) == 0)
        return refuse_format(why, SCN_ERR_UNSUPPORTED, "Yay0 compression is not supported");
    if (memcmp(header, "RARC", 4) != 0 && memcmp(header, "CRAR", 4) != 0)
        return rarc_corrupt(why, "not a RARC archive: the magic is wrong");
    if (available < RARC_HEADER_SIZE) return rarc_corrupt(why, "the RARC header is truncated");
    *size = read_number(header + 4, 4, header[0] == 'C');
    if (*size > available) return rarc_corrupt(why, "the archive is truncated");
    if (*size < RARC_HEADER_SIZE + RARC_INFO_SIZE)
        return rarc_corrupt(why, "the archive's declared size has no room for its header");
    return SCN_OK;
}

/* The part at `offset` from the info block, or NULL if it passes the `room` after that. */
static const uint8_t *rarc_part(const uint8_t *info, uint32_t room, uint32_t offset,
                                uint64_t length) {
    return offset + length <= room ? info + offset : NULL;
}

scn_result scn__rarc_begin(scn__rarc *rarc, const uint8_t *bytes, uint32_t size, const char **why) {
    scn_result result = scn__rarc_measure(bytes, size, &size, why);
    if (result != SCN_OK) return result;
    *rarc = (scn__rarc){.little = bytes[0] == 'C', .open_directory = RARC_ROOT};
    uint32_t info_offset = rarc_word(rarc, bytes + 8);
    if (info_offset > size - RARC_INFO_SIZE)
        return rarc_corrupt(why, "the info block is outside the archive");
    const uint8_t *info = bytes + info_offset;
    uint32_t room = size - info_offset;
    rarc->node_count = rarc_word(rarc, info);
    rarc->entry_count = rarc_word(rarc, info + 8);
    rarc->strings_size = rarc_word(rarc, info + 16);
    rarc->data_size = rarc_word(rarc, bytes + 16);
    rarc->nodes = rarc_part(info, room, rarc_word(rarc, info + 4),
                            (uint64_t)rarc->node_count * RARC_NODE_SIZE);
    rarc->entries = rarc_part(info, room, rarc_word(rarc, info + 12),
                              (uint64_t)rarc->entry_count * RARC_ENTRY_SIZE);
    rarc->strings = rarc_part(info, room, rarc_word(rarc, info + 20), rarc->strings_size);
    rarc->data = rarc_part(info, room, rarc_word(rarc, bytes + 12), rarc->data_size);
    if (!rarc->nodes) return rarc_corrupt(why, "the nodes are outside the archive");
    if (!rarc->entries) return rarc_corrupt(why, "the entries are outside the archive");
    if (!rarc->strings) return rarc_corrupt(why, "the string table is outside the archive");
    if (!rarc->data) return rarc_corrupt(why, "the file data is outside the archive");
    if (!rarc->node_count) return rarc_corrupt(why, "the archive has no root node");
    rarc->next_entry = NO_INDEX;
    return SCN_OK;
}

/* The items, then a byte for each node and for each entry, which says that it has been visited. */
uint64_t scn__rarc_index_size(const scn__rarc *rarc) {
    return (uint64_t)rarc->entry_count * (sizeof(scn__rarc_item) + 1) + rarc->node_count;
}

static scn_bool rarc_first_visit(const scn__rarc *rarc, size_t mark) {
    uint8_t *visited = (uint8_t *)(rarc->items + rarc->entry_count);
    return !visited[mark]++;
}

static const uint8_t *rarc_node(const scn__rarc *rarc, uint32_t node) {
    return rarc->nodes + (size_t)node * RARC_NODE_SIZE;
}

static uint64_t rarc_node_end(const scn__rarc *rarc, uint32_t node) {
    const uint8_t *record = rarc_node(rarc, node);
    return (uint64_t)rarc_word(rarc, record + 12) + read_number(record + 10, 2, rarc->little);
}

static scn_result rarc_check_name(const scn__rarc *rarc, uint32_t offset, scn__text *name,
                                  const char **why) {
    if (offset >= rarc->strings_size)
        return rarc_corrupt(why, "a name is outside the string table");
    uint32_t room = rarc->strings_size - offset;
    *name = scn__text_of((const char *)rarc->strings + offset,
                         room <= MAX_NAME_LENGTH ? room : MAX_NAME_LENGTH + 1);
    if (name->length == room) return rarc_corrupt(why, "a name has no NUL in the string table");
    if (name->length > MAX_NAME_LENGTH)
        return refuse_format(why, SCN_ERR_TOO_BIG, "a name is past the limit of 255 bytes");
    return SCN_PENDING;
}

static scn_result rarc_enter(scn__rarc *rarc, uint32_t node, const char **why) {
    scn__text name;
    if (node >= rarc->node_count) return rarc_corrupt(why, "a directory's node does not exist");
    if (!rarc_first_visit(rarc, node))
        return rarc_corrupt(why, "a directory contains itself, or is listed twice");
    if (rarc_node_end(rarc, node) > rarc->entry_count)
        return rarc_corrupt(why, "a directory's entries pass the entry count");
    rarc->next_entry = rarc_word(rarc, rarc_node(rarc, node) + 12);
    return rarc_check_name(rarc, rarc_word(rarc, rarc_node(rarc, node) + 4), &name, why);
}

static scn_result rarc_check_file(const scn__rarc *rarc, uint32_t entry, const char **why) {
    uint32_t offset = rarc_entry_word(rarc, entry, 8);
    uint32_t size = rarc_entry_word(rarc, entry, 12);
    uint32_t flags = rarc_flags(rarc, entry);
    if ((uint64_t)offset + size > rarc->data_size)
        return rarc_corrupt(why, "a file is outside the file data");
    if ((flags & RARC_PACKED) && (flags & RARC_YAZ0) &&
        !scn__yaz0_has_magic(rarc->data + offset, size))
        return rarc_corrupt(why, "a file is flagged as Yaz0 but lacks its magic");
    return SCN_PENDING;
}

static scn_result rarc_add_item(scn__rarc *rarc, uint32_t entry, const char **why) {
    scn__text name;
    if (!rarc_first_visit(rarc, (size_t)rarc->node_count + entry))
        return rarc_corrupt(why, "the entries of two directories overlap");
    scn_result result = rarc_check_name(rarc, rarc_name_offset(rarc, entry), &name, why);
    if (result < 0) return result;
    uint32_t kind = rarc_flags(rarc, entry) & (RARC_FILE | RARC_DIRECTORY);
    scn_bool directory = kind == RARC_DIRECTORY;
    if (!directory && kind != RARC_FILE)
        return rarc_corrupt(why, "an entry is flagged as both or neither of file and directory");
    if (scn__text_is(name, ".") || scn__text_is(name, ".."))
        return directory ? SCN_PENDING : rarc_corrupt(why, "a file is named . or ..");
    if (!name.length || memchr(name.bytes, '/', name.length))
        return rarc_corrupt(why, "a name is empty or has a /");
    uint32_t parent = rarc->open_directory;
    size_t length =
        (parent == RARC_ROOT ? 1U : rarc->items[parent].path_length) + name.length + directory;
    if (length >= SCN_MAX_PATH)
        return refuse_format(why, SCN_ERR_TOO_BIG,
                             "directories nest too deep: a path is past the limit of 1023 bytes");
    uint32_t item = rarc->item_count++;
    rarc->items[item] =
        (scn__rarc_item){NULL, entry, parent, item + 1, (uint16_t)length, directory, 0};
    if (!directory) return rarc_check_file(rarc, entry, why);
    rarc->open_directory = item;
    return rarc_enter(rarc, rarc_entry_word(rarc, entry, 8), why);
}

scn_result scn__rarc_index_next(scn__rarc *rarc, const char **why) {
    if (rarc->next_entry == NO_INDEX) return rarc_enter(rarc, 0, why);
    scn_bool in_root = rarc->open_directory == RARC_ROOT;
    uint32_t node = in_root ? 0 : rarc_entry_word(rarc, rarc->items[rarc->open_directory].entry, 8);
    if (rarc->next_entry < rarc_node_end(rarc, node))
        return rarc_add_item(rarc, rarc->next_entry++, why);
    if (in_root) return SCN_OK;
    scn__rarc_item *finished = &rarc->items[rarc->open_directory];
    finished->end = rarc->item_count;
    rarc->next_entry = finished->entry + 1;
    rarc->open_directory = finished->parent;
    return SCN_PENDING;
}

scn__text scn__rarc_name(const scn__rarc *rarc, uint32_t item) {
    uint32_t offset = rarc_name_offset(rarc, rarc->items[item].entry);
    return scn__text_of((const char *)rarc->strings + offset, MAX_NAME_LENGTH);
}

const uint8_t *scn__rarc_stored(const scn__rarc *rarc, uint32_t item, uint32_t *size,
                                scn_bool *packed) {
    uint32_t entry = rarc->items[item].entry;
    *size = rarc_entry_word(rarc, entry, 12);
    *packed = (rarc_flags(rarc, entry) & RARC_PACKED) != 0;
    return rarc->data + rarc_entry_word(rarc, entry, 8);
}

uint32_t scn__rarc_child(const scn__rarc *rarc, uint32_t parent, scn__text name) {
    uint32_t end = parent == RARC_ROOT ? rarc->item_count : rarc->items[parent].end;
    for (uint32_t item = parent == RARC_ROOT ? 0 : parent + 1; item < end;
         item = rarc->items[item].end)
        if (scn__text_matches(name, scn__rarc_name(rarc, item))) return item;
    return NO_INDEX;
}

scn__text scn__rarc_path(const scn__rarc *rarc, uint32_t item, char buffer[SCN_MAX_PATH]) {
    scn__text path = {buffer, rarc->items[item].path_length};
    memset(buffer, '/', path.length);
    buffer[path.length] = '\0';
    for (; item != RARC_ROOT; item = rarc->items[item].parent) {
        scn__text name = scn__rarc_name(rarc, item);
        size_t end = (size_t)rarc->items[item].path_length - rarc->items[item].directory;
        memcpy(buffer + end - name.length, name.bytes, name.length);
    }
    return path;
}
