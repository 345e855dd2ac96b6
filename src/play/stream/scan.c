/* Finding the rows that are due and the objects that are far, and spawning a row. */
#include "stream.h"

static scn_bool in_zone(STREAMING_ uint8_t zone, uint8_t axis, scn_coord at, scn_count pixels) {
    (void)G;
    return TO_SQUARES(at) <= STREAM.square[axis] + STREAM.view[axis] + zone &&
           TO_SQUARES(at + (scn_coord)(pixels * SCN_PIXEL)) >= STREAM.square[axis] - zone;
}

static scn_bool row_in_zone(STREAMING_ uint8_t zone, scn_size index) {
    scn_stream_row row;
    READ_ROW(row, index);
    return in_zone(ST_ zone, 0, row.x, row.width) && in_zone(ST_ zone, 1, row.y, row.height);
}

static scn_coord first_square(STREAMING_ scn_size index) {
    scn_stream_row row;
    READ_ROW(row, index);
    return TO_SQUARES(STREAM.axis ? row.y : row.x);
}

void scn__stream_seek(STREAMING) {
    scn_coord start = (scn_coord)(STREAM.square[STREAM.axis] - ZONE_NEAR - STREAM.reach);
    while (STREAM.first && first_square(ST_ STREAM.first - 1) >= start) --STREAM.first;
    while (STREAM.first != STREAM.count && first_square(ST_ STREAM.first) < start) ++STREAM.first;
}

scn_size scn__stream_find_due(STREAMING_ uint8_t zone, scn_size index) {
    scn_coord end = (scn_coord)(STREAM.square[STREAM.axis] + STREAM.view[STREAM.axis] + zone);
    for (; index != STREAM.count && first_square(ST_ index) <= end; ++index)
        if (!HAS_ROW(STREAM.taken, index) && row_in_zone(ST_ zone, index)) return index;
    return STREAM.count;
}

node_ref scn__stream_find_far(STREAMING_ node_ref after) {
    node_ref n = AT(NODE(after, next));
    for (; !IS_SCENE(n); n = AT(NODE(n, next))) {
        if (!(ORIGIN_OR_0(n) & ORIGIN_ROW) || IS_REMOVED(n)) continue;
        if (HAS_BODY(n) && in_zone(ST_ ZONE_KEPT, 0, BODY(n)->span[0].at, BODY(n)->span[0].size) &&
            in_zone(ST_ ZONE_KEPT, 1, BODY(n)->span[1].at, BODY(n)->span[1].size))
            continue;
        if (!row_in_zone(ST_ ZONE_KEPT, ORIGIN(n) - ORIGIN_ROW)) break;
    }
    return n;
}

scn_obj scn__stream_spawn(STREAMING_ scn_size index) {
    struct from_row from;
    scn_stream_row row;
    READ_ROW(row, index);
#if SCN_SMALL
    from.row.source = STREAM.source;
    from.row.index = ROW_STREAMED | index;
    from.row.bank = STREAM.bank;
#else
    from.row = scn__row_of_stream(STREAM.source, index);
#endif
    from.prepare = scn__stream_prepare_hook;
    STREAM.spawning = index;
    ADD_ROW(STREAM.taken, index);
    return scn__obj_create_from_row(M_ scn__type_find(M_ TYPES_OBJECT, STREAM.types[row.type]),
                                    &from);
}
