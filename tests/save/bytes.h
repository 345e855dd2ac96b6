/* A save in memory. */
#ifndef SAVE_BYTES_H
#define SAVE_BYTES_H

#include <scene/save.h>

struct saved {
    uint8_t bytes[1 << 16];
    scn_size size;
};

/* `config` needs no `write`, and may be NULL. */
scn_result save_into(scn_manager *m, const scn_save_config *config, struct saved *saved);

/* Makes the size, the end mark and the checksum right, as docs/save-format.md describes them. */
void seal(uint8_t *bytes, size_t size);

#endif
