#include "bytes.h"

#include <string.h>

static scn_bool append(void *user, const void *bytes, scn_size size) {
    struct saved *saved = user;
    if (size > sizeof saved->bytes - saved->size) return 0;
    memcpy(saved->bytes + saved->size, bytes, size);
    saved->size += size;
    return 1;
}

scn_result save_into(scn_manager *m, const scn_save_config *config, struct saved *saved) {
    scn_save_config whole = config ? *config : (scn_save_config){.struct_size = sizeof whole};
    whole.write = append;
    whole.user = saved;
    saved->size = 0;
    return scn_save_write(m, &whole);
}

void seal(uint8_t *bytes, size_t size) {
    const size_t end = size - 8;
    uint64_t sum = 0;
    for (size_t i = 0; i != 4; i++) {
        bytes[end - 8 + i] = (uint8_t)(size >> 8 * i);
        bytes[end - 4 + i] = (uint8_t) "DONE"[i];
    }
    for (size_t at = 0; at < end; at += 8) {
        for (size_t i = 0; i != 8 && at + i != end; i++) sum ^= (uint64_t)bytes[at + i] << 8 * i;
        sum *= UINT64_C(0x9E3779B97F4A7C15);
        sum = sum << 31 | sum >> 33;
    }
    for (size_t i = 0; i != 8; i++) bytes[end + i] = (uint8_t)(sum >> 8 * i);
}
