/* The body of a run, which has one element. */
#include "../motion.h"

static scn_result check_field(const void *field, uint8_t size, uint8_t need) {
    scn_size data_size;
    if (scn__gate(need)) return LAST_ERROR;
    if (!RUN_COUNT) return FAIL(SCN_ERR_INVALID, "");
    TYPE_READ(RUN_FIRST, data_size, data_size);
    if (size > data_size ||
        (uintptr_t)field - (uintptr_t)DATA(RUN_FIRST) > (uintptr_t)(data_size - size))
        return FAIL(SCN_ERR_INVALID, "");
    return SCN_OK;
}

static void place_span(struct span *span, scn_coord at) {
    scn_coord extent = (scn_coord)(span->size * SCN_PIXEL);
    if (extent) span->at = NEAREST_FIT(at, extent);
}

scn_result scn_body_place_run(scn_manager *m, const scn_point *at) {
    if (check_field(at, sizeof *at, FOR_CHANGE)) return LAST_ERROR;
    struct body *body = BODY(RUN_FIRST);
    place_span(&body->span[0], at->x);
    place_span(&body->span[1], at->y);
    FORGET_FOOTING(RUN_FIRST);
    return SCN_OK;
}

scn_result scn_body_move_run(scn_manager *m, const scn_point *step, uint8_t *hits) {
    if (check_field(step, sizeof *step, FOR_CHANGE) || (hits && check_field(hits, 1, 0)))
        return LAST_ERROR;
    if (!HAS_BODY(RUN_FIRST)) return SCN_OK;
    uint8_t sides = scn__body_slide(BODY(RUN_FIRST), MAP_OF(RUN_FIRST), step->x, step->y);
    FORGET_FOOTING(RUN_FIRST);
    if (hits) *hits = sides;
    return SCN_OK;
}

scn_result scn_body_read_run(scn_manager *m, scn_point *at) {
    if (check_field(at, sizeof *at, 0)) return LAST_ERROR;
    const struct body *body = BODY(RUN_FIRST);
    if (!body->span[0].size) return SCN_OK;
    at->x = body->span[0].at;
    at->y = body->span[1].at;
    return SCN_OK;
}
