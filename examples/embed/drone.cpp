// A plug-in. Change it and build again while the game runs, and the drone flies on in the new way.
#include "drone.hpp"

#include <cmath>

#ifndef TURN
#define TURN 0.04F
#endif

static void fly(scn_manager *, void *data) {
    Flight &flight = *static_cast<Flight *>(data);
    flight.angle += TURN;
    flight.x += 2 * std::cos(flight.angle);
    flight.y += 2 * std::sin(flight.angle);
}

void describe_drone(scn_obj_type *type) { type->movement = fly; }
