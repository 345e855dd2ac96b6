/* Trees that only speed a search up. Their memory is a loan: they take it with no error, and the
 * heap closes them all before it would refuse anything else. */
#include "../base.h"

#define SLAB_BRANCHES 63

struct slab {
    struct slab *next;
    struct branch branches[SLAB_BRANCHES];
};

scn_bool scn__index_open(scn_manager *m, struct index **owner) {
    if (*owner) return 1;
    struct index *index = scn__heap_try(m, sizeof *index);
    if (!index) return 0;
    *index = (struct index){.owner = owner, .next = G.store.indexes, .from = &G.store.indexes};
    if (index->next) index->next->from = &index->next;
    *owner = G.store.indexes = index;
    return 1;
}

void scn__index_close(scn_manager *m, struct index *index) {
    if (!index) return;
    for (struct slab *slab; (slab = index->slabs) != NULL;) {
        index->slabs = slab->next;
        scn__heap_give(m, slab, sizeof *slab);
    }
    *index->owner = NULL;
    *index->from = index->next;
    if (index->next) index->next->from = index->from;
    scn__heap_give(m, index, sizeof *index);
}

void scn__indexes_close(scn_manager *m) {
    while (G.store.indexes) scn__index_close(m, G.store.indexes);
}

static void keep_spare_branch(struct index *index, struct branch *branch) {
    branch->child[0] = index->spares;
    index->spares = branch;
}

scn_bool scn__index_add(scn_manager *m, struct index *index, uint32_t major, uint64_t minor,
                        uint32_t value) {
    if (!index->spares) {
        struct slab *slab = scn__heap_try(m, sizeof *slab);
        if (!slab) {
            scn__index_close(m, index);
            return 0;
        }
        slab->next = index->slabs;
        index->slabs = slab;
        for (int i = SLAB_BRANCHES; i--;) keep_spare_branch(index, &slab->branches[i]);
    }
    struct branch *branch = index->spares;
    index->spares = branch->child[0];
    *branch = (struct branch){.minor = minor, .major = major, .value = value};
    scn__tree_add(&index->root, branch);
    return 1;
}

void scn__index_remove(struct index *index, uint32_t major, uint64_t minor) {
    struct branch *branch = scn__tree_take(&index->root, major, minor);
    if (branch) keep_spare_branch(index, branch);
}
