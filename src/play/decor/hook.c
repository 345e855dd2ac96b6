/* Following the frame, in front of the module's own hook. */
#include "decor.h"

static void show_decor(MANAGER) {
    if (PLAY.changed & CHANGED_OWNERS) scn__owners_choose(M);
    DECOR.changed = PLAY.changed;
    DECOR.before(M_ MOMENT_DRAW_END, 0);
    DECOR.changed |= PLAY.changed; /* what it will paint again next time, it has painted now */
    uint8_t parts = DECOR.changed ? 0xFF : DECOR.unshown;
    DECOR.unshown = 0;
    scn__decor_tell(M_ parts, DECOR_SHOW, 0);
}

void scn__decor_hook(MANAGER_ uint8_t moment, node_ref node) {
    moment_hook before = DECOR.before;
    if (moment == MOMENT_DRAW_END) {
        show_decor(M);
        return;
    }
    if (moment == MOMENT_CAMERA) scn__decor_tell(M_ DECOR.stepping, DECOR_STEP, LINK(node));
    if (moment == MOMENT_SCENE_END) scn__decor_end_scene(M_ node);
#if !SCN_SMALL
    if (moment == MOMENT_CLOSE) {
        for (int i = 0; i != PART_COUNT; ++i)
            scn__heap_give(m, DECOR.states[i], DECOR.state_sizes[i]);
        scn__heap_give(m, PLAY.decor, sizeof DECOR);
    }
#endif
    before(M_ moment, node);
}
