/* What keeps the calls on a large group from walking it: a count, and the scene's index.
 *
 * The first search that runs out of patience lists the members of that kind, by their order. A key
 * with the order 0 says that it has been done, and from then on each change keeps the list true. */
#include "../group.h"

#define GROUP_PATIENCE 64
#define GROUP_INDEX(group) SCENE(SCENE_OF(group), index)

static scn_bool is_of_kind(node_ref n, uint8_t kind) {
    return !IS_REMOVED(n) && (kind == MEMBERS_ALL || (n->flags & NODE_KILLED));
}

static scn_bool is_indexed(scn_manager *m, node_ref group, uint8_t kind) {
    return GROUP_INDEX(group) &&
           scn__tree_from(GROUP_INDEX(group)->root, INDEX_KEY(kind, group->index), 0);
}

void scn__member_note(scn_manager *m, const struct member *member, scn_bool listed) {
    node_ref group = AT(member->group), n = AT(member->obj);
    if (IS_REMOVED(n)) return;
    EXTRA(group, member_count) += listed ? 1 : (scn_count)-1;
    for (unsigned kind = MEMBERS_ALL; kind <= MEMBERS_KILLED; ++kind) {
        if (!is_of_kind(n, kind) || !is_indexed(m, group, kind)) continue;
        uint32_t key = INDEX_KEY(kind, group->index);
        if (listed) {
            scn__index_add(m, GROUP_INDEX(group), key, member->order, member->obj);
        } else {
            scn__index_remove(GROUP_INDEX(group), key, member->order);
        }
    }
}

void scn__note_member_hook(scn_manager *m, node_ref n, scn_bool listed) {
    for (const struct member *member = EXTRA(n, memberships); member; member = member->sibling)
        scn__member_note(m, member, listed);
}

void scn__group_forget(scn_manager *m, node_ref group) {
    for (uint8_t kind = MEMBERS_ALL; kind <= MEMBERS_KILLED && GROUP_INDEX(group); ++kind)
        scn__index_remove(GROUP_INDEX(group), INDEX_KEY(kind, group->index), 0);
}

static scn_bool index_members(scn_manager *m, node_ref group, uint8_t kind) {
    if (is_indexed(m, group, kind)) return 1;
    uint32_t key = INDEX_KEY(kind, group->index);
    if (!scn__index_open(m, &GROUP_INDEX(group))) return 0;
    const struct member *first = EXTRA(group, members), *member = first;
    do {
        if (is_of_kind(AT(member->obj), kind) &&
            !scn__index_add(m, GROUP_INDEX(group), key, member->order, member->obj))
            return 0;
    } while ((member = member->next) != first);
    return scn__index_add(m, GROUP_INDEX(group), key, 0, 0);
}

node_ref scn__group_search(scn_manager *m, node_ref group, const struct member *after,
                           uint8_t kind) {
    const struct member *first = EXTRA(group, members);
    for (scn_count steps = 0; first && after != first->prev; ++steps) {
        after = after ? after->next : first;
        if (is_of_kind(AT(after->obj), kind)) return AT(after->obj);
        if (steps != GROUP_PATIENCE || !index_members(m, group, kind)) continue;
        const struct branch *next =
            scn__tree_from(GROUP_INDEX(group)->root, INDEX_KEY(kind, group->index), after->order);
        return next ? AT(next->value) : NULL;
    }
    return NULL;
}
