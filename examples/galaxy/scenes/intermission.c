/* IntermissionScene: the map, and the screen that loads a stage a little in each frame. */
#include "actors/planet.h"
#include "scenes/menu.h"

#include <stdio.h>

enum { MAP, LOAD };
/* This stage is tiny, so the budget is too: else nobody would see the bar. The least time
 * keeps a cached load from flashing by, and the demo's timing free of the archives' sizes. */
enum { BYTES_PER_FRAME = 1280, MIN_LOAD_FRAMES = 20, BAR_WIDTH = 160 };

struct intermission {
    int scenario; /* The one to load and play. With 0, the map leads to ScenarioSelectScene. */
    scn_stage loading;
};

static void map(scn_manager *m, void *data) {
    (void)data;
    if (pressed(m, SCN_BUTTON_A | SCN_BUTTON_START)) scn_nerve_set(m, scn_self(m), LOAD);
}

static void load_enter(scn_manager *m, void *data) {
    struct intermission *scene = data;
    const struct galaxy *galaxy = scn_user(m);
    const scn_stage_config config = {.struct_size = sizeof config,
                                     .name = "Pebble",
                                     .scenario = (uint32_t)scene->scenario,
                                     .share = galaxy->stage};
    scene->loading = scn_stage_load(m, &config);
    galaxy_require(m, scene->loading != 0);
}

static void load(scn_manager *m, void *data) {
    struct intermission *scene = data;
    struct galaxy *galaxy = scn_user(m);
    scn_result result = scn_load_poll(m, scene->loading, BYTES_PER_FRAME);
    galaxy_require(m, result >= 0);
    if (result != SCN_OK || own_step(m) < MIN_LOAD_FRAMES) return;
    if (galaxy->stage) scn_load_release(m, galaxy->stage);
    galaxy->stage = scene->loading;
    scene->loading = 0;
    if (scene->scenario)
        galaxy_go(m, "GameScene", &scene->scenario, sizeof scene->scenario);
    else
        galaxy_go(m, "ScenarioSelectScene", NULL, 0);
}

static scn_result init(scn_manager *m, void *data) {
    static const struct planet_form planets[] = {
        {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}, {0, 0, 0}, 4.5F, PALETTE_MEADOW},
        {{{.8F, .6F, 0}, {-.6F, .8F, 0}, {0, 0, 1}, {-9, 1, 3}}, {1.6F, 0, 0}, 1.6F, PALETTE_CANDY},
        {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {9, -1, -2}}, {2, 0, 2}, 0.5F, PALETTE_ICE},
    };
    const struct intermission *scene = data;
    for (size_t i = 0; i < sizeof planets / sizeof *planets; i++)
        if (!scn_obj_spawn(m, OBJ_PLANET, &planets[i], sizeof *planets)) return scn_last_error(m);
    return scn_nerve_set(m, scn_self(m), scene->scenario ? LOAD : MAP);
}

static void destroy(scn_manager *m, void *data) {
    const struct intermission *scene = data;
    if (scene->loading) scn_load_release(m, scene->loading);
}

static void draw(scn_manager *m, void *data) {
    float turns = (float)(scn_frame(m) % 1500) / 1500;
    (void)data;
    menu_backdrop(vec_of(sine(turns) * 25, 8, cosine(turns) * 25));
}

static void draw_over(scn_manager *m, void *data) {
    const struct intermission *scene = data;
    const struct galaxy *galaxy = scn_user(m);
    char line[32];
    draw_text_centred(16, 2, WHITE, "Pebble Galaxy");
    snprintf(line, sizeof line, "* %d/%d", galaxy_stars(galaxy), MAX_SCENARIOS);
    draw_text_centred(38, 2, GOLD, line);
    menu_band(192, 36);
    if (scn_nerve_is(m, scn_self(m), MAP)) {
        if (galaxy->last.stars) menu_result(199, &galaxy->last);
        draw_text_centred(galaxy->last.stars ? 213 : 206, 1, GOLD, "Press A to fly there");
        return;
    }
    scn_count progress = scene->loading ? scn_load_progress(m, scene->loading) : 0;
    draw_text_centred(199, 1, WHITE, "Loading");
    gfx_rect((GFX_WIDTH - BAR_WIDTH) / 2, 213, BAR_WIDTH, 7, GREY, OPAQUE);
    gfx_rect((GFX_WIDTH - BAR_WIDTH) / 2, 213, (int)(progress * BAR_WIDTH / SCN_PROGRESS_DONE), 7,
             GOLD, OPAQUE);
}

static const scn_nerve nerves[] = {
    [MAP] = {.name = "Map", .execute = map},
    [LOAD] = {.name = "Load", .enter = load_enter, .execute = load},
};

const scn_scene_type intermission_scene_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "IntermissionScene",
    .data_size = sizeof(struct intermission),
    NERVES(nerves),
    .init = init,
    .destroy = destroy,
    .draw = draw,
    .draw_over = draw_over,
};
