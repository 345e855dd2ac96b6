/* Finding new pairs, in time that grows with the bodies and their overlaps.
 *
 * There is a grid for each power of two, all in one hash table. A body lies in the cell of its top
 * left corner, in the finest grid whose cells are no smaller than it. It looks for partners in that
 * grid and the coarser ones, in at most 3x3 cells of each. */
#include "../contact.h"

#define FINEST_GRID 8 /* cells of 16 pixels */

/* Coordinates here are shifted to be positive. Numbers of bodies are 1 + their rank. */
struct search_body {
    uint32_t left, top, right, bottom;
    scn_flags layers, mask;
    uint32_t next;      /* of those in its bucket with its layers and mask */
    uint32_t next_kind; /* for the first of those: the first with others */
    uint32_t grid;
    node_link node;
    uint32_t tally; /* for sorting, then the body that it was last seen to have a contact with */
};

/* With the layers and masks of all that it holds, so that a crowd of strangers costs nothing. */
struct search_bucket {
    uint32_t first;
    scn_flags layers, mask;
};

struct search_pair {
    uint32_t rank[2];
};

/* False if the array cannot hold that many items. */
#define SEARCH_RESERVE(items, capacity, needed)                                                    \
    ((needed) <= (capacity) ||                                                                     \
     ((grown = scn__heap_grow(m, items, &(capacity), needed, sizeof *(items))) &&                  \
      ((items) = grown)))

static scn_bool gather_bodies(scn_manager *m, struct search *search, node_ref scene) {
    void *grown;
    search->body_count = search->grids = 0;
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next))) {
        if (!HAS_BODY(n) || !BODY_ACTIVE(n) || HELD_BY_STOP(n)) continue;
        struct body *body = BODY(n);
        if (!(body->layers | body->mask)) continue;
        if (!SEARCH_RESERVE(search->bodies, search->body_capacity, search->body_count + 1))
            return 0;
        body->rank = search->body_count++;
        struct search_body *entry = &search->bodies[body->rank];
        entry->left = (uint32_t)(body->span[0].at + SCN_MAX_COORD);
        entry->top = (uint32_t)(body->span[1].at + SCN_MAX_COORD);
        entry->right = entry->left + (uint32_t)BODY_EXTENT(body, 0);
        entry->bottom = entry->top + (uint32_t)BODY_EXTENT(body, 1);
        entry->layers = body->layers;
        entry->mask = body->mask;
        entry->node = LINK(n);
        entry->grid = FINEST_GRID;
        for (uint32_t rest =
                 (uint32_t)((BODY_EXTENT(body, 0) - 1) | (BODY_EXTENT(body, 1) - 1)) >> FINEST_GRID;
             rest; rest >>= 1)
            ++entry->grid;
        search->grids |= (uint32_t)1 << entry->grid;
    }
    return 1;
}

/* Neighbours in a row stay neighbours in the table, which spares the cache. */
static struct search_bucket *bucket_of(const struct search *search, uint32_t grid, uint32_t column,
                                       uint32_t row) {
    uint32_t mixed = (row * 32 + grid) * 0x9E3779B1U;
    mixed = (mixed ^ mixed >> 15 ^ column >> 4) * 0x85EBCA6BU;
    uint32_t start = mixed >> (32 - search->bucket_bits);
    return &search->buckets[(start + column) & (((uint32_t)1 << search->bucket_bits) - 1)];
}

static scn_bool fill_buckets(scn_manager *m, struct search *search) {
    void *grown;
    for (search->bucket_bits = 4; search->body_count >> (search->bucket_bits - 1);)
        ++search->bucket_bits;
    uint32_t count = (uint32_t)1 << search->bucket_bits;
    if (!SEARCH_RESERVE(search->buckets, search->bucket_capacity, count)) return 0;
    for (uint32_t i = 0; i != count; ++i) search->buckets[i] = (struct search_bucket){0, 0, 0};
    for (uint32_t rank = 0; rank != search->body_count; ++rank) {
        struct search_body *body = &search->bodies[rank];
        struct search_bucket *bucket =
            bucket_of(search, body->grid, body->left >> body->grid, body->top >> body->grid);
        uint32_t *kind = &bucket->first;
        while (*kind && (search->bodies[*kind - 1].layers != body->layers ||
                         search->bodies[*kind - 1].mask != body->mask))
            kind = &search->bodies[*kind - 1].next_kind;
        body->next = *kind;
        body->next_kind = *kind ? search->bodies[*kind - 1].next_kind : 0;
        *kind = rank + 1;
        bucket->layers |= body->layers;
        bucket->mask |= body->mask;
    }
    return 1;
}

static scn_result too_many_contacts(scn_manager *m) {
    return FAIL(SCN_ERR_FULL, "more than %u pairs of bodies overlap", (unsigned)SCN_MAX_CONTACTS);
}

/* The first body from this kind on that `a` hears or is heard by, or 0. */
static uint32_t next_acquainted(const struct search *search, const struct search_body *a,
                                uint32_t kind) {
    for (; kind; kind = search->bodies[kind - 1].next_kind) {
        const struct search_body *b = &search->bodies[kind - 1];
        if ((a->mask & b->layers) | (a->layers & b->mask)) break;
    }
    return kind;
}

static scn_result search_cell(scn_manager *m, struct search *search, uint32_t rank, uint32_t grid,
                              uint32_t column, uint32_t row) {
    void *grown;
    const struct search_body *a = &search->bodies[rank];
    const struct search_bucket *bucket = bucket_of(search, grid, column, row);
    if (!((a->mask & bucket->layers) | (a->layers & bucket->mask))) return SCN_OK;
    for (uint32_t kind = next_acquainted(search, a, bucket->first), next = kind; next;) {
        uint32_t other = next - 1;
        const struct search_body *b = &search->bodies[other];
        next = b->next;
        if (!next) next = kind = next_acquainted(search, a, search->bodies[kind - 1].next_kind);
        if (!((a->left < b->right) & (b->left < a->right) & (a->top < b->bottom) &
              (b->top < a->bottom)))
            continue;
        if (b->grid != grid || b->left >> grid != column || b->top >> grid != row) continue;
        /* In one cell, the older finds the pair. */
        if (other <= rank && grid == a->grid && a->left >> grid == column && a->top >> grid == row)
            continue;
        if (search->pair_count == SCN_MAX_CONTACTS) return too_many_contacts(m);
        if (!SEARCH_RESERVE(search->pairs, search->pair_capacity, 2 * search->pair_count + 2))
            return SCN_ERR_MEMORY;
        struct search_pair *pair = &search->pairs[search->pair_count++];
        pair->rank[other < rank] = rank;
        pair->rank[other > rank] = other;
    }
    return SCN_OK;
}

static scn_result search_around(scn_manager *m, struct search *search, uint32_t rank) {
    const struct search_body *body = &search->bodies[rank];
    scn_result result = SCN_OK;
    for (uint32_t grid = body->grid; search->grids >> grid; ++grid) {
        if (!(search->grids >> grid & 1)) continue;
        uint32_t left = body->left >> grid, top = body->top >> grid;
        uint32_t right = (body->right - 1) >> grid, bottom = (body->bottom - 1) >> grid;
        /* In its own grid, the bodies of earlier cells find it. */
        scn_bool own = grid == body->grid;
        uint32_t column = left - (left && !own);
        for (uint32_t row = top - (top && !own); row <= bottom; ++row, column = left - !!left)
            for (; column <= right && !result; ++column)
                result = search_cell(m, search, rank, grid, column, row);
    }
    return result;
}

/* A counting sort by one side, which keeps the order of equals. */
static void sort_pairs(struct search *search, int side, const struct search_pair *from,
                       struct search_pair *to) {
    struct search_body *bodies = search->bodies;
    for (uint32_t i = 0; i != search->body_count; ++i) bodies[i].tally = 0;
    for (uint32_t i = 0; i != search->pair_count; ++i) ++bodies[from[i].rank[side]].tally;
    for (uint32_t i = 1; i != search->body_count; ++i) bodies[i].tally += bodies[i - 1].tally;
    for (uint32_t i = search->pair_count; i--;) to[--bodies[from[i].rank[side]].tally] = from[i];
}

static void mark_partners(scn_manager *m, struct search *search, uint32_t rank) {
    node_link link = search->bodies[rank].node;
    for (uint32_t next = BODY(AT(link))->contacts; next;) {
        const struct contact *contact = &PLAY.contacts[next - 1];
        int side = contact->node[1] == link;
        uint32_t partner = BODY(AT(contact->node[!side]))->rank;
        /* A body that was not gathered has an old rank. */
        if (partner < search->body_count && search->bodies[partner].node == contact->node[!side])
            search->bodies[partner].tally = rank + 1;
        next = contact->next[side];
    }
}

static scn_result add_new_pairs(scn_manager *m, struct search *search) {
    void *grown;
    sort_pairs(search, 1, search->pairs, search->pairs + search->pair_count);
    sort_pairs(search, 0, search->pairs + search->pair_count, search->pairs);
    for (uint32_t i = 0; i != search->body_count; ++i) search->bodies[i].tally = 0;
    for (uint32_t i = 0; i != search->pair_count; ++i) {
        const uint32_t *rank = search->pairs[i].rank;
        if (!i || search->pairs[i - 1].rank[0] != rank[0]) mark_partners(m, search, rank[0]);
        if (search->bodies[rank[1]].tally == rank[0] + 1) continue;
        if (PLAY.contact_count == SCN_MAX_CONTACTS) return too_many_contacts(m);
        if (!SEARCH_RESERVE(PLAY.contacts, PLAY.contact_capacity, PLAY.contact_count + 1))
            return SCN_ERR_MEMORY;
        PLAY.contacts[PLAY.contact_count++] =
            (struct contact){.node = {search->bodies[rank[0]].node, search->bodies[rank[1]].node}};
    }
    return SCN_OK;
}

scn_result scn__contacts_search(scn_manager *m, node_ref scene) {
    struct search *search = &PLAY.search;
    if (!gather_bodies(m, search, scene)) return SCN_ERR_MEMORY;
    if (search->body_count < 2) return SCN_OK;
    if (!fill_buckets(m, search)) return SCN_ERR_MEMORY;
    scn_result result = SCN_OK;
    search->pair_count = 0;
    for (uint32_t rank = 0; rank != search->body_count && !result; ++rank)
        result = search_around(m, search, rank);
    if (!search->pair_count) return result;
    uint32_t old = PLAY.contact_count;
    scn_result added = add_new_pairs(m, search);
    if (PLAY.contact_count != old) scn__contacts_compact(m, old);
    return result ? result : added;
}

/* When a scene ends. The last scene cannot end during a pass, which is its code or above it. */
void scn__contacts_close(scn_manager *m) {
    struct search *search = &PLAY.search;
    scn__heap_give(m, search->bodies, search->body_capacity * sizeof *search->bodies);
    scn__heap_give(m, search->buckets, search->bucket_capacity * sizeof *search->buckets);
    scn__heap_give(m, search->pairs, search->pair_capacity * sizeof *search->pairs);
    scn__bytes_zero(search, sizeof *search);
    if (G.height != 1) return;
    scn__heap_give(m, PLAY.contacts, PLAY.contact_capacity * sizeof *PLAY.contacts);
    PLAY.contacts = NULL;
    PLAY.contact_count = PLAY.contact_capacity = 0;
}
