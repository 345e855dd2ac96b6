/* A small game that uses all that a save holds, and whose saves are the same on every machine.
 * The stored saves are of this game, so what it does and saves must never change. */
#ifndef STORY_H
#define STORY_H

#include <scene/play.h>
#include <scene/scene.h>

enum { STORY_FRAMES = 120 };

/* All of the game that lies outside the manager. The digest is the host's record. */
extern struct story {
    uint32_t digest;
    int inits, loads, destroys; /* of the things that have all three */
} story;

extern const scn_save_config story_config; /* with no `write` */

/* With `first_id`, a build that numbers its types differently. */
scn_result story_prepare(scn_manager *m, scn_id first_id);
scn_result story_start(scn_manager *m);
scn_result story_play(scn_manager *m, scn_frames until);

#endif
