/* PlayTimerScene: the clock of a time attack. It lies on GameScene, and both update and draw. */
#include "actors/actor.h"
#include "scenes/game.h"

#include <stdio.h>

struct play_timer {
    int frames_left;
};

static void update(scn_manager *m, void *data) {
    struct play_timer *timer = data;
    scn_scene_select(m, scn_scene_at(m, 0));
    if (!game_clock_runs(m)) return;
    if (--timer->frames_left <= 0) game_request_time_up(m);
}

static scn_result on_message(scn_manager *m, void *data, const scn_message *message) {
    struct play_timer *timer = data;
    (void)m;
    if (message->id == MSG_BONUS_SECOND && timer->frames_left > 0)
        timer->frames_left += FRAMES_PER_SECOND;
    return SCN_OK;
}

static void draw(scn_manager *m, void *data) {
    const struct play_timer *timer = data;
    int tenths = timer->frames_left * 10 / FRAMES_PER_SECOND;
    char line[24];
    scn_scene game = scn_scene_at(m, 0);
    if (scn_nerve_is(m, game, GAME_OPENING_CAMERA)) return;
    snprintf(line, sizeof line, "%d.%d", tenths / 10, tenths % 10);
    draw_text_centred(10, 3, tenths < 30 ? RED : WHITE, line);
}

const scn_scene_type play_timer_scene_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "PlayTimerScene",
    .data_size = sizeof(struct play_timer),
    .flags = SCN_SCENE_UPDATE_BELOW | SCN_SCENE_DRAW_BELOW,
    .update = update,
    .on_message = on_message,
    .draw = draw,
};
