/* The hearts, the key and the score, in the window. */
#ifndef HUD_H
#define HUD_H

#include "game.h"

#define HUD_PIXELS 16

/* The tiles that the window shows, by place. Start it zeroed. */
typedef struct hud {
    uint8_t tiles[MAX_HEARTS + 1 + SCORE_DIGITS];
} hud;

scn_result hud_show(scn_manager *m, hud *shown);

/* Corrects one tile, which is all that fits in a busy frame of a Game Boy. With none left to
 * correct, it clears game.hud_is_stale. */
void hud_refresh(scn_manager *m, hud *shown);

#endif
