/* The functions that the core calls, which must lie in bank 0. */
#include "gbdk.h"

volatile scn_bool scn__gbdk_unshown;
static scn_bool gbdk_ahead;

void scn_gbdk_run_ahead(scn_bool ahead) { gbdk_ahead = ahead; }

static scn_bool gbdk_wait_frame(void *user) {
    (void)user;
    if (!gbdk_ahead) vsync();
    return 1;
}

/* A vertical blank in the middle of a picture leaves the last one on the screen. */
static void gbdk_begin_picture(void *user) {
    (void)user;
    if (gbdk_ahead) scn__gbdk_wait_until_shown();
    DISABLE_OAM_DMA;
}

static void gbdk_end_picture(void *user) {
    (void)user;
    scn__gbdk_unshown = 1;
    ENABLE_OAM_DMA;
}

static const scn_backend gbdk_table = {
    .struct_size = sizeof(scn_backend),
    .wait_frame = gbdk_wait_frame,
    .read_pad = scn__gbdk_read_pad,
    .begin_picture = gbdk_begin_picture,
    .end_picture = gbdk_end_picture,
    .parts = (scn_screen_part *)shadow_OAM,
    .part_capacity = MAX_HARDWARE_SPRITES,
    .load_tiles = scn__gbdk_load_any_tiles,
    .load_palettes = scn__gbdk_load_palettes,
    .write_cells = scn__gbdk_write_cells,
    .scroll = scn__gbdk_scroll_in_bank,
    .place_window = scn__gbdk_place_window,
    .draw_sprites = scn__gbdk_draw_sprites_in_bank,
    .set_brightness = scn__gbdk_set_brightness,
    .split_screen = scn__gbdk_split_screen,
    .set_shades = scn__gbdk_set_shades,
};

const scn_backend *scn_gbdk_start(void) {
    scn__gbdk_reset();
    return &gbdk_table;
}
