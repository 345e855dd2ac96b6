/* The beginning and the end of a scene's scenery. */
#include "scenery.h"

#if SCN_SMALL
static struct scenery scenery_storage[SCN_MAX_SCENES];
#endif

struct scenery *scn__scenery_open(MANAGER) {
    return scn__scenery_of(M_ scn__scene_find(M_ FOR_CHANGE));
}

struct scenery *scn__scenery_of(MANAGER_ node_ref scene) {
    if (!scene) return NULL;
    struct scenery *scenery = SCENERY(scene);
    if (scenery) return scenery;
    if (!G.hooks.play && !scn__play_open(M)) return NULL;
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
#if !SCN_SMALL
    scenery->camera[0].view = SCN_SCREEN_WIDTH;
    scenery->camera[1].view = SCN_SCREEN_HEIGHT;
#endif
    scn__camera_fit(M_ scenery);
    return scenery;
}

void scn__scenery_close(MANAGER_ node_ref scene) {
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
