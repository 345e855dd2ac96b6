/* What both of the module's banks need, or maps another. On a Game Boy this lies in bank 0. */
#include "internal.h"

const uint8_t *scn__sprite_frame(const void *frames, uint8_t frame, uint8_t bank) {
    const uint8_t *parts;
    scn_bank_copy(NULL, (void *)&parts, (const uint8_t *)frames + frame * sizeof parts,
                  sizeof parts, bank);
    return parts;
}

node_ref scn__body_owner(MANAGER_ scn_obj obj, uint8_t need) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT | need);
    if (!n || HAS_BODY(n)) return n;
    FAIL(SCN_ERR_NOT_FOUND, "the object has no body");
    return 0;
}

const struct override *scn__override_find(MANAGER_ const struct layer *layer, scn_count column,
                                          scn_count row) {
    for (scn_count next = PLAY.override_chains[OVERRIDE_CHAIN(column, row)]; next;) {
        const struct override *override = &PLAY.overrides[(scn_count)(next - 1)];
        if (override->column == column && override->row == row && override->layer_id == layer->id)
            return override;
        next = override->next;
    }
    return NULL;
}
