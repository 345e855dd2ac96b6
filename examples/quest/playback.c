/* The demo. After a change to the game, play a new one with --record demo.inc. */
#include "quest.h"

#include "demo.h"

static const demo_step script[] = {
#include "demo.inc"
};

scn_bool quest_demo(scn_manager *m, scn_pad *pad) {
    static demo_player player = {script, 0};
    (void)m;
    demo_mix((uint16_t)game.hero.x);
    demo_mix((uint16_t)game.hero.y);
    demo_mix((uint16_t)(game.hearts << 8 | game.random));
    for (uint8_t i = 0; i < SCORE_DIGITS; i++) demo_mix(game.score.digits[i]);
    return demo_next(&player, pad);
}
