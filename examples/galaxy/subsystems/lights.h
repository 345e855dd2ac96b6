/* LightDirector: lights the scene by the light area that the player is in. */
#ifndef GALAXY_LIGHTS_H
#define GALAXY_LIGHTS_H

#include "subsystems/holder.h"

/* The argument of a light area. Outside all of them, and for any other number, it is day. */
enum { LIGHT_DAY, LIGHT_SUNSET, LIGHT_NIGHT, LIGHT_COUNT };
enum { LIGHT_BLEND_FRAMES = 30 };

struct light {
    vec ambient, sun;
};

extern const struct light light_presets[LIGHT_COUNT];

/* Starts a blend to the light at `point`, if that is another. */
void light_watch(scn_manager *m, vec point);
struct light light_current(scn_manager *m);

#endif
