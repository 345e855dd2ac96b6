/* Calling on_contact. On a Game Boy this maps the object's bank, so it lies in bank 0. */
#include "internal.h"

void scn_contact_tell(MANAGER_ node_ref n, node_ref other, uint8_t phase) {
    scn_call_enter(M_ n);
    void (*on_contact)(scn_manager *, void *, scn_obj, uint8_t) =
        OBJ_TYPE(NODE(n, type))->on_contact;
    if (on_contact) on_contact(THE_MANAGER, DATA(n), HANDLE(other), phase);
    scn_call_leave(M);
}
