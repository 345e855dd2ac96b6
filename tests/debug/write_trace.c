/* Prints the trace of a short game, for test_trace.py. */
#include <scene/debug.h>
#include <scene/scene.h>
#include <stdio.h>

static void write_file(void *file, const char *text, scn_size size) { fwrite(text, 1, size, file); }

int main(void) {
    static const scn_nerve nerves[] = {{.name = "Wait\n"}};
    static const scn_obj_type crab = {
        .struct_size = sizeof crab, .name = "\"}]\\\xFF", .nerves = nerves, .nerve_count = 1};
    static const scn_scene_type beach = {.struct_size = sizeof beach, .name = "Beach"};
    scn_trace trace = {.struct_size = sizeof trace, .write = write_file, .user = stdout};
    scn_manager *m = scn_manager_create(NULL);
    scn_observer_set(m, scn_trace_event, &trace);
    scn_obj_register(m, 0, &crab);
    scn_scene_register(m, 0, &beach);
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    scn_obj_spawn(m, 0, NULL, 0);
    scn_update(m);
    scn_draw(m);
    scn_manager_destroy(m);
    return scn_trace_end(&trace) != SCN_OK;
}
