/* What ties nodes together: lists, subsystems, groups, parents, and the events that wait. */
#include "../play/motion/motion.h"
#include "save.h"

static node_ref entry_from(scn_manager *m, const struct category *c, uint32_t *at) {
    while (*at != c->count)
        if (c->entries[(*at)++].node) return AT(c->entries[*at - 1].node);
    return NULL;
}

static void save_list(SAVING, node_ref scene, uint8_t list) {
    const struct list *l = &SCENE(scene, lists)[list];
    for (uint32_t category = 0;; ++category) {
        while (category < l->capacity &&
               l->categories[category].count == l->categories[category].gaps)
            ++category;
        category = NUMBER(category < l->capacity ? category + 1 : 0, SCN_MAX_CATEGORY + 1);
        if (!category--) return;
        uint32_t at = 0;
        SAVED_NODES(n, KIND_OBJECT, entry_from(m, &l->categories[category], &at),
                    entry_from(m, &l->categories[category], &at)) {
            if (s->loading && REQUIRE(SCENE_OF(n) == scene))
                (void)ACCEPT(scn__list_rejoin(m, n, list, (uint8_t)category));
        }
    }
}

void scn__save_lists(SAVING, node_ref scene) {
    for (uint8_t list = 0; list != SCN_LIST_COUNT; ++list) save_list(SV, scene, list);
    if (!s->loading) return;
    /* A later build may have given a type another callback. */
    EACH_OBJECT(n, scene) {
        for (unsigned missing = n->type->lists & ~n->lists; missing; missing &= missing - 1) {
            uint8_t list = (uint8_t)lowest_bit(missing);
            (void)ACCEPT(scn__list_rejoin(m, n, list, (uint8_t)OBJ_FIELD(n->type, category)[list]));
        }
    }
}

void scn__save_subsystems(SAVING, node_ref scene) {
    node_link *end = &SCENE(scene, subsystems);
    SAVED_NODES(n, KIND_OBJECT, FOLLOW(*end), FOLLOW(n->queue)) {
        if (!s->loading ||
            !REQUIRE(SCENE_OF(n) == scene && IS_SUBSYSTEM(n->type) && !(n->flags & NODE_READY)))
            continue;
        n->flags |= NODE_READY;
        --s->unready;
        *end = n->index;
        end = &n->queue;
        if (n->type != ACTORS_TYPE) continue;
        SCENE(scene, actors) = n->index;
        G.hooks.add_member = scn__add_member_hook;
    }
}

static node_ref group_after(scn_manager *m, node_ref n) {
    for (n = AT(n->next); !IS_SCENE(n); n = AT(n->next))
        if (EXTRA_EXISTS(n) && EXTRA(n, members) && n->type != ACTORS_TYPE) return n;
    return NULL;
}

/* Groups are filled one after the other, so a member that is there already has just been added. */
static scn_bool was_just_added(scn_manager *m, node_ref group, node_ref n) {
    return EXTRA_EXISTS(n) && EXTRA(n, memberships) && EXTRA(n, memberships)->group == LINK(group);
}

static void save_members(SAVING, node_ref group) {
    const struct member *first = EXTRA(group, members), *member = first;
    SAVED_NODES(n, KIND_OBJECT, AT(first->obj),
                (member = member->next) == first ? NULL : AT(member->obj)) {
        if (s->loading && REQUIRE(!was_just_added(m, group, n)))
            (void)ACCEPT(scn__member_add(m, group, n));
    }
}

/* The group of live actors is in spawn order, and so needs no list. */
static void regather_actors(SAVING, node_ref scene) {
    EACH_OBJECT(n, scene) {
        if (HEAD(n->type)->flags & SCN_OBJ_LIVE_ACTOR)
            (void)ACCEPT(scn__member_add(m, AT(SCENE(scene, actors)), n));
    }
}

void scn__save_groups(SAVING, node_ref scene) {
    SAVED_NODES(group, KIND_OBJECT, group_after(m, scene), group_after(m, group)) {
        if (!(HEAD(group->type)->flags & SCN_OBJ_GROUP)) {
            REFUSE(SCN_ERR_UNSUPPORTED, "\"%s\" has members in the save, but is no group",
                   TYPE_NAME(group->type));
            return;
        }
        if (s->loading && !REQUIRE(!EXTRA(group, members) && group->type != ACTORS_TYPE)) return;
        G.hooks.drop_members = scn__drop_members_hook;
        save_members(SV, group);
    }
    if (!s->loading || !SCENE(scene, actors)) return;
    G.hooks.drop_members = scn__drop_members_hook;
    regather_actors(SV, scene);
}

static node_ref child_after(scn_manager *m, node_ref scene, node_ref n) {
    while ((n = scn__family_next(m, scene, n, 1)) != NULL && !HAS_PARENT(n)) continue;
    return n;
}

static void save_child(SAVING, node_ref n) {
    static const uint8_t bits[] = {NODE_KILLED, NODE_SUSPEND, KIN_FOLLOWS};
    node_ref parent = scn__save_node(s, s->loading ? NULL : KIN_PARENT(n), KIND_OBJECT);
    if (s->loading && !(REQUIRE(parent && (IS_REMOVED(n) || !IS_REMOVED(parent))) &&
                        ACCEPT(!scn__family_join(m, n, parent))))
        return;
    uint8_t own = 0;
    for (size_t i = 0; i != sizeof bits; ++i)
        if (NUMBER((KIN(n, own) & bits[i]) != 0, 1)) own |= bits[i];
    KIN(n, own) = own;
    if (!(own & KIN_FOLLOWS)) return;
    SIGNED_FIELD(KIN(n, offset)[0], SCN_MAX_COORD);
    SIGNED_FIELD(KIN(n, offset)[1], SCN_MAX_COORD);
    if (s->loading && ACCEPT(scn__play_attach(m))) PLAY.follow = scn__bodies_follow;
}

/* Parents first, which keeps the order of each one's children. */
void scn__save_parents(SAVING, node_ref scene) {
    SAVED_NODES(n, KIND_OBJECT, HAS_FAMILIES(scene) ? child_after(m, scene, scene) : NULL,
                child_after(m, scene, n)) {
        save_child(SV, n);
    }
}

static void save_event(SAVING, node_link link) {
    struct event event = {0};
    if (!s->loading) event = *EVENT(AT(link));
    if (event.function)
        REFUSE(SCN_ERR_BUSY, "a function of scn_defer is queued, which no save can hold");
    node_ref owner = scn__save_node(s, FOLLOW(event.owner), KIND_OWNER);
    event.sender = scn__save_number(s, event.sender, UINT64_MAX);
    FIELD(event.id, UINT32_MAX);
    FIELD(event.size, SCN_MAX_PAYLOAD);
    scn_bool is_timer = NUMBER(!s->loading && !IS_REMOVED(AT(link)), 1);
    if (is_timer) {
        FIELD(event.left, UINT32_MAX);
        FIELD(event.period, UINT32_MAX);
    }
    if (!s->loading) {
        scn__save_put(s, (char *)EVENT(AT(link)) + offsetof(struct event, payload), event.size);
        return;
    }
    const uint8_t *payload = scn__save_take(s, event.size);
    if (REQUIRE(owner) && scn__save_aim(SV, link) &&
        ACCEPT(!is_timer ? !scn_post(m, HANDLE(owner), event.id, payload, event.size)
                         : scn_post_after(m, HANDLE(owner), event.id, payload, event.size,
                                          event.left, event.period) != 0))
        EVENT(AT(link))->sender = event.sender;
}

/* The two rings are merged so that each owner's events keep their order, in which they would be
 * dropped. An event's serial says that it has been written. */
static node_link next_event(scn_manager *m, node_link *post, node_link *timer) {
    node_link older = *post == RING_POSTS ? 0 : EVENT(AT(*post))->older;
    node_link *from = *post != RING_POSTS && (!older || AT(older)->serial) ? post : timer;
    if (*from == RING_TIMERS) return 0;
    node_ref n = AT(*from);
    n->serial = 1;
    *from = n->next;
    return n->index;
}

void scn__save_events(SAVING) {
    node_link post = AT(RING_POSTS)->next, timer = AT(RING_TIMERS)->next;
    for (node_link link = timer; link != RING_TIMERS; link = AT(link)->next) AT(link)->serial = 0;
    for (node_link link = post; link != RING_POSTS; link = AT(link)->next) AT(link)->serial = 0;
    for (node_link link; (link = scn__save_link(s, next_event(m, &post, &timer)));)
        save_event(SV, link);
}
