/* A game on the GBDK backend, for test_gbdk.c. */
#include "gbdk_rom.h"

#include <scene/backend/gbdk.h>
#include <scene/play.h>
#include <scene/scene.h>

#define LOG ((volatile uint8_t *)ROM_LOG)

void vsync(void); /* GBDK's, whose headers only SDCC can read. */

static const uint8_t cell = 0;
static const scn_map window = {
    .struct_size = sizeof(scn_map), .width = 1, .height = 1, .cells = &cell};
static uint8_t window_x = 162; /* Just off the screen. */

static void update(scn_manager *m, void *data) {
    (void)data;
    uint8_t count = LOG[0] + 1;
    LOG[count] = (uint8_t)scn_input_held(m, 0);
    LOG[0] = count;
    if (count == 1) scn_window_set(m, &window, 0);
    if (scn_input_held(m, 0) & ROM_SLIDE_BUTTON) window_x--;
    scn_window_place(m, window_x, 0);
    if (scn_input_pressed(m, 0) & ROM_SLOW_BUTTON)
        for (uint8_t frame = 0; frame != ROM_SLOW_FRAMES; frame++) vsync();
}

static const scn_scene_type type = {.struct_size = sizeof(scn_scene_type), .update = update};

int main(void) {
    scn_manager *m = scn_manager_create(NULL);
    LOG[0] = 0;
    scn_backend_set(m, scn_gbdk_start());
    scn_scene_register(m, 0, &type);
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    return scn_run(m);
}
