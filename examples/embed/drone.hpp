// What the host and its plug-in both know of a drone.
#ifndef DRONE_HPP
#define DRONE_HPP

#include <scene/scene.h>

struct Flight {
    float x, y, angle;
};

// The plug-in's one entry. It fills in its part of the type, whose data is a Flight.
extern "C" void describe_drone(scn_obj_type *type);

#endif
