/* Keeping a scene's index up to date. */
#include "index.h"

#define MERGED_BODIES 10 /* two leaves become one, well before it would have to split again */
/* Leaves hold more than this on average, so memory follows the count of bodies, not their moves. */
#define RESERVED_FILL 6
#define CHUNK_LEAVES 64

#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))
#define KEY_BIT(key, bit) ((key)[(bit) / 64] >> (63 - (bit) % 64) & 1)

static const struct bounds no_bounds = {INT32_MAX, INT32_MAX, -INT32_MAX, -INT32_MAX};

struct cluster_chunk {
    struct cluster_chunk *next;
    size_t size;
    struct fork forks[]; /* and then as many leaves */
};

/* The first bit in which two keys differ. They must. */
static uint8_t first_difference(const uint64_t *a, const uint64_t *b) {
    int word = a[0] == b[0];
    uint64_t difference = a[word] ^ b[word];
    unsigned bit = 63;
    for (unsigned step = 32; step; step /= 2) {
        if (!(difference >> step)) continue;
        difference >>= step;
        bit -= step;
    }
    return (uint8_t)(64 * word + bit);
}

static scn_bool has_prefix(const struct cluster *cluster, const uint64_t *key) {
    const uint64_t *prefix = ((const struct fork *)cluster)->prefix;
    if (cluster->bit < 64) return !((key[0] ^ prefix[0]) >> 1 >> (63 - cluster->bit));
    return key[0] == prefix[0] && !((key[1] ^ prefix[1]) >> 1 >> (127 - cluster->bit));
}

static scn_bool belongs_in(const struct cluster *leaf, const struct body *body) {
    const struct cluster *parent = leaf->parent;
    if (!parent) return 1;
    uint64_t key[2] = {scn__body_coarse_key(body), parent->bit < 64 ? 0 : scn__body_fine_key(body)};
    return has_prefix(parent, key) && CHILD(parent, KEY_BIT(key, parent->bit)) == leaf;
}

static void give_cluster(struct body_tree *tree, struct cluster *cluster) {
    struct cluster **spares = cluster->bit == LEAF ? &tree->spare_leaves : &tree->spare_forks;
    cluster->parent = *spares;
    *spares = cluster;
}

static struct cluster *take_cluster(struct cluster **spares, uint8_t bit) {
    struct cluster *cluster = *spares;
    *spares = cluster->parent;
    *cluster = (struct cluster){.bounds = no_bounds, .oldest = UINT32_MAX, .bit = bit};
    if (bit == LEAF) AS_LEAF(cluster)->home = no_bounds;
    return cluster;
}

/* A fork comes with each leaf, so there is a spare one whenever there is a spare leaf. */
static scn_bool add_leaves(scn_manager *m, struct body_tree *tree) {
    uint32_t count = LESSER(tree->leaves / 4 + 1, CHUNK_LEAVES);
    struct cluster_chunk *chunk;
    size_t size = sizeof *chunk + count * (sizeof(struct fork) + sizeof(struct leaf));
    if (!(chunk = scn__heap_try(m, size))) return 0;
    chunk->next = tree->chunks;
    chunk->size = size;
    tree->chunks = chunk;
    tree->leaves += count;
    struct leaf *leaves = (struct leaf *)(void *)(chunk->forks + count);
    do {
        --count;
        leaves[count].cluster.bit = LEAF;
        chunk->forks[count].cluster.bit = 0;
        give_cluster(tree, &leaves[count].cluster);
        give_cluster(tree, &chunk->forks[count].cluster);
    } while (count);
    return 1;
}

static void find_oldest(scn_manager *m, struct cluster *leaf) {
    leaf->oldest = UINT32_MAX;
    for (unsigned i = 0; i != leaf->count; ++i)
        leaf->oldest = LESSER(leaf->oldest, SPAWN_SERIAL(OWNER(AS_LEAF(leaf)->bodies[i])));
}

void scn__body_tree_add(scn_manager *m, struct body_tree *tree, struct body *body) {
    body->state = BODY_PENDING;
    body->in.beside[0] = 0;
    body->in.beside[1] = tree->pending;
    if (tree->pending) BODY_AT(tree->pending)->in.beside[0] = body->link;
    tree->pending = body->link;
}

void scn__body_tree_remove(scn_manager *m, struct body_tree *tree, struct body *body) {
    if (body->state == BODY_PENDING) {
        node_link before = body->in.beside[0], after = body->in.beside[1];
        *(before ? &BODY_AT(before)->in.beside[1] : &tree->pending) = after;
        if (after) BODY_AT(after)->in.beside[0] = before;
    } else {
        struct cluster *leaf = body->in.leaf;
        struct body **place = AS_LEAF(leaf)->bodies;
        while (*place != body) ++place;
        *place = AS_LEAF(leaf)->bodies[--leaf->count];
        if (SPAWN_SERIAL(OWNER(body)) == leaf->oldest) find_oldest(m, leaf);
        touch_cluster(leaf);
    }
    body->state = BODY_IDLE;
}

static void unfile_cluster(scn_manager *m, struct body_tree *tree, const struct cluster *cluster) {
    for (; cluster->bit != LEAF; cluster = CHILD(cluster, 1))
        unfile_cluster(m, tree, CHILD(cluster, 0));
    for (unsigned i = 0; i != cluster->count; ++i)
        scn__body_tree_add(m, tree, AS_LEAF(cluster)->bodies[i]);
}

void scn__body_tree_dissolve(scn_manager *m, struct body_tree *tree) {
    if (tree->root) unfile_cluster(m, tree, tree->root);
    while (tree->chunks) {
        struct cluster_chunk *chunk = tree->chunks;
        tree->chunks = chunk->next;
        scn__heap_give(m, chunk, chunk->size);
    }
    tree->root = tree->spare_leaves = tree->spare_forks = NULL;
    tree->leaves = 0;
}

static void widen_bounds(struct bounds *bounds, struct bounds more) {
    bounds->left = LESSER(bounds->left, more.left);
    bounds->top = LESSER(bounds->top, more.top);
    bounds->right = GREATER(bounds->right, more.right);
    bounds->bottom = GREATER(bounds->bottom, more.bottom);
}

/* A quarter of a length, or for a lazy leaf all of it, as far as that cannot overflow. */
static scn_coord spare_room(const struct cluster *leaf, scn_coord length) {
    return leaf->marks & LEAF_LAZY ? LESSER(length, SCN_MAX_COORD / 2) : length / 4;
}

/* Room to move in, by how far the bodies spread. So a pile gets none, and stays apart from a pile
 * that it only touches. */
static scn_coord slack_for(const struct cluster *leaf, scn_coord length, scn_count widest) {
    return spare_room(leaf, length - (scn_coord)widest * SCN_PIXEL);
}

/* A side that the bodies have crossed gets all the slack, and any other keeps what it has. */
static scn_coord loose_side(scn_coord side, scn_coord tight, scn_coord slack) {
    return side < tight || side > tight + slack ? LESSER(tight + slack, SCN_MAX_COORD) : side;
}

/* Returns the bounds with no slack. */
static struct bounds summarise_leaf(struct cluster *leaf) {
    struct bounds tight = no_bounds, *loose = &leaf->bounds;
    scn_count widest = 0, tallest = 0;
    scn_flags layers = 0, mask = 0;
    for (unsigned i = leaf->count; i--;) {
        const struct body *body = AS_LEAF(leaf)->bodies[i];
        widen_bounds(&tight, BOUNDS_OF(body));
        widest = GREATER(widest, body->span[0].size);
        tallest = GREATER(tallest, body->span[1].size);
        layers |= body->layers;
        mask |= body->mask;
    }
    leaf->layers = layers;
    leaf->mask = mask;
    if (!leaf->count) return *loose = no_bounds;
    scn_coord across = slack_for(leaf, tight.right - tight.left, widest);
    scn_coord down = slack_for(leaf, tight.bottom - tight.top, tallest);
    loose->left = -loose_side(-loose->left, -tight.left, across);
    loose->top = -loose_side(-loose->top, -tight.top, down);
    loose->right = loose_side(loose->right, tight.right, across);
    loose->bottom = loose_side(loose->bottom, tight.bottom, down);
    return tight;
}

static void summarise_fork(struct cluster *fork) {
    const struct cluster *a = CHILD(fork, 0), *b = CHILD(fork, 1);
    fork->bounds = a->bounds;
    widen_bounds(&fork->bounds, b->bounds);
    fork->layers = a->layers | b->layers;
    fork->mask = a->mask | b->mask;
    fork->oldest = LESSER(a->oldest, b->oldest);
}

static void put_in_leaf(scn_manager *m, struct cluster *leaf, struct body *body) {
    AS_LEAF(leaf)->bodies[leaf->count++] = body;
    leaf->oldest = LESSER(leaf->oldest, SPAWN_SERIAL(OWNER(body)));
    widen_bounds(&leaf->bounds, BOUNDS_OF(body));
    body->state = BODY_FILED;
    body->in.leaf = leaf;
}

/* Sends away the bodies that have drifted off, and drops those that nothing can find. */
static void tidy_leaf(scn_manager *m, struct body_tree *tree, struct cluster *leaf) {
    for (unsigned i = leaf->count; i--;) {
        struct body *body = AS_LEAF(leaf)->bodies[i];
        scn_bool idle = (leaf->marks & LEAF_HAS_IDLE) &&
                        (NODE(OWNER(body), flags) & (NODE_KILLED | NODE_REMOVED));
        if (!idle && belongs_in(leaf, body)) continue;
        scn__body_tree_remove(m, tree, body);
        if (!idle) scn__body_tree_add(m, tree, body);
    }
    leaf->marks &= (uint8_t)~LEAF_HAS_IDLE;
}

static void settle_leaf(struct cluster *leaf, struct bounds tight) {
    scn_coord across = spare_room(leaf, tight.right - tight.left) + 2 * SCN_PIXEL;
    scn_coord down = spare_room(leaf, tight.bottom - tight.top) + 2 * SCN_PIXEL;
    AS_LEAF(leaf)->home = (struct bounds){tight.left - across, tight.top - down,
                                          tight.right + across, tight.bottom + down};
}

static void refresh_leaf(scn_manager *m, struct body_tree *tree, struct cluster *leaf) {
    const uint8_t marks = leaf->marks;
    leaf->marks = (marks & LEAF_HAS_IDLE) | (marks & LEAF_SEARCHED ? 0 : LEAF_LAZY);
    const scn_bool has_woken = (marks & ~leaf->marks & LEAF_LAZY) != 0;
    struct bounds tight = summarise_leaf(leaf);
    if (!(marks & LEAF_HAS_IDLE) && !has_woken && BOUNDS_HOLD(AS_LEAF(leaf)->home, tight)) return;
    uint8_t count = leaf->count;
    tidy_leaf(m, tree, leaf);
    if (leaf->count != count) tight = summarise_leaf(leaf);
    if (leaf->count) settle_leaf(leaf, tight);
}

/* Returns what takes the stale cluster's place. Only a leaf can be empty. */
static struct cluster *refresh_cluster(scn_manager *m, struct body_tree *tree,
                                       struct cluster *cluster) {
    if (cluster->bit == LEAF) {
        refresh_leaf(m, tree, cluster);
        cluster->stale = 0;
        return cluster;
    }
    for (int side = 0; side != 2; ++side)
        if (CHILD(cluster, side)->stale)
            CHILD(cluster, side) = refresh_cluster(m, tree, CHILD(cluster, side));
    int kept_side = CHILD(cluster, 0)->count < CHILD(cluster, 1)->count;
    struct cluster *kept = CHILD(cluster, kept_side), *less = CHILD(cluster, !kept_side);
    if (less->count && kept->count + less->count <= MERGED_BODIES) {
        while (less->count) put_in_leaf(m, kept, AS_LEAF(less)->bodies[--less->count]);
        settle_leaf(kept, summarise_leaf(kept));
    }
    if (less->count) {
        summarise_fork(cluster);
        cluster->stale = 0;
        return cluster;
    }
    kept->parent = cluster->parent;
    give_cluster(tree, less);
    give_cluster(tree, cluster);
    return kept;
}

/* Puts a new fork in the cluster's place, with the cluster on one side and a new leaf on the side
 * of `key`. Returns that leaf. */
static struct cluster *add_fork(struct body_tree *tree, struct cluster *cluster,
                                const uint64_t *key, uint8_t bit) {
    struct cluster *fork = take_cluster(&tree->spare_forks, bit);
    struct cluster *leaf = take_cluster(&tree->spare_leaves, LEAF), *parent = cluster->parent;
    ((struct fork *)fork)->prefix[0] = key[0];
    ((struct fork *)fork)->prefix[1] = key[1];
    *(parent ? &CHILD(parent, CHILD(parent, 1) == cluster) : &tree->root) = fork;
    CHILD(fork, KEY_BIT(key, bit)) = leaf;
    CHILD(fork, !KEY_BIT(key, bit)) = cluster;
    fork->parent = parent;
    fork->count = UINT8_MAX / 2; /* never few enough to merge */
    leaf->parent = cluster->parent = fork;
    touch_cluster(leaf);
    return leaf;
}

static void split_leaf(scn_manager *m, struct body_tree *tree, struct cluster *leaf) {
    uint64_t keys[LEAF_BODIES][2], differences[2] = {0, 0};
    const uint64_t none[2] = {0, 0};
    struct body **bodies = AS_LEAF(leaf)->bodies;
    for (unsigned i = 0; i != LEAF_BODIES; ++i) {
        keys[i][0] = scn__body_coarse_key(bodies[i]);
        differences[0] |= keys[i][0] ^ keys[0][0];
    }
    for (unsigned i = 0; i != LEAF_BODIES; ++i) {
        keys[i][1] = differences[0] ? 0 : scn__body_fine_key(bodies[i]);
        differences[1] |= keys[i][1] ^ keys[0][1];
    }
    uint8_t bit = first_difference(differences, none);
    struct cluster *other = add_fork(tree, leaf, keys[0], bit);
    leaf->count = 0;
    leaf->oldest = UINT32_MAX;
    leaf->bounds = AS_LEAF(leaf)->home = no_bounds;
    for (unsigned i = 0; i != LEAF_BODIES; ++i)
        put_in_leaf(m, KEY_BIT(keys[i], bit) == KEY_BIT(keys[0], bit) ? other : leaf, bodies[i]);
    touch_cluster(leaf);
}

/* Takes one step towards filing the first pending body, which may use up a spare leaf. */
static void file_pending(scn_manager *m, struct body_tree *tree) {
    struct body *body = BODY_AT(tree->pending);
    node_flags flags = NODE(OWNER(body), flags);
    if (flags & (NODE_KILLED | NODE_REMOVED)) {
        scn__body_tree_remove(m, tree, body);
        return;
    }
    if (flags & NODE_UNPLACED) tree->has_unplaced = 1;
    if (!tree->root) tree->root = take_cluster(&tree->spare_leaves, LEAF);
    uint64_t key[2] = {scn__body_coarse_key(body), 0};
    struct cluster *cluster = tree->root;
    while (cluster->bit < 64 && has_prefix(cluster, key))
        cluster = CHILD(cluster, KEY_BIT(key, cluster->bit));
    if (cluster->bit != LEAF) key[1] = scn__body_fine_key(body);
    while (cluster->bit != LEAF && has_prefix(cluster, key))
        cluster = CHILD(cluster, KEY_BIT(key, cluster->bit));
    if (cluster->bit != LEAF) {
        const uint64_t *prefix = ((struct fork *)cluster)->prefix;
        cluster = add_fork(tree, cluster, key, first_difference(key, prefix));
    } else if (cluster->count == LEAF_BODIES) {
        tidy_leaf(m, tree, cluster);
        if (cluster->count == LEAF_BODIES) split_leaf(m, tree, cluster);
        return;
    }
    scn__body_tree_remove(m, tree, body);
    put_in_leaf(m, cluster, body);
    touch_cluster(cluster);
}

static void renumber_cluster(scn_manager *m, struct cluster *cluster) {
    touch_cluster(cluster);
    if (cluster->bit == LEAF) {
        find_oldest(m, cluster);
        return;
    }
    renumber_cluster(m, CHILD(cluster, 0));
    renumber_cluster(m, CHILD(cluster, 1));
}

void scn__body_tree_refresh(scn_manager *m, struct body_tree *tree) {
    if (tree->root && tree->renumberings != G.store.renumberings) renumber_cluster(m, tree->root);
    tree->renumberings = G.store.renumberings;
    if (tree->pending)
        while (tree->leaves < tree->bodies / RESERVED_FILL && add_leaves(m, tree)) continue;
    /* Filing a body can show that others have drifted, but each is filed at most twice. */
    do {
        while (tree->pending && (tree->spare_leaves || add_leaves(m, tree))) file_pending(m, tree);
        if (!tree->root || !tree->root->stale) return;
        tree->root = refresh_cluster(m, tree, tree->root);
    } while (tree->pending);
}
