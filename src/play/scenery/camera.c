/* Each scene's camera, in whole pixels. */
#include "scenery.h"

static void move_camera(struct camera_axis *axis, scn_coord to) {
    ASSERT(axis->least <= axis->most);
    axis->at = to < axis->least ? axis->least : to > axis->most ? axis->most : to;
}

/* Sprites that are drawn after this must go with the map. */
static void camera_moved(MANAGER) {
    if (PLAY.sprites.drawing) scn__sprites_aim(M);
}

void scn__camera_fit(MANAGER_ struct scenery *scenery) {
    for (uint8_t i = 0; i != 2; ++i) {
        struct camera_axis *axis = &scenery->camera[i];
        scn_coord tiles = (scn_coord)scenery->layers[SCN_LAYER_MAP].size[i];
        scn_coord spare = (scn_coord)(tiles * 8 - VIEW(scenery, i));
        axis->least = tiles ? 0 : -MAX_PIXEL;
        axis->most = !tiles ? MAX_PIXEL : spare > 0 ? spare : 0;
        move_camera(axis, axis->at);
    }
    camera_moved(M);
}

#ifndef __SDCC /* sm83/camera.s has the Game Boy's */
void scn__camera_chase(struct camera_axis *camera, const struct body *body) {
    for (uint8_t i = 0; i != 2; ++i, ++camera) {
        scn_coord centre = BODY_CENTRE(body, i);
        scn_coord most = (scn_coord)(centre - (scn_coord)camera->zone_start);
        scn_coord least = (scn_coord)(centre - (scn_coord)camera->zone_end);
        if (camera->at > most) move_camera(camera, most);
        if (camera->at < least) move_camera(camera, least);
    }
}
#endif

void scn__camera_step(MANAGER_ struct scenery *scenery) {
    node_ref n = FOLLOW(scenery->target);
    if (n && !IS_REMOVED(n) && HAS_BODY(n)) scn__camera_chase(scenery->camera, BODY(n));
}

scn_result scn_camera_follow(scn_manager *m, scn_obj obj) {
    node_ref n = obj ? scn__body_owner(M_ obj, NOT_REMOVED) : 0;
    struct scenery *scenery = obj && !n ? NULL : scn__scenery_open(M);
    if (!scenery) return LAST_ERROR;
    if (n && SCENE_OF(n) != scn__scene_now(M))
        return FAIL(SCN_ERR_INVALID, "a camera can only follow an object of its own scene");
    scenery->target = n ? LINK(n) : 0;
    scn__camera_step(M_ scenery);
    camera_moved(M);
    return SCN_OK;
}

scn_result scn_camera_set_margins(scn_manager *m, uint8_t left, uint8_t top, uint8_t right,
                                  uint8_t bottom) {
    struct scenery *scenery = scn__scenery_open(M);
    if (!scenery) return LAST_ERROR;
    if (left + right > VIEW(scenery, 0) || top + bottom > VIEW(scenery, 1))
        return FAIL(SCN_ERR_INVALID, "the camera's margins overlap");
    scenery->camera[0].zone_start = left;
    scenery->camera[0].zone_end = (scn_count)(VIEW(scenery, 0) - right);
    scenery->camera[1].zone_start = top;
    scenery->camera[1].zone_end = (scn_count)(VIEW(scenery, 1) - bottom);
    return SCN_OK;
}

#if !SCN_SMALL
scn_result scn_camera_set_view(scn_manager *m, scn_count width, scn_count height,
                               scn_count margin_x, scn_count margin_y) {
    const scn_count view[2] = {width, height}, margin[2] = {margin_x, margin_y};
    for (int i = 0; i != 2; ++i)
        if (!view[i] || view[i] > MAX_PIXEL || margin[i] > view[i] / 2)
            return FAIL(SCN_ERR_INVALID, "the view is empty or too large, or its margins overlap");
    struct scenery *scenery = scn__scenery_open(m);
    if (!scenery) return LAST_ERROR;
    for (int i = 0; i != 2; ++i) {
        scenery->camera[i].view = view[i];
        scenery->camera[i].zone_start = margin[i];
        scenery->camera[i].zone_end = view[i] - margin[i];
    }
    scn__camera_fit(m, scenery);
    return SCN_OK;
}
#endif

scn_result scn_camera_place(scn_manager *m, scn_coord x, scn_coord y) {
    struct scenery *scenery = scn__scenery_open(M);
    if (!scenery) return LAST_ERROR;
    move_camera(&scenery->camera[0], TO_PIXELS(x));
    move_camera(&scenery->camera[1], TO_PIXELS(y));
    camera_moved(M);
    return SCN_OK;
}

static const struct scenery *current_scenery(MANAGER) {
    node_ref scene = scn__scene_find(M_ 0);
    return scene ? SCENERY(scene) : NULL;
}

scn_obj scn_camera_target(scn_manager *m) {
    const struct scenery *scenery = current_scenery(M);
    node_ref n = scenery ? FOLLOW(scenery->target) : 0;
    return n && !IS_REMOVED(n) ? HANDLE(n) : 0;
}

scn_coord scn_camera_x(scn_manager *m) {
    const struct scenery *scenery = current_scenery(M);
    return scenery ? (scn_coord)(scenery->camera[0].at * SCN_PIXEL) : 0;
}

scn_coord scn_camera_y(scn_manager *m) {
    const struct scenery *scenery = current_scenery(M);
    return scenery ? (scn_coord)(scenery->camera[1].at * SCN_PIXEL) : 0;
}
