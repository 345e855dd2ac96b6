/* LogoScene: the title, until a button is pressed or two seconds pass. */
#include "scenes/menu.h"

enum { SHOW_FRAMES = 2 * FRAMES_PER_SECOND };

struct logo {
    int frame;
};

static void update(scn_manager *m, void *data) {
    struct logo *logo = data;
    if (pressed(m, SCN_BUTTON_A | SCN_BUTTON_START) && logo->frame < SHOW_FRAMES)
        logo->frame = SHOW_FRAMES;
    if (++logo->frame == SHOW_FRAMES + FADE_FRAMES) galaxy_go(m, "IntermissionScene", NULL, 0);
}

static void draw(scn_manager *m, void *data) {
    const struct logo *logo = data;
    menu_backdrop(vec_of(0, 0, 10));
    menu_star(m, vec_of(0, 1.6F, 0), 2, GOLD);
    draw_text_centred(146, 3, WHITE, "Pebble Galaxy");
    draw_text_centred(178, 1, GREY, "made with libscene");
    draw_fade(1 - (float)logo->frame / FADE_FRAMES);
    draw_fade((float)(logo->frame - SHOW_FRAMES) / FADE_FRAMES);
}

const scn_scene_type logo_scene_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "LogoScene",
    .data_size = sizeof(struct logo),
    .update = update,
    .draw = draw,
};
