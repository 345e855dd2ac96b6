/* AreaObjContainer: volumes that give a place a meaning. */
#ifndef GALAXY_AREAS_H
#define GALAXY_AREAS_H

#include "subsystems/holder.h"

enum area_kind { AREA_LIGHT, AREA_SWITCH, AREA_KIND_COUNT };
enum area_shape { AREA_BOX, AREA_SPHERE };

struct area {
    enum area_kind kind;
    enum area_shape shape;
    pose frame;
    vec size; /* Half of a box. A sphere's radius is size.x. */
    int argument;
};

/* Copies an area, which counts while its owner is in play. */
scn_result area_add(scn_manager *m, scn_obj owner, const struct area *area);
/* Of the areas of a kind that hold the point, the one added last; NULL if there is none. */
const struct area *area_find(scn_manager *m, enum area_kind kind, vec point);

#endif
