/* Delivering posts, timers and deferred functions, and dropping them with their owner. */
#include "message.h"

#if SCN_SMALL
struct event scn__events[SCN_MAX_QUEUED];
#endif

/* The event is out of reach from here on, but keeps its slot until scn__node_release(). */
static void detach_event(MANAGER_ node_ref n) {
    const struct event *event = EVENT(n);
    if (G.next_event == LINK(n)) G.next_event = NODE(n, next);
    scn__ring_unlink(M_ n);
    if (event->older) EVENT(AT(event->older))->newer = event->newer;
    if (event->newer) {
        EVENT(AT(event->newer))->older = event->older;
    } else if (event->owner) {
        EXTRA(AT(event->owner), events) = event->older;
    }
}

void scn__event_free(MANAGER_ node_ref n) {
    detach_event(M_ n);
    scn__node_release(M_ n);
}

/* It works from a copy, so the callback finds the slot free, and may cancel a timer that repeats.
 */
void scn__event_fire(MANAGER_ node_ref n, scn_bool dropped) {
    union {
        struct event event;
        uint8_t bytes[offsetof(struct event, payload) + SCN_MAX_PAYLOAD];
    } copy;
    const struct event *event = &copy.event;
    scn__bytes_copy(&copy, EVENT(n), offsetof(struct event, payload) + EVENT(n)->size);
    if (event->period && !dropped) {
        EVENT(n)->left = event->period;
    } else {
        scn__event_free(M_ n);
    }
    node_ref owner = FOLLOW(event->owner);
    if (event->function) {
        scn__deferred_call(M_ event, dropped);
    } else if (!dropped && owner && !IS_REMOVED(owner)) {
        scn_message message;
        message.sender = event->sender;
        message.payload = event->size ? copy.bytes + offsetof(struct event, payload) : NULL;
        message.size = event->size;
        message.id = event->id;
        scn__message_deliver(M_ owner, &message);
    }
}

void scn__events_fire_due(MANAGER_ node_link ring) {
    G.next_event = NODE(AT(ring), next);
    while (G.next_event != ring) {
        node_ref n = AT(G.next_event);
        G.next_event = NODE(n, next);
        if (!EVENT(n)->left) scn__event_fire(M_ n, 0);
    }
}

#ifndef __SDCC /* sm83/event.s has the Game Boy's */
static scn_bool counts_this_frame(MANAGER_ node_ref owner) {
    uint8_t state = SCENE(SCENE_OF(owner), state);
    if (!(state & SCENE_UPDATES)) return 0;
    uint8_t held = (state & SCENE_STOPPED) ? SKIP_HELD | SKIP_STOPPABLE : SKIP_HELD;
    return !(NODE(owner, skip) & held) || owner == SCENE_OF(owner);
}

/* Counting first means that what the callbacks add is not yet due. */
void scn__deliver_events_hook(MANAGER_ node_link ring) {
    for (node_link at = NODE(AT(ring), next); at != ring; at = NODE(AT(at), next)) {
        struct event *event = EVENT(AT(at));
        ASSERT(event->left > 0);
        if (ring == RING_POSTS || counts_this_frame(M_ AT(event->owner))) --event->left;
    }
    scn__events_fire_due(M_ ring);
}
#endif

void scn__drop_events_hook(MANAGER_ node_ref owner) {
    /* Oldest first. A dropped function may cancel the next event, so that one is held by handle. */
    while (EXTRA(owner, events)) {
        node_ref n = AT(EXTRA(owner, events));
        while (EVENT(n)->older) n = AT(EVENT(n)->older);
        while (n) {
            scn_handle newer = EVENT(n)->newer ? HANDLE(AT(EVENT(n)->newer)) : 0;
            scn__event_fire(M_ n, 1);
            n = scn__node_lookup(M_ newer);
        }
    }
}
