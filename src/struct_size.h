/* The one rule for a host's struct that starts with struct_size. It is a header so that a backend
 * can use it without the core. */
#ifndef SCN_STRUCT_SIZE_H
#define SCN_STRUCT_SIZE_H

#include <scene/error.h>

/* On success, `size` bytes can be read. No struct has grown yet, so `size` is also the least that
 * is valid. One that grows must still be taken at its first size, as tests/sizes checks.
 * It is not inline, since SDCC would emit it twice. */
static scn_result check_struct_size(const void *from, scn_size size) {
    scn_size given = from ? *(const scn_size *)from : 0;
    if (given < size) return SCN_ERR_INVALID;
    for (; size != given; ++size) {
        if (((const uint8_t *)from)[size]) return SCN_ERR_UNSUPPORTED;
    }
    return SCN_OK;
}

#endif
