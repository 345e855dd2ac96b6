/* Messages: sends, and the events that wait, which are posts, timers and deferred functions. It
 * calls call.
 *
 * Invariants:
 * - An event is a node in one of two rings, of posts or of timers, in the order of queueing.
 * - It is also in its owner's chain, EXTRA(owner, events), and is dropped before the owner ends.
 * - A delivery counts every event down before it fires any, so what a callback queues is not yet
 *   due, and each delivery ends.
 * - G.next_event is the delivery's cursor. Whatever frees an event moves it on. */
#ifndef SCN_CORE_MESSAGE_H
#define SCN_CORE_MESSAGE_H

#include "../call/call.h"

#if SCN_WITH_MESSAGES
#define RING_EMPTY(ring) (NODE(AT(ring), next) == (ring))

/* deliver.c */
scn_result scn__message_deliver(MANAGER_ node_ref target, const scn_message *message);
void scn__scene_tell(MANAGER_ node_ref scene, scn_id id);
void scn__deferred_call(MANAGER_ const struct event *event, scn_bool dropped);

/* event.c */
void scn__event_free(MANAGER_ node_ref n);
void scn__event_fire(MANAGER_ node_ref n, scn_bool dropped);
void scn__events_fire_due(MANAGER_ node_link ring);
void scn__deliver_events_hook(MANAGER_ node_link ring);
void scn__drop_events_hook(MANAGER_ node_ref owner);

/* message.c */
scn_result scn__message_check(MANAGER_ scn_id id, const void *payload, scn_size size);
#if SCN_SMALL /* It may lie in the sender's bank. */
#define PAYLOAD_TO_RAM(payload, size)                                                              \
    union any_alignment copy[(SCN_MAX_PAYLOAD - 1) / sizeof(union any_alignment) + 1];             \
    scn_bank_copy(m, copy, payload, size, CALLER_BANK);                                            \
    (payload) = copy
#else
#define PAYLOAD_TO_RAM(payload, size) ((void)0)
#endif
#endif

#endif
