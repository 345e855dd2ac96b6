#include "scenes/menu.h"

#include "actors/actor.h"
#include "subsystems/lights.h"

#include <stdio.h>

scn_result scenario_read(scn_manager *m, int number, struct scenario *scenario) {
    const struct galaxy *galaxy = scn_user(m);
    scn_table table;
    scn_row row;
    if (scn_stage_table(m, galaxy->stage, SCN_STAGE_SCENARIOS, &table) ||
        scn_table_row(m, &table, (scn_size)number - 1, &row))
        return scn_last_error(m);
    scn_row_string(m, &row, "ScenarioName", "", scenario->name, sizeof scenario->name);
    scenario->seconds = scn_row_int(m, &row, "TimeLimit", 0);
    return SCN_OK;
}

int own_step(scn_manager *m) { return (int)(scn_nerve_step(m, scn_self(m)) & INT32_MAX); }

bool pressed(scn_manager *m, uint16_t buttons) { return scn_input_pressed(m, 0) & buttons; }

void menu_backdrop(vec eye) {
    draw_set_view(eye, vec_of(0, 0, 0), vec_of(0, 1, 0));
    draw_set_light(light_presets[LIGHT_DAY].ambient, light_presets[LIGHT_DAY].sun);
    draw_sky();
}

void menu_band(int y, int height) { gfx_rect(0, y, GFX_WIDTH, height, 0x080828, 170); }

void menu_result(int y, const struct playing_result *result) {
    char line[64];
    snprintf(line, sizeof line, "@ %d   time %d.%d", result->coins,
             result->frames / FRAMES_PER_SECOND,
             result->frames % FRAMES_PER_SECOND * 10 / FRAMES_PER_SECOND);
    draw_text_centred(y, 1, WHITE, line);
}

void menu_star(scn_manager *m, vec position, float size, color fill) {
    float turns = sine((float)(scn_frame(m) % 180) / 180) * 0.1F;
    pose frame = pose_standing(position, vec_of(0, 1, 0), vec_of(sine(turns), 0, cosine(turns)));
    draw_star(&frame, size, fill);
}
