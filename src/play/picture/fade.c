/* The brightness, and the change of scene that waits for the dark. */
#include "picture.h"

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

static void fade_back_in(MANAGER) {
    if (PLAY.fade.frames_in) start_fade(M_ SCN_BRIGHTNESS_FULL, PLAY.fade.frames_in);
    PLAY.fade.frames_in = 0;
}

void scn__fade_step(MANAGER) {
    ASSERT(PLAY.fade.frames_left > 0);
    PLAY.changed |= CHANGED_BRIGHTNESS;
    PLAY.fade.level += PLAY.fade.step;
    if (--PLAY.fade.frames_left) return;
    start_fade(M_ PLAY.fade.goal, 0);
    scn__stack_release(M);
    fade_back_in(M);
}

void scn__fade_lose_bottom(MANAGER) {
    if (!scn__stack_holds_past_bottom(M)) fade_back_in(M);
}

static scn_result check_fade(MANAGER_ scn_frames frames) {
    if (frames > UINT8_MAX) return FAIL(SCN_ERR_TOO_BIG, "a fade can take 255 frames");
    return scn__play_attach(M) ? SCN_OK : LAST_ERROR;
}

scn_result scn_fade_to(scn_manager *m, uint8_t brightness, scn_frames frames) {
    if (check_fade(M_ frames)) return LAST_ERROR;
    if (HOLDS_A_SCENE) return FAIL(SCN_ERR_BUSY, "a scene is waiting for the running fade");
    PLAY.fade.frames_in = 0;
    start_fade(M_ brightness, (uint8_t)frames);
    return SCN_OK;
}

uint8_t scn_fade_brightness(scn_manager *m) {
    return NO_MANAGER || !G.hooks.play ? SCN_BRIGHTNESS_FULL : (uint8_t)(PLAY.fade.level >> 8);
}

scn_bool scn_fade_active(scn_manager *m) {
    return !NO_MANAGER && G.hooks.play && PLAY.fade.frames_left;
}

scn_result scn_scene_set_faded(scn_manager *m, scn_scene scene, scn_frames frames) {
    if (!scn__stack_would_take(M_ scene)) return scn__stack_submit(M_ scene, CHANGE_REPLACE);
    if (check_fade(M_ frames)) {
        scn__stack_refuse(M_ scene);
        return LAST_ERROR;
    }
    if (!frames) {
        fade_back_in(M);
        return scn__stack_submit(M_ scene, CHANGE_REPLACE);
    }
    if (!PLAY.fade.frames_in) start_fade(M_ 0, (uint8_t)frames);
    PLAY.fade.frames_in = (uint8_t)frames;
    scn__stack_hold(M_ scene);
    return SCN_OK;
}
