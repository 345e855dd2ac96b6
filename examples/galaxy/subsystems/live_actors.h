/* AllLiveActorGroup: questions about every actor. The library keeps the group itself. */
#ifndef GALAXY_LIVE_ACTORS_H
#define GALAXY_LIVE_ACTORS_H

#include "subsystems/holder.h"

/* The first member of the data of each type with SCN_OBJ_LIVE_ACTOR. */
struct actor {
    pose pose;    /* At its feet. */
    float radius; /* Of its sensor, a sphere that rests on its feet. */
    bool in_view;
};

vec actor_centre(const struct actor *actor);

/* The nearest actor that is not killed and has one of `tags`; 0 if there is none. */
scn_obj live_actors_nearest(scn_manager *m, scn_tags tags, vec point);
/* Sends MSG_TOUCH to each other actor that is not killed and whose sensor overlaps that of
 * `toucher`, and returns the highest answer, or 0. A receiver may remove itself, deferred. */
scn_result live_actors_touch(scn_manager *m, scn_obj toucher, const void *payload, scn_size size);

#endif
