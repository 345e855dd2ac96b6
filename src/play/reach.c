/* Reaching the game's callbacks and frames. On a Game Boy this lies in bank 0. */
#include "internal.h"

void scn_contact_tell(MANAGER_ node_ref n, node_ref other, uint8_t phase) {
    scn_call_enter(M_ n);
    void (*on_contact)(scn_manager *, void *, scn_obj, uint8_t) =
        OBJ_TYPE(NODE(n, type))->on_contact;
    if (on_contact) on_contact(THE_MANAGER, DATA(n), HANDLE(other), phase);
    scn_call_leave(M);
}

const uint8_t *scn_sprite_frame(const void *frames, uint8_t frame, uint8_t bank) {
    const uint8_t *parts;
    scn_bank_copy(NULL, (void *)&parts, (const uint8_t *)frames + frame * sizeof parts,
                  sizeof parts, bank);
    return parts;
}
