/* What the core's files, and the modules on top of it, call in one another.
 *
 * The invariant that keeps callbacks safe: all of them run between scn__call_enter() and
 * scn__call_leave(), and nothing that is entered is ever freed, nor is its scene. It is hidden, and
 * scn__call_leave() frees it later. So after a leave, every node_ref that is not still entered may
 * be gone: keep a handle, or a cursor that the freeing code moves on. */
#ifndef SCN_CORE_H
#define SCN_CORE_H

#include "state.h"

/* What a lookup needs, beside the KIND_ bits. */
#define FOR_CHANGE 0x10  /* refused in a callback that may only read */
#define FOR_CALL 0x30    /* and at the depth limit */
#define NOT_REMOVED 0x40 /* for a scene lookup: not ending */
#define KIND_OWNER (KIND_SCENE | KIND_OBJECT)

#define SCENE_OF(n) AT(NODE(n, scene))
#define IS_REMOVED(n) (NODE(n, flags) & NODE_REMOVED)
#define STACKED(index) AT(G.stack[index])

/* bytes.c */
void scn__bytes_copy(void *to, const void *from, size_t size);
void scn__bytes_zero(void *to, size_t size);

/* handle.c. Each failure here has set the error. */
scn_result scn__gate(MANAGER_ uint8_t need);
node_ref scn__node_find(MANAGER_ scn_handle handle, uint8_t need);
node_ref scn__scene_find(MANAGER_ uint8_t need); /* the current scene */
node_ref scn__scene_now(MANAGER);                /* the same, with no error */

/* large/nodes.c, small/nodes.c */
node_ref scn__node_lookup(MANAGER_ scn_handle handle); /* 0 if stale, with no error */
/* A scene, or an object of `scene`, with its data filled. */
node_ref scn__node_create(MANAGER_ type_ref type, node_ref scene, const void *initial,
                          scn_size size);
node_ref scn__event_create(MANAGER_ scn_size payload_size);
void scn__node_release(MANAGER_ node_ref n);
/* Has the next frame start by setting the object's skip bits from its flags. */
void scn__obj_request(MANAGER_ node_ref n);
void scn__obj_apply_requests(MANAGER);
#define SKIP_FROM_FLAGS(skip, flags)                                                               \
    (uint8_t)(((skip) & ~(SKIP_HIDDEN | SKIP_HELD)) | ((flags)&NODE_SUSPEND ? SKIP_HELD : 0) |     \
              ((flags)&NODE_HIDING ? SKIP_HIDDEN : 0))

/* chain.c */
void scn__queue_push(MANAGER_ uint8_t queue, node_ref n);
node_ref scn__queue_pop(MANAGER_ uint8_t queue);
void scn__queue_move(MANAGER_ uint8_t to, uint8_t from);
void scn__ring_append(MANAGER_ node_ref ring, node_ref n);
void scn__ring_unlink(MANAGER_ node_ref n);

/* call.c */
void scn__call_enter(MANAGER_ node_ref n); /* 0 for code of no scene; maps the node's bank */
void scn__call_leave(MANAGER);
/* Hands the entered call to `n`, which must be of the same scene, and maps its bank. */
void scn__call_switch(MANAGER_ node_ref n);
/* Runs a callback, if not NULL, of the entered node, and maps the node's bank again. */
void scn__call_run(MANAGER_ scn_callback callback);
/* The same, for the field at `offset` in the entered scene's type, unless the scene is hidden. */
void scn__call_script(MANAGER_ uint8_t offset);
#define RUN_SCRIPT(field) scn__call_script(M_ offsetof(scn_scene_type, field))
scn_bool scn__call_running(MANAGER_ node_ref n);
/* Runs the exit and the destroy of a scene or an object. */
void scn__node_end(MANAGER_ node_ref n);

/* settle.c */
void scn__tell_play(MANAGER_ uint8_t moment, node_ref n); /* and keeps the bank */
void scn__settle(MANAGER); /* ends whatever waited for code to return, and can end now */
void scn__settle_objects(MANAGER);
void scn__node_announce_end(MANAGER_ node_ref n); /* all that comes before destroy */

/* error.c. FAIL_FRAME() has the running or the next frame return the last error. */
#if SCN_SMALL
#define FAIL_FRAME() ((void)(G.frame_error || (G.frame_error = G.error)))
#define INIT_BEGIN ((void)0)
#define INIT_FAILED(n, result) FAIL(result, "")
#define INIT_REPORT(result) FAIL(result, "")
#else /* An init that passes a failure on keeps that failure's message. */
#define FAIL_FRAME() scn__frame_fail(m)
#define INIT_BEGIN uint32_t failures = G.failures
#define INIT_FAILED(n, result) scn__init_failed(m, n, result, failures)
#define INIT_REPORT(result) (G.error == (result) ? (result) : FAIL(result, "an init failed"))
void scn__frame_fail(scn_manager *m);
void scn__init_failed(scn_manager *m, node_ref n, scn_result result, uint32_t failures);
#endif

/* large/manager.c, small/manager.c. A struct_size of 0 or of a pointer is a slip in a whole config,
 * but any other that is too small may be where it really ends. */
#define WANTS_FAILURE(config)                                                                      \
    ((config) &&                                                                                   \
     ((config)->struct_size <= sizeof(void *) || (config)->struct_size >= sizeof(scn_config)) &&   \
     (config)->failure)

/* large/types.c, small/types.c */
type_ref scn__type_find(MANAGER_ uint8_t range, scn_id id);
scn_result scn__type_register(MANAGER_ uint8_t range, scn_id id, const void *type, uint8_t bank);
/* registry.c: checks a descriptor, and gives an object type's callback for a list. */
scn_result scn__type_check(MANAGER_ uint8_t range, const struct type_head *head);
scn_callback scn__type_callback(const scn_obj_type *type, uint8_t list);

/* name.c */
scn_bool scn__name_equal(const char *a, const char *b); /* ignoring ASCII case */
type_ref scn__type_named(MANAGER_ uint8_t range, const char *name);
const char *scn__name_return(const char *name); /* while its bank is mapped */

/* object.c */
scn_obj scn__obj_create(MANAGER_ type_ref type, const void *initial, scn_size size);
void scn__obj_hide(MANAGER_ node_ref n, uint8_t queue);
void scn__obj_destroy(MANAGER_ node_ref n);
void scn__obj_destroy_deferred(MANAGER);
node_ref scn__obj_find_removable(MANAGER_ scn_obj obj);
/* object_state.c: lets an object into the lists, unless something still hides it. */
void scn__obj_show(MANAGER_ node_ref n);

/* subsystem.c */
scn_obj scn__subsystem_of(MANAGER_ type_ref type);

/* scene.c */
scn_scene scn__scene_make(MANAGER_ type_ref type, const void *initial, scn_size size);
void scn__scene_start(MANAGER_ node_ref scene);
void scn__scene_end(MANAGER_ node_ref scene);
/* overlay.c: whether a change that has been asked for ends the scene. */
scn_bool scn__scene_leaves(MANAGER_ node_ref scene);

/* stack.c */
#define CHANGE_REPLACE 1
#define CHANGE_NOW 2
scn_result scn__stack_submit(MANAGER_ scn_scene handle, uint8_t how);
void scn__stack_hide(MANAGER_ scn_count from);
void scn__stack_drop(MANAGER_ uint8_t queue);
scn_bool scn__stack_step(MANAGER);
void scn__stack_safe_point(MANAGER);

#define STEP_UNITS ((uint32_t)1000000)

/* backend.c */
void scn__platform_moment(MANAGER_ uint8_t moment, node_ref none);

/* frame.c */
scn_result scn__frame_gate(MANAGER); /* refuses a call from a callback */

/* large/lists.c, small/lists.c. A walk runs in a call of the scene. */
scn_bool scn__list_join_all(MANAGER_ node_ref n); /* in the object's call */
scn_bool scn__list_move(MANAGER_ node_ref n, uint8_t list, uint8_t category);
scn_bool scn__list_has(MANAGER_ node_ref n, uint8_t list);
void scn__list_leave_all(MANAGER_ node_ref n);
void scn__list_run_all(MANAGER_ uint8_t list); /* unless the scene runs it by hand */
void scn__list_walk(MANAGER_ uint8_t list, uint8_t first, uint8_t last);
scn_result scn__list_store_hook(MANAGER_ node_ref scene, uint8_t list, uint8_t category,
                                scn_list_hook hook, void *user);
scn_result scn__list_order(MANAGER_ const struct list_edit *sort);
/* list_edit.c, list_sort.c */
scn_result scn__list_check(MANAGER_ uint8_t list, scn_id category);
void scn__list_apply_edits(MANAGER_ node_ref scene, uint8_t list);
void scn__list_attach_edits(MANAGER);
scn_result scn__list_sort_now(MANAGER_ const struct list_edit *sort);
/* list.c */
#define IS_RUNNING(scene, list) (SCENE(scene, running) & (uint8_t)(1 << (list)))
#define LIST_BEGIN(scene, list) (SCENE(scene, running) |= (uint8_t)(1 << (list)))
void scn__list_end(MANAGER_ node_ref scene, uint8_t list);
/* Between callbacks of a list: settles, and tells whether the scene goes on. */
scn_bool scn__list_pause(MANAGER_ node_ref scene);

#if SCN_WITH_NERVES
/* nerve.c. These run in the owner's call. */
#define NERVE_ENTERED 1
#define NERVE_TICKING 2
#define NERVE_BEGUN 4
node_ref scn__nerve_owner(MANAGER_ scn_handle owner, uint8_t need);
scn_bool scn__nerve_change(MANAGER_ node_ref n); /* false if the owner has gone meanwhile */
void scn__nerve_tick(MANAGER_ node_ref n);
void scn__nerve_exit(MANAGER_ node_ref n);
void scn__nerve_move(scn_manager *m, void *data); /* the movement of a type with nerves */
#endif

#if SCN_WITH_MESSAGES
/* deliver.c */
scn_result scn__message_deliver(MANAGER_ node_ref target, const scn_message *message);
void scn__scene_tell(MANAGER_ node_ref scene, scn_id id);
void scn__deferred_call(MANAGER_ const struct event *event, scn_bool dropped);
/* event.c */
void scn__event_free(MANAGER_ node_ref n);
void scn__event_fire(MANAGER_ node_ref n, scn_bool dropped);
void scn__events_fire_due(MANAGER_ node_link ring);
void scn__events_deliver(MANAGER_ node_link ring);
void scn__events_drop(MANAGER_ node_ref owner);
#define RING_EMPTY(ring) (NODE(AT(ring), next) == (ring))
/* message.c */
#if SCN_SMALL /* It may lie in the sender's bank. */
#define PAYLOAD_TO_RAM(payload, size)                                                              \
    union any_alignment copy[(SCN_MAX_PAYLOAD - 1) / sizeof(union any_alignment) + 1];             \
    scn_bank_copy(m, copy, payload, size, CALLER_BANK);                                            \
    (payload) = copy
#else
#define PAYLOAD_TO_RAM(payload, size) ((void)0)
#endif
scn_result scn__message_check(MANAGER_ scn_id id, const void *payload, scn_size size);
#endif

#if SCN_WITH_GROUPS
/* member.c. A membership lies in its group's ring and in its object's chain. */
struct member {
    struct member *prev, *next, *sibling;
    node_link group, obj;
};
struct group_walk {
    struct member *next, *last;
    struct group_walk *outer;
    scn_obj group;
};
scn_bool scn__member_add(MANAGER_ node_ref group, node_ref obj);
void scn__member_drop(MANAGER_ struct member *member);
void scn__members_drop_all(MANAGER_ node_ref n);
#endif

#if SCN_WITH_OBSERVER
void scn__observe(MANAGER_ uint8_t event, node_ref subject);
#define OBSERVE(event, subject) (G.observer ? scn__observe(M_ event, subject) : (void)0)
#else
#define OBSERVE(event, subject) ((void)0)
#endif

#endif
