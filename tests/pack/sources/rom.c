/* What SDCC makes of scene-pack's output, read on the Game Boy's CPU. */
#include "actors.h"
#include "levels.h"
#include "probe.h"
#include "water.h"

#define MAPPED_BANK (*(volatile uint8_t *)0x2000)

static uint8_t has_text(const scn_cell *cell, const char *text) {
    uint8_t at = 0;
    while (cell[1].column) cell++; /* custom properties come last */
    while (text[at] && text[at] == cell->string[at]) at++;
    return text[at] == cell->string[at];
}

static uint8_t first_failure(void) {
    MAPPED_BANK = CAVE_MAP_BANK;
    if (cave_map.width != 6 || !cave_map.solid[cave_map.cells[2]]) return 1;
    if (!has_text(cave_objects.rows[0], "\"a\\b\"?\?/\n\303\2511")) return 2;
    if (cave_properties.rows[0]->integer != INT32_MIN) return 3;
    if (levels_tileset.tile_count != LEVELS_TILESET_TILES) return 4;
    if (water_tileset_animations[0].steps[1].updates != 12) return 5;
    MAPPED_BANK = ACTORS_TILESET_BANK ? ACTORS_TILESET_BANK : 1;
    if ((*(const scn_sprite_part *const *)actors_tileset.frames)->dx != -4) return 6;
    if (actors_anim_hero_wave[1].updates != 30) return 7;
    return 0;
}

void main(void) { probe_exit(first_failure()); }
