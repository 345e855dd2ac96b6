/* The readers of Yaz0, RARC and BCSV. They allocate nothing and know no manager. One that refuses
 * its input returns the code, and points `why` at the cause. */
#ifndef SCN_STAGE_FORMATS_H
#define SCN_STAGE_FORMATS_H

#include <scene/archive.h>

#define MAX_NAME_LENGTH 255 /* Of a file, a zone or an object: it bounds the work on each. */
#define NO_INDEX UINT32_MAX

/* An unsigned number of `width` bytes, at any alignment. */
static inline uint32_t read_number(const uint8_t *at, unsigned width, scn_bool little) {
    uint32_t value = 0;
    for (unsigned i = 0; i < width; i++) value = value << 8 | at[little ? width - 1 - i : i];
    return value;
}

static inline scn_result refuse_format(const char **why, scn_result error, const char *cause) {
    *why = cause;
    return error;
}

/* Bytes that need not end in a NUL. */
typedef struct scn__text {
    const char *bytes;
    size_t length;
} scn__text;

#define EMPTY_TEXT ((scn__text){"", 0})

/* Stops after `limit` bytes. */
scn__text scn__text_of(const char *string, size_t limit);
/* Ignores ASCII case. */
scn_bool scn__text_matches(scn__text a, scn__text b);
scn_bool scn__text_is(scn__text text, const char *string);
/* Copies as snprintf does. */
scn_size scn__text_copy(scn__text text, char *buffer, scn_size size);

#define YAZ0_HEADER_SIZE 16

typedef struct scn__yaz0 {
    uint32_t size, written, read;
    uint8_t code, code_bits;
} scn__yaz0;

scn_bool scn__yaz0_has_magic(const uint8_t *bytes, uint32_t size);
/* Reads only the header of a stream that is `stream_size` long. */
scn_result scn__yaz0_begin(scn__yaz0 *yaz0, const uint8_t *header, uint32_t stream_size,
                           uint32_t limit, const char **why);
/* Writes `budget` more bytes and the rest of a copy, or returns SCN_OK at the end. */
scn_result scn__yaz0_unpack(scn__yaz0 *yaz0, const uint8_t *stream, uint32_t stream_size,
                            uint8_t *out, uint32_t budget, const char **why);

#define RARC_HEADER_SIZE 32
#define RARC_ENTRY_SIZE 20
#define RARC_ROOT NO_INDEX /* As a parent. */

/* A file or a directory. Items lie depth first, so a directory's follow it, up to its `end`. */
typedef struct scn__rarc_item {
    uint8_t *unpacked; /* The owner's cache. */
    uint32_t entry, parent, end;
    uint16_t path_length;
    scn_bool directory;
    scn_bool is_table; /* The owner's cache. */
} scn__rarc_item;

typedef struct scn__rarc {
    const uint8_t *nodes, *entries, *strings, *data;
    uint32_t node_count, entry_count, strings_size, data_size;
    scn_bool little;
    scn__rarc_item *items; /* Zeroed memory of scn__rarc_index_size(), from the owner. */
    uint32_t item_count;
    uint32_t open_directory, next_entry; /* How far the index has come. */
} scn__rarc;

/* Reads only the header of an archive in `available` bytes, and gives its size. */
scn_result scn__rarc_measure(const uint8_t *header, uint32_t available, uint32_t *size,
                             const char **why);
scn_result scn__rarc_begin(scn__rarc *rarc, const uint8_t *bytes, uint32_t size, const char **why);
uint64_t scn__rarc_index_size(const scn__rarc *rarc);
/* Checks and indexes one more entry, or returns SCN_OK at the end. */
scn_result scn__rarc_index_next(scn__rarc *rarc, const char **why);
scn__text scn__rarc_name(const scn__rarc *rarc, uint32_t item);
const uint8_t *scn__rarc_stored(const scn__rarc *rarc, uint32_t item, uint32_t *size,
                                scn_bool *packed);
uint32_t scn__rarc_child(const scn__rarc *rarc, uint32_t parent, scn__text name); /* or NO_INDEX */
scn__text scn__rarc_path(const scn__rarc *rarc, uint32_t item, char buffer[SCN_MAX_PATH]);

typedef struct scn__bcsv {
    const uint8_t *bytes;
    uint32_t rows, fields, first_row, row_size;
    scn_bool little;
} scn__bcsv;

/* A column's record in its table, or NULL if there is no such column. */
typedef const uint8_t *scn__bcsv_field;

scn_result scn__bcsv_check(const uint8_t *bytes, uint32_t size, scn_bool little, const char **why);
/* The rest trust a table that has passed the check. */
void scn__bcsv_open(scn__bcsv *table, const uint8_t *bytes, scn_bool little);
uint32_t scn__bcsv_hash_at(const scn__bcsv *table, uint32_t index);
scn__bcsv_field scn__bcsv_find(const scn__bcsv *table, const char *column);
uint8_t scn__bcsv_kind(scn__bcsv_field field);
uint32_t scn__bcsv_uint(const scn__bcsv *table, uint32_t row, scn__bcsv_field field);
int32_t scn__bcsv_int(const scn__bcsv *table, uint32_t row, scn__bcsv_field field);
float scn__bcsv_float(const scn__bcsv *table, uint32_t row, scn__bcsv_field field);
scn__text scn__bcsv_string(const scn__bcsv *table, uint32_t row, scn__bcsv_field field,
                           size_t limit);

#endif
