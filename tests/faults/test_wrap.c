/* Counters that wrap. These set them by hand, since counting there takes minutes. */
#define heap library_heap /* The probes have one too. */
#include "../../src/core/core.h"
#undef heap
#undef NERVE_COUNT
#include "../core/probe.h"

#include <scene/play.h>

static void give_velocity(char name) {
    OK(scn_body_set(m, handle[(int)name], 8, 8, 0, 0));
    OK(scn_body_set_velocity(m, handle[(int)name], 1, 0, SCN_WALL_PASS));
}

TEST("velocity-survives-frame-wrap") {
    begin("");
    frames(10);
    spawn('X');
    give_velocity('X');
    frames(1);
    m->frame = (scn_frames)-10;
    frames(30);
    EQUAL(scn_body_x(m, handle['X']), 31);
    EQUAL(scn_frame(m), 20);
}

#ifdef SPAWN_SERIAL
TEST("new objects stay new, and in order, when the spawn serials run out") {
    begin("X");
    m->store.last_serial = UINT32_MAX - 1;
    give_velocity('X');
    for (const char *name = "YZ"; *name; ++name) {
        when("A.update", spawn, *name);
        when("A.update", give_velocity, *name);
    }
    frames(2);
    EQUAL(m->store.renumberings, 1);
    EQUAL(scn_body_x(m, handle['X']), 2);
    EQUAL(scn_body_x(m, handle['Y']), 1);
    EQUAL(scn_body_x(m, handle['Z']), 1);
    OBJECTS_ARE("XYZ");
}
#endif
