/* Following the camera, finding the rows that are due and the objects that are far, and spawning a
 * row. sm83/scan.s has the Game Boy's. */
#include "stream.h"

/* Two squares away is a jump. */
scn_bool scn__stream_follow(STREAMING_ node_ref scene) {
    const struct scenery *scenery = SCENERY(scene);
    scn_bool moved = STREAM.work & STREAM_NEW;
    (void)G;
    for (uint8_t axis = 0; axis != 2; ++axis) {
        stream_square square = (stream_square)(scenery->camera[axis].at >> 4);
        scn_coord step = (scn_coord)(square - STREAM.square[axis]);
#if !SCN_SMALL
        if (STREAM.view[axis] != VIEW_SQUARES(scenery, axis)) step = 2;
        STREAM.view[axis] = VIEW_SQUARES(scenery, axis);
#endif
        if (!step) continue;
        if (step != 1 && step != -1) STREAM.work |= STREAM_HURRY;
        STREAM.square[axis] = square;
        moved = 1;
    }
    return moved;
}

static scn_bool in_zone(STREAMING_ uint8_t zone, uint8_t axis, scn_coord at, scn_count pixels) {
    (void)G;
    return TO_SQUARES(at) <= STREAM.square[axis] + STREAM_VIEW(axis) + zone &&
           TO_SQUARES(at + (scn_coord)(pixels * SCN_PIXEL)) >= STREAM.square[axis] - zone;
}

static scn_bool row_in_zone(STREAMING_ uint8_t zone, scn_size index) {
    const scn_stream_row *row = &STREAM.rows[index];
    return in_zone(ST_ zone, 0, row->x, row->width) && in_zone(ST_ zone, 1, row->y, row->height);
}

static scn_bool starts_past(const struct stream *stream, scn_size index, int32_t square) {
    return TO_SQUARES(stream->axis ? stream->rows[index].y : stream->rows[index].x) > square;
}

/* The first row that starts past a square, found from an index that is close to it. */
static scn_size seek_past(const struct stream *stream, scn_size index, int32_t square) {
    while (index && starts_past(stream, index - 1, square)) --index;
    while (index != stream->count && !starts_past(stream, index, square)) ++index;
    return index;
}

void scn__stream_seek(STREAMING) {
    int32_t square = (int32_t)STREAM.square[STREAM.axis];
    (void)G;
    STREAM.first = seek_past(&STREAM, STREAM.first, square - ZONE_NEAR - STREAM.reach - 1);
    STREAM.end = seek_past(&STREAM, STREAM.end, square + STREAM_VIEW(STREAM.axis) + ZONE_NEAR);
    STREAM.due = STREAM.first;
}

scn_size scn__stream_find_due(STREAMING_ uint8_t zone, scn_size index) {
    for (; index != STREAM.end; ++index)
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

static scn_bool prepare_streamed(MANAGER_ node_ref n) {
    scn_size index = scn_row_index(&G, G.row);
#if !SCN_SMALL
    const struct stream *stream = STREAM_OF(SCENE_OF(n));
#endif
    const scn_stream_row *row = &STREAM.rows[index];
    if (!ORIGIN_RESERVE(n) || scn_body_set(&G, HANDLE(n), row->width ? row->width : 1,
                                           row->height ? row->height : 1, 0, 0))
        return 0;
    scn_body_place(&G, HANDLE(n), row->x, row->y);
    ORIGIN(n) = ORIGIN_ROW | index;
    return 1;
}

scn_obj scn__stream_spawn(STREAMING_ scn_size index) {
    struct from_row from;
#if SCN_SMALL
    from.row.source = STREAM.source;
    from.row.index = ROW_STREAMED | index;
    from.row.bank = STREAM.bank;
#else
    from.row = scn__row_of_stream(STREAM.source, index);
#endif
    from.prepare = prepare_streamed;
    ADD_ROW(STREAM.taken, index);
    scn_id type = STREAM.types[STREAM.rows[index].type];
    return scn__obj_create_from_row(M_ scn__type_find(M_ TYPES_OBJECT, type), &from);
}
