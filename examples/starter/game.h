/* What each platform's main file needs of the game. */
#ifndef GAME_H
#define GAME_H

#include <scene/play.h>

/* Registers the types, loads the graphics and starts the level. */
scn_result game_start(scn_manager *m);

#endif
