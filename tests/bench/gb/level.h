/* The game that platformer.c measures. It lies in a ROM bank of its own. */
#ifndef LEVEL_H
#define LEVEL_H

#include <scene/play.h>

enum { LEVEL, LEVEL_BANK = 4 };
enum { HERO, WALKER, COIN, TYPES };
enum { CALL_TILE, CALL_TERRAIN, CALL_PLAY, CALLS };

extern struct level {
    uint8_t walkers;
    scn_bool streams, counts_calls;
    uint8_t spawned, left; /* of the stream's coins */
    uint32_t cycles[CALLS];
} level;

extern const scn_scene_type level_type;
extern const scn_obj_type object_types[TYPES];

#endif
