/* Moments: what the module does at each point where the core calls scn__play_hook(). It calls every
 * other folder of the module, and none calls it.
 *
 * Invariants:
 * - The core's state.h says which moments may run a callback. The others only change PLAY.
 * - When a scene's last moment returns, PLAY holds nothing of that scene. */
#ifndef SCN_PLAY_MOMENT_H
#define SCN_PLAY_MOMENT_H

#include "../contact/contact.h"
#include "../motion/motion.h"
#include "../picture/picture.h"

#endif
