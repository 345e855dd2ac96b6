/* What a module on top of the core includes.
 *
 * A module may read the core's state through the macros of profile.h, and call the functions that
 * the folders' headers declare. It changes only what is its own: its hook, its state, and its slot
 * in a scene or an object. For anything else it asks the core. */
#ifndef SCN_CORE_H
#define SCN_CORE_H

#include "family/family.h"
#include "frame/frame.h"
#include "group/group.h"
#include "packed/packed.h"

#endif
