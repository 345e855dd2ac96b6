/* The brightness, and the change of scene that waits for the dark. */
#define PLAY_IS_FAR
#include "internal.h"

static void start_fade(MANAGER_ uint8_t goal, uint8_t frames) {
    uint16_t end = (uint16_t)((uint16_t)goal << 8), level = PLAY.fade.level;
    PLAY.fade.goal = goal;
    PLAY.fade.frames_left = frames;
    PLAY.changed |= CHANGED_BRIGHTNESS;
    if (!frames) {
        PLAY.fade.level = end;
        return;
    }
    uint16_t step = (uint16_t)(end < level ? level - end : end - level) / frames;
    PLAY.fade.step = end < level ? (uint16_t)-step : step;
}

void scn_fade_step(MANAGER) {
    PLAY.changed |= CHANGED_BRIGHTNESS;
    PLAY.fade.level += PLAY.fade.step;
    if (--PLAY.fade.frames_left) return;
    start_fade(M_ PLAY.fade.goal, 0);
    node_ref scene = FOLLOW(PLAY.fade.scene);
    if (!scene) return;
    PLAY.fade.scene = 0;
    SCENE(scene, state) &= (uint8_t)~SCENE_SUBMITTED;
    scn_stack_submit(M_ HANDLE(scene), CHANGE_REPLACE);
    start_fade(M_ SCN_BRIGHTNESS_FULL, PLAY.fade.frames_in);
}

void scn_fade_cancel_change(MANAGER) {
    if (!PLAY.fade.scene) return;
    scn_node_release(M_ AT(PLAY.fade.scene));
    PLAY.fade.scene = 0;
    start_fade(M_ SCN_BRIGHTNESS_FULL, PLAY.fade.frames_in);
}

scn_result scn_fade_to(scn_manager *m, uint8_t brightness, uint8_t frames) {
    if (!scn_play_attach(M)) return LAST_ERROR;
    if (PLAY.fade.scene) return FAIL(SCN_ERR_BUSY, "a scene is waiting for the running fade");
    start_fade(M_ brightness, frames);
    return SCN_OK;
}

uint8_t scn_fade_brightness(scn_manager *m) {
    return NO_MANAGER || !G.play ? SCN_BRIGHTNESS_FULL : (uint8_t)(PLAY.fade.level >> 8);
}

scn_bool scn_fade_active(scn_manager *m) { return !NO_MANAGER && G.play && PLAY.fade.frames_left; }

scn_result scn_scene_set_faded(scn_manager *m, scn_scene scene, uint8_t frames) {
    node_ref n = NO_MANAGER ? 0 : scn_node_lookup(M_ scene);
    /* The plain call refuses all of these, and knows why. */
    if (!n || KIND(n) != KIND_SCENE || (SCENE(n, state) & SCENE_SUBMITTED) || G.closing)
        return scn_stack_submit(M_ scene, CHANGE_REPLACE);
    if (!scn_play_attach(M)) {
        scn_node_release(M_ n);
        return LAST_ERROR;
    }
    if (!frames) {
        scn_fade_cancel_change(M);
        return scn_stack_submit(M_ scene, CHANGE_REPLACE);
    }
    if (PLAY.fade.scene)
        scn_node_release(M_ AT(PLAY.fade.scene));
    else
        start_fade(M_ 0, frames);
    SCENE(n, state) |= SCENE_SUBMITTED;
    PLAY.fade.scene = LINK(n);
    PLAY.fade.frames_in = frames;
    return SCN_OK;
}
