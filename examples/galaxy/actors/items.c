/* What the player collects: coins and stars. */
#include "actors/actor.h"
#include "scenes/game.h"
#include "subsystems/effects.h"
#include "subsystems/switches.h"

struct item {
    struct actor actor;
    pose model;     /* Spins and bobs over the actor's feet. */
    scn_obj holder; /* The player, once a star is won. */
};

static void calc_anim(scn_manager *m, void *data) {
    struct item *item = data;
    const struct actor *holder = item->holder ? scn_data(m, item->holder) : NULL;
    const pose *frame = holder ? &holder->pose : &item->actor.pose;
    float turns = (float)(scn_frame(m) % 100) / 100;
    float height = item->actor.radius + (holder ? 2 : 0.3F + sine(turns) * 0.1F);
    item->model = pose_standing(vec_step(frame->position, frame->up, height), frame->up,
                                vec_turn(frame->front, frame->up, turns));
}

static scn_result coin_init(scn_manager *m, void *data, const scn_row *row) {
    return actor_init(m, data, row, 0.5F);
}

static scn_result coin_on_message(scn_manager *m, void *data, const scn_message *message) {
    const struct item *coin = data;
    if (message->id != MSG_TOUCH) return TOUCH_NOTHING;
    effect_emit(m, EFFECT_GLINT, coin->model.position, coin->model.up);
    game_add_coin(m);
    return scn_obj_remove_deferred(m, scn_self(m));
}

static void coin_draw(scn_manager *m, void *data) {
    const struct item *coin = data;
    const pose on_edge = {coin->model.front, coin->model.side, coin->model.up,
                          coin->model.position};
    if (actor_begin_draw(m, &coin->actor))
        draw_part(SHAPE_DRUM, &on_edge, vec_of(0, 0, 0), vec_of(0.42F, 0.09F, 0.42F), GOLD);
}

static bool is_grand(scn_manager *m) { return scn_type_id(m, scn_self(m)) == OBJ_GRAND_STAR; }

/* With an SW_APPEAR, a star stays killed until that switch is on. */
static scn_result star_init(scn_manager *m, void *data, const scn_row *row) {
    scn_id appear = scn_row_switch(m, row, "SW_APPEAR");
    if (actor_init(m, data, row, is_grand(m) ? 1.3F : 0.9F) ||
        switch_listen(m, scn_self(m), appear))
        return scn_last_error(m);
    return appear == SCN_NO_ID ? SCN_OK : scn_obj_kill(m, scn_self(m));
}

static scn_result star_on_message(scn_manager *m, void *data, const scn_message *message) {
    struct item *star = data;
    if (message->id == MSG_SWITCH_ON) {
        scn_obj_appear(m, scn_self(m));
        effect_emit(m, EFFECT_FIREWORK, actor_centre(&star->actor), star->actor.pose.up);
        game_request_movie_demo(m, &star->actor.pose);
    }
    if (message->id == MSG_TOUCH &&
        (is_grand(m) ? game_request_grand_star_demo(m) : game_request_power_star_demo(m))) {
        star->holder = message->sender;
        scn_list_connect(m, scn_self(m), SCN_LIST_DRAW, DRAW_TREASURE); /* No more shadow. */
    }
    return TOUCH_NOTHING;
}

static void star_draw(scn_manager *m, void *data) {
    const struct item *star = data;
    if (actor_begin_draw(m, &star->actor))
        draw_star(&star->model, star->actor.radius * 1.15F, is_grand(m) ? 0xFF88E0 : 0xFFF050);
}

#define ITEM(type_name, tag, type_init, type_on_message, type_draw)                                \
    {                                                                                              \
        LIVE_ACTOR(type_name, struct item, MOVE_MAP, DRAW_TREASURE),                               \
            .tags = (tag), .init = (type_init), .init_after_placement = actor_settle,              \
            .on_message = (type_on_message), .calc_anim = calc_anim, .draw = (type_draw)           \
    }

const scn_obj_type coin_type = ITEM("Coin", TAG_COIN, coin_init, coin_on_message, coin_draw);
const scn_obj_type power_star_type =
    ITEM("PowerStar", TAG_GOAL, star_init, star_on_message, star_draw);
const scn_obj_type grand_star_type =
    ITEM("GrandStar", TAG_GOAL, star_init, star_on_message, star_draw);
