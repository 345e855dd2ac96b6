#include "actors/player.h"

#include "subsystems/areas.h"
#include "subsystems/collision.h"
#include "subsystems/effects.h"
#include "subsystems/gravity.h"
#include "subsystems/lights.h"
#include "subsystems/switches.h"

/* Speeds are in units a frame. A fall stays under the radius, so it cannot pass through ground. */
#define RADIUS 0.55F
#define RUN_SPEED 0.125F
#define JUMP_SPEED 0.29F
#define FALL_SPEED 0.4F
#define WEIGHT 0.016F
enum { FLIGHT_FRAMES = 60, HURT_FRAMES = 20, SAFE_FRAMES = 70 };

static float held(scn_manager *m, uint16_t more, uint16_t less) {
    uint16_t buttons = scn_input_held(m, 0);
    return (float)(((buttons & more) != 0) - ((buttons & less) != 0));
}

/* The stick, or else the direction pad, as a way along the ground that is at most 1 long. */
static vec steering(scn_manager *m, vec up) {
    float x = (float)scn_input_axis(m, 0, SCN_AXIS_X) / INT16_MAX;
    float y = (float)scn_input_axis(m, 0, SCN_AXIS_Y) / INT16_MAX;
    if (x * x + y * y < 0.04F) {
        x = held(m, SCN_BUTTON_RIGHT, SCN_BUTTON_LEFT);
        y = held(m, SCN_BUTTON_DOWN, SCN_BUTTON_UP);
    }
    vec ahead = camera_ahead(m, up);
    vec way = vec_step(vec_scale(ahead, -y), vec_cross(ahead, up), x);
    return x * x + y * y > 1 ? vec_unit(way, way) : way;
}

static void meet_ground(scn_manager *m, struct player *player) {
    pose *frame = &player->actor.pose;
    struct hit hit;
    /* The margin holds the feet to a planet that curves away under them. */
    float reach = RADIUS + (player->grounded ? 0.15F : 0);
    bool touching = collision_sphere(m, actor_centre(&player->actor), reach, &hit);
    bool standing = touching && player->rise <= 0 && vec_dot(hit.normal, frame->up) > 0.6F;
    if (standing || (touching && hit.distance < RADIUS))
        frame->position =
            vec_step(frame->position, standing ? frame->up : hit.normal, RADIUS - hit.distance);
    if (standing && !player->grounded) effect_emit(m, EFFECT_DUST, frame->position, frame->up);
    if (standing) player->rise = 0;
    player->grounded = standing;
}

static void move(scn_manager *m, struct player *player, vec wish, float grip) {
    pose *frame = &player->actor.pose;
    vec up = gravity_up(m, frame->position, frame->up);
    player->run = vec_mix(vec_flatten(player->run, up), vec_scale(wish, RUN_SPEED), grip);
    player->rise = clamp(player->rise - WEIGHT, -FALL_SPEED, JUMP_SPEED);
    vec position = vec_step(vec_add(frame->position, player->run), up, player->rise);
    /* The nudge to the side lets it turn about when the wish lies straight behind. */
    vec front = vec_step(vec_step(frame->front, wish, 0.35F), frame->side,
                         vec_dot(wish, frame->front) < -0.9F ? 0.3F : 0);
    *frame = pose_standing(position, up, front);
    meet_ground(m, player);
}

static void leap(struct player *player, float speed) {
    player->rise = speed;
    player->grounded = false;
}

static void fly(scn_manager *m, void *data) {
    struct player *player = data;
    pose *frame = &player->actor.pose;
    scn_frames step = scn_nerve_step(m, scn_self(m)) + 1;
    vec position = rail_at(&player->flight, (float)step / FLIGHT_FRAMES);
    vec up = vec_unit(vec_mix(frame->up, gravity_up(m, position, frame->up), 0.15F), frame->up);
    *frame = pose_standing(position, up, vec_turn(frame->front, up, 2.0F / FLIGHT_FRAMES));
    effect_emit(m, EFFECT_TRAIL, position, up);
    player->run = vec_of(0, 0, 0);
    leap(player, -0.1F);
    if (step == FLIGHT_FRAMES) scn_nerve_set(m, scn_self(m), PLAYER_WALK);
}

static void walk(scn_manager *m, void *data) {
    struct player *player = data;
    if (player->grounded && scn_input_pressed(m, 0) & SCN_BUTTON_A) leap(player, JUMP_SPEED);
    camera_turn(m, held(m, SCN_BUTTON_L, SCN_BUTTON_R) / 150);
    move(m, player, steering(m, player->actor.pose.up), player->grounded ? 0.25F : 0.1F);

    const struct area *trigger = area_find(m, AREA_SWITCH, actor_centre(&player->actor));
    if (trigger) switch_set(m, (scn_id)trigger->argument, true);

    bool falling = player->rise < 0;
    scn_result answer = live_actors_touch(m, scn_self(m), &falling, sizeof falling);
    if (answer == TOUCH_BOUNCE) leap(player, JUMP_SPEED * 0.8F);
    /* A launcher that was touched in the same frame has set another nerve. */
    if (answer == TOUCH_HURT && !player->safe_frames && scn_nerve_is(m, scn_self(m), PLAYER_WALK))
        scn_nerve_set(m, scn_self(m), PLAYER_HURT);
}

static void hurt_enter(scn_manager *m, void *data) {
    struct player *player = data;
    player->health--;
    player->safe_frames = SAFE_FRAMES;
    player->run = vec_scale(player->actor.pose.front, -RUN_SPEED);
    leap(player, JUMP_SPEED / 2);
    effect_emit(m, EFFECT_HIT, actor_centre(&player->actor), player->actor.pose.up);
    scn_stop_for(m, 4);
}

static void drift(scn_manager *m, void *data) { move(m, data, vec_of(0, 0, 0), 0.05F); }

static void hurt(scn_manager *m, void *data) {
    const struct player *player = data;
    drift(m, data);
    if (scn_nerve_step(m, scn_self(m)) == HURT_FRAMES)
        scn_nerve_set(m, scn_self(m), player->health ? PLAYER_WALK : PLAYER_FAINT);
}

static void cheer(scn_manager *m, void *data) {
    struct player *player = data;
    pose *frame = &player->actor.pose;
    frame->front = vec_sub(camera_shot(m).eye, frame->position);
    if (player->grounded) leap(player, JUMP_SPEED / 2);
    move(m, player, vec_of(0, 0, 0), 1);
}

static void movement(scn_manager *m, void *data) {
    struct player *player = data;
    if (player->safe_frames) player->safe_frames--;
    camera_follow(m, &player->actor.pose);
    light_watch(m, player->actor.pose.position);
}

static void calc_anim(scn_manager *m, void *data) {
    struct player *player = data;
    float speed = vec_length(player->run);
    if (!scn_stop_active(m)) player->stride = speed > 0.01F ? player->stride + speed * 0.5F : 0;
}

static void draw(scn_manager *m, void *data) {
    const struct player *player = data;
    pose body = player->actor.pose;
    bool fainted = scn_nerve_is(m, scn_self(m), PLAYER_FAINT);
    if (!actor_begin_draw(m, &player->actor) || (!fainted && player->safe_frames / 3 % 2)) return;
    if (fainted)
        body = pose_standing(vec_step(body.position, body.up, 0.4F), vec_scale(body.front, -1),
                             body.up);
    draw_part(SHAPE_BALL, &body, vec_of(0, 0.55F, 0), vec_of(0.38F, 0.42F, 0.34F), 0xFF7830);
    draw_part(SHAPE_BALL, &body, vec_of(0, 1.2F, 0), vec_of(0.46F, 0.42F, 0.44F), WHITE);
    draw_part(SHAPE_BALL, &body, vec_of(0, 1.2F, 0.2F), vec_of(0.35F, 0.26F, 0.3F), 0x2848B0);
    draw_part(SHAPE_DRUM, &body, vec_of(0, 0.62F, -0.36F), vec_of(0.26F, 0.24F, 0.16F), 0x5890E8);
    draw_part(SHAPE_BEAD, &body, vec_of(0, 1.74F, 0), vec_of(0.1F, 0.12F, 0.1F), RED);
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i;
        float swing = sine(player->stride) * side * 0.3F;
        draw_part(SHAPE_BEAD, &body, vec_of(side * 0.2F, 0.12F, swing), vec_of(0.17F, 0.14F, 0.24F),
                  WHITE);
        draw_part(SHAPE_BEAD, &body, vec_of(side * 0.52F, player->grounded ? 0.55F : 1, -swing),
                  vec_of(0.14F, 0.14F, 0.14F), WHITE);
    }
}

static scn_result on_message(scn_manager *m, void *data, const scn_message *message) {
    struct player *player = data;
    if (message->id == MSG_STAGE_CLEAR) return scn_nerve_set(m, scn_self(m), PLAYER_CHEER);
    if (message->id != MSG_LAUNCH) return SCN_OK;
    player->flight = *(const struct rail *)message->payload;
    player->flight.points[0] = player->actor.pose.position;
    return scn_nerve_set(m, scn_self(m), PLAYER_FLY);
}

static scn_result init(scn_manager *m, void *data, const scn_row *row) {
    struct player *player = data;
    player->health = PLAYER_HEALTH;
    return actor_init(m, &player->actor, row, RADIUS);
}

/* It waits out of sight, to fly in when ScenarioStarter makes it appear. */
static void init_after_placement(scn_manager *m, void *data) {
    struct player *player = data;
    pose *frame = &player->actor.pose;
    actor_settle(m, data);
    camera_follow(m, frame);
    player->flight = (struct rail){{pose_to_world(frame, vec_of(9, 7, -8)),
                                    pose_to_world(frame, vec_of(3, 5, -3)), frame->position},
                                   3};
    frame->position = player->flight.points[0];
    scn_obj_kill(m, scn_self(m));
}

static const scn_nerve nerves[] = {
    [PLAYER_FLY] = {.name = "Fly", .execute = fly},
    [PLAYER_WALK] = {.name = "Walk", .execute = walk},
    [PLAYER_HURT] = {.name = "Hurt", .enter = hurt_enter, .execute = hurt},
    [PLAYER_CHEER] = {.name = "Cheer", .execute = cheer},
    [PLAYER_FAINT] = {.name = "Faint", .execute = drift},
};

const scn_obj_type player_type = {
    LIVE_ACTOR("Player", struct player, MOVE_PLAYER, DRAW_ACTOR),
    NERVES(nerves),
    .tags = TAG_PLAYER,
    .init = init,
    .init_after_placement = init_after_placement,
    .on_message = on_message,
    .movement = movement,
    .calc_anim = calc_anim,
    .draw = draw,
};
