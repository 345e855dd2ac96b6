#include "lifecycle.h"

#define SAYS(function, text)                                                                       \
    static void function(scn_manager *m, void *data) {                                             \
        (void)m, (void)data;                                                                       \
        say(BANK_LEVEL, text);                                                                     \
    }

SAYS(level_start, "level start")
SAYS(level_collide, "level collide")
SAYS(level_destroy, "level destroy")
SAYS(intro_exit, "intro exit")
SAYS(play_enter, "play enter")
SAYS(play_exit, "play exit")
SAYS(before_hunters, "hook before the hunters")

static scn_result level_init(scn_manager *m, void *data) {
    const uint8_t *hunters = data;
    say_number(BANK_LEVEL, "level init with hunters:", *hunters);
    for (uint8_t number = 1; number <= *hunters; number++)
        scn_obj_spawn_named(m, "HUNTER", &number, sizeof number);
    return scn_list_set_hook(m, SCN_LIST_DRAW, 1, before_hunters, NULL);
}

static scn_result level_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)m, (void)data;
    say(BANK_LEVEL, message->id == SCN_MSG_COVERED ? "level covered" : "level uncovered");
    return 0;
}

static void intro_execute(scn_manager *m, void *data) {
    (void)data;
    if (scn_nerve_step(m, scn_self(m)) == 1) scn_nerve_set(m, scn_self(m), 1);
}

static const scn_nerve level_nerves[] = {
    {.name = "Intro", .execute = intro_execute, .exit = intro_exit},
    {.name = "Play", .enter = play_enter, .exit = play_exit},
};

const scn_scene_type level_type = {
    .struct_size = sizeof(scn_scene_type),
    .data_size = 1,
    .name = "Level",
    .nerves = level_nerves,
    .nerve_count = 2,
    .init = level_init,
    .start = level_start,
    .collide = level_collide,
    .destroy = level_destroy,
    .on_message = level_on_message,
};
