/* How the module joins a manager, on the first call that needs it. */
#include "module.h"

#if SCN_SMALL
struct play scn__play;
struct body scn__bodies[SCN_MAX_OBJECTS + 1];
struct scenery *scn__sceneries[FIRST_OBJECT];
#endif

void scn__play_forget_picture(MANAGER) {
    PLAY.changed = CHANGED_ALL;
    PLAY.stale_areas = 0xFF;
#if SCN_SMALL
    /* The table may lie in any bank. */
    scn__bytes_zero(&SCREEN, sizeof SCREEN);
    if (HAS_BACKEND) READ_STRUCT(scn_backend, &SCREEN, G.store.backend, G.store.backend_bank);
#endif
    scn_size capacity = SCREEN.parts ? SCREEN.part_capacity : 0;
    PLAY.sprites.parts = SCREEN.parts;
    PLAY.sprites.prepared = 0;
    PLAY.sprites.capacity = capacity < MAX_PARTS ? (scn_count)capacity : MAX_PARTS;
    if (PLAY.sprites.gap_at > PLAY.sprites.capacity) PLAY.sprites.gap_at = 0;
}

void scn__play_start(MANAGER_ struct play *play) {
#if !SCN_SMALL
    G.store.play_state = play;
    G.hooks.blank_picture = scn__blank_picture_hook;
#endif
    scn__bytes_zero(play, sizeof *play);
    PLAY.fade.level = (uint16_t)SCN_BRIGHTNESS_FULL << 8;
    scn__play_forget_picture(M);
}

scn_bool scn__play_open(MANAGER) {
#if SCN_SMALL
    struct play *play = &PLAY;
#else
    struct play *play = scn__heap_take(m, sizeof *play);
    if (!play) return 0;
#endif
    G.hooks.play = scn__play_hook;
    scn__play_start(M_ play);
    return 1;
}

scn_bool scn__play_attach(MANAGER) {
    return !scn__gate(M_ FOR_CHANGE) && (G.hooks.play || scn__play_open(M));
}
