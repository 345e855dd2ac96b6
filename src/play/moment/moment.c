/* Following the frame. */
#include "moment.h"

static void end_scene_play(MANAGER_ node_ref scene) {
    if (SCENERY(scene)) scn__scenery_close(M_ scene);
    if (PLAY.sprites.scene == LINK(scene)) PLAY.sprites.scene = 0;
    scn__tilesets_drop(M_ scene);
    if (G.height == 1) scn__fade_lose_bottom(M);
#if SCN_SMALL
    if (G.height == 1) PLAY.largest_body = 0;
#else
    scn__bodies_close(m, scene);
    scn__contacts_close(m);
    scn__by_node_drop(m, scene);
    if (PLAY.override_count) return;
    scn__heap_give(m, PLAY.overrides, PLAY.override_capacity * sizeof *PLAY.overrides);
    PLAY.overrides = NULL;
    PLAY.override_capacity = 0;
#endif
}

static void step_scenery(MANAGER_ struct scenery *scenery) {
    ++scenery->updates;
    scn__camera_step(M_ scenery);
}

#if !SCN_SMALL
/* A snapshot from before the module's first call has no PLAY, and may have no room for one. */
void scn__blank_picture_hook(scn_manager *m) {
    struct play empty;
    scn__play_start(m, &empty);
    scn__sprites_begin(m);
    scn__play_present(m);
    G.store.play_state = NULL;
}
#endif

void scn__play_hook(MANAGER_ uint8_t moment, node_ref node) {
    switch (moment) {
    case MOMENT_UPDATE_BEGIN:
        if (PLAY.fade.frames_left) scn__fade_step(M);
        break;
    case MOMENT_CONTACTS:
        if (PLAY.automatic) PLAY.automatic(M_ moment, node);
        if (PLAY.follow) PLAY.follow(M_ node);
        scn__contacts_run(M_ node);
        break;
    case MOMENT_CAMERA:
        if (PLAY.follow) PLAY.follow(M_ node);
        if (SCENERY(node)) step_scenery(M_ SCENERY(node));
        break;
    case MOMENT_DRAW_BEGIN: scn__sprites_begin(M); break;
    case MOMENT_DRAW_OVER: scn__sprites_layer(M); break;
    case MOMENT_DRAW_SCENE:
        scn__sprites_layer(M);
        PLAY.sprites.scene = LINK(node);
        scn__sprites_aim(M);
        if (PLAY.automatic) PLAY.automatic(M_ moment, node);
        break;
    case MOMENT_DRAW_END: scn__play_present(M); break;
    case MOMENT_APPEAR: scn__contacts_break(M_ node); break;
    case MOMENT_OBJECT_END: scn__contacts_leave(M_ node); break;
    case MOMENT_OBJECT_GONE: scn__body_release(M_ node); break;
    case MOMENT_SCENE_END: end_scene_play(M_ node); break;
    case MOMENT_RESTORED: scn__play_forget_picture(M); break;
#if !SCN_SMALL
    case MOMENT_CLOSE:
        scn__heap_give(m, PLAY.loads, PLAY.load_capacity * sizeof *PLAY.loads);
        scn__heap_give(m, G.store.play_state, sizeof PLAY);
        break;
#endif
    default: break;
    }
}
