/* Quest's demo on the Game Boy's CPU with no picture, so that it needs no GBDK. */
#include "quest.h"

#define GAME_BANK QUEST_BANK
#define GAME_START quest_start
#define GAME_DEMO quest_demo
#include "../gb/demo_rom.h"
