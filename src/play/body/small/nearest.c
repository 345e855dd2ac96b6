/* The nearest bodies to a point, by looking at each. */
#include "../body.h"

static play_distance gap_to_span(const struct span *span, scn_coord at) {
    scn_coord end = (scn_coord)(span->at + span->size * SCN_PIXEL);
    if (at < span->at) return (play_distance)((play_distance)span->at - (play_distance)at);
    return at > end ? (play_distance)((play_distance)at - (play_distance)end) : 0;
}

/* By shifts, since a Game Boy's own multiplication of 32 bits would lie in bank 0. */
static void add_square(uint32_t *sum, play_distance side) {
    uint32_t step = side;
    for (; side; side >>= 1, step <<= 1)
        if (side & 1) *sum += step;
}

/* Squared. No reach needs 16 bits, so a gap that does counts as too far before it can overflow. */
static void measure_body(uint32_t *distance, node_ref n, scn_coord x, scn_coord y) {
    play_distance across = gap_to_span(&BODY(n)->span[0], x);
    play_distance down = gap_to_span(&BODY(n)->span[1], y);
    *distance = UINT32_MAX;
    if ((across | down) & 0x8000) return;
    *distance = 0;
    add_square(distance, across);
    add_square(distance, down);
}

scn_count scn_body_find_nearest(scn_manager *m, scn_coord x, scn_coord y, scn_coord reach,
                                scn_flags layers, scn_obj *out, scn_count limit) {
    if (reach < 0 || !BODY_FITS(x, 0) || !BODY_FITS(y, 0)) return !FAIL(SCN_ERR_INVALID, "");
    node_ref scene = scn__scene_find(M_ 0);
    if (!scene) return 0;
    scn_count count = 0;
    uint32_t farthest = 0, distance, other;
    add_square(&farthest, (play_distance)reach);
    for (node_ref n = NODE(scene, next); n != scene; n = NODE(n, next)) {
        if (!(BODY(n)->layers & layers) || !BODY_ACTIVE(n)) continue;
        measure_body(&distance, n, x, y);
        if (distance > farthest) continue;
        scn_count place = count;
        if (!out || count != limit) ++count;
        if (!out) continue;
        for (; place; --place) {
            measure_body(&other, scn__node_lookup(M_ out[place - 1]), x, y);
            if (other <= distance) break;
            if (place != limit) out[place] = out[place - 1];
        }
        if (place != limit) out[place] = HANDLE(n);
    }
    return count;
}
