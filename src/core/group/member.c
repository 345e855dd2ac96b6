/* The records that tie objects to groups. */
#include "group.h"

#if SCN_SMALL
static struct member member_records[SCN_MAX_MEMBERS];
#endif

static struct member *take_member(MANAGER_ node_ref group) {
#if SCN_SMALL
    struct member *member = G.spare_members;
    if (member) {
        G.spare_members = member->sibling;
    } else if (G.store.members_used != SCN_MAX_MEMBERS) {
        member = &member_records[G.store.members_used++];
    } else {
        FAIL(SCN_ERR_FULL, "");
    }
    return member;
#else
    return scn__pool_take(m, &SCENE(SCENE_OF(group), pool), sizeof(struct member));
#endif
}

scn_bool scn__member_add(MANAGER_ node_ref group, node_ref obj) {
    if (!EXTRA_RESERVE(obj)) return 0;
    struct member *member = take_member(M_ group);
    if (!member) return 0;
    struct member *first = EXTRA(group, members);
    if (!first) first = EXTRA(group, members) = member->prev = member;
    struct member *last = first->prev;
    member->prev = last;
    member->next = first;
    last->next = first->prev = member;
    member->group = LINK(group);
    member->obj = LINK(obj);
    member->sibling = EXTRA(obj, memberships);
    EXTRA(obj, memberships) = member;
#if !SCN_SMALL
    member->from = &EXTRA(obj, memberships);
    if (member->sibling) member->sibling->from = &member->sibling;
    member->order = ++G.store.member_count;
    G.hooks.note_member = scn__note_member_hook;
    scn__member_note(m, member, 1);
#endif
    return 1;
}

scn_bool scn__add_member_hook(MANAGER_ node_ref group, node_ref obj) {
    return scn__member_add(M_ group, obj);
}

void scn__member_drop(MANAGER_ struct member *member) {
    ASSERT(member->prev->next == member && member->next->prev == member);
    struct member *prev = member->prev;
    struct member *next = member->next;
    for (struct group_walk *walk = G.group_walks; walk; walk = walk->outer) {
        if (walk->next == member) walk->next = walk->last == member ? NULL : next;
        if (walk->last == member) walk->last = prev;
    }
    prev->next = next;
    next->prev = prev;
    node_ref group = AT(member->group);
    if (EXTRA(group, members) == member) EXTRA(group, members) = next == member ? NULL : next;

#if SCN_SMALL
    struct member **at = &EXTRA(AT(member->obj), memberships);
    while (*at != member) at = &(*at)->sibling;
    *at = member->sibling;
    member->sibling = G.spare_members;
    G.spare_members = member;
#else
    scn__member_note(m, member, 0);
    *member->from = member->sibling;
    if (member->sibling) member->sibling->from = member->from;
    scn__pool_give(m, &SCENE(SCENE_OF(group), pool), member, sizeof *member);
#endif
}

void scn__drop_members_hook(MANAGER_ node_ref n) {
    while (EXTRA(n, memberships)) scn__member_drop(M_ EXTRA(n, memberships));
    while (EXTRA(n, members)) scn__member_drop(M_ EXTRA(n, members)->prev);
#if !SCN_SMALL
    if (HEAD(n->type)->flags & SCN_OBJ_GROUP) scn__group_forget(m, n);
#endif
}
