/* What stands on the planets: buttons, launchers and trees. */
#include "actors/actor.h"
#include "subsystems/effects.h"
#include "subsystems/switches.h"

struct button {
    struct actor actor;
    scn_id switch_id;
};

static scn_result button_init(scn_manager *m, void *data, const scn_row *row) {
    struct button *button = data;
    button->switch_id = scn_row_switch(m, row, "SW_A");
    return actor_init(m, data, row, 0.6F);
}

static scn_result button_on_message(scn_manager *m, void *data, const scn_message *message) {
    const struct button *button = data;
    if (message->id != MSG_TOUCH || switch_is_on(m, button->switch_id)) return TOUCH_NOTHING;
    switch_set(m, button->switch_id, true);
    effect_emit(m, EFFECT_GLINT, actor_centre(&button->actor), button->actor.pose.up);
    return scn_obj_set_tags(m, scn_self(m), 0);
}

static void button_draw(scn_manager *m, void *data) {
    const struct button *button = data;
    const pose *frame = &button->actor.pose;
    bool down = switch_is_on(m, button->switch_id);
    if (!actor_begin_draw(m, &button->actor)) return;
    draw_part(SHAPE_DRUM, frame, vec_of(0, 0, 0), vec_of(1, 0.18F, 1), 0xD0D4E8);
    draw_part(SHAPE_BALL, frame, vec_of(0, 0.15F, 0), vec_of(0.62F, down ? 0.1F : 0.5F, 0.62F),
              down ? 0x40A0FF : RED);
}

const scn_obj_type button_type = {
    LIVE_ACTOR("Button", struct button, MOVE_MAP, DRAW_ACTOR),
    .tags = TAG_GOAL,
    .init = button_init,
    .init_after_placement = actor_settle,
    .on_message = button_on_message,
    .draw = button_draw,
};

struct launcher {
    struct actor actor;
    struct rail flight;
};

static scn_result launcher_init(scn_manager *m, void *data, const scn_row *row) {
    struct launcher *launcher = data;
    launcher->flight.count = 1; /* The player puts its own position first. */
    scn_result result = row_rail(m, row, &launcher->flight);
    return result ? result : actor_init(m, data, row, 0.6F);
}

static scn_result launcher_on_message(scn_manager *m, void *data, const scn_message *message) {
    const struct launcher *launcher = data;
    if (message->id != MSG_TOUCH) return TOUCH_NOTHING;
    effect_emit(m, EFFECT_FIREWORK, actor_centre(&launcher->actor), launcher->actor.pose.up);
    return scn_send(m, message->sender, MSG_LAUNCH, &launcher->flight, sizeof launcher->flight);
}

static void launcher_draw(scn_manager *m, void *data) {
    const struct actor *actor = data;
    if (!actor_begin_draw(m, actor)) return;
    draw_part(SHAPE_DRUM, &actor->pose, vec_of(0, 0, 0), vec_of(1, 0.15F, 1), 0x3060D0);
    for (scn_frames ring = 0; ring < 3; ring++) {
        float lift = (float)(scn_frame(m) % 20 + ring * 20) / 60;
        float size = 1 - lift * 0.7F;
        draw_part(SHAPE_RING, &actor->pose, vec_of(0, lift * 2, 0), vec_of(size, 0.1F, size),
                  0x70F0FF);
    }
}

const scn_obj_type launcher_type = {
    LIVE_ACTOR("Launcher", struct launcher, MOVE_MAP, DRAW_ACTOR),
    .tags = TAG_GOAL,
    .init = launcher_init,
    .init_after_placement = actor_settle,
    .on_message = launcher_on_message,
    .draw = launcher_draw,
};

static scn_result tree_init(scn_manager *m, void *data, const scn_row *row) {
    return actor_init(m, data, row, 0.8F);
}

/* It pushes the player off its trunk. */
static scn_result tree_on_message(scn_manager *m, void *data, const scn_message *message) {
    const struct actor *tree = data;
    if (message->id != MSG_TOUCH) return TOUCH_NOTHING;
    struct actor *toucher = scn_data(m, message->sender);
    vec away = vec_flatten(vec_sub(toucher->pose.position, tree->pose.position), tree->pose.up);
    toucher->pose.position = vec_step(toucher->pose.position, vec_unit(away, tree->pose.side),
                                      clamp(1 - vec_length(away), 0, 0.2F));
    return TOUCH_NOTHING;
}

static void tree_draw(scn_manager *m, void *data) {
    const struct actor *tree = data;
    if (!actor_begin_draw(m, tree)) return;
    draw_part(SHAPE_CONE, &tree->pose, vec_of(0, 0.7F, 0), vec_of(0.26F, 0.8F, 0.26F), 0x986038);
    draw_part(SHAPE_CONE, &tree->pose, vec_of(0, 1.3F, 0), vec_of(0.85F, 0.65F, 0.85F), 0x188868);
    draw_part(SHAPE_CONE, &tree->pose, vec_of(0, 1.9F, 0), vec_of(0.6F, 0.55F, 0.6F), 0x28A878);
}

const scn_obj_type tree_type = {
    LIVE_ACTOR("Tree", struct actor, MOVE_MAP, DRAW_ACTOR),
    .init = tree_init,
    .init_after_placement = actor_settle,
    .on_message = tree_on_message,
    .draw = tree_draw,
};
