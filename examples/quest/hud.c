#include "hud.h"

#include "maps.h"

enum { HEARTS_COLUMN = 1, KEY_COLUMN = 9, SCORE_COLUMN = 14, HUD_ROW = 1 };

void hud_refresh(scn_manager *m, hud *shown) {
    uint8_t *old = shown->tiles;
    uint8_t column, tile;
    for (column = HEARTS_COLUMN; column != HEARTS_COLUMN + MAX_HEARTS; column++, old++) {
        tile =
            (uint8_t)(column - HEARTS_COLUMN) < game.hearts ? MAPS_TILE_HEART : MAPS_TILE_NO_HEART;
        if (tile != *old) goto correct;
    }
    column = KEY_COLUMN;
    tile = game.keys ? MAPS_TILE_KEY : MAPS_TILE_SPACE;
    if (tile != *old) goto correct;
    const uint8_t *digit = game.score.digits;
    for (column = SCORE_COLUMN; column != SCORE_COLUMN + SCORE_DIGITS; column++) {
        tile = MAPS_TILE_DIGIT + *digit++;
        if (tile != *++old) goto correct;
    }
    game.hud_is_stale = 0;
    return;
correct:
    *old = tile;
    scn_window_set_tile(m, column, HUD_ROW, tile, MAPS_ATTR_DIGIT | SCN_ATTR_BEHIND);
}

scn_result hud_show(scn_manager *m, hud *shown) {
    scn_result result = scn_window_set(m, &hud_map, HUD_MAP_BANK);
    if (result) return result;
    for (game.hud_is_stale = 1; game.hud_is_stale;) hud_refresh(m, shown);
    return scn_window_place(m, 0, (uint8_t)(SCN_SCREEN_HEIGHT - HUD_PIXELS));
}
