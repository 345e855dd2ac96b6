#include "host.h"
#include "picture.h"

/* Round the clearing twice, with a pause between. */
#define LAP                                                                                        \
    {90, SCN_BUTTON_RIGHT}, {60, SCN_BUTTON_DOWN}, {180, SCN_BUTTON_LEFT},                         \
        {90, SCN_BUTTON_UP | SCN_BUTTON_RIGHT}, {                                                  \
        90, 0                                                                                      \
    }
static const demo_step script[] = {
    LAP, {1, SCN_BUTTON_START}, {30, 0}, {1, SCN_BUTTON_START}, LAP, {0, 0},
};

static demo_place place;

static scn_bool play_script(scn_manager *m, scn_pad *pad) {
    if (scn_type_id(m, scn_scene_at(m, 0)) == SCENE_ARENA) {
        const struct arena *arena = arena_of(m);
        demo_mix((uint16_t)(arena->hero.x + arena->hero.y));
        demo_mix((uint16_t)arena->health);
    }
    if (place.step >= sizeof script / sizeof *script) return 0;
    demo_player player = {script + place.step, place.done};
    scn_bool goes_on = demo_next(&player, pad);
    place.step = (uint16_t)(player.step - script);
    place.done = player.done;
    return goes_on;
}

int main(int argc, char **argv) {
    const host_game game = {
        .name = "Swarm",
        .keys = "Arrows or WASD run, and Enter pauses. You shoot by yourself, and gems heal you.",
        .start = swarm_start,
        .prepare = swarm_prepare,
        .place = &place,
        .demo = play_script,
        .data_dir = SWARM_DATA_DIR,
        .pixels = picture,
        .width = VIEW_WIDTH,
        .height = VIEW_HEIGHT,
    };
    return host_main(argc, argv, &game);
}
