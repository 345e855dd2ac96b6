/* The queries. Each keeps its best bodies so far in the caller's array, as a heap with the worst on
 * top, and skips the clusters that can hold no better one. */
#include "../body.h"

/* What stands for a body in the array until the end. It compares as the spawn order. */
#define TICKET(n) ((scn_obj)SPAWN_SERIAL(n) << 32 | LINK(n))

struct finder {
    struct probe probe;
    scn_obj *out;
    scn_count count, limit;
    scn_bool by_distance;
    scn_coord x, y;
    uint64_t farthest; /* squared */
};

static uint64_t squared_gap(scn_coord at, scn_coord start, scn_coord end) {
    int64_t before = (int64_t)start - at, after = (int64_t)at - end;
    int64_t gap = before > after ? before : after;
    return gap > 0 ? (uint64_t)gap * (uint64_t)gap : 0;
}

static uint64_t distance_to(const struct finder *finder, struct bounds bounds) {
    return squared_gap(finder->x, bounds.left, bounds.right) +
           squared_gap(finder->y, bounds.top, bounds.bottom);
}

static uint64_t ticket_distance(scn_manager *m, const struct finder *finder, scn_obj ticket) {
    return distance_to(finder, BOUNDS_OF(BODY_AT((node_link)ticket)));
}

static scn_bool ranks_after(scn_manager *m, const struct finder *finder, scn_obj a, scn_obj b) {
    if (!finder->by_distance) return a > b;
    uint64_t to_a = ticket_distance(m, finder, a), to_b = ticket_distance(m, finder, b);
    return to_a != to_b ? to_a > to_b : a > b;
}

static void sink_ticket(scn_manager *m, const struct finder *finder, scn_obj ticket, size_t at,
                        size_t count) {
    scn_obj *heap = finder->out;
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 != count) child += ranks_after(m, finder, heap[child + 1], heap[child]);
        if (!ranks_after(m, finder, heap[child], ticket)) break;
        heap[at] = heap[child];
    }
    heap[at] = ticket;
}

static void build_heap(scn_manager *m, const struct finder *finder) {
    for (size_t at = finder->count / 2; at--;)
        sink_ticket(m, finder, finder->out[at], at, finder->count);
}

static void keep_found(scn_manager *m, struct probe *probe, node_ref n) {
    struct finder *finder = (struct finder *)probe;
    if (!finder->out) {
        ++finder->count;
        return;
    }
    if (finder->count != finder->limit) {
        finder->out[finder->count++] = TICKET(n);
        if (finder->count != finder->limit) return;
        build_heap(m, finder);
    } else if (ranks_after(m, finder, finder->out[0], TICKET(n))) {
        sink_ticket(m, finder, TICKET(n), 0, finder->count);
    }
    probe->youngest = (uint32_t)(finder->out[0] >> 32);
    if (finder->by_distance) finder->farthest = ticket_distance(m, finder, finder->out[0]);
}

/* The current scene's index, if there is anything to look for. */
static struct body_tree *start_finding(scn_manager *m, const struct finder *finder) {
    node_ref scene = scn__scene_find(m, 0);
    struct body_tree *tree = scene ? TREE_OF(scene) : NULL;
    if (!tree || (finder->out && !finder->limit)) return NULL;
    scn__body_tree_refresh(m, tree);
    return tree;
}

static scn_count finish_finding(scn_manager *m, const struct finder *finder) {
    if (!finder->out) return finder->count;
    if (finder->count != finder->limit) build_heap(m, finder);
    for (size_t left = finder->count; left--;) {
        node_link worst = (node_link)finder->out[0];
        sink_ticket(m, finder, finder->out[left], 0, left);
        finder->out[left] = HANDLE(AT(worst));
    }
    return finder->count;
}

static scn_coord far_edge(scn_coord at, scn_coord extent) {
    return at > INT32_MAX - extent ? INT32_MAX : at + extent;
}

scn_count scn_body_find(scn_manager *m, const scn_box *box, scn_flags layers, scn_obj *out,
                        scn_count limit) {
    if (!box || box->width < 0 || box->height < 0)
        return !FAIL(SCN_ERR_INVALID, "the box is NULL, or has a negative size");
    struct bounds bounds = {box->x, box->y, far_edge(box->x, box->width),
                            far_edge(box->y, box->height)};
    struct finder finder = {.probe = {bounds, 0, layers, UINT32_MAX, keep_found}, .limit = limit};
    finder.out = out;
    const struct body_tree *tree = start_finding(m, &finder);
    if (!tree || !box->width || !box->height) return 0;
    scn__probe_tree(m, &finder.probe, tree);
    return finish_finding(m, &finder);
}

static void consider_body(scn_manager *m, struct finder *finder, const struct body *body) {
    if (!(body->layers & finder->probe.mask) ||
        distance_to(finder, BOUNDS_OF(body)) > finder->farthest)
        return;
    node_ref n = scn__probe_owner(m, body);
    if (n) keep_found(m, &finder->probe, n);
}

static void find_near(scn_manager *m, struct finder *finder, struct cluster *cluster,
                      uint64_t distance) {
    if (!(cluster->layers & finder->probe.mask) || distance > finder->farthest ||
        (distance == finder->farthest && cluster->oldest > finder->probe.youngest))
        return;
    if (cluster->bit == LEAF) {
        note_search(cluster);
        for (unsigned i = 0; i != cluster->count; ++i)
            consider_body(m, finder, AS_LEAF(cluster)->bodies[i]);
        return;
    }
    uint64_t to[2] = {distance_to(finder, CHILD(cluster, 0)->bounds),
                      distance_to(finder, CHILD(cluster, 1)->bounds)};
    int first =
        to[0] != to[1] ? to[1] < to[0] : CHILD(cluster, 1)->oldest < CHILD(cluster, 0)->oldest;
    find_near(m, finder, CHILD(cluster, first), to[first]);
    find_near(m, finder, CHILD(cluster, !first), to[!first]);
}

scn_count scn_body_find_nearest(scn_manager *m, scn_coord x, scn_coord y, scn_coord reach,
                                scn_flags layers, scn_obj *out, scn_count limit) {
    if (reach < 0 || !BODY_FITS(x, 0) || !BODY_FITS(y, 0))
        return !FAIL(SCN_ERR_INVALID, "the reach is negative, or the point is past SCN_MAX_COORD");
    struct finder finder = {.probe = {.mask = layers, .youngest = UINT32_MAX},
                            .limit = limit,
                            .by_distance = 1,
                            .x = x,
                            .y = y,
                            .farthest = (uint64_t)reach * (uint64_t)reach};
    finder.out = out;
    const struct body_tree *tree = start_finding(m, &finder);
    if (!tree) return 0;
    if (tree->root && tree->root->count) find_near(m, &finder, tree->root, 0);
    for (node_link link = tree->pending; link; link = BODY_AT(link)->in.beside[1])
        consider_body(m, &finder, BODY_AT(link));
    return finish_finding(m, &finder);
}
