/* Finding the cell that overrides one of a layer's. */
#include "scenery.h"

const struct override *scn__override_find(MANAGER_ const struct layer *layer, scn_count column,
                                          scn_count row) {
    if (!PLAY.override_count) return NULL;
    for (scn_count next = OVERRIDE_CHAIN(column, row); next;) {
        const struct override *override = &PLAY.overrides[(scn_count)(next - 1)];
        if (override->column == column && override->row == row && override->layer_id == layer->id)
            return override;
        next = override->next;
    }
    return NULL;
}
