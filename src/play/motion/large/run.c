/* The bodies of a run, with one check for all of them. A run's elements have consecutive nodes, so
 * their bodies lie side by side in each page of the table. */
#include "../motion.h"

/* What is left of the run. */
struct run_cursor {
    struct body *body, *end; /* the part of one page */
    node_link link, last;
    size_t offset, stride; /* of the element that `body` belongs to, from the first */
};

static scn_result check_field(scn_manager *m, const void *field, size_t size, uint8_t need) {
    scn_result result = scn__gate(m, need);
    if (result) return result;
    if (!RUN_COUNT) return FAIL(SCN_ERR_INVALID, "no run of a packed type is in progress");
    node_ref first = RUN_NODE(0);
    size_t stride = HEAD(first->type)->data_size;
    if (size > stride || (uintptr_t)field - (uintptr_t)PACKED_DATA(first) > stride - size)
        return FAIL(SCN_ERR_INVALID, "the pointer is not a field of the run's first element");
    return SCN_OK;
}

static struct run_cursor whole_run(scn_manager *m) {
    return (struct run_cursor){.link = RUN_FIRST,
                               .last = G.store.play_state ? RUN_FIRST + RUN_COUNT : RUN_FIRST,
                               .stride = HEAD(RUN_NODE(0)->type)->data_size};
}

static inline scn_bool next_page(scn_manager *m, struct run_cursor *run) {
    while (run->link != run->last) {
        node_link link = run->link, page_end = (link / PAGE_BODIES + 1) * PAGE_BODIES;
        run->link = page_end < run->last ? page_end : run->last;
        if (!HAS_BODY_PAGE(link)) continue;
        run->body = BODY_AT(link);
        run->end = run->body + (run->link - link);
        run->offset = (link - RUN_FIRST) * run->stride;
        return 1;
    }
    return 0;
}

#define FOR_EACH_IN_RUN(run)                                                                       \
    for (struct run_cursor run = whole_run(m); next_page(m, &(run));)                              \
        for (; (run).body != (run).end; ++(run).body, (run).offset += (run).stride)
#define ELEMENT_FIELD(type, first, run) ((type *)(void *)((char *)(first) + (run).offset))

SIDE_PATH static void place_with_care(struct body *body, const scn_point *at) {
    if (!body->span[0].size) return;
    body->span[0].at = NEAREST_FIT(at->x, BODY_EXTENT(body, 0));
    body->span[1].at = NEAREST_FIT(at->y, BODY_EXTENT(body, 1));
    body_moved(body);
}

/* A leaf's bounds lie within SCN_MAX_COORD, so one test serves for both. */
static scn_bool stays_in_leaf(const struct body *body, scn_point at) {
    if (body->state != BODY_FILED) return 0;
    const struct bounds *bounds = &body->in.leaf->bounds;
    return at.x >= bounds->left && at.y >= bounds->top &&
           at.x <= bounds->right - BODY_EXTENT(body, 0) &&
           at.y <= bounds->bottom - BODY_EXTENT(body, 1);
}

scn_result scn_body_place_run(scn_manager *m, const scn_point *at) {
    scn_result result = check_field(m, at, sizeof *at, FOR_CHANGE);
    if (result) return result;
    FOR_EACH_IN_RUN(run) {
        const scn_point *goal = ELEMENT_FIELD(const scn_point, at, run), copy = *goal;
        if (stays_in_leaf(run.body, copy)) {
            run.body->span[0].at = copy.x;
            run.body->span[1].at = copy.y;
        } else {
            place_with_care(run.body, goal);
        }
    }
    return SCN_OK;
}

scn_result scn_body_move_run(scn_manager *m, const scn_point *step, uint8_t *hits) {
    scn_result result = check_field(m, step, sizeof *step, FOR_CHANGE);
    if (!result && hits) result = check_field(m, hits, sizeof *hits, FOR_CHANGE);
    if (result) return result;
    const struct layer *map = MAP_OF(RUN_NODE(0));
    FOR_EACH_IN_RUN(run) {
        if (!run.body->span[0].size) continue;
        const scn_point *by = ELEMENT_FIELD(const scn_point, step, run);
        uint8_t sides = scn__body_slide(m, run.body, map, by->x, by->y);
        body_moved(run.body);
        if (hits) *ELEMENT_FIELD(uint8_t, hits, run) = sides;
    }
    return SCN_OK;
}

scn_result scn_body_read_run(scn_manager *m, scn_point *at) {
    scn_result result = check_field(m, at, sizeof *at, 0);
    if (result) return result;
    FOR_EACH_IN_RUN(run) {
        if (!run.body->span[0].size) continue;
        *ELEMENT_FIELD(scn_point, at, run) =
            (scn_point){run.body->span[0].at, run.body->span[1].at};
    }
    return SCN_OK;
}
