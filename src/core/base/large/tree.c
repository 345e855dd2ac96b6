/* An ordered set of branches that their owner provides. It is a treap whose priorities are a hash
 * of the keys, so its shape depends only on what it holds, and each call is O(log n). */
#include "../base.h"

static uint64_t branch_priority(const struct branch *branch) {
    uint64_t mixed = (branch->minor ^ (uint64_t)branch->major << 32) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U;
}

static scn_bool is_before(const struct branch *branch, uint32_t major, uint64_t minor) {
    return branch->major != major ? branch->major < major : branch->minor < minor;
}

void scn__tree_add(struct branch **root, struct branch *added) {
    uint64_t priority = branch_priority(added);
    while (*root && branch_priority(*root) > priority)
        root = &(*root)->child[is_before(*root, added->major, added->minor)];
    struct branch *rest = *root, **ends[2] = {&added->child[0], &added->child[1]};
    *root = added;
    while (rest) {
        scn_bool before = is_before(rest, added->major, added->minor);
        *ends[!before] = rest;
        ends[!before] = &rest->child[before];
        rest = rest->child[before];
    }
    *ends[0] = *ends[1] = NULL;
}

struct branch *scn__tree_take(struct branch **root, uint32_t major, uint64_t minor) {
    while (*root && ((*root)->major != major || (*root)->minor != minor))
        root = &(*root)->child[is_before(*root, major, minor)];
    struct branch *taken = *root;
    if (!taken) return NULL;
    struct branch *sides[2] = {taken->child[0], taken->child[1]};
    while (sides[0] && sides[1]) {
        scn_bool side = branch_priority(sides[1]) > branch_priority(sides[0]);
        *root = sides[side];
        root = &sides[side]->child[!side];
        sides[side] = *root;
    }
    *root = sides[!sides[0]];
    return taken;
}

struct branch *scn__tree_from(struct branch *root, uint32_t major, uint64_t minor) {
    struct branch *found = NULL;
    while (root) {
        scn_bool before = is_before(root, major, minor);
        if (!before) found = root;
        root = root->child[before];
    }
    return found && found->major == major ? found : NULL;
}
