/* The core has no C library. Compilers that do turn these loops into calls of it. */
#include "base.h"

void scn__bytes_copy(void *restrict to, const void *restrict from, size_t size) {
    uint8_t *out = to;
    const uint8_t *in = from;
    for (; size; --size) *out++ = *in++;
}

void scn__bytes_zero(void *to, size_t size) {
    uint8_t *out = to;
    for (; size; --size) *out++ = 0;
}
