/* Text, the split screen, animated tiles and changed palettes. */
#include "calls.h"

#define LAYER (uint8_t) MOSTLY(2)
#define CELL MOSTLY(ONE_IN(2) ? 4 : 30), MOSTLY(ONE_IN(2) ? 2 : 30)

static const char *const texts[] = {
    "", "A", "two\nlines", "\n\nLOW\n", "12345678901234567890", "123456789012345678901", "\xFF"};
enum { TEXTS = sizeof texts / sizeof *texts };

CALL(scn_text_set_font, 6, CHANGES, m, ONE_IN(8) ? BELOW(256) : ' ', ONE_IN(8) ? BELOW(256) : 'Z',
     MOSTLY(190), ONE_IN(2) ? 0 : BELOW(256))
CALL(scn_text_write, 12, CHANGES, m, LAYER, CELL, OR_NULL(texts[BELOW(TEXTS)]), BELOW(3))
CALL(scn_text_write_number, 6, CHANGES, m, LAYER, CELL, (uint32_t)DIE >> BELOW(32), MOSTLY(6))
CALL(scn_text_typing, 1, READS, m)
CALL(scn_window_split, 3, CHANGES, m, MOSTLY(ONE_IN(2) ? 3 : 19), MOSTLY(4))

CALL_WITH(scn_map_set_bands, 6, CHANGES) {
    scn_band bands[SCN_MAX_BANDS + 1];
    scn_count row = 0;
    for (size_t i = 0; i != sizeof bands / sizeof *bands; i++) {
        roll = mix(roll);
        bands[i].row = (scn_count)(row + MOSTLY(3));
        bands[i].height = (scn_count)(1 + MOSTLY(4));
        bands[i].speed = (uint8_t)BELOW(256);
        bands[i].drift = (int8_t)((int)BELOW(256) - 128);
        row = (scn_count)(bands[i].row + bands[i].height);
    }
    return scn_map_set_bands(m, OR_NULL(bands), BELOW(SCN_MAX_BANDS + 2));
}

/* A snapshot does not record the tiles and palettes that no tileset covers. */
#define HAS_ART (session.covers_tiles || !session.rewinds)

CALL_WITH(scn_tileset_animate, 4, CHANGES) {
    static const uint8_t tiles[3 * 3 * 16] = {1, 2, [50] = 3, 4, [100] = 5, [143] = 6};
    static const scn_animation_step loop[] = {{0, 1}, {2, 2}, {SCN_ANIMATION_LOOP, 0}};
    static const scn_animation_step once[] = {{1, 3}, {2, 1}, {SCN_ANIMATION_ONCE, 0}};
    static const scn_tile_animation all[] = {{loop, tiles, 0, 3},   {once, tiles, 2, 2},
                                             {loop, tiles, 128, 1}, {loop, tiles, 509, 3},
                                             {once, tiles, 1, 1},   {loop, tiles, 127, 2}};
    return scn_tileset_animate(m, OR_NULL(all + BELOW(4)), HAS_ART ? BELOW(4) : 0, BANK);
}

CALL_WITH(scn_palette_set, 5, CHANGES) {
    const uint16_t colors[4] = {(uint16_t)DIE, (uint16_t)DIE, (uint16_t)DIE, (uint16_t)DIE};
    return scn_palette_set(m, MOSTLY(19), ONE_IN(4) || !HAS_ART ? NULL : colors);
}
