/* Sending, and queueing. */
#include "message.h"

scn_result scn__message_check(MANAGER_ scn_id id, const void *payload, scn_size size) {
    if (id >= SCN_MSG_RESERVED) return FAIL(SCN_ERR_INVALID, "that message id is the library's");
    if (size && !payload) return FAIL(SCN_ERR_INVALID, "the payload is NULL, but has a size");
    if (size > SCN_MAX_PAYLOAD)
        return FAIL(SCN_ERR_TOO_BIG, "a payload can have %u bytes", (unsigned)SCN_MAX_PAYLOAD);
    return SCN_OK;
}

static node_ref find_receiver(MANAGER_ scn_handle target, uint8_t need) {
    node_ref n = scn__node_find(M_ target, KIND_OWNER | NOT_REMOVED | need);
    if (!n || (SCENE(SCENE_OF(n), state) & SCENE_STACKED)) return n;
    FAIL(SCN_ERR_NO_SCENE, "the scene has not started");
    return 0;
}

/* sm83/send.s comes here for a payload, or for an error. */
scn_result scn_send(scn_manager *m, scn_handle target, scn_id id, const void *payload,
                    scn_size size) {
    node_ref n = find_receiver(M_ target, FOR_CALL);
    if (!n || scn__message_check(M_ id, payload, size)) return LAST_ERROR;
    PAYLOAD_TO_RAM(payload, size);
    scn_message message;
    message.sender = scn_self(m);
    message.payload = size ? payload : NULL;
    message.size = size;
    message.id = id;
    return scn__message_deliver(M_ n, &message);
}

static node_ref queue_event(MANAGER_ node_ref owner, node_link ring, scn_size size) {
    if (G.closing || (owner && IS_REMOVED(SCENE_OF(owner)))) {
        FAIL(SCN_ERR_ENDING, "the scene is ending");
        return 0;
    }
    if (owner && !EXTRA_RESERVE(owner)) return 0;
    node_ref n = scn__event_create(M_ size);
    if (!n) return 0;
    G.hooks.drop_events = scn__drop_events_hook;
    G.hooks.deliver_events = scn__deliver_events_hook;
    struct event *event = EVENT(n);
    scn__bytes_zero(event, offsetof(struct event, payload));
    event->size = size;
    event->left = 1;
    if (ring == RING_POSTS) NODE(n, flags) |= NODE_REMOVED; /* no handle of it is issued */
    scn__ring_append(M_ AT(ring), n);
    if (owner) {
        event->owner = LINK(owner);
        event->older = EXTRA(owner, events);
        if (event->older) EVENT(AT(event->older))->newer = LINK(n);
        EXTRA(owner, events) = LINK(n);
    }
    return n;
}

static node_ref queue_message(MANAGER_ scn_handle target, node_link ring, scn_id id,
                              const void *payload, scn_size size) {
    node_ref owner = find_receiver(M_ target, FOR_CHANGE);
    if (!owner || scn__message_check(M_ id, payload, size)) return 0;
    node_ref n = queue_event(M_ owner, ring, size);
    if (!n) return 0;
    struct event *event = EVENT(n);
    event->sender = scn_self(&G);
    event->id = id;
    scn_bank_copy(&G, (uint8_t *)event + offsetof(struct event, payload), payload, size,
                  CALLER_BANK);
    return n;
}

scn_result scn_post(scn_manager *m, scn_handle target, scn_id id, const void *payload,
                    scn_size size) {
    return queue_message(M_ target, RING_POSTS, id, payload, size) ? SCN_OK : LAST_ERROR;
}

scn_timer scn_post_after(scn_manager *m, scn_handle target, scn_id id, const void *payload,
                         scn_size size, scn_frames frames, scn_frames period) {
    if (!frames) {
        FAIL(SCN_ERR_INVALID, "a timer needs at least one frame");
        return 0;
    }
    node_ref n = queue_message(M_ target, RING_TIMERS, id, payload, size);
    if (!n) return 0;
    EVENT(n)->left = frames;
    EVENT(n)->period = period;
    return HANDLE(n);
}

scn_result scn_timer_cancel(scn_manager *m, scn_timer timer) {
    node_ref n = scn__node_find(M_ timer, KIND_EVENT | FOR_CHANGE);
    if (!n) return LAST_ERROR;
    if (IS_REMOVED(n)) return FAIL(SCN_ERR_STALE, "the handle was never issued");
    scn__event_free(M_ n);
    return SCN_OK;
}

scn_result scn_defer(scn_manager *m, scn_deferred function, void *user) {
    if (scn__gate(M_ FOR_CHANGE)) return LAST_ERROR;
    if (!function) return FAIL(SCN_ERR_INVALID, "the function is NULL");
    node_ref n = queue_event(M_ scn__scene_now(M), RING_POSTS, 0);
    if (!n) return LAST_ERROR;
    struct event *event = EVENT(n);
    event->function = function;
    event->user = user;
#if SCN_SMALL
    event->bank = CALLER_BANK;
#endif
    return SCN_OK;
}
