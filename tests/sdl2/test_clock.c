/* The pace of a game, in a time that passes only as this file says. */
#include "fixture.h"

#include <scene/scene.h>

static double now; /* In milliseconds. */

Uint64 SDL_GetTicks64(void) { return (Uint64)now; }

void SDL_Delay(Uint32 ms) { now += ms; }

static struct run {
    double display_rate; /* 0 for a display that does not wait. */
    double work;         /* For each picture, in milliseconds. */
    long pictures, uneven;
    scn_frames updates;
} run;

static void draw(scn_manager *m, void *data) {
    (void)data;
    run.uneven += scn_frame(m) != (scn_frames)(run.updates + 1);
    run.updates = scn_frame(m);
    now += run.work;
    if (run.display_rate) {
        long retraces = (long)(now * run.display_rate / 1000 + 1e-6);
        now = (double)(retraces + 1) * 1000 / run.display_rate;
    }
    if (!--run.pictures) scn_quit(m);
}

/* Gives the updates in a second. */
static double play(struct run wanted) {
    static const scn_scene_type type = {.struct_size = sizeof type, .draw = draw};
    now = 0;
    run = wanted;
    open_window();
    scn_backend unseen = *backend;
    unseen.end_picture = NULL;
    scn_manager *m = scn_manager_create(NULL);
    OK(scn_backend_set(m, &unseen));
    OK(scn_scene_register(m, 0, &type));
    OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
    OK(scn_run(m));
    scn_manager_destroy(m);
    return run.updates * 1000.0 / now;
}

TEST("each picture gets one update on a display of 59.94 Hz or more") {
    static const double rates[] = {59.94, 60, 75, 144, 0};
    for (size_t i = 0; i < COUNT(rates); i++) {
        double speed = play((struct run){.display_rate = rates[i], .work = 1, .pictures = 36000});
        EQUAL(run.uneven, 0);
        assert_float_equal(speed, 60, 0.07);
    }
}

TEST("a slow display or slow pictures keep the game's speed") {
    assert_float_equal(play((struct run){.display_rate = 50, .pictures = 1000}), 60, 0.4);
    assert_float_equal(play((struct run){.work = 40, .pictures = 1000}), 60, 0.4);
}
