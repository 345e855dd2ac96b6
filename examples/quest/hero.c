/* The hero, and the sparks that the hero throws. */
#include "actor.h"

#define SIDEWAYS (SCN_BUTTON_RIGHT | SCN_BUTTON_LEFT)
#define UPRIGHT (SCN_BUTTON_UP | SCN_BUTTON_DOWN)

enum { HERO_SIZE = 10, HERO_SPEED = 20, SAFE_FRAMES = 90, HURT_STOP_FRAMES = 8 };
enum { SPARK_SIZE = 8, SPARK_SPEED = 56, SPARK_FRAMES = 20, RELOAD_FRAMES = 22 };
enum { FRAME_DOWN = SPRITES_FRAME_HERO, FRAME_UP, FRAME_SIDE };
enum { HERO_WALK, HERO_FALL };

typedef struct hero {
    actor actor;   /* Its timer counts the frames in which nothing can hurt. */
    scn_obj spark; /* Killed between throws: that is much cheaper than spawning one for each. */
    uint8_t facing, reload;
} hero;

static scn_result hero_init(scn_manager *m, void *data, const scn_row *row) {
    hero *self = data;
    scn_result result = actor_init(m, &self->actor, row, HERO_SIZE, 0, LAYER_TOUCHABLE);
    if (result) return result;
    game.hero = self->actor.start;
    self->facing = SCN_BUTTON_DOWN;
    self->actor.frame = FRAME_DOWN;
    self->spark = actor_spawn(m, &self->actor, OBJ_SPARK);
    if (!self->spark) return scn_last_error(m);
    scn_obj_kill(m, self->spark);
    return scn_camera_follow(m, self->actor.self);
}

static void hero_pose(actor *self, uint8_t facing) {
    uint8_t stride = game.tick & 8;
    if (facing & SIDEWAYS) {
        self->frame = stride ? FRAME_SIDE + 1 : FRAME_SIDE;
        self->attributes = facing & SCN_BUTTON_LEFT ? SCN_ATTR_FLIP_X : 0;
    } else {
        self->frame = facing & SCN_BUTTON_UP ? FRAME_UP : FRAME_DOWN;
        self->attributes = stride ? SCN_ATTR_FLIP_X : 0;
    }
}

/* A step towards the middle of a lane of 16 pixels, whose place is a coordinate's low byte. */
static int8_t step_into_lane(uint8_t place) {
    if (place < PIXELS(7)) return PIXELS(1);
    return place > PIXELS(9) ? -PIXELS(1) : 0;
}

static void hero_step(scn_manager *m, actor *self, uint8_t direction) {
    actor_head(self, direction, HERO_SPEED);
    /* Walking straight into a corner slides round it, so that doors need no lining up. */
    if ((uint8_t)scn_body_move(m, self->self, self->dx, self->dy) == direction) {
        if (!self->dx) scn_body_move(m, self->self, step_into_lane((uint8_t)game.hero.x), 0);
        if (!self->dy) scn_body_move(m, self->self, 0, step_into_lane((uint8_t)game.hero.y));
    }
    actor_centre(m, self, &game.hero);
}

static void hero_throw(scn_manager *m, hero *self) {
    actor *spark = scn_data(m, self->spark);
    actor_centre_on(m, spark, &game.hero);
    actor_head(spark, self->facing, SPARK_SPEED);
    spark->timer = SPARK_FRAMES;
    scn_obj_appear(m, self->spark);
    self->reload = RELOAD_FRAMES;
}

static void hero_walk(scn_manager *m, void *data) {
    hero *self = data;
    uint8_t held = (uint8_t)scn_input_held(m, 0);
    uint8_t direction = held & (SIDEWAYS | UPRIGHT);
    /* A keyboard can hold opposite directions, which would throw a spark that stands still. */
    if ((direction & SIDEWAYS) == SIDEWAYS) direction &= UPRIGHT;
    if ((direction & UPRIGHT) == UPRIGHT) direction &= SIDEWAYS;
    if (direction) {
        if (!(held & SCN_BUTTON_B)) self->facing = direction;
        hero_step(m, &self->actor, direction);
        hero_pose(&self->actor, self->facing);
    }
    if (self->actor.timer) self->actor.timer--;
    if (self->reload)
        self->reload--;
    else if (held & (SCN_BUTTON_A | SCN_BUTTON_B))
        hero_throw(m, self);
}

static void hero_begin_fall(scn_manager *m, void *data) {
    ((actor *)data)->timer = 0;
    scn_send(m, scn_scene_current(m), MSG_HERO_FELL, NULL, 0);
}

static void hero_fall(scn_manager *m, void *data) {
    static const uint8_t spin[] = {SCN_BUTTON_DOWN, SCN_BUTTON_LEFT, SCN_BUTTON_UP,
                                   SCN_BUTTON_RIGHT};
    (void)m;
    hero_pose(data, spin[game.tick >> 2 & 3]);
}

static void hero_on_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    actor *self = data;
    if (phase == SCN_CONTACT_END || (phase == SCN_CONTACT_STAY && self->timer)) return;
    if (!game.hearts || scn_send(m, other, MSG_TOUCH, NULL, 0) != 1 || self->timer) return;
    self->timer = SAFE_FRAMES;
    game.hud_is_stale = 1;
    scn_stop_for(m, HURT_STOP_FRAMES);
    if (--game.hearts) return;
    scn_stop_set_exempt(m, self->self, 1);
    scn_nerve_set(m, self->self, HERO_FALL);
}

static void hero_draw(scn_manager *m, void *data) {
    if (!(((const actor *)data)->timer & 4)) actor_draw(m, data);
}

static const scn_nerve hero_nerves[] = {
    {.name = "Walk", .execute = hero_walk},
    {.name = "Fall", .enter = hero_begin_fall, .execute = hero_fall},
};

const scn_obj_type hero_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(hero),
    .nerve_count = COUNT_OF(hero_nerves),
    .name = "Hero",
    .nerves = hero_nerves,
    .init = hero_init,
    .draw = hero_draw,
    .on_contact = hero_on_contact,
};

static scn_result spark_init(scn_manager *m, void *data, const scn_row *row) {
    ((actor *)data)->frame = SPRITES_FRAME_SPARK;
    return actor_init(m, data, row, SPARK_SIZE, 0, LAYER_TARGET);
}

static void spark_movement(scn_manager *m, void *data) {
    actor *self = data;
    if (!--self->timer || scn_body_move(m, self->self, self->dx, self->dy))
        scn_obj_kill(m, self->self);
}

static void spark_on_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    if (phase != SCN_CONTACT_END && scn_send(m, other, MSG_HIT, NULL, 0) == 1)
        scn_obj_kill(m, ((const actor *)data)->self);
}

const scn_obj_type spark_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(actor),
    .name = "Spark",
    .init = spark_init,
    .movement = spark_movement,
    .draw = actor_draw,
    .on_contact = spark_on_contact,
};
