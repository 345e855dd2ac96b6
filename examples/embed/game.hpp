// Two ships race for coins. One manager runs the arena, and another the score bars over it.
#ifndef GAME_HPP
#define GAME_HPP

#include "engine.hpp"

#include <scene/scene.h>

enum : scn_id { OBJ_SHIP, OBJ_COIN, OBJ_SCORE_BAR, OBJ_DRONE };
enum : scn_id { PASS_SHADOW, PASS_SOLID };

struct Game {
    engine::Window window;
    engine::Physics physics;
    int scores[2] = {};
    int coins = 0;
};

// Each starts a scene in a manager whose user pointer is the Game.
scn_result start_arena(scn_manager *m);
scn_result start_hud(scn_manager *m);

#endif
