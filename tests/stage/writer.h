/* Writes the formats, for files that the fixtures lack. What it returns lasts until the test ends.
 */
#ifndef WRITER_H
#define WRITER_H

#include <stddef.h>
#include <stdint.h>

typedef struct bytes {
    uint8_t *data;
    uint32_t size;
} bytes;

extern int write_little_endian;

bytes make_bytes(const void *data, size_t size); /* Zeroed for NULL. */
/* A copy with a big-endian number replaced. */
bytes patched(bytes from, size_t offset, int width, uint32_t value);
bytes cut(bytes from, uint32_t size);
uint32_t word_at(bytes from, size_t offset);
/* `format` for each number from 0 up to `count`, which it may print up to twice as %d. */
const char *repeated(const char *format, int count);

/* Columns are "name:s l_id:i pos_x:f model:h", and rows "Coin 1 0.5 -1;Lamp 2 0 -1;". A string that
 * is "-" is empty. */
bytes make_table(const char *columns, const char *rows);
bytes make_yaz0(bytes plain);

/* Adds a file to the next archive. If it has the bytes of the one before, the two share them. */
void add_member(const char *path, bytes content, uint8_t flags);
#define PLAIN_FILE 0x11
#define YAZ0_FILE 0x95
bytes make_archive(void);

void free_written(void);

#endif
