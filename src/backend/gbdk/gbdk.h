/* What the parts of the GBDK backend share. */
#ifndef SCN_GBDK_PRIVATE_H
#define SCN_GBDK_PRIVATE_H

#include <gbdk/metasprites.h>
#include <gbdk/platform.h>
#include <scene/backend/gbdk.h>

/* What the next vertical blank writes to the display's registers. gbdk_video.s has the same order.
 */
extern struct scn__gbdk_registers {
    uint8_t control, scroll_y, scroll_x, map_shades, sprite_shades, inverted_shades;
    uint8_t window_y, window_x;
} scn__gbdk_registers;

extern scn_bool scn__gbdk_in_color;

/* These three are jumps in RAM, which gbdk_slices.s and gbdk_tiles.s turn to themselves if a game
 * links them. */
void scn__gbdk_vertical_blank(void);
void scn__gbdk_split_screen(void *user, const scn_slice *slices);
void scn__gbdk_load_any_tiles(void *user, uint8_t layer, uint16_t first, uint16_t count,
                              const uint8_t *tiles, uint8_t bank);

void scn__gbdk_read_pad(void *user, uint8_t port, scn_pad *pad);

extern volatile scn_bool scn__gbdk_unshown; /* A finished picture waits for the vertical blank. */
void scn__gbdk_wait_until_shown(void);

/* These copy `count` bytes, from 1, out of `bank`, each when video memory is free. A column goes
 * down a layer, wrapping, and takes every `step`th byte. */
extern struct scn__gbdk_run { uint8_t bank, count, step; } scn__gbdk_run;
void scn__gbdk_copy_row(uint8_t *to, const uint8_t *from);
void scn__gbdk_copy_column(uint8_t *to, const uint8_t *from);

/* Queues a short row or column for the vertical blank, and passes the rest to write_block. */
void scn__gbdk_write_cells(void *user, const scn_cells *cells);
void scn__gbdk_flush_strips(void); /* now, with the screen on */

/* These lie in src/play's bank. */
void scn__gbdk_reset(void);
void scn__gbdk_load_tiles(void *user, uint8_t layer, uint16_t first, uint16_t count,
                          const uint8_t *tiles, uint8_t bank);
void scn__gbdk_load_palettes(void *user, uint8_t layer, uint8_t first, uint8_t count,
                             const uint16_t *colors, uint8_t bank);
void scn__gbdk_write_block(void *user, const scn_cells *cells);
void scn__gbdk_scroll(void *user, uint8_t x, uint8_t y);
void scn__gbdk_place_window(void *user, uint8_t x, uint8_t y);
void scn__gbdk_draw_sprites(void *user, scn_count count, scn_bool tall);
void scn__gbdk_set_brightness(void *user, uint8_t brightness);
void scn__gbdk_set_shades(void *user, const uint8_t *shades);

/* The two that every picture calls, without their stubs: that bank is mapped whenever it draws. */
void scn__gbdk_scroll_in_bank(void *user, uint8_t x, uint8_t y);
void scn__gbdk_draw_sprites_in_bank(void *user, scn_count count, scn_bool tall);

#endif
