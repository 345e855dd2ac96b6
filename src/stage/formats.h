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
typedef struct scn_text {
    const char *bytes;
    size_t length;
} scn_text;

#define EMPTY_TEXT ((scn_text){"", 0})

/* Stops after `limit` bytes. */
scn_text scn_text_of(const char *string, size_t limit);
/* Ignores ASCII case. */
scn_bool scn_text_matches(scn_text a, scn_text b);
scn_bool scn_text_is(scn_text text, const char *string);
/* Copies as snprintf does. */
scn_size scn_text_copy(scn_text text, char *buffer, scn_size size);

#define YAZ0_HEADER_SIZE 16

typedef struct scn_yaz0 {
    uint32_t size, written, read;
    uint8_t code, code_bits;
} scn_yaz0;

scn_bool scn_yaz0_has_magic(const uint8_t *bytes, uint32_t size);
/* Reads only the header of a stream that is `stream_size` long. */
scn_result scn_yaz0_begin(scn_yaz0 *yaz0, const uint8_t *header, uint32_t stream_size,
                          uint32_t limit, const char **why);
/* Writes `budget` more bytes and the rest of a copy, or returns SCN_OK at the end. */
scn_result scn_yaz0_unpack(scn_yaz0 *yaz0, const uint8_t *stream, uint32_t stream_size,
                           uint8_t *out, uint32_t budget, const char **why);

#define RARC_HEADER_SIZE 32
#define RARC_ENTRY_SIZE 20
#define RARC_ROOT NO_INDEX /* As a parent. */

/* A file or a directory. Items lie depth first, so a directory's follow it, up to its `end`. */
typedef struct scn_rarc_item {
    uint8_t *unpacked; /* The owner's cache. */
    uint32_t entry, parent, end;
    uint16_t path_length;
    scn_bool directory;
    scn_bool is_table; /* The owner's cache. */
} scn_rarc_item;

typedef struct scn_rarc {
    const uint8_t *nodes, *entries, *strings, *data;
    uint32_t node_count, entry_count, strings_size, data_size;
    scn_bool little;
    scn_rarc_item *items; /* Zeroed memory of scn_rarc_index_size(), from the owner. */
    uint32_t item_count;
    uint32_t open_directory, next_entry; /* How far the index has come. */
} scn_rarc;

/* Reads only the header of an archive in `available` bytes, and gives its size. */
scn_result scn_rarc_measure(const uint8_t *header, uint32_t available, uint32_t *size,
                            const char **why);
scn_result scn_rarc_begin(scn_rarc *rarc, const uint8_t *bytes, uint32_t size, const char **why);
uint64_t scn_rarc_index_size(const scn_rarc *rarc);
/* Checks and indexes one more entry, or returns SCN_OK at the end. */
scn_result scn_rarc_index_next(scn_rarc *rarc, const char **why);
scn_text scn_rarc_name(const scn_rarc *rarc, uint32_t item);
const uint8_t *scn_rarc_stored(const scn_rarc *rarc, uint32_t item, uint32_t *size,
                               scn_bool *packed);
uint32_t scn_rarc_find(const scn_rarc *rarc, const char *path);
scn_text scn_rarc_path(const scn_rarc *rarc, uint32_t item, char buffer[SCN_MAX_PATH]);

typedef struct scn_bcsv {
    const uint8_t *bytes;
    uint32_t rows, fields, first_row, row_size;
    scn_bool little;
} scn_bcsv;

/* A column's record in its table, or NULL if there is no such column. */
typedef const uint8_t *scn_bcsv_field;

scn_result scn_bcsv_check(const uint8_t *bytes, uint32_t size, scn_bool little, const char **why);
/* The rest trust a table that has passed the check. */
void scn_bcsv_open(scn_bcsv *table, const uint8_t *bytes, scn_bool little);
uint32_t scn_bcsv_hash_at(const scn_bcsv *table, uint32_t index);
scn_bcsv_field scn_bcsv_find(const scn_bcsv *table, const char *column);
uint8_t scn_bcsv_kind(scn_bcsv_field field);
uint32_t scn_bcsv_uint(const scn_bcsv *table, uint32_t row, scn_bcsv_field field);
int32_t scn_bcsv_int(const scn_bcsv *table, uint32_t row, scn_bcsv_field field);
float scn_bcsv_float(const scn_bcsv *table, uint32_t row, scn_bcsv_field field);
scn_text scn_bcsv_string(const scn_bcsv *table, uint32_t row, scn_bcsv_field field, size_t limit);

#endif
