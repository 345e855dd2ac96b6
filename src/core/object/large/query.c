/* Finding objects in spawn order, in time that follows what is found.
 *
 * A query walks the scene's ring while it keeps finding objects. After a stretch with none it skips
 * ahead, through the scene's index. The index starts empty, and reaches further with each query
 * that had to walk in vain, by a small share of that walk. So a spawn pays nothing, a game that
 * seldom asks never builds much of it, and no query is much slower than a walk. */
#include "../object.h"

#define QUERY_PATIENCE 16
#define STEPS_FOR_EACH_INDEXED 64

static uint32_t name_key(scn_manager *m, node_ref n) {
    const char *own = EXTRA_EXISTS(n) ? EXTRA(n, name) : NULL;
    return own ? scn__name_hash(own, SIZE_MAX) : n->type->name_hash;
}

static uint32_t type_key(type_ref type) { return type->id << 1 | IS_SUBSYSTEM(type); }

static scn_bool matches_query(scn_manager *m, const struct query *query, node_ref n) {
    if (IS_REMOVED(n)) return 0;
    if (query->kind == QUERY_TYPE) return n->type == query->type;
    if (query->kind == QUERY_TAGS) return (TAGS(n) & query->tags) != 0;
    if (query->kind == QUERY_ALL) return 1;
    const char *own = EXTRA_EXISTS(n) && EXTRA(n, name) ? EXTRA(n, name) : HEAD(n->type)->name;
    return scn__name_equal(scn__name_return(own), query->name);
}

static void list_under(scn_manager *m, node_ref n, uint32_t key, scn_bool listed) {
    struct index *index = SCENE(SCENE_OF(n), index);
    if (index && listed) scn__index_add(m, index, key, n->serial, n->index);
    if (index && !listed) scn__index_remove(index, key, n->serial);
}

static void list_as(scn_manager *m, node_ref n, uint8_t kind, scn_bool listed) {
    if (IS_REMOVED(n)) return;
    if (kind != QUERY_TAGS) {
        uint32_t key = kind == QUERY_TYPE   ? type_key(n->type)
                       : kind == QUERY_NAME ? name_key(m, n)
                                            : 0;
        list_under(m, n, INDEX_KEY(kind, key), listed);
        return;
    }
    for (scn_tags tags = TAGS(n); tags; tags &= tags - 1)
        list_under(m, n, INDEX_KEY(kind, lowest_bit(tags)), listed);
}

static scn_bool is_reached(scn_manager *m, const struct index *index, uint8_t kind, node_ref n) {
    return index && index->reach[kind] && n->serial <= AT(index->reach[kind])->serial;
}

SIDE_PATH void scn__query_note(scn_manager *m, node_ref n, scn_bool listed) {
    for (uint8_t kind = 0; kind != QUERY_KINDS; ++kind)
        if (is_reached(m, SCENE(SCENE_OF(n), index), kind, n)) list_as(m, n, kind, listed);
}

SIDE_PATH void scn__query_leave(struct index *index, node_ref n) {
    for (uint8_t kind = 0; kind != QUERY_KINDS; ++kind)
        if (index->reach[kind] == n->index) index->reach[kind] = n->prev == n->scene ? 0 : n->prev;
}

static void reach_further(scn_manager *m, node_ref scene, uint8_t kind, scn_count objects) {
    if (!objects || !scn__index_open(m, &SCENE(scene, index))) return;
    for (; objects && SCENE(scene, index); --objects) {
        node_link *reach = &SCENE(scene, index)->reach[kind];
        node_ref n = AT((*reach ? AT(*reach) : scene)->next);
        if (n == scene) return;
        *reach = n->index;
        list_as(m, n, kind, 1);
    }
}

/* The first object after `n` that may match. The index must have reached `n`. */
static node_ref skip_ahead(scn_manager *m, const struct index *index, const struct query *query,
                           node_ref n) {
    const struct branch *first = NULL;
    for (scn_tags tags = query->kind == QUERY_TAGS ? query->tags : 1; tags; tags &= tags - 1) {
        uint32_t key = query->kind == QUERY_TYPE   ? type_key(query->type)
                       : query->kind == QUERY_NAME ? scn__name_hash(query->name, SIZE_MAX)
                                                   : lowest_bit(tags);
        const struct branch *next =
            scn__tree_from(index->root, INDEX_KEY(query->kind, key), (uint64_t)n->serial + 1);
        if (next && (!first || next->minor < first->minor)) first = next;
    }
    node_link link = first ? first->value : AT(index->reach[query->kind])->next;
    return AT(link);
}

scn_count scn__query_run(scn_manager *m, const struct query *query, scn_obj *out, scn_count limit) {
    node_ref scene = scn__scene_find(m, 0);
    if (!scene) return 0;
    const struct index *index = SCENE(scene, index);
    scn_count count = 0, in_vain = 0, patience = QUERY_PATIENCE;
    for (node_ref n = AT(scene->next); n != scene && (!out || count != limit);) {
        if (matches_query(m, query, n)) {
            if (out) out[count] = HANDLE(n);
            ++count;
            patience = QUERY_PATIENCE;
        } else if (patience) {
            --patience;
        } else if (is_reached(m, index, query->kind, n)) {
            n = skip_ahead(m, index, query, n);
            continue;
        } else {
            ++in_vain;
        }
        n = AT(n->next);
    }
    reach_further(m, scene, query->kind, in_vain / STEPS_FOR_EACH_INDEXED);
    return count;
}
