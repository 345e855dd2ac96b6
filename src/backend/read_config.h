/* How a backend reads a config that starts with a uint32_t struct_size. */
#ifndef SCN_READ_CONFIG_H
#define SCN_READ_CONFIG_H

#include <scene/basics.h>
#include <string.h>

/* Fills a zeroed `to`. Returns 0 if the size makes no sense or an unknown field is not 0. */
static inline scn_bool backend_read_config(void *to, size_t known, const void *from) {
    uint32_t given = *(const uint32_t *)from;
    if (given < sizeof given) return 0;
    for (size_t i = known; i < given; i++)
        if (((const uint8_t *)from)[i]) return 0;
    memcpy(to, from, given < known ? given : known);
    return 1;
}

#endif
