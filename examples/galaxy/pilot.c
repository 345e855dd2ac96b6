/* The demo's player. It looks at the game, and presses only the buttons that a person could. */
#include "actors/player.h"
#include "demo.h"
#include "scenes/game.h"

#include <string.h>

/* What it does with each try. The game offers the same scenario again until it is won. */
enum plan { TOUR, DAWDLE, WIN, BLUNDER };
static const enum plan plans[] = {TOUR, DAWDLE, WIN, BLUNDER, WIN};
enum { TRIES = sizeof plans / sizeof *plans, MENU_BEAT = 24, GIVE_UP_FRAMES = 6000 };

static void mix_float(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    demo_mix((uint16_t)(bits >> 16));
    demo_mix((uint16_t)bits);
}

/* The way along the ground to the nearest actor with a tag, if that is within `reach`. */
static bool spot(scn_manager *m, const pose *from, scn_tags tag, float reach, vec *way) {
    scn_obj obj = live_actors_nearest(m, tag, from->position);
    if (!obj) return false;
    const struct actor *actor = scn_data(m, obj);
    vec straight = vec_sub(actor->pose.position, from->position);
    *way = vec_unit(vec_flatten(straight, from->up), from->front);
    return vec_length(straight) < reach;
}

static uint16_t steer(scn_manager *m, const pose *from, vec way) {
    const float lean = 0.38F; /* The sine of half the angle between two of eight directions. */
    vec ahead = camera_ahead(m, from->up);
    float forward = vec_dot(way, ahead);
    float right = vec_dot(way, vec_cross(ahead, from->up));
    return (forward > lean ? SCN_BUTTON_UP : 0) | (forward < -lean ? SCN_BUTTON_DOWN : 0) |
           (right > lean ? SCN_BUTTON_RIGHT : 0) | (right < -lean ? SCN_BUTTON_LEFT : 0);
}

static uint16_t act(scn_manager *m, const struct player *player, enum plan plan) {
    const pose *frame = &player->actor.pose;
    vec way;
    if (plan == DAWDLE) return 0;
    if (plan == BLUNDER) return spot(m, frame, TAG_ENEMY, 20, &way) ? steer(m, frame, way) : 0;
    if (spot(m, frame, TAG_ENEMY, 2.8F, &way))
        return steer(m, frame, way) | (player->grounded ? SCN_BUTTON_A & ~scn_input_held(m, 0) : 0);
    if (spot(m, frame, TAG_COIN, 3, &way) || spot(m, frame, TAG_GOAL, 20, &way))
        return steer(m, frame, way);
    return 0;
}

static uint16_t play(scn_manager *m, scn_scene scene, enum plan plan) {
    const struct game *game = scn_data(m, scene);
    const struct player *player = scn_data(m, game->player);
    scn_frames step = scn_nerve_step(m, scene);
    mix_float(player->actor.pose.position.x);
    mix_float(player->actor.pose.position.y);
    mix_float(player->actor.pose.position.z);
    demo_mix((uint16_t)(game->result.coins << 2 | player->health));
    switch (scn_nerve_current(m, scene)) {
    case GAME_OPENING_CAMERA: return plan != TOUR && step == MENU_BEAT ? SCN_BUTTON_A : 0;
    case GAME_STARTER:
        return plan == DAWDLE && scn_nerve_step(m, game->player) == 30 ? SCN_BUTTON_START : 0;
    case GAME_ACTION:
        return plan == TOUR && game->result.frames == 40 ? SCN_BUTTON_START : act(m, player, plan);
    case GAME_PAUSE_MENU: return step == MENU_BEAT ? SCN_BUTTON_A : 0;
    default: return 0;
    }
}

/* A changed stage can leave it stuck, which must not look like a demo that ended well. */
static void give_up(scn_manager *m, void *user, scn_bool dropped) {
    (void)user;
    if (!dropped) scn_fail(m, SCN_ERR_HOST, "the demo's player is stuck");
}

scn_bool galaxy_demo(scn_manager *m, scn_pad *pad) {
    const struct galaxy *galaxy = scn_user(m);
    scn_scene scene = scn_scene_at(m, 0);
    *pad = (scn_pad){.connected = 1};
    if (scn_frame(m) == GIVE_UP_FRAMES) scn_defer(m, give_up, NULL);
    if (galaxy->tries >= TRIES) return scn_nerve_step(m, scene) < MENU_BEAT;
    if (scn_type_id(m, scene) == SCENE_GAME) {
        scn_scene_select(m, scene); /* PlayTimerScene may lie on top. */
        pad->buttons = play(m, scene, plans[galaxy->tries]);
    } else if (scn_frame(m) % (2 * MENU_BEAT) == 2 * MENU_BEAT - 1) {
        pad->buttons = SCN_BUTTON_A;
    }
    return 1;
}
