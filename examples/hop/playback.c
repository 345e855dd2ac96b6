/* The demo. After a change to the game, play a new one with --record demo.inc. */
#include "hop.h"

#include "demo.h"

static const demo_step script[] = {
#include "demo.inc"
};

demo_place hop_demo_place;

scn_bool hop_demo(scn_manager *m, scn_pad *pad) {
    if (hop_demo_place.step >= sizeof script / sizeof *script) return 0;
    demo_player player = {script + hop_demo_place.step, hop_demo_place.done};
    scn_obj hero = scn_camera_target(m);
    if (hero) demo_mix((uint16_t)(scn_body_x(m, hero) ^ scn_body_y(m, hero) << 1));
    scn_bool goes_on = demo_next(&player, pad);
    hop_demo_place.step = (uint16_t)(player.step - script);
    hop_demo_place.done = player.done;
    return goes_on;
}
