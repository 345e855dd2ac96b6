/* The sub-states of GameScene. One of its nerves spawns each, and ticks it until it kills itself.
 */
#include "actors/actor.h"
#include "scenes/game.h"
#include "subsystems/effects.h"

#define SEQUENCE(type_name, size, table, type_draw)                                                \
    {                                                                                              \
        .struct_size = sizeof(scn_obj_type), .name = (type_name), .data_size = (size),             \
        .flags = SCN_OBJ_SUB_STATE, NERVES(table), .category = {[SCN_LIST_DRAW] = DRAW_MENU},      \
        .draw = (type_draw)                                                                        \
    }

enum { OPENING_FRAMES = 150, MOVIE_FRAMES = 70, POSE_FRAMES = 40, BANNER_FRAMES = 70 };

static void finish(scn_manager *m) { scn_obj_kill(m, scn_self(m)); }

static void release_camera(scn_manager *m, void *data) {
    (void)data;
    camera_release(m);
}

/* Moves in on a subject, from the side where the camera is. */
static void close_up(scn_manager *m, const pose *subject, float distance, int frames) {
    pose frame = pose_standing(subject->position, subject->up,
                               vec_sub(camera_shot(m).eye, subject->position));
    const struct rail rail = {{pose_to_world(&frame, vec_of(-1, 4, distance + 2)),
                               pose_to_world(&frame, vec_of(1, 3, distance))},
                              2};
    camera_ride(m, &rail, vec_step(frame.position, frame.up, 1.6F), frame.up, frames);
}

/* The opening camera rides the path that the player's start point names. */
static void opening_enter(scn_manager *m, void *data) {
    const struct galaxy *galaxy = scn_user(m);
    struct rail rail = {.count = 0};
    scn_row start;
    pose frame;
    (void)data;
    if (scn_stage_start(m, galaxy->stage, 0, 0, &start) || row_pose(m, &start, &frame, NULL) ||
        row_rail(m, &start, &rail))
        galaxy_require(m, false);
    else
        camera_ride(m, &rail, frame.position, frame.up, OPENING_FRAMES);
}

static void opening(scn_manager *m, void *data) {
    (void)data;
    if (own_step(m) == OPENING_FRAMES || pressed(m, SCN_BUTTON_A | SCN_BUTTON_START)) finish(m);
}

static void opening_draw(scn_manager *m, void *data) {
    (void)data;
    menu_band(196, 30);
    draw_text_centred(204, 2, GOLD, game_current(m)->scenario.name);
}

static const scn_nerve opening_nerves[] = {{"Ride", opening_enter, opening, release_camera, NULL}};
const scn_obj_type opening_camera_type =
    SEQUENCE("GameSceneScenarioOpeningCameraState", 0, opening_nerves, opening_draw);

/* A movie's data is the pose of what it shows. */
static void movie_enter(scn_manager *m, void *data) { close_up(m, data, 7, MOVIE_FRAMES); }

static void movie(scn_manager *m, void *data) {
    (void)data;
    if (own_step(m) == MOVIE_FRAMES) finish(m);
}

static void movie_draw(scn_manager *m, void *data) {
    (void)m;
    (void)data;
    gfx_rect(0, 0, GFX_WIDTH, 34, BLACK, OPAQUE);
    gfx_rect(0, GFX_HEIGHT - 34, GFX_WIDTH, 34, BLACK, OPAQUE);
    draw_text_centred(GFX_HEIGHT - 24, 1, WHITE, "A star has appeared!");
}

static const scn_nerve movie_nerves[] = {{"Play", movie_enter, movie, release_camera, NULL}};
const scn_obj_type movie_type = SEQUENCE("MovieDemo", sizeof(pose), movie_nerves, movie_draw);

enum { PAUSE_CHOOSE, PAUSE_LEAVE };

struct pause {
    bool on_leave; /* Where the cursor is. */
};

static void pause_choose(scn_manager *m, void *data) {
    struct pause *pause = data;
    if (pressed(m, SCN_BUTTON_UP)) pause->on_leave = false;
    if (pressed(m, SCN_BUTTON_DOWN)) pause->on_leave = true;
    if (pressed(m, SCN_BUTTON_A) && pause->on_leave)
        scn_nerve_set(m, scn_self(m), PAUSE_LEAVE);
    else if (pressed(m, SCN_BUTTON_A | SCN_BUTTON_B | SCN_BUTTON_START))
        finish(m);
}

static void pause_leave(scn_manager *m, void *data) {
    (void)data;
    if (own_step(m) == FADE_FRAMES) galaxy_go(m, "IntermissionScene", NULL, 0);
}

static void pause_draw(scn_manager *m, void *data) {
    const struct pause *pause = data;
    draw_fade(0.55F);
    draw_text_centred(64, 3, WHITE, "Paused");
    draw_text(88, 116, 2, pause->on_leave ? GREY : GOLD, "Continue");
    draw_text(88, 140, 2, pause->on_leave ? GOLD : GREY, "Back to map");
    draw_text(70, pause->on_leave ? 140 : 116, 2, GOLD, ">");
    if (scn_nerve_current(m, scn_self(m)) == PAUSE_LEAVE)
        draw_fade((float)own_step(m) / FADE_FRAMES);
}

static const scn_nerve pause_nerves[] = {
    [PAUSE_CHOOSE] = {.name = "Choose", .execute = pause_choose},
    [PAUSE_LEAVE] = {.name = "Leave", .execute = pause_leave},
};
const scn_obj_type pause_sequence_type =
    SEQUENCE("GamePauseSequence", sizeof(struct pause), pause_nerves, pause_draw);

enum { CLEAR_POSE, CLEAR_BANNER, CLEAR_WIPE };

struct clear {
    bool grand;
};

static void clear_pose(scn_manager *m, void *data) {
    const struct clear *clear = data;
    const struct actor *player = scn_data(m, game_current(m)->player);
    if (own_step(m) == 0)
        close_up(m, &player->pose, clear->grand ? 10 : 8, POSE_FRAMES + BANNER_FRAMES);
    if (own_step(m) % (clear->grand ? 10 : 20) == 0)
        effect_emit(m, EFFECT_FIREWORK, pose_to_world(&player->pose, vec_of(0, 3, 0)),
                    player->pose.up);
    if (own_step(m) == POSE_FRAMES) scn_nerve_set(m, scn_self(m), CLEAR_BANNER);
}

static void clear_banner(scn_manager *m, void *data) {
    (void)data;
    if (own_step(m) == BANNER_FRAMES) scn_nerve_set(m, scn_self(m), CLEAR_WIPE);
}

static void clear_wipe(scn_manager *m, void *data) {
    (void)data;
    if (own_step(m) == FADE_FRAMES) finish(m);
}

static void clear_draw(scn_manager *m, void *data) {
    const struct clear *clear = data;
    scn_id nerve = scn_nerve_current(m, scn_self(m));
    if (nerve == CLEAR_POSE) return;
    menu_band(184, 44);
    draw_text_centred(191, 2, GOLD, clear->grand ? "* The grand star! *" : "* Star found! *");
    menu_result(213, &game_current(m)->result);
    if (nerve == CLEAR_WIPE) draw_fade((float)own_step(m) / FADE_FRAMES);
}

static const scn_nerve clear_nerves[] = {
    [CLEAR_POSE] = {.name = "Pose", .execute = clear_pose},
    [CLEAR_BANNER] = {.name = "Banner", .execute = clear_banner},
    [CLEAR_WIPE] = {.name = "Wipe", .execute = clear_wipe},
};
const scn_obj_type clear_sequence_type =
    SEQUENCE("GameStageClearSequence", sizeof(struct clear), clear_nerves, clear_draw);
