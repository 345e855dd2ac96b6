/* One random game that tries everything, the same on a desktop and as a ROM. */
#ifndef TOUR_H
#define TOUR_H

#include <scene/play.h>

enum {
    TOUR_STEPS = 2400,
    TOUR_CODE_BANK = 4,
    TOUR_ART_BANK = 5,
    TOUR_ROWS = 320,
    TOUR_STARTS = 9, /* of animations, in tour_steps */
    TOUR_MOST_OBJECTS = 32,
    TOUR_MAP_SIZE = 40,
    TOUR_FRAMES = 4
};

extern const scn_tileset tour_tiles, tour_high_tiles, tour_sprites, tour_wide_sprites,
    tour_short_sprites;
extern const scn_map tour_map, tour_plain_map, tour_widest_map, tour_tallest_map, tour_panel;
extern const scn_tile_animation tour_moving_tiles[];
extern const scn_animation_step tour_steps[];
extern const scn_stream tour_streams[2];

/* The host sets these from its backend's draw_sprites. */
extern const scn_screen_part *tour_parts;
extern scn_count tour_part_count;

/* Makes one call, which `choice` and four random bytes decide. */
scn_result tour_decorate(scn_manager *m, uint8_t choice, const uint8_t *roll);

void tour_start(scn_manager *m);

/* Updates and draws, and returns a digest of all results, positions, contacts and parts so far. */
uint16_t tour_step(scn_manager *m);

#endif
