/* ScenarioSelectScene: a star for each scenario. Winning one unlocks the next. */
#include "scenes/menu.h"

struct select {
    struct scenario scenarios[MAX_SCENARIOS];
    int unlocked, cursor;
};

static scn_result init(scn_manager *m, void *data) {
    struct select *scene = data;
    int stars = galaxy_stars(scn_user(m));
    for (int i = 0; i < MAX_SCENARIOS; i++)
        if (scenario_read(m, i + 1, &scene->scenarios[i])) return scn_last_error(m);
    scene->unlocked = stars < MAX_SCENARIOS ? stars + 1 : MAX_SCENARIOS;
    scene->cursor = scene->unlocked - 1;
    return SCN_OK;
}

static void update(scn_manager *m, void *data) {
    struct select *scene = data;
    if (pressed(m, SCN_BUTTON_LEFT) && scene->cursor > 0) scene->cursor--;
    if (pressed(m, SCN_BUTTON_RIGHT) && scene->cursor + 1 < scene->unlocked) scene->cursor++;
    int scenario = scene->cursor + 1;
    if (pressed(m, SCN_BUTTON_A | SCN_BUTTON_START))
        galaxy_go(m, "IntermissionScene", &scenario, sizeof scenario);
    else if (pressed(m, SCN_BUTTON_B))
        galaxy_go(m, "IntermissionScene", NULL, 0);
}

static void draw(scn_manager *m, void *data) {
    const struct select *scene = data;
    const struct galaxy *galaxy = scn_user(m);
    menu_backdrop(vec_of(0, 0, 12));
    for (int i = 0; i < MAX_SCENARIOS; i++) {
        color fill = i < scene->unlocked ? 0x90C0FF : 0x383858;
        vec position = vec_of(((float)i - (MAX_SCENARIOS - 1) / 2.0F) * 4, 0.6F, 0);
        menu_star(m, position, i == scene->cursor ? 1.9F : 1.1F,
                  galaxy->best[i].stars ? GOLD : fill);
    }
    draw_text_centred(24, 2, WHITE, "Choose a star");
    menu_band(164, 44);
    draw_text_centred(172, 2, GOLD, scene->scenarios[scene->cursor].name);
    if (galaxy->best[scene->cursor].stars)
        menu_result(194, &galaxy->best[scene->cursor]);
    else if (scene->scenarios[scene->cursor].seconds > 0)
        draw_text_centred(194, 1, WHITE, "Each coin adds a second");
    draw_text_centred(220, 1, GREY, "A: play   B: map");
}

const scn_scene_type scenario_select_scene_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "ScenarioSelectScene",
    .data_size = sizeof(struct select),
    .init = init,
    .update = update,
    .draw = draw,
};
