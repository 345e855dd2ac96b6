/* The demo. After a change to the game, play a new one with --record demo.inc. */
#include "hop.h"

#include "demo.h"

static const demo_step script[] = {
#include "demo.inc"
};

scn_bool hop_demo(scn_manager *m, scn_pad *pad) {
    /* The place in the script follows the manager's frame, which a save brings back. */
    static demo_player player = {script, 0};
    static scn_frames played;
    for (scn_frames now = scn_frame(m); played++ < now;) demo_next(&player, pad);
    scn_obj hero = scn_camera_target(m);
    if (hero) demo_mix((uint16_t)(scn_body_x(m, hero) ^ scn_body_y(m, hero) << 1));
    return demo_next(&player, pad);
}
