/* Hop's demo on the Game Boy's CPU with no picture, so that it needs no GBDK. */
#include "hop.h"

#define GAME_BANK HOP_BANK
#define GAME_START hop_start
#define GAME_DEMO hop_demo
#include "../gb/demo_rom.h"
