/* The hero, and the spark that the hero throws. */
#include "actor.h"

enum { HERO_SIZE = 10, HERO_SPEED = 20, SAFE_FRAMES = 88, HURT_STOP_FRAMES = 8 };
enum { SPARK_SIZE = 6, SPARK_SPEED = 56, RELOAD_FRAMES = 22 };
enum { FRAME_DOWN = SPRITES_FRAME_HERO, FRAME_UP = FRAME_DOWN + 2, FRAME_SIDE = FRAME_DOWN + 4 };

typedef struct hero {
    actor actor;   /* Its timer counts the frames in which nothing can hurt. */
    scn_obj spark; /* Killed between throws: that is much cheaper than spawning one for each. */
    uint8_t facing, walking; /* SCN_BUTTON_ bits. */
    uint8_t reload;
} hero;

static void hero_pose(scn_manager *m, const hero *self) {
    uint8_t frame = self->facing & SCN_BUTTON_UP ? FRAME_UP : FRAME_DOWN;
    uint8_t frame_count = self->walking ? 2 : 1;
    if (self->facing & SIDEWAYS) frame = FRAME_SIDE;
    if (self->actor.timer & 4) frame_count = 0;
    scn_sprite_set(m, self->actor.self, SLOT_SPRITES, frame, frame_count,
                   self->facing & SCN_BUTTON_LEFT ? SCN_ATTR_FLIP_X : 0);
}

static scn_result hero_init(scn_manager *m, void *data, const scn_row *row) {
    hero *self = data;
    scn_result result =
        actor_init(m, &self->actor, row, HERO_SIZE, 0, LAYER_TOUCHABLE | LAYER_ENEMY);
    if (result) return result;
    game.hero = self->actor.start;
    self->facing = SCN_BUTTON_DOWN;
    hero_pose(m, self);
    self->spark = actor_spawn(m, &self->actor, OBJ_SPARK);
    if (!self->spark) return scn_last_error(m);
    scn_obj_kill(m, self->spark);
    return scn_camera_follow(m, self->actor.self);
}

/* While enemies cannot hurt, the hero has no contacts with them. In a crowd those add up. */
static void hero_mind_enemies(scn_manager *m, const actor *self) {
    scn_body_set(m, self->self, HERO_SIZE, HERO_SIZE, 0,
                 self->timer ? LAYER_TOUCHABLE : LAYER_TOUCHABLE | LAYER_ENEMY);
}

static void hero_recover(scn_manager *m, hero *self) {
    uint8_t left = --self->actor.timer;
    if ((left & 3) == 3) hero_pose(m, self);
    if (!left) hero_mind_enemies(m, &self->actor);
}

/* A step towards the middle of a lane of 16 pixels, whose place is a coordinate's low byte. */
static int8_t step_into_lane(uint8_t place) {
    if (place < PIXELS(7)) return PIXELS(1);
    return place > PIXELS(9) ? -PIXELS(1) : 0;
}

/* Walking straight into a corner slides round it, so that doors need no lining up. */
static void hero_track(scn_manager *m, const hero *self) {
    uint8_t old_x = (uint8_t)game.hero.x, old_y = (uint8_t)game.hero.y;
    scn_obj body = self->actor.self;
    game.hero.x = (int16_t)(scn_body_x(m, body) + PIXELS(HERO_SIZE / 2));
    game.hero.y = (int16_t)(scn_body_y(m, body) + PIXELS(HERO_SIZE / 2));
    int8_t dx = 0, dy = 0;
    if (!(self->walking & SIDEWAYS) && old_y == (uint8_t)game.hero.y)
        dx = step_into_lane((uint8_t)game.hero.x);
    if (!(self->walking & UPRIGHT) && old_x == (uint8_t)game.hero.x)
        dy = step_into_lane((uint8_t)game.hero.y);
    if (dx | dy) scn_body_move(m, body, dx, dy);
}

static void hero_throw(scn_manager *m, hero *self) {
    const actor *spark = scn_data(m, self->spark);
    actor_centre_on(m, spark, &game.hero);
    actor_head(m, spark, self->facing, SPARK_SPEED, SCN_WALL_KILL);
    scn_obj_appear(m, self->spark);
    self->reload = RELOAD_FRAMES;
}

static void hero_turn(scn_manager *m, hero *self, uint8_t direction) {
    self->walking = direction;
    if (direction && !(game.held & SCN_BUTTON_B)) self->facing = direction;
    actor_head(m, &self->actor, direction, HERO_SPEED, SCN_WALL_SLIDE);
    hero_pose(m, self);
}

static void hero_fall(scn_manager *m, hero *self) {
    static const uint8_t spin[] = {SCN_BUTTON_DOWN, SCN_BUTTON_LEFT, SCN_BUTTON_UP,
                                   SCN_BUTTON_RIGHT};
    if (self->walking) hero_turn(m, self, 0);
    self->actor.timer = 0;
    self->facing = spin[game.tick >> 2 & 3];
    if (!(game.tick & 3)) hero_pose(m, self);
}

static void hero_movement(scn_manager *m, void *data) {
    hero *self = data;
    if (!game.hearts) {
        hero_fall(m, self);
        return;
    }
    if (self->walking) hero_track(m, self);
    uint8_t direction = game.held & (SIDEWAYS | UPRIGHT);
    if (self->actor.timer) hero_recover(m, self);
    if (direction != self->walking) hero_turn(m, self, direction);
    if (self->reload) {
        if (!--self->reload) scn_obj_kill(m, self->spark);
    } else if (game.held & (SCN_BUTTON_A | SCN_BUTTON_B)) {
        hero_throw(m, self);
    }
}

static void hero_on_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    actor *self = data;
    if (phase == SCN_CONTACT_END || (phase == SCN_CONTACT_STAY && self->timer)) return;
    if (!game.hearts || scn_send(m, other, MSG_TOUCH, NULL, 0) != 1 || self->timer) return;
    self->timer = SAFE_FRAMES;
    hero_mind_enemies(m, self);
    game.hud_is_stale = 1;
    scn_stop_for(m, HURT_STOP_FRAMES);
    if (!--game.hearts) scn_stop_set_exempt(m, self->self, 1);
}

const scn_obj_type hero_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(hero),
    .name = "Hero",
    .init = hero_init,
    .movement = hero_movement,
    .on_contact = hero_on_contact,
};

static scn_result spark_init(scn_manager *m, void *data, const scn_row *row) {
    scn_result result = actor_init(m, data, row, SPARK_SIZE, 0, LAYER_ENEMY);
    actor_show(m, data, SPRITES_FRAME_SPARK, 1);
    return result;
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
    .on_contact = spark_on_contact,
};
