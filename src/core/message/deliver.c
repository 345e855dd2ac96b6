/* Calling on_message and deferred functions. */
#include "message.h"

scn_result scn__message_deliver(MANAGER_ node_ref target, const scn_message *message) {
    scn__call_enter(M_ target);
    scn_message_callback receive = HEAD(NODE(target, type))->on_message;
    scn_result answer = receive ? receive(&G, DATA(target), message) : SCN_OK;
    scn__call_leave(M);
    return answer;
}

void scn__scene_tell(MANAGER_ node_ref scene, scn_id id) {
    scn_message message;
    scn__bytes_zero(&message, sizeof message);
    message.id = id;
    scn__message_deliver(M_ scene, &message);
}

void scn__deferred_call(MANAGER_ const struct event *event, scn_bool dropped) {
    scn__call_enter(M_ FOLLOW(event->owner));
    BANK_MAP(event->bank);
    event->function(&G, event->user, dropped);
    scn__call_leave(M);
}
