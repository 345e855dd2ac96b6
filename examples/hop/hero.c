/* The rabbit: it runs, jumps, climbs, and answers all that it touches. */
#include "game.h"

#define HEIGHT 16
#define RUN 20
#define CLIMB 14
#define JUMP (-56)
#define HOP (-24) /* What is left of a jump once A is let go. */
#define BOUNCE (-44)
#define SOLES (6 * SCN_PIXEL) /* How deep its feet may sink into what it lands on. */

enum { STANDING, RUNNING, JUMPING, CLIMBING, HURT };
static const scn_animation_step *const looks[] = {sprites_anim_hero_stand, sprites_anim_hero_run,
                                                  sprites_anim_hero_jump, sprites_anim_hero_climb,
                                                  sprites_anim_hero_hurt};

typedef struct hero {
    uint8_t doing, held, pressed, riding;
} hero;

static void begin(scn_manager *m, hero *self, uint8_t doing) {
    if (doing >= CLIMBING || self->doing == CLIMBING)
        scn_body_set_walk(m, scn_self(m), doing >= CLIMBING ? 0 : GRAVITY, TOP_SPEED,
                          SCN_WALK_FACE);
    if (doing == HURT) scn_body_set_velocity(m, scn_self(m), 0, 0, SCN_WALL_SLIDE);
    self->doing = doing;
    ANIMATE(scn_self(m), looks[doing]);
}

static scn_result hero_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    scn_body_set(m, scn_self(m), 8, HEIGHT, 0, LAYER_THING);
    scn_body_set_walk(m, scn_self(m), GRAVITY, TOP_SPEED, SCN_WALK_FACE);
    return ANIMATE(scn_self(m), looks[STANDING]);
}

static void hero_movement(scn_manager *m, void *data) {
    hero *self = data;
    scn_obj me = scn_self(m);
    if (self->doing == HURT) {
        if (scn_sprite_ended(m, me)) level_lose(m);
        return;
    }
    uint8_t held = (uint8_t)scn_input_held(m, 0), pressed = held & (uint8_t)~self->held;
    uint8_t terrain = scn_body_terrain(m, me, 0, held & SCN_BUTTON_DOWN ? 1 : 0);
    uint8_t doing = self->riding || scn_body_hits(m, me) & SCN_HIT_BOTTOM ? STANDING : JUMPING;
    int8_t dx = held & SCN_BUTTON_RIGHT ? RUN : held & SCN_BUTTON_LEFT ? -RUN : 0;
    int8_t dy = self->riding ? 0 : (int8_t)scn_body_dy(m, me);
    self->held = held;
    self->pressed = pressed;
    self->riding = 0;
    if (pressed & SCN_BUTTON_START && !scn_fade_active(m))
        scn_scene_push_deferred(m, scn_scene_create(m, SCENE_PAUSE, NULL, 0));

    if (terrain & MAPS_TERRAIN_HARM) {
        doing = HURT;
    } else if (terrain & MAPS_TERRAIN_LADDER &&
               (held & (SCN_BUTTON_UP | SCN_BUTTON_DOWN) || self->doing == CLIMBING)) {
        doing = CLIMBING;
        dy = held & SCN_BUTTON_UP ? -CLIMB : held & SCN_BUTTON_DOWN ? CLIMB : 0;
        if (dy > 0) scn_body_drop(m, me);
    } else if (doing == JUMPING) {
        if (dy < HOP && !(held & SCN_BUTTON_A)) dy = HOP;
    } else if (!(pressed & SCN_BUTTON_A)) {
        if (dx) doing = RUNNING;
    } else if (held & SCN_BUTTON_DOWN) {
        scn_body_drop(m, me);
    } else {
        dy = JUMP;
    }
    scn_body_set_velocity(m, me, dx, dy, SCN_WALL_SLIDE);
    if (doing != self->doing) begin(m, self, doing);
}

/* How far its feet are below the top of a body. */
static scn_coord depth_in(scn_manager *m, scn_obj other) {
    /* Adding comes last, since SDCC 4.5 can get a call's result plus 256 wrong. */
    return (scn_coord)(scn_body_y(m, scn_self(m)) - scn_body_y(m, other) + HEIGHT * SCN_PIXEL);
}

static scn_bool lands_on(scn_manager *m, scn_obj other) {
    return scn_body_dy(m, scn_self(m)) > 0 && depth_in(m, other) <= SOLES;
}

static void hero_on_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    hero *self = data;
    if (phase == SCN_CONTACT_END || self->doing == HURT) return;
    scn_id type = scn_type_id(m, other);
    if (type == OBJ_CARROT) {
        scn_obj_remove_deferred(m, other);
        level_count_carrot(m);
    } else if (type == OBJ_BEETLE && lands_on(m, other)) {
        scn_obj_remove_deferred(m, other);
        scn_body_set_velocity(m, scn_self(m), 0, BOUNCE, SCN_WALL_SLIDE);
    } else if (type == OBJ_BEETLE) {
        begin(m, self, HURT);
    } else if (type == OBJ_LIFT && lands_on(m, other)) {
        self->riding = 1;
        scn_body_move(m, scn_self(m), scn_body_dx(m, other), (scn_coord)-depth_in(m, other));
    } else if (type == OBJ_SIGN && self->pressed & SCN_BUTTON_UP) {
        scn_obj_spawn(m, OBJ_DIALOG, scn_data(m, other), 1);
    } else if (type == OBJ_FLAG && phase == SCN_CONTACT_BEGIN) {
        ANIMATE(other, sprites_anim_flag_raise);
        level_reach_flag(m, other);
    } else if (type == OBJ_BURROW) {
        level_win(m);
    }
}

const scn_obj_type hero_type = {OBJECT("Hero"), FOUR_BYTES, .init = hero_init,
                                .movement = hero_movement, .on_contact = hero_on_contact};
