/* The examples of docs/debugging.md, as one program. With an argument, it writes a trace there. */
#include <scene/debug.h>
#include <scene/play.h>
#include <stdio.h>

enum { SCENE_CAVE };
enum { OBJ_BAT, OBJ_GEM };
enum { MSG_WAKE };

static void print_error(scn_manager *m, void *user, scn_result error, const char *message) {
    printf("frame %d: error %d: %s\n", (int)scn_frame(m), (int)error, message);
}

static void make_a_mistake(scn_manager *m) {
    scn_error_hook_set(m, print_error, NULL);
    scn_obj_spawn_named(m, "Btt", NULL, 0); /* Nobody looks at the result. */
}

static void write_text(void *file, const char *text, scn_size size) { fwrite(text, 1, size, file); }

static void dump_two_bats(scn_manager *m) {
    scn_debug_filter filter = {.struct_size = sizeof filter, .name = "Bat", .limit = 2};
    scn_debug_dump_filtered(m, &filter, write_text, stdout);
}

static scn_result bat_init(scn_manager *m, void *data, const scn_row *row) {
    static scn_coord x;
    scn_obj self = scn_self(m);
    scn_post_after(m, self, MSG_WAKE, NULL, 0, 90, 0);
    scn_body_set(m, self, 12, 8, 2, 1);
    scn_body_place(m, self, x += 2 * SCN_TILE, SCN_TILE);
    return scn_body_set_velocity(m, self, SCN_PIXEL / 2, 0, SCN_WALL_BOUNCE);
}

static scn_result cave_init(scn_manager *m, void *data) {
    for (int i = 0; i != 30000; i++)
        if (!scn_obj_spawn(m, i % 100 == 99 ? OBJ_GEM : OBJ_BAT, NULL, 0)) return scn_last_error(m);
    return SCN_OK;
}

static void play(scn_manager *m) {
    static const scn_nerve nerves[] = {{.name = "Fly"}};
    static const scn_obj_type bat = {.struct_size = sizeof bat,
                                     .name = "Bat",
                                     .nerves = nerves,
                                     .nerve_count = 1,
                                     .init = bat_init};
    static const scn_obj_type gem = {.struct_size = sizeof gem, .name = "Gem"};
    static const scn_scene_type cave = {
        .struct_size = sizeof cave, .name = "Cave", .init = cave_init};
    scn_obj_register(m, OBJ_BAT, &bat);
    scn_obj_register(m, OBJ_GEM, &gem);
    scn_scene_register(m, SCENE_CAVE, &cave);
    scn_scene_set(m, scn_scene_create(m, SCENE_CAVE, NULL, 0));
    for (int frame = 0; frame != 3; frame++) scn_update(m);
    make_a_mistake(m);
    dump_two_bats(m);
}

static scn_result play_with_a_trace(scn_manager *m, FILE *file) {
    scn_trace trace = {.struct_size = sizeof trace, .write = write_text, .user = file};
    scn_observer_set(m, scn_trace_event, &trace);
    play(m);
    scn_manager_destroy(m);
    return scn_trace_end(&trace);
}

int main(int argc, char **argv) {
    FILE *file = argc > 1 ? fopen(argv[1], "w") : tmpfile();
    if (!file) return perror("the trace"), 1;
    scn_result result = play_with_a_trace(scn_manager_create(NULL), file);
    return fclose(file) != 0 || result != SCN_OK;
}
