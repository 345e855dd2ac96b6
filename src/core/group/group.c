/* The public calls on groups. */
#include "group.h"

static node_ref find_group(MANAGER_ scn_obj group, uint8_t need) {
    node_ref n = scn__node_find(M_ group, KIND_OBJECT | need);
    if (!n) return 0;
    scn_flags flags;
    TYPE_READ(n, flags, flags);
    if (flags & SCN_OBJ_GROUP) return n;
    FAIL(SCN_ERR_KIND, "\"%s\" is not a group", scn__name_return(HEAD(NODE(n, type))->name));
    return 0;
}

static node_ref find_open_group(MANAGER_ scn_obj group, uint8_t need) {
    node_ref n = find_group(M_ group, FOR_CHANGE | need);
    if (!n || NODE(n, type) != ACTORS_TYPE) return n;
    FAIL(SCN_ERR_KIND, "the group of live actors fills itself");
    return 0;
}

static struct member *membership(MANAGER_ node_ref group, node_ref obj) {
    struct member *member = EXTRA_EXISTS(obj) ? EXTRA(obj, memberships) : NULL;
#if SCN_SMALL
    while (member && member->group != LINK(group)) member = member->sibling;
#else /* It lies in both, so the shorter one decides. */
    struct member *first = EXTRA(group, members), *other = first;
    for (; member && member->group != LINK(group); member = member->sibling) {
        if (!other || other->obj == LINK(obj)) return other;
        other = other->next == first ? NULL : other->next;
    }
#endif
    return member;
}

static struct member *find_membership(MANAGER_ node_ref group, scn_obj obj) {
    node_ref n = group ? scn__node_find(M_ obj, KIND_OBJECT) : 0;
    struct member *member = n ? membership(M_ group, n) : NULL;
    if (n && !member) FAIL(SCN_ERR_NOT_FOUND, "the object is not in the group");
    return member;
}

/* The first member after `member`, or from the start for NULL, that is not removed. */
static struct member *member_after(MANAGER_ node_ref group, struct member *member) {
    struct member *first = group ? EXTRA(group, members) : NULL;
    if (!first) return NULL;
    do {
        if (member == first->prev) return NULL;
        member = member ? member->next : first;
    } while (IS_REMOVED(AT(member->obj)));
    return member;
}

#define EACH_MEMBER(member, group)                                                                 \
    for (struct member * (member) = NULL; ((member) = member_after(M_ group, member)) != NULL;)

scn_result scn_group_add(scn_manager *m, scn_obj group, scn_obj member) {
    node_ref holder = find_open_group(M_ group, NOT_REMOVED);
    node_ref n = holder ? scn__node_find(M_ member, KIND_OBJECT | NOT_REMOVED) : 0;
    if (!n) return LAST_ERROR;
    G.hooks.drop_members = scn__drop_members_hook;
    return membership(M_ holder, n) || scn__member_add(M_ holder, n) ? SCN_OK : LAST_ERROR;
}

scn_result scn_group_drop(scn_manager *m, scn_obj group, scn_obj member) {
    struct member *record = find_membership(M_ find_open_group(M_ group, 0), member);
    if (!record) return LAST_ERROR;
    scn__member_drop(M_ record);
    return SCN_OK;
}

scn_count scn_group_count(scn_manager *m, scn_obj group) {
    node_ref holder = find_group(M_ group, 0);
#if SCN_SMALL
    scn_count count = 0;
    EACH_MEMBER(member, holder) { ++count; }
    return count;
#else
    return holder ? EXTRA(holder, member_count) : 0;
#endif
}

scn_obj scn_group_next(scn_manager *m, scn_obj group, scn_obj member) {
    node_ref holder = find_group(M_ group, 0);
    struct member *record = NULL;
    if (member && !(record = find_membership(M_ holder, member))) return 0;
#if SCN_SMALL
    record = member_after(M_ holder, record);
    return record ? HANDLE(AT(record->obj)) : 0;
#else
    node_ref n = holder ? scn__group_search(m, holder, record, MEMBERS_ALL) : NULL;
    return n ? HANDLE(n) : 0;
#endif
}

scn_obj scn_group_find_killed(scn_manager *m, scn_obj group) {
    node_ref holder = find_group(M_ group, 0);
#if SCN_SMALL
    EACH_MEMBER(member, holder) {
        if (NODE(AT(member->obj), flags) & NODE_KILLED) return HANDLE(AT(member->obj));
    }
    return 0;
#else
    node_ref n = holder ? scn__group_search(m, holder, NULL, MEMBERS_KILLED) : NULL;
    return n ? HANDLE(n) : 0;
#endif
}

/* For calls that run no callback, and so leave the ring as it is. */
static scn_result call_on_all(MANAGER_ scn_obj group, scn_result (*call)(scn_manager *, scn_obj)) {
    node_ref holder =
        find_group(M_ group, !SCN_SMALL && call == scn_obj_remove_deferred ? FOR_LIFE : FOR_CHANGE);
    if (!holder) return LAST_ERROR;
    EACH_MEMBER(member, holder) {
        node_ref n = AT(member->obj);
        if (call != scn_obj_remove_deferred || !IS_SUBSYSTEM(NODE(n, type))) call(&G, HANDLE(n));
    }
    return SCN_OK;
}

scn_result scn_group_suspend_all(scn_manager *m, scn_obj group) {
    return call_on_all(M_ group, scn_obj_suspend);
}

scn_result scn_group_resume_all(scn_manager *m, scn_obj group) {
    return call_on_all(M_ group, scn_obj_resume);
}

scn_result scn_group_remove_all(scn_manager *m, scn_obj group) {
    return call_on_all(M_ group, scn_obj_remove_deferred);
}

#if SCN_WITH_MESSAGES
scn_result scn_group_send_all(scn_manager *m, scn_obj group, scn_id id, const void *payload,
                              scn_size size) {
    node_ref holder = find_group(M_ group, FOR_CALL);
    if (!holder || scn__message_check(M_ id, payload, size)) return LAST_ERROR;
    for (const struct group_walk *outer = G.group_walks; outer; outer = outer->outer) {
        if (outer->group == group) return FAIL(SCN_ERR_BUSY, "the group is already being sent to");
    }
    PAYLOAD_TO_RAM(payload, size);
    struct group_walk walk;
    walk.next = EXTRA(holder, members);
    walk.last = walk.next ? walk.next->prev : NULL;
    walk.group = group;
    walk.outer = G.group_walks;
    G.group_walks = &walk;
    while (walk.next) {
        node_ref n = AT(walk.next->obj);
        walk.next = walk.next == walk.last ? NULL : walk.next->next;
        if (!IS_REMOVED(n)) scn_send(m, HANDLE(n), id, payload, size);
    }
    G.group_walks = walk.outer;
    return SCN_OK;
}
#endif
