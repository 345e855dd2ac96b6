/* Sorting by a key, as a comparator. A sort that has a key gives its comparator the edit itself. */
#include "../list.h"

static int32_t key_of(const struct list_edit *sort, scn_obj obj) {
    G.selected = 0;
    BANK_MAP(sort->bank);
    return sort->of.key(&G, sort->user, obj, DATA((node_ref)obj));
}

static scn_bool has_lower_key(scn_manager *m, void *sort, scn_obj a, scn_obj b) {
    return key_of(sort, a) < key_of(sort, b);
}

void scn__list_use_keys(struct list_edit *sort) { sort->before = has_lower_key; }
