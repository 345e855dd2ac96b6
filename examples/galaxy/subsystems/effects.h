/* EffectSystem: bursts of particles, from a fixed pool. */
#ifndef GALAXY_EFFECTS_H
#define GALAXY_EFFECTS_H

#include "subsystems/holder.h"

enum effect { EFFECT_GLINT, EFFECT_DUST, EFFECT_TRAIL, EFFECT_HIT, EFFECT_FIREWORK };
enum { MAX_PARTICLES = 128 };

/* Starts a burst, whose particles fall against `up`. In a full pool they replace the oldest. */
void effect_emit(scn_manager *m, enum effect effect, vec position, vec up);
int effect_particle_count(scn_manager *m);

#endif
