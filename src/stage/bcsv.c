/* BCSV: a header, a record for each field, rows of one size, and a pool of strings. */
#include "formats.h"
#include <stdlib.h>
#include <string.h>

#define BCSV_HEADER_SIZE 16
#define BCSV_FIELD_SIZE 12
#define BCSV_MAX_FIELDS 1024 /* It bounds the search for a column. */
#define BCSV_SHIFT 10
#define BCSV_TYPE 11
#define BCSV_INLINE_STRING 1
#define BCSV_POOLED_STRING 6

static const struct {
    uint8_t width, kind;
} bcsv_types[] = {{4, SCN_KIND_INT}, {32, SCN_KIND_STRING}, {4, SCN_KIND_FLOAT}, {4, SCN_KIND_INT},
                  {2, SCN_KIND_INT}, {1, SCN_KIND_INT},     {4, SCN_KIND_STRING}};

static scn__bcsv_field bcsv_field_at(const scn__bcsv *table, uint32_t index) {
    return table->bytes + BCSV_HEADER_SIZE + (size_t)index * BCSV_FIELD_SIZE;
}

static uint32_t bcsv_offset(const scn__bcsv *table, scn__bcsv_field field) {
    return read_number(field + 8, 2, table->little);
}

static const uint8_t *bcsv_row(const scn__bcsv *table, uint32_t row) {
    return table->bytes + table->first_row + (size_t)row * table->row_size;
}

static uint32_t bcsv_raw(const scn__bcsv *table, uint32_t row, scn__bcsv_field field) {
    return read_number(bcsv_row(table, row) + bcsv_offset(table, field),
                       bcsv_types[field[BCSV_TYPE]].width, table->little);
}

void scn__bcsv_open(scn__bcsv *table, const uint8_t *bytes, scn_bool little) {
    *table = (scn__bcsv){bytes,
                         read_number(bytes, 4, little),
                         read_number(bytes + 4, 4, little),
                         read_number(bytes + 8, 4, little),
                         read_number(bytes + 12, 4, little),
                         little};
}

static const char *bcsv_shape_fault(const scn__bcsv *table, uint32_t size) {
    if (table->rows > INT32_MAX || table->fields > INT32_MAX) return "a BCSV count is negative";
    if (BCSV_HEADER_SIZE + (uint64_t)table->fields * BCSV_FIELD_SIZE > table->first_row)
        return "the BCSV fields pass the start of the rows";
    if (table->first_row + (uint64_t)table->rows * table->row_size > size)
        return "the BCSV rows pass the end of the table";
    return table->rows && !table->row_size ? "the BCSV rows have size 0" : NULL;
}

static const char *bcsv_field_fault(const scn__bcsv *table, scn__bcsv_field field) {
    if (field[BCSV_TYPE] > BCSV_POOLED_STRING) return "a BCSV field has an unknown type";
    if (bcsv_offset(table, field) + bcsv_types[field[BCSV_TYPE]].width > table->row_size)
        return "a BCSV field passes the row size";
    if (scn__bcsv_kind(field) == SCN_KIND_INT && field[BCSV_SHIFT] >= 32)
        return "a BCSV field has a shift of 32 or more";
    return NULL;
}

/* Linear although strings and fields may be shared: a string ends if it starts before the pool's
 * last NUL, and each place in the row is read once. */
static const char *bcsv_string_fault(const scn__bcsv *table, uint32_t size) {
    uint16_t places[BCSV_MAX_FIELDS];
    uint32_t count = 0;
    for (uint32_t i = 0; table->rows && i < table->fields; i++) {
        scn__bcsv_field field = bcsv_field_at(table, i);
        if (field[BCSV_TYPE] != BCSV_POOLED_STRING) continue;
        uint32_t known = 0;
        places[count] = (uint16_t)bcsv_offset(table, field);
        while (places[known] != places[count]) known++;
        count += known == count;
    }
    if (!count) return NULL;
    const uint8_t *pool = bcsv_row(table, table->rows);
    uint32_t pool_size = size - (uint32_t)(pool - table->bytes);
    uint32_t ended = pool_size;
    while (ended && pool[ended - 1]) ended--;
    for (uint32_t row = 0; row < table->rows; row++) {
        for (uint32_t i = 0; i < count; i++) {
            uint32_t start = read_number(bcsv_row(table, row) + places[i], 4, table->little);
            if (start >= pool_size) return "a BCSV string is outside the pool";
            if (start >= ended) return "a BCSV string has no NUL";
        }
    }
    return NULL;
}

scn_result scn__bcsv_check(const uint8_t *bytes, uint32_t size, scn_bool little, const char **why) {
    scn__bcsv table;
    if (size < BCSV_HEADER_SIZE)
        return refuse_format(why, SCN_ERR_CORRUPT, "the BCSV header is truncated");
    scn__bcsv_open(&table, bytes, little);
    *why = bcsv_shape_fault(&table, size);
    if (!*why && table.fields > BCSV_MAX_FIELDS)
        return refuse_format(why, SCN_ERR_TOO_BIG, "the table is past the limit of 1024 columns");
    for (uint32_t i = 0; !*why && i < table.fields; i++)
        *why = bcsv_field_fault(&table, bcsv_field_at(&table, i));
    if (!*why) *why = bcsv_string_fault(&table, size);
    return *why ? SCN_ERR_CORRUPT : SCN_OK;
}

uint32_t scn_column_hash(const char *column) {
    uint32_t hash = 0;
    if (!column) return 0;
    if (column[0] == '[' && strspn(column + 1, "0123456789ABCDEFabcdef") == 8 &&
        strcmp(column + 9, "]") == 0)
        return (uint32_t)strtoul(column + 1, NULL, 16);
    for (; *column; column++) hash = hash * 31 + (uint8_t)*column;
    return hash;
}

uint32_t scn__bcsv_hash_at(const scn__bcsv *table, uint32_t index) {
    return read_number(bcsv_field_at(table, index), 4, table->little);
}

scn__bcsv_field scn__bcsv_find(const scn__bcsv *table, const char *column) {
    uint32_t hash = scn_column_hash(column);
    for (uint32_t i = 0; i < table->fields; i++)
        if (scn__bcsv_hash_at(table, i) == hash) return bcsv_field_at(table, i);
    return NULL;
}

uint8_t scn__bcsv_kind(scn__bcsv_field field) {
    return field ? bcsv_types[field[BCSV_TYPE]].kind : SCN_KIND_NONE;
}

uint32_t scn__bcsv_uint(const scn__bcsv *table, uint32_t row, scn__bcsv_field field) {
    uint32_t mask = read_number(field + 4, 4, table->little);
    return (bcsv_raw(table, row, field) & mask) >> field[BCSV_SHIFT];
}

int32_t scn__bcsv_int(const scn__bcsv *table, uint32_t row, scn__bcsv_field field) {
    int64_t value = scn__bcsv_uint(table, row, field);
    int64_t range = INT64_C(1) << bcsv_types[field[BCSV_TYPE]].width * 8;
    int64_t mask = read_number(field + 4, 4, table->little);
    scn_bool fills_storage = !field[BCSV_SHIFT] && (mask & (range - 1)) == range - 1;
    return (int32_t)(value >= range / 2 && (fills_storage || value > INT32_MAX) ? value - range
                                                                                : value);
}

float scn__bcsv_float(const scn__bcsv *table, uint32_t row, scn__bcsv_field field) {
    uint32_t bits = bcsv_raw(table, row, field);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

scn__text scn__bcsv_string(const scn__bcsv *table, uint32_t row, scn__bcsv_field field,
                           size_t limit) {
    if (field[BCSV_TYPE] == BCSV_INLINE_STRING)
        return scn__text_of((const char *)bcsv_row(table, row) + bcsv_offset(table, field),
                            bcsv_types[BCSV_INLINE_STRING].width);
    return scn__text_of((const char *)bcsv_row(table, table->rows) + bcsv_raw(table, row, field),
                        limit);
}
