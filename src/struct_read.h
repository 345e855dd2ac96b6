/* The one rule for the size of a host's struct, which scene/error.h states. It is a header so that
 * a backend in a library of its own can use it. */
#ifndef SCN_STRUCT_READ_H
#define SCN_STRUCT_READ_H

#include "struct_size.h"

/* It is not inline, since SDCC would emit it twice. */
static scn_result check_struct_size(const void *from, scn_size first_size, scn_size size) {
    if (!from) return SCN_ERR_INVALID;
    scn_size given = *(const scn_size *)from;
    if (given < first_size) return SCN_ERR_INVALID;
    while (given > size) {
        if (((const uint8_t *)from)[--given]) return SCN_ERR_UNSUPPORTED;
    }
    return SCN_OK;
}

#ifndef __SDCC
/* Checks a struct and copies it, with zeros in the fields that it is too short to have. */
static inline scn_result copy_struct(void *to, const void *from, scn_size first_size,
                                     scn_size size) {
    scn_result result = check_struct_size(from, first_size, size);
    for (scn_size at = 0; result == SCN_OK && at != size; ++at)
        ((uint8_t *)to)[at] = at < *(const scn_size *)from ? ((const uint8_t *)from)[at] : 0;
    return result;
}
#endif

#define CHECK_STRUCT(type, from) check_struct_size(from, FIRST_SIZE(type), sizeof(type))
#define COPY_STRUCT(type, to, from) copy_struct(to, from, FIRST_SIZE(type), sizeof(type))

#endif
