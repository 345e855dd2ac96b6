/* Following the frame, and each scene's scenery. */
#include "internal.h"

#if SCN_SMALL
struct play scn__play;
struct body scn__bodies[SCN_MAX_OBJECTS + 1];
struct scenery *scn__sceneries[FIRST_OBJECT];
static struct scenery scenery_storage[SCN_MAX_SCENES];
#endif

struct scenery *scn__scenery_open(MANAGER) {
    return scn__scenery_of(M_ scn__scene_find(M_ FOR_CHANGE));
}

struct scenery *scn__scenery_of(MANAGER_ node_ref scene) {
    if (!scene) return NULL;
    struct scenery *scenery = SCENERY(scene);
    if (scenery) return scenery;
    if (!G.play && !scn__play_open(M)) return NULL;
#if SCN_SMALL
    scenery = SCENERY(scene) = &scenery_storage[scene - 1];
#else
    if (!(scenery = SCENE(scene, play) = scn__pool_keep(m, &SCENE(scene, pool), sizeof *scenery)))
        return NULL;
#endif
    scn__bytes_zero(scenery, sizeof *scenery);
    scenery->camera[0].zone_start = scenery->camera[1].zone_start = 20;
    scenery->camera[0].zone_end = (uint8_t)(SCN_SCREEN_WIDTH - 20U);
    scenery->camera[1].zone_end = SCN_SCREEN_HEIGHT - 20;
    scn__camera_fit(M_ scenery);
    return scenery;
}

static void close_scenery(MANAGER_ node_ref scene) {
    struct scenery *scenery = SCENERY(scene);
    for (uint8_t layer = 0; layer != 2; ++layer) {
        scn__overrides_drop(M_ scenery->layers[layer].id);
        if (PLAY.shown[layer] != scenery) continue;
        PLAY.shown[layer] = NULL;
        PLAY.changed |= (uint8_t)(CHANGED_OWNERS | CHANGED_MAP << layer);
    }
#if SCN_SMALL
    SCENERY(scene) = NULL;
    PLAY.walls_scene = 0;
#endif
}

static void end_scene_play(MANAGER_ node_ref scene) {
    if (SCENERY(scene)) close_scenery(M_ scene);
    if (PLAY.sprites.scene == LINK(scene)) PLAY.sprites.scene = 0;
    scn__tilesets_drop(M_ scene);
    if (G.height == 1) scn__fade_cancel_change(M);
#if SCN_SMALL
    if (G.height == 1) PLAY.largest_body = 0;
#else
    scn__contacts_close(m);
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

void scn__play_moment(MANAGER_ uint8_t moment, node_ref node) {
#if !SCN_SMALL
    /* A snapshot from before the first call still has a picture to show: an empty one. */
    if (!G.play_state && !scn__play_open(m)) {
        G.play = NULL;
        return;
    }
#endif
    switch (moment) {
    case MOMENT_UPDATE_BEGIN:
        if (PLAY.fade.frames_left) scn__fade_step(M);
        break;
    case MOMENT_CONTACTS:
        if (PLAY.automatic) PLAY.automatic(M_ moment, node);
        scn__contacts_run(M_ node);
        break;
    case MOMENT_CAMERA:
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
        scn__heap_give(m, G.play_state, sizeof PLAY);
        break;
#endif
    default: break;
    }
}
