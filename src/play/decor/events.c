/* Telling the parts what has happened. */
#include "decor.h"

#ifndef __SDCC /* sm83/hook.s has the Game Boy's */
void scn__decor_tell(MANAGER_ uint8_t parts, uint8_t event, scn_count which) {
    for (const decor_part *part = DECOR.parts; part != DECOR.parts + PART_COUNT; ++part) {
        if ((parts & 1) && *part) (*part)(M_ event, which);
        parts >>= 1;
    }
}
#endif

void scn__decor_layer_hook(MANAGER_ scn_count layer_id) {
    scn__decor_tell(M_ 0xFF, DECOR_LAYER_SET, layer_id);
}

void scn__decor_end_scene(MANAGER_ node_ref scene) {
    scn__decor_layer_hook(M_(scn_count)(LINK(scene) << 1 | SCN_LAYER_MAP));
    scn__decor_layer_hook(M_(scn_count)(LINK(scene) << 1 | SCN_LAYER_WINDOW));
    scn__decor_tell(M_ 0xFF, DECOR_SCENE_END, LINK(scene));
}
