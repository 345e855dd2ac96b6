/* Yaz0: each code byte leads eight items, a literal for a set bit and a copy for a clear one. */
#include "formats.h"
#include <string.h>

#define YAZ0_BEST_RATIO 91 /* Three bytes give at most 273. */

scn_bool scn__yaz0_has_magic(const uint8_t *bytes, uint32_t size) {
    return size >= 4 && memcmp(bytes, "Yaz0", 4) == 0;
}

scn_result scn__yaz0_begin(scn__yaz0 *yaz0, const uint8_t *header, uint32_t stream_size,
                           uint32_t limit, const char **why) {
    if (stream_size < YAZ0_HEADER_SIZE)
        return refuse_format(why, SCN_ERR_CORRUPT, "the Yaz0 header is truncated");
    *yaz0 = (scn__yaz0){.size = read_number(header + 4, 4, 0), .read = YAZ0_HEADER_SIZE};
    if (yaz0->size > limit)
        return refuse_format(why, SCN_ERR_TOO_BIG, "the unpacked size is past the limit");
    if (yaz0->size > (uint64_t)(stream_size - YAZ0_HEADER_SIZE) * YAZ0_BEST_RATIO)
        return refuse_format(why, SCN_ERR_CORRUPT, "the Yaz0 data is truncated");
    return SCN_OK;
}

/* The stream bytes of the next item, of which the first must exist. */
static uint32_t yaz0_item_size(const scn__yaz0 *yaz0, const uint8_t *item) {
    if (yaz0->code & 0x80) return 1;
    return item[0] >> 4 ? 2 : 3;
}

static scn_result yaz0_copy(scn__yaz0 *yaz0, const uint8_t *item, uint8_t *out, const char **why) {
    uint32_t distance = (read_number(item, 2, 0) & 0xFFF) + 1;
    uint32_t length = item[0] >> 4 ? (item[0] >> 4) + 2U : item[2] + 18U;
    if (distance > yaz0->written)
        return refuse_format(why, SCN_ERR_CORRUPT, "a Yaz0 copy starts before the data");
    if (length > yaz0->size - yaz0->written)
        return refuse_format(why, SCN_ERR_CORRUPT, "a Yaz0 copy passes the declared size");
    /* Byte by byte, since a copy may repeat what it has just written. */
    for (; length; length--, yaz0->written++) out[yaz0->written] = out[yaz0->written - distance];
    return SCN_OK;
}

scn_result scn__yaz0_unpack(scn__yaz0 *yaz0, const uint8_t *stream, uint32_t stream_size,
                            uint8_t *out, uint32_t budget, const char **why) {
    scn__yaz0 at = *yaz0; /* A local, which the writes to `out` cannot alias. */
    uint32_t stop = budget < at.size - at.written ? at.written + budget : at.size;
    while (at.written < stop) {
        if (!at.code_bits && at.read < stream_size) {
            at.code = stream[at.read++];
            at.code_bits = 8;
        }
        const uint8_t *item = stream + at.read;
        if (at.read == stream_size || yaz0_item_size(&at, item) > stream_size - at.read)
            return refuse_format(why, SCN_ERR_CORRUPT, "the Yaz0 data is truncated");
        at.read += yaz0_item_size(&at, item);
        if (at.code & 0x80)
            out[at.written++] = *item;
        else if (yaz0_copy(&at, item, out, why) != SCN_OK)
            return SCN_ERR_CORRUPT;
        at.code = (uint8_t)(at.code << 1);
        at.code_bits--;
    }
    *yaz0 = at;
    return at.written < at.size ? SCN_PENDING : SCN_OK;
}
