#include "writer.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_COLUMNS 1100
#define MAX_ITEMS 30000

int write_little_endian;

static struct block { struct block *older; } * newest;

/* Item 0 is the root. A directory has no flags. */
static struct item {
    const char *name;
    bytes content;
    uint32_t parent, node, children, next_entry;
    uint8_t flags;
} items[MAX_ITEMS];
static uint32_t item_count = 1;

bytes make_bytes(const void *data, size_t size) {
    struct block *block = calloc(1, sizeof *block + size);
    if (!block) abort();
    block->older = newest;
    newest = block;
    if (data) memcpy(block + 1, data, size);
    return (bytes){(uint8_t *)(block + 1), (uint32_t)size};
}

void free_written(void) {
    while (newest) {
        struct block *older = newest->older;
        free(newest);
        newest = older;
    }
    write_little_endian = 0;
    item_count = 1;
}

static void put_ordered(uint8_t *at, int width, uint32_t value, int little) {
    for (int i = 0; i < width; i++) at[little ? i : width - 1 - i] = (uint8_t)(value >> 8 * i);
}

static void put(uint8_t *at, int width, uint32_t value) {
    put_ordered(at, width, value, write_little_endian);
}

bytes patched(bytes from, size_t offset, int width, uint32_t value) {
    bytes copy = make_bytes(from.data, from.size);
    put_ordered(copy.data + offset, width, value, 0);
    return copy;
}

bytes cut(bytes from, uint32_t size) { return make_bytes(from.data, size); }

uint32_t word_at(bytes from, size_t offset) {
    uint32_t value = 0;
    for (size_t i = 0; i < 4; i++) value = value << 8 | from.data[offset + i];
    return value;
}

const char *repeated(const char *format, int count) {
    char *text = (char *)make_bytes(NULL, (strlen(format) + 20) * (size_t)count + 1).data;
    char *end = text;
    for (int i = 0; i < count; i++) {
        for (const char *at = format; *at; at++) {
            if (*at == '%') {
                end += sprintf(end, "%d", i);
                at++;
            } else {
                *end++ = *at;
            }
        }
    }
    return text;
}

static uint32_t count_of(const char *text, char wanted) {
    uint32_t count = 0;
    for (; *text; text++) count += *text == wanted;
    return count;
}

static uint32_t number_bits(const char *text, char type) {
    if (type != 'f') return (uint32_t)strtol(text, NULL, 10);
    float value = strtof(text, NULL);
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

bytes make_table(const char *columns, const char *rows) {
    char types[MAX_COLUMNS] = {0};
    uint32_t fields = count_of(columns, ':');
    uint32_t row_count = count_of(rows, ';');
    uint32_t first_row = 16 + fields * 12;
    uint32_t pool = first_row + row_count * fields * 4;
    bytes table = make_bytes(NULL, pool + strlen(rows));
    const uint32_t header[] = {row_count, fields, first_row, fields * 4};
    for (size_t i = 0; i < 4; i++) put(table.data + 4 * i, 4, header[i]);
    for (uint32_t i = 0; i < fields; i++, columns += 2) {
        uint8_t *field = table.data + 16 + i * 12;
        uint32_t hash = 0;
        for (columns += *columns == ' '; *columns != ':'; columns++)
            hash = hash * 31 + (uint8_t)*columns;
        types[i] = columns[1];
        put(field, 4, hash);
        put(field + 4, 4, UINT32_MAX);
        put(field + 8, 2, i * 4);
        field[11] = (uint8_t)strcspn("i.f.h.s", (const char[]){types[i], 0});
    }
    table.size = pool;
    for (uint32_t cell = 0; cell < row_count * fields; cell++) {
        uint8_t *at = table.data + first_row + cell * 4;
        size_t length = strcspn(rows, " ;");
        char type = types[cell % fields];
        if (type == 's') {
            size_t kept = length == 1 && *rows == '-' ? 0 : length;
            put(at, 4, table.size - pool);
            memcpy(table.data + table.size, rows, kept);
            table.size += (uint32_t)kept + 1;
        } else {
            char number[32] = {0};
            put(at, type == 'h' ? 2 : 4, number_bits(memcpy(number, rows, length), type));
        }
        rows += length + 1;
    }
    return cut(table, table.size);
}

bytes make_yaz0(bytes plain) {
    bytes stream = make_bytes(NULL, 16 + plain.size + (plain.size + 7) / 8);
    uint8_t *at = stream.data + 16;
    put_ordered(stream.data, 4, 0x59617A30, 0);
    put_ordered(stream.data + 4, 4, plain.size, 0);
    for (uint32_t i = 0; i < plain.size; i++) {
        if (i % 8 == 0) *at++ = 0xFF;
        *at++ = plain.data[i];
    }
    return stream;
}

static uint32_t add_item(uint32_t parent, const char *name, size_t length) {
    if (item_count == MAX_ITEMS) abort();
    items[item_count] = (struct item){
        .name = memcpy(make_bytes(NULL, length + 1).data, name, length), .parent = parent};
    return item_count++;
}

void add_member(const char *path, bytes content, uint8_t flags) {
    uint32_t parent = 0;
    size_t length = strcspn(path, "/");
    for (; path[length]; path += length + 1, length = strcspn(path, "/")) {
        uint32_t found = 1;
        while (found < item_count &&
               (items[found].parent != parent || items[found].flags ||
                strncmp(items[found].name, path, length) != 0 || items[found].name[length]))
            found++;
        parent = found < item_count ? found : add_item(parent, path, length);
    }
    struct item *file = &items[add_item(parent, path, length)];
    file->content = content;
    file->flags = flags;
}

/* The header, the info block at 32, the nodes at 64, the entries, the names and the data. */
bytes make_archive(void) {
    uint32_t nodes = 0;
    uint32_t names_size = 0;
    uint32_t data_size = 0;
    items[0] = (struct item){.name = "root"};
    for (uint32_t i = 0; i < item_count; i++) {
        if (!items[i].flags) items[i].node = nodes++;
        if (i) items[items[i].parent].children++;
        if (i && items[i].content.data != items[i - 1].content.data)
            data_size += items[i].content.size;
        names_size += (uint32_t)strlen(items[i].name) + 1;
    }
    uint32_t entries = 64 + nodes * 16;
    uint32_t names = entries + (item_count - 1) * 20;
    uint32_t data = names + names_size;
    bytes archive = make_bytes(NULL, data + data_size);
    const uint32_t header[] = {
        0x52415243, archive.size, 32, data - 32,      data_size,    0,          0,
        0,          nodes,        32, item_count - 1, entries - 32, names_size, names - 32};
    for (size_t i = 0; i < sizeof header / sizeof *header; i++)
        put(archive.data + 4 * i, 4, header[i]);
    uint32_t name = 0;
    uint32_t entry_count = 0;
    uint32_t data_end = 0;
    for (uint32_t i = 0; i < item_count; i++) {
        struct item *item = &items[i];
        if (!item->flags) {
            uint8_t *node = archive.data + 64 + item->node * 16;
            put(node + 4, 4, name);
            put(node + 10, 2, item->children);
            put(node + 12, 4, item->next_entry = entry_count);
            entry_count += item->children;
        } else if (item->content.data != item[-1].content.data) {
            memcpy(archive.data + data + data_end, item->content.data, item->content.size);
            data_end += item->content.size;
        }
        if (i) {
            uint8_t *entry = archive.data + entries + items[item->parent].next_entry++ * 20;
            put(entry + 4, 4, (item->flags ? item->flags : 2U) << 24 | name);
            put(entry + 8, 4, item->flags ? data_end - item->content.size : item->node);
            put(entry + 12, 4, item->content.size);
        }
        name += (uint32_t)sprintf((char *)archive.data + names + name, "%s", item->name) + 1;
    }
    item_count = 1;
    return archive;
}
