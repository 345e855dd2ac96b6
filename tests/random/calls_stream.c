/* Streams of objects. */
#include "calls.h"

enum { ROWS = 20, NAMED_TYPES = 3, STREAMS = 4 };

static scn_stream_row rows[2][ROWS];
static scn_stream streams[STREAMS];

/* Two of the streams are bad: one is out of order, and one lacks a type. */
__attribute__((constructor)) static void make_streams(void) {
    static const scn_cell cells[] = {SCN_CELL_INT("Obj_arg0", 1), SCN_CELL_END};
    for (uint32_t i = 0; i != ROWS; i++) {
        const scn_coord along = (scn_coord)(i * 700) - 3000, across = (scn_coord)(mix(i) % 5000);
        rows[0][i] =
            (scn_stream_row){along, across, i * 9, i % 7, i % NAMED_TYPES, i, i % 2 ? cells : NULL};
        rows[1][i] = rows[0][i];
        rows[1][i].x = across;
        rows[1][i].y = along;
    }
    for (uint32_t i = 0; i != STREAMS; i++)
        streams[i] = (scn_stream){sizeof *streams, ROWS,        NAMED_TYPES - (i == 3),
                                  i != 0,          rows[i % 2], type_names};
}

CALL(scn_stream_set, 4, CHANGES, m, OR_NULL(&streams[BELOW(ONE_IN(5) ? STREAMS : 2)]), BANK)
CALL(scn_stream_left, 2, READS, m, ANY(OBJECT))

CALL_WITH(scn_stream_read_gone, 2, CHECKS) {
    uint8_t bits[SCN_STREAM_BYTES(ROWS)] = {0};
    const scn_result result = scn_stream_read_gone(m, OR_NULL(bits), sizeof bits - ONE_IN(9));
    for (size_t i = 0; i != sizeof bits; i++) fold(bits[i]);
    return result;
}

CALL_WITH(scn_stream_set_gone, 2, CHANGES) {
    const uint8_t bits[SCN_STREAM_BYTES(ROWS)] = {BELOW(256) & BELOW(256), 0, BELOW(256)};
    return scn_stream_set_gone(m, OR_NULL(bits), sizeof bits - ONE_IN(9));
}
