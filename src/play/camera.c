/* Each scene's camera, in whole pixels. */
#include "internal.h"

static void move_camera(struct camera_axis *axis, scn_coord to) {
    axis->at = to < axis->least ? axis->least : to > axis->most ? axis->most : to;
}

/* Sprites that are drawn after this must go with the map. */
static void camera_moved(MANAGER) {
    if (PLAY.sprites.drawing) scn_sprites_aim(M);
}

void scn_camera_fit(MANAGER_ struct view *view) {
    for (uint8_t i = 0; i != 2; ++i) {
        struct camera_axis *axis = &view->camera[i];
        scn_coord tiles = (scn_coord)view->layers[SCN_LAYER_MAP].size[i];
        scn_coord spare = (scn_coord)(tiles * 8 - (i ? SCN_SCREEN_HEIGHT : SCN_SCREEN_WIDTH));
        axis->least = tiles ? 0 : -MAX_PIXEL;
        axis->most = !tiles ? MAX_PIXEL : spare > 0 ? spare : 0;
        move_camera(axis, axis->at);
    }
    camera_moved(M);
}

#ifndef __SDCC /* sm83/camera.s has the Game Boy's */
void scn_camera_chase(struct camera_axis *camera, const struct body *body) {
    for (uint8_t i = 0; i != 2; ++i, ++camera) {
        scn_coord centre = BODY_CENTRE(body, i);
        if (centre - camera->zone_start < camera->at)
            move_camera(camera, (scn_coord)(centre - camera->zone_start));
        if (centre - camera->zone_end > camera->at)
            move_camera(camera, (scn_coord)(centre - camera->zone_end));
    }
}
#endif

void scn_camera_step(MANAGER_ struct view *view) {
    node_ref n = FOLLOW(view->target);
    if (n && !IS_REMOVED(n) && HAS_BODY(n)) scn_camera_chase(view->camera, BODY(n));
}

scn_result scn_camera_follow(scn_manager *m, scn_obj obj) {
    node_ref n = obj ? scn_body_owner(M_ obj, NOT_REMOVED) : 0;
    struct view *view = obj && !n ? NULL : scn_view_open(M);
    if (!view) return LAST_ERROR;
    if (n && SCENE_OF(n) != scn_scene_now(M))
        return FAIL(SCN_ERR_INVALID, "a camera can only follow an object of its own scene");
    view->target = n ? LINK(n) : 0;
    scn_camera_step(M_ view);
    camera_moved(M);
    return SCN_OK;
}

scn_result scn_camera_set_margins(scn_manager *m, uint8_t left, uint8_t top, uint8_t right,
                                  uint8_t bottom) {
    if (left + right > SCN_SCREEN_WIDTH || top + bottom > SCN_SCREEN_HEIGHT)
        return FAIL(SCN_ERR_INVALID, "the camera's margins overlap");
    struct view *view = scn_view_open(M);
    if (!view) return LAST_ERROR;
    view->camera[0].zone_start = left;
    view->camera[0].zone_end = (uint8_t)(SCN_SCREEN_WIDTH - right);
    view->camera[1].zone_start = top;
    view->camera[1].zone_end = (uint8_t)(SCN_SCREEN_HEIGHT - bottom);
    return SCN_OK;
}

scn_result scn_camera_place(scn_manager *m, scn_coord x, scn_coord y) {
    struct view *view = scn_view_open(M);
    if (!view) return LAST_ERROR;
    move_camera(&view->camera[0], TO_PIXELS(x));
    move_camera(&view->camera[1], TO_PIXELS(y));
    camera_moved(M);
    return SCN_OK;
}

static const struct view *current_view(MANAGER) {
    node_ref scene = scn_scene_find(M_ 0);
    return scene ? VIEW(scene) : NULL;
}

scn_obj scn_camera_target(scn_manager *m) {
    const struct view *view = current_view(M);
    node_ref n = view ? FOLLOW(view->target) : 0;
    return n && !IS_REMOVED(n) ? HANDLE(n) : 0;
}

scn_coord scn_camera_x(scn_manager *m) {
    const struct view *view = current_view(M);
    return view ? (scn_coord)(view->camera[0].at * SCN_PIXEL) : 0;
}

scn_coord scn_camera_y(scn_manager *m) {
    const struct view *view = current_view(M);
    return view ? (scn_coord)(view->camera[1].at * SCN_PIXEL) : 0;
}
