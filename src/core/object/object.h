/* Objects: their beginning, their states and their end, with subsystems, placement and queries. It
 * calls list. It reaches events, groups and the 2D module only through G.hooks.
 *
 * Invariants:
 * - An object is in its scene's ring from before its `init` until after its `destroy`.
 * - NODE_READY means that `init` succeeded, and so that `destroy` is owed.
 * - An end has two steps. scn__obj_hide() marks the object NODE_REMOVED and queues it, which needs
 * no memory. scn__obj_destroy() comes later, and never while the object's own code is running.
 * - Destructors never nest: while G.destroying is set, whatever ends is only hidden.
 * - The flags say what was last asked for, and the skip bits what holds in this frame. A request
 *   copies the one to the other when the next frame starts.
 *
 * An optional feature lets go of what it keeps for an object in scn__obj_free(), through a hook
 * that its first call sets. Slots are reused, so it must leave nothing behind. */
#ifndef SCN_CORE_OBJECT_H
#define SCN_CORE_OBJECT_H

#include "../list/list.h"
#include <scene/row.h>

/* spawn.c */
scn_obj scn__obj_create(MANAGER_ type_ref type, const void *initial, scn_size size);

/* placement.c: in a new object's call. Whoever else sets G.hooks.adopt must call it. */
scn_bool scn__adopt_if_placed(MANAGER_ node_ref n);

/* from_row.c: spawns an object whose `init` gets the row. Before that, `prepare` gets the object,
 * and only on the large profile may it fail. */
struct from_row {
    scn_row row;
    scn_bool (*prepare)(MANAGER_ node_ref n);
    scn_bool (*adopt)(MANAGER_ node_ref n); /* G.hooks.adopt meanwhile, which the core sets */
};
scn_obj scn__obj_create_from_row(MANAGER_ type_ref type, struct from_row *from);
#if SCN_SMALL
#define ROOM_FOR_OBJECT G.first[QUEUE_FREE(KIND_OBJECT)]
#else
#define ROOM_FOR_OBJECT (G.store.counts[KIND_OBJECT] != G.store.limits[KIND_OBJECT])
#endif

/* subsystem.c */
scn_obj scn__subsystem_of(MANAGER_ type_ref type);

/* state.c. A `change` is NODE_SUSPEND or NODE_KILLED, which STATE_ON raises. */
#define STATE_ON 1
scn_bool scn__obj_set_state(MANAGER_ uint8_t change, node_ref n); /* 0 if that changes nothing */
void scn__obj_show(MANAGER_ node_ref n); /* into the lists, unless something still hides it */

/* G.hooks.family takes a change of state, the queue of a removal, or this. See family/family.h. */
#define FAMILY_FREE 2
#if SCN_SMALL
#define MAY_HAVE_KIN(n) G.hooks.family
#else
#define MAY_HAVE_KIN(n) ((n)->flags & NODE_KIN)
#endif

/* large/requests.c, small/requests.c */
void scn__obj_request(MANAGER_ node_ref n);
void scn__obj_apply_requests(MANAGER);
#define SKIP_FROM_FLAGS(skip, flags)                                                               \
    (uint8_t)(((skip) & ~(SKIP_HIDDEN | SKIP_HELD)) | ((flags)&NODE_SUSPEND ? SKIP_HELD : 0) |     \
              ((flags)&NODE_HIDING ? SKIP_HIDDEN : 0))

/* HOLD_NEW() keeps a new object from moving until the next frame, and IS_HELD() tells whether that
 * or a suspension holds it. */
#if SCN_SMALL
#define HOLD_NEW(n) (NODE(n, skip) |= SKIP_HELD, scn__obj_request(n))
#define IS_HELD(n) (NODE(n, skip) & SKIP_HELD)
#else /* With no request, which would cost a second visit: by ENTRY_NEW, and by its serial. */
#define HOLD_NEW(n)                                                                                \
    ((n)->serial = G.store.last_serial != UINT32_MAX ? ++G.store.last_serial : scn__obj_renumber(m))
#define IS_HELD(n) (((n)->skip & SKIP_HELD) || (n)->serial > G.store.frame_serial)
uint32_t scn__obj_renumber(scn_manager *m); /* gives the next serial */
#endif

/* end.c */
node_ref scn__obj_find_removable(MANAGER_ scn_obj obj);
void scn__obj_hide(MANAGER_ node_ref n, uint8_t queue); /* QUEUE_DEFERRED or QUEUE_DOOMED */
void scn__node_end(MANAGER_ node_ref n); /* runs the exit and the destroy of a scene or an object */
void scn__obj_free(MANAGER_ node_ref n); /* with no callback */
void scn__obj_destroy(MANAGER_ node_ref n); /* both of those */
void scn__obj_destroy_deferred(MANAGER);

/* settle.c */
void scn__node_announce_end(MANAGER_ node_ref n); /* all that comes before destroy */
void scn__settle_objects(MANAGER);                /* destroys the doomed that are not running */

/* Around a change to an object, these take it out of the indexes with 0, and put it back with 1:
 * NOTE_QUERIES() for its name or tags, NOTE_GROUPS() for being killed, and both for its removal. */
#if SCN_SMALL
#define NOTE_QUERIES(n, listed) ((void)0)
#define NOTE_GROUPS(n, listed) ((void)0)
#else
#define NOTE_QUERIES(n, listed)                                                                    \
    (SCENE(SCENE_OF(n), index) ? scn__query_note(m, n, listed) : (void)0)
#define NOTE_GROUPS(n, listed)                                                                     \
    (EXTRA_EXISTS(n) && EXTRA(n, memberships) ? G.hooks.note_member(m, n, listed) : (void)0)

/* large/query.c. The keys of a scene's index start with a kind, and groups have the later ones. */
enum { QUERY_ALL, QUERY_TYPE, QUERY_NAME, QUERY_TAGS, QUERY_KINDS };
#define INDEX_KEY(kind, key) ((uint32_t)(kind) << 29 | ((key)&0x1FFFFFFF))
struct query {
    uint8_t kind;
    type_ref type;
    const char *name;
    scn_tags tags;
};
scn_count scn__query_run(scn_manager *m, const struct query *query, scn_obj *out, scn_count limit);
void scn__query_note(scn_manager *m, node_ref n, scn_bool listed);
void scn__query_leave(struct index *index, node_ref n); /* it is about to leave the ring */

/* large/bare.c. The second gives 0, with no error, if the object needs the long way. */
scn_obj scn__obj_create_packed(scn_manager *m, type_ref type, const void *initial, scn_size size);
scn_bool scn__obj_remove_bare(scn_manager *m, scn_obj obj);
#define MODULE_TAKES_UP(n) ((n)->flags &= (node_flags)~NODE_BARE)

/* name.c */
void scn__name_free(scn_manager *m, node_ref n);
#endif

/* The loop of a query that walks: writes each `n` that matches to `out`, until `count` is `limit`.
 * A macro, since a call for each object would triple its cost on a Game Boy. */
#define COLLECT_OBJECTS(matches)                                                                   \
    do {                                                                                           \
        node_ref scene = scn__scene_find(M_ 0);                                                    \
        if (!out) limit = (scn_count)-1;                                                           \
        if (!scene || !limit) break;                                                               \
        for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next))) {              \
            if (!(matches) || IS_REMOVED(n)) continue;                                             \
            if (out) out[count] = HANDLE(n);                                                       \
            if (++count == limit) break;                                                           \
        }                                                                                          \
    } while (0)

#endif
