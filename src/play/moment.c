/* Following the frame, and each scene's view. */
#include "internal.h"

#if SCN_SMALL
struct play scn_play;
struct body scn_bodies[SCN_MAX_OBJECTS + 1];
struct view *scn_views[FIRST_OBJECT];
static struct view view_storage[SCN_MAX_SCENES];
#endif

struct view *scn_view_open(MANAGER) {
    return scn_view_of(M_ scn_scene_find(M_ FOR_CHANGE));
}

struct view *scn_view_of(MANAGER_ node_ref scene) {
    if (!scene) return NULL;
    struct view *view = VIEW(scene);
    if (view) return view;
    if (!G.play && !scn_play_open(M)) return NULL;
#if SCN_SMALL
    view = VIEW(scene) = &view_storage[scene - 1];
#else
    if (!(view = SCENE(scene, play) = scn_pool_keep(m, &SCENE(scene, pool), sizeof *view)))
        return NULL;
#endif
    scn_bytes_zero(view, sizeof *view);
    view->camera[0].zone_start = view->camera[1].zone_start = 20;
    view->camera[0].zone_end = (uint8_t)(SCN_SCREEN_WIDTH - 20U);
    view->camera[1].zone_end = SCN_SCREEN_HEIGHT - 20;
    scn_camera_fit(M_ view);
    return view;
}

static void close_view(MANAGER_ node_ref scene) {
    struct view *view = VIEW(scene);
    for (uint8_t layer = 0; layer != 2; ++layer) {
        scn_overrides_drop(M_ view->layers[layer].id);
        if (PLAY.shown[layer] != view) continue;
        PLAY.shown[layer] = NULL;
        PLAY.changed |= (uint8_t)(CHANGED_OWNERS | CHANGED_MAP << layer);
    }
#if SCN_SMALL
    VIEW(scene) = NULL;
    PLAY.walls_scene = 0;
#endif
}

static void end_scene_play(MANAGER_ node_ref scene) {
    if (VIEW(scene)) close_view(M_ scene);
    if (PLAY.sprites.scene == LINK(scene)) PLAY.sprites.scene = 0;
    scn_tilesets_drop(M_ scene);
    if (G.height == 1) scn_fade_cancel_change(M);
#if SCN_SMALL
    if (G.height == 1) PLAY.largest_body = 0;
#else
    scn_contacts_close(m);
    if (PLAY.override_count) return;
    scn_heap_give(m, PLAY.overrides, PLAY.override_capacity * sizeof *PLAY.overrides);
    PLAY.overrides = NULL;
    PLAY.override_capacity = 0;
#endif
}

static void step_view(MANAGER_ struct view *view) {
    ++view->updates;
    scn_camera_step(M_ view);
}

void scn_play_moment(MANAGER_ uint8_t moment, node_ref node) {
#if !SCN_SMALL
    /* A snapshot from before the first call still has a picture to show: an empty one. */
    if (!G.play_state && !scn_play_open(m)) {
        G.play = NULL;
        return;
    }
#endif
    switch (moment) {
    case MOMENT_UPDATE_BEGIN:
        if (PLAY.fade.frames_left) scn_fade_step(M);
        break;
    case MOMENT_CONTACTS:
        if (PLAY.automatic) PLAY.automatic(M_ moment, node);
        scn_contacts_run(M_ node);
        break;
    case MOMENT_CAMERA:
        if (VIEW(node)) step_view(M_ VIEW(node));
        break;
    case MOMENT_DRAW_BEGIN: scn_sprites_begin(M); break;
    case MOMENT_DRAW_OVER: scn_sprites_layer(M); break;
    case MOMENT_DRAW_SCENE:
        scn_sprites_layer(M);
        PLAY.sprites.scene = LINK(node);
        scn_sprites_aim(M);
        if (PLAY.automatic) PLAY.automatic(M_ moment, node);
        break;
    case MOMENT_DRAW_END: scn_play_present(M); break;
    case MOMENT_APPEAR: scn_contacts_break(M_ node); break;
    case MOMENT_OBJECT_END: scn_contacts_leave(M_ node); break;
    case MOMENT_OBJECT_GONE: scn_body_release(M_ node); break;
    case MOMENT_SCENE_END: end_scene_play(M_ node); break;
    case MOMENT_RESTORED: scn_play_forget_picture(M); break;
#if !SCN_SMALL
    case MOMENT_CLOSE:
        scn_heap_give(m, PLAY.loads, PLAY.load_capacity * sizeof *PLAY.loads);
        scn_heap_give(m, G.play_state, sizeof PLAY);
        break;
#endif
    default: break;
    }
}
