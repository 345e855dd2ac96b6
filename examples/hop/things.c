/* What lies in a level. Each comes with the camera, and already has a body in its row's place. */
#include "game.h"

static scn_result stand(scn_manager *m, uint8_t width, uint8_t height, uint8_t frame) {
    scn_obj me = scn_self(m);
    scn_body_set(m, me, width, height, LAYER_THING, 0);
    return scn_sprite_set(m, me, SLOT_SPRITES, frame, 1, 0);
}

static scn_result beetle_init(scn_manager *m, void *data, const scn_row *row) {
    scn_obj me = scn_self(m);
    (void)data, (void)row;
    scn_body_set(m, me, 12, 10, LAYER_THING, 0);
    scn_body_set_walk(m, me, GRAVITY, TOP_SPEED,
                      SCN_WALK_TURN_AT_WALLS | SCN_WALK_TURN_AT_LEDGES | SCN_WALK_FACE);
    scn_body_set_velocity(m, me, -6, 0, SCN_WALL_SLIDE);
    return ANIMATE(me, sprites_anim_beetle_walk);
}

static void beetle_destroy(scn_manager *m, void *data) {
    scn_obj me = scn_self(m);
    (void)data;
    if (scn_stream_left(m, me) || scn_fade_active(m)) return;
    scn_body_place(m, scn_obj_spawn(m, OBJ_PUFF, NULL, 0), scn_body_x(m, me), scn_body_y(m, me));
}

static scn_result puff_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    scn_body_set(m, scn_self(m), 12, 10, 0, 0);
    return ANIMATE(scn_self(m), sprites_anim_puff_burst);
}

static void puff_movement(scn_manager *m, void *data) {
    (void)data;
    if (scn_sprite_ended(m, scn_self(m))) scn_obj_remove_deferred(m, scn_self(m));
}

static scn_result carrot_init(scn_manager *m, void *data, const scn_row *row) {
    scn_obj me = scn_self(m);
    (void)data, (void)row;
    scn_body_set(m, me, 8, 12, LAYER_THING, 0);
    return scn_sprite_set(m, me, SLOT_SPRITES, SPRITES_FRAME_CARROT, 2, 0);
}

static scn_result lift_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    stand(m, 24, 8, SPRITES_FRAME_LIFT);
    return scn_body_set_velocity(m, scn_self(m), 10, 0, SCN_WALL_BOUNCE);
}

static scn_result sign_init(scn_manager *m, void *data, const scn_row *row) {
    *(uint8_t *)data = (uint8_t)scn_row_int(m, row, "says", 0);
    return stand(m, 16, 16, SPRITES_FRAME_SIGN);
}

static scn_result flag_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    return stand(m, 16, 16, SPRITES_FRAME_FLAG);
}

static scn_result burrow_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    return stand(m, 8, 16, SPRITES_FRAME_BURROW);
}

const scn_obj_type beetle_type = {OBJECT("Beetle"), .init = beetle_init, .destroy = beetle_destroy};
const scn_obj_type puff_type = {OBJECT("Puff"), .init = puff_init, .movement = puff_movement};
const scn_obj_type carrot_type = {OBJECT("Carrot"), .init = carrot_init};
const scn_obj_type lift_type = {OBJECT("Lift"), .init = lift_init};
const scn_obj_type sign_type = {OBJECT("Sign"), FOUR_BYTES, .init = sign_init};
const scn_obj_type flag_type = {OBJECT("Flag"), .init = flag_init};
const scn_obj_type burrow_type = {OBJECT("Burrow"), .init = burrow_init};
