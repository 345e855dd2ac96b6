/* Finding new pairs, by walking the scene's index against itself. Two clusters are passed over when
 * their bounds are apart or neither hears the other, so a crowd that nobody listens to is free. */
#include "../contact.h"

/* New pairs go to the end of the contacts, in any order, and are sorted afterwards. Those that have
 * no room are only counted, since growing the array could take the index away under the search. */
struct pairing {
    struct probe probe;
    node_ref with;        /* whose probe it is */
    uint32_t count, most; /* with the old pairs. A search gives up once it has passed `most`. */
};
#define GIVEN_UP(pairing) ((pairing)->count > (pairing)->most)

static struct contact *alike_pairs(scn_manager *m, const node_link *nodes) {
    uint32_t mixed = (nodes[0] * 0x85EBCA6BU + nodes[1]) * 0x9E3779B1U;
    return &PLAY.contacts[(uint64_t)mixed * PLAY.contact_count >> 32];
}

static void hash_pairs(scn_manager *m) {
    for (uint32_t i = 0; i != PLAY.contact_count; ++i) PLAY.contacts[i].first_alike = 0;
    for (uint32_t i = 0; i != PLAY.contact_count; ++i) {
        struct contact *bucket = alike_pairs(m, PLAY.contacts[i].node);
        PLAY.contacts[i].next_alike = bucket->first_alike;
        bucket->first_alike = i + 1;
    }
}

static scn_bool is_old_pair(scn_manager *m, const node_link *nodes) {
    if (!PLAY.contact_count) return 0;
    for (uint32_t next = alike_pairs(m, nodes)->first_alike; next;) {
        const struct contact *contact = &PLAY.contacts[next - 1];
        if (contact->node[0] == nodes[0] && contact->node[1] == nodes[1]) return 1;
        next = contact->next_alike;
    }
    return 0;
}

static void add_pair(scn_manager *m, struct probe *probe, node_ref n) {
    struct pairing *pairing = (struct pairing *)probe;
    scn_bool is_older = SPAWN_SERIAL(n) < SPAWN_SERIAL(pairing->with);
    node_ref older = is_older ? n : pairing->with, younger = is_older ? pairing->with : n;
    struct contact pair = {.node = {LINK(older), LINK(younger)},
                           .next = {SPAWN_SERIAL(older), SPAWN_SERIAL(younger)}};
    if (is_old_pair(m, pair.node)) return;
    if (pairing->count < PLAY.contact_capacity) PLAY.contacts[pairing->count] = pair;
    ++pairing->count;
}

static void aim_pairing(struct pairing *pairing, node_ref n, const struct body *body) {
    pairing->probe.bounds = BOUNDS_OF(body);
    pairing->probe.layers = body->layers;
    pairing->probe.mask = body->mask;
    pairing->with = n;
}

static void pair_in_leaf(scn_manager *m, struct pairing *pairing, const struct leaf *leaf) {
    struct bounds bounds[LEAF_BODIES];
    for (unsigned i = 0; i != leaf->cluster.count; ++i) {
        const struct body *a = leaf->bodies[i];
        bounds[i] = BOUNDS_OF(a);
        for (unsigned j = 0; j != i; ++j) {
            if (!BOUNDS_MEET(bounds[i], bounds[j]) || !ACQUAINTED(a, leaf->bodies[j])) continue;
            node_ref other = scn__probe_owner(m, leaf->bodies[j]);
            pairing->with = scn__probe_owner(m, a);
            if (other && pairing->with) add_pair(m, &pairing->probe, other);
        }
    }
}

static int64_t girth_of(const struct cluster *cluster) {
    const struct bounds *bounds = &cluster->bounds;
    return (int64_t)bounds->right - bounds->left + bounds->bottom - bounds->top;
}

/* It opens the larger of the two. */
static void pair_across(scn_manager *m, struct pairing *pairing, struct cluster *a,
                        struct cluster *b) {
    if (!(BOUNDS_MEET(a->bounds, b->bounds) & ACQUAINTED(a, b)) || GIVEN_UP(pairing)) return;
    struct cluster *large = girth_of(a) < girth_of(b) ? b : a, *other = large == a ? b : a;
    if (large->bit != LEAF) {
        pair_across(m, pairing, CHILD(large, 0), other);
        pair_across(m, pairing, CHILD(large, 1), other);
        return;
    }
    note_search(large);
    for (unsigned i = 0; i != large->count; ++i) {
        const struct body *body = AS_LEAF(large)->bodies[i];
        struct bounds bounds = BOUNDS_OF(body);
        node_ref n = BOUNDS_MEET(bounds, other->bounds) ? scn__probe_owner(m, body) : NULL;
        if (!n) continue;
        aim_pairing(pairing, n, body);
        scn__probe_cluster(m, &pairing->probe, other);
    }
}

static void pair_within(scn_manager *m, struct pairing *pairing, struct cluster *cluster) {
    if (!(cluster->layers & cluster->mask) || GIVEN_UP(pairing)) return;
    if (cluster->bit == LEAF) {
        note_search(cluster);
        pair_in_leaf(m, pairing, AS_LEAF(cluster));
        return;
    }
    pair_within(m, pairing, CHILD(cluster, 0));
    pair_within(m, pairing, CHILD(cluster, 1));
    pair_across(m, pairing, CHILD(cluster, 0), CHILD(cluster, 1));
}

#define TAKES_PART(n) (HAS_BODY(n) && BODY_ACTIVE(n) && !HELD_BY_STOP(n))

static void add_if_younger(scn_manager *m, struct probe *probe, node_ref n) {
    if (SPAWN_SERIAL(n) > SPAWN_SERIAL(((struct pairing *)probe)->with) && !HELD_BY_STOP(n))
        add_pair(m, probe, n);
}

/* For the one body whose partners do not all have room, so that the oldest get it. */
static void pair_in_order(scn_manager *m, struct pairing *pairing, node_ref scene) {
    const struct body *body = BODY(pairing->with);
    for (node_ref n = AT(NODE(pairing->with, next)); n != scene; n = AT(NODE(n, next)))
        if (TAKES_PART(n) && ACQUAINTED(body, BODY(n)) && scn__bodies_overlap(body, BODY(n)))
            add_pair(m, &pairing->probe, n);
}

/* The slower way, for when many bodies may take no part, or only the first pairs have room: each
 * body in spawn order finds all its younger partners. */
static void pair_by_age(scn_manager *m, struct pairing *pairing, node_ref scene) {
    struct body_tree *tree = TREE_OF(scene);
    tree->has_unplaced = 0;
    pairing->probe.found = add_if_younger;
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next))) {
        if (NODE(n, flags) & NODE_UNPLACED) tree->has_unplaced = 1;
        if (!TAKES_PART(n) || GIVEN_UP(pairing)) continue;
        uint32_t before = pairing->count;
        aim_pairing(pairing, n, BODY(n));
        scn__probe_tree(m, &pairing->probe, tree);
        if (!GIVEN_UP(pairing)) continue;
        pairing->count = before;
        pair_in_order(m, pairing, scene);
    }
}

/* Returns how many contacts there would be with the new ones, or some number above `most`. */
static uint32_t find_pairs(scn_manager *m, node_ref scene, uint32_t most, scn_bool by_age) {
    struct body_tree *tree = TREE_OF(scene);
    struct pairing pairing = {.probe = {.youngest = UINT32_MAX, .found = add_pair},
                              .count = PLAY.contact_count,
                              .most = most};
    scn__body_tree_refresh(m, tree);
    if (by_age || tree->pending || tree->has_unplaced || (SCENE(scene, state) & SCENE_STOPPED)) {
        pair_by_age(m, &pairing, scene);
    } else if (tree->root) {
        pair_within(m, &pairing, tree->root);
    }
    return pairing.count;
}

#define PAIR_AGE(pair) ((uint64_t)(pair).next[0] << 32 | (pair).next[1])

static void sink_pair(struct contact *heap, struct contact pair, uint32_t at, uint32_t count) {
    for (uint32_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 != count) child += PAIR_AGE(heap[child + 1]) > PAIR_AGE(heap[child]);
        if (PAIR_AGE(heap[child]) < PAIR_AGE(pair)) break;
        heap[at] = heap[child];
    }
    heap[at] = pair;
}

/* A heapsort, which needs no memory. */
static void sort_pairs(struct contact *pairs, uint32_t count) {
    for (uint32_t at = count / 2; at--;) sink_pair(pairs, pairs[at], at, count);
    while (--count) {
        struct contact last = pairs[count];
        pairs[count] = pairs[0];
        sink_pair(pairs, last, 0, count);
    }
}

scn_bool scn__contacts_grow(scn_manager *m, uint32_t needed) {
    void *grown =
        scn__heap_grow(m, PLAY.contacts, &PLAY.contact_capacity, needed, sizeof *PLAY.contacts);
    if (grown) PLAY.contacts = grown;
    return grown != NULL;
}

scn_result scn__contacts_search(scn_manager *m, node_ref scene) {
    if (!TREE_OF(scene) || !TREE_OF(scene)->listeners) return SCN_OK;
    hash_pairs(m);
    uint32_t old = PLAY.contact_count, wanted = find_pairs(m, scene, SCN_MAX_CONTACTS, 0);
    uint32_t count = wanted < SCN_MAX_CONTACTS ? wanted : SCN_MAX_CONTACTS;
    scn_bool had_room = count <= PLAY.contact_capacity;
    scn_result result = had_room || scn__contacts_grow(m, count) ? SCN_OK : SCN_ERR_MEMORY;
    if (result) count = PLAY.contact_capacity;
    if (count != old) {
        if (!had_room || count != wanted) find_pairs(m, scene, count, count != wanted);
        sort_pairs(PLAY.contacts + old, count - old);
        PLAY.contact_count = count;
        scn__contacts_compact(m, old);
    }
    if (result || count == wanted) return result;
    return FAIL(SCN_ERR_FULL, "more than %u pairs of bodies overlap", (unsigned)SCN_MAX_CONTACTS);
}

/* When a scene ends. The last scene cannot end during a pass, which is its code or above it. */
void scn__contacts_close(scn_manager *m) {
    if (G.height != 1) return;
    scn__heap_give(m, PLAY.contacts, PLAY.contact_capacity * sizeof *PLAY.contacts);
    PLAY.contacts = NULL;
    PLAY.contact_count = PLAY.contact_capacity = 0;
}
