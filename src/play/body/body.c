/* Giving objects bodies, placing them and finding them. */
#include "body.h"

/* Differences are unsigned, since a signed one could overflow. */
static scn_bool spans_overlap(scn_coord a, scn_coord a_extent, scn_coord b, scn_coord b_extent) {
    if (a < b)
        return (play_distance)((play_distance)b - (play_distance)a) < (play_distance)a_extent &&
               b_extent;
    return (play_distance)((play_distance)a - (play_distance)b) < (play_distance)b_extent &&
           a_extent;
}

#ifndef __SDCC /* sm83/overlap.s has the Game Boy's */
scn_bool scn__bodies_overlap(const struct body *a, const struct body *b) {
    return spans_overlap(a->span[0].at, BODY_EXTENT(a, 0), b->span[0].at, BODY_EXTENT(b, 0)) &&
           spans_overlap(a->span[1].at, BODY_EXTENT(a, 1), b->span[1].at, BODY_EXTENT(b, 1));
}
#endif

static scn_bool span_fits(scn_coord at, scn_count pixels) {
#if !SCN_SMALL
    if (pixels > MAX_PIXEL) return 0;
#endif
    return BODY_FITS(at, (scn_coord)(pixels * SCN_PIXEL));
}

static struct body *reserve_body(MANAGER_ node_ref n) {
    if (!G.hooks.play && !scn__play_open(M)) return NULL;
#if SCN_SMALL
    return BODY(n);
#else
    return scn__body_reserve(m, n);
#endif
}

static void clear_body(MANAGER_ node_ref n) {
    struct body *body = BODY(n);
    if (PLAY.automatic) PLAY.automatic(M_ MOMENT_OBJECT_GONE, n);
    body->span[0].at = body->span[1].at = 0;
    body->span[0].size = body->span[1].size = 0;
#if SCN_SMALL
    body->layers = body->mask = 0;
#else
    scn__body_set_layers(m, n, 0, 0);
#endif
}

void scn__body_release(MANAGER_ node_ref n) {
    struct scenery *scenery = SCENERY(SCENE_OF(n));
    if (scenery && scenery->target == LINK(n)) scenery->target = 0;
#if SCN_SMALL
    clear_body(M_ n);
#else
    if (!HAS_BODY_PAGE(LINK(n)) || BODY(n)->state == BODY_UNUSED) return;
    clear_body(m, n);
    scn__body_free(m, n);
#endif
}

scn_result scn_body_set(scn_manager *m, scn_obj obj, scn_count width, scn_count height,
                        scn_flags layers, scn_flags mask) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    struct body *body = reserve_body(M_ n);
    if (!body) return LAST_ERROR;
    if (!width || !height) return FAIL(SCN_ERR_INVALID, "a body's size must be 1 pixel or more");
    if (!span_fits(body->span[0].at, width) || !span_fits(body->span[1].at, height))
        return FAIL(SCN_ERR_INVALID, "the body would reach past SCN_MAX_COORD");
#if !SCN_SMALL
    /* A body is filed by its size too. */
    if (body->span[0].size != width || body->span[1].size != height)
        scn__body_set_layers(m, n, 0, 0);
#endif
    body->span[0].size = width;
    body->span[1].size = height;
#if SCN_SMALL
    body->layers = layers;
    body->mask = mask;
    if (width > PLAY.largest_body) PLAY.largest_body = width;
    if (height > PLAY.largest_body) PLAY.largest_body = height;
    if (mask && (n < PLAY.first_listener || !PLAY.last_listener)) PLAY.first_listener = n;
    if (mask && n > PLAY.last_listener) PLAY.last_listener = n;
#else
    scn__body_set_layers(m, n, layers, mask);
#endif
    return SCN_OK;
}

scn_result scn_body_remove(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    clear_body(M_ n);
    return SCN_OK;
}

scn_result scn_body_place(scn_manager *m, scn_obj obj, scn_coord x, scn_coord y) {
    node_ref n = scn__body_owner(M_ obj, FOR_CHANGE | NOT_REMOVED);
    if (!n) return LAST_ERROR;
    struct body *body = BODY(n);
    if (!span_fits(x, body->span[0].size) || !span_fits(y, body->span[1].size))
        return FAIL(SCN_ERR_INVALID, "the body would reach past SCN_MAX_COORD");
    body->span[0].at = x;
    body->span[1].at = y;
    BODY_MOVED(n);
    return SCN_OK;
}

scn_coord scn_body_x(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, 0);
    return n ? BODY(n)->span[0].at : 0;
}

scn_coord scn_body_y(scn_manager *m, scn_obj obj) {
    node_ref n = scn__body_owner(M_ obj, 0);
    return n ? BODY(n)->span[1].at : 0;
}

#if SCN_SMALL /* large/find.c has the other */
static scn_bool body_in_box(const struct body *body, const scn_box *box) {
    return spans_overlap(body->span[0].at, BODY_EXTENT(body, 0), box->x, box->width) &&
           spans_overlap(body->span[1].at, BODY_EXTENT(body, 1), box->y, box->height);
}

scn_count scn_body_find(scn_manager *m, const scn_box *box, scn_flags layers, scn_obj *out,
                        scn_count limit) {
    scn_count count = 0;
    scn_box area = {0, 0, -1, -1};
    if (box) scn_bank_copy(m, &area, box, sizeof area, CALLER_BANK);
    if (area.width < 0 || area.height < 0)
        return !FAIL(SCN_ERR_INVALID, "the box is NULL, or has a negative size");
    COLLECT_OBJECTS(HAS_BODY(n) && (BODY(n)->layers & layers) && BODY_ACTIVE(n) &&
                    body_in_box(BODY(n), &area));
    return count;
}
#endif
