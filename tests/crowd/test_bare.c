/* The short ways to spawn and remove, against the long ones. An observer forces the long ways, so
 * a game that has one must go just as a game that has none. */
#include "../harness.h"

#include <scene/play.h>
#include <scene/scene.h>

enum { DUST, EXEMPT_DUST, MOURNED_DUST, TYPES, KEPT = 300, FRAMES = 400 };

static scn_obj kept[KEPT];
static uint32_t seed, spawned, removed;
static uint64_t digest;

static uint32_t below(uint32_t limit) {
    seed = seed * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)seed * limit >> 32);
}

static uint64_t note(uint64_t value) {
    digest = (digest ^ value) * 0x100000001B3U;
    return value;
}

static void note_queries(scn_manager *m) {
    static const scn_box corner = {0, 0, 1, 1};
    scn_obj found[KEPT];
    for (scn_count left = scn_body_find(m, &corner, 1, found, KEPT); left--;) note(found[left]);
    for (scn_count left = scn_obj_find_by_type(m, DUST, found, KEPT); left--;) note(found[left]);
}

static void act(scn_manager *m) {
    static const uint32_t start[6] = {1, 2, 3, 4, 5, 6};
    scn_obj *obj = &kept[below(KEPT)];
    switch (below(24)) {
    case 0: note((uint64_t)scn_obj_kill(m, *obj)); break;
    case 1: note((uint64_t)scn_obj_suspend(m, *obj)); break;
    case 2: note((uint64_t)scn_obj_remove_deferred(m, *obj)); break;
    case 3: note((uint64_t)scn_body_set(m, *obj, 1, 1, 1, 0)); break;
    case 4: note((uint64_t)scn_stop_set_exempt(m, *obj, 1)); break;
    default:
        removed += note((uint64_t)scn_obj_remove(m, *obj)) == SCN_OK;
        note(scn_data(m, *obj) != NULL);
        *obj = note(scn_obj_spawn(m, (scn_id)(seed % 7 % TYPES), start, below(7) * sizeof *start));
        spawned += *obj != 0;
    }
}

static void run(scn_manager *m, void *first, scn_count count) {
    uint32_t *words = first;
    note(scn_packed_handle(m, 0));
    for (scn_count i = 0; i != 5 * count; ++i) note(words[i]++);
    if (!below(4)) act(m);
}

static void mourn(scn_manager *m, void *data) {
    (void)data;
    note(scn_self(m));
    if (!below(4)) act(m);
}

static void look_on(scn_manager *m, void *user, uint8_t event, scn_handle subject) {
    (void)m, (void)user, (void)event, (void)subject;
}

static uint64_t play(uint32_t first_seed, scn_observer observer) {
    const scn_scene_type level = {.struct_size = sizeof level};
    const scn_config config = {.struct_size = sizeof config, .max_objects = KEPT - 20};
    scn_manager *m = scn_manager_create(&config);
    for (scn_id id = 0; id != TYPES; ++id) {
        const scn_obj_type type = {.struct_size = sizeof type,
                                   .data_size = 5 * sizeof(uint32_t),
                                   .flags = id == EXEMPT_DUST ? SCN_OBJ_STOP_EXEMPT : 0,
                                   .destroy = id == MOURNED_DUST ? mourn : NULL,
                                   .packed_movement = run,
                                   .packed_draw = run};
        OK(scn_obj_register_packed(m, id, &type, 0));
    }
    OK(scn_scene_register(m, 0, &level));
    OK(scn_observer_set(m, observer, NULL));
    for (int i = 0; i != KEPT; ++i) kept[i] = 0;
    seed = first_seed, digest = 0;
    for (int frame = 0; frame != FRAMES; ++frame) {
        if (frame % 100 == 0) OK(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)));
        if (frame % 100 > 70) note_queries(m);
        if (!below(10)) OK(scn_stop_for(m, 2));
        for (int i = 0; i != 20; ++i) act(m);
        OK(scn_update(m));
        OK(scn_draw(m));
    }
    OK(scn_manager_destroy(m));
    return digest;
}

TEST("an observer changes nothing in a game of bare objects") {
    for (uint32_t first_seed = 1; first_seed != 6; ++first_seed)
        EQUAL(play(first_seed, NULL), play(first_seed, look_on));
    assert_true(spawned > 10 * FRAMES && removed > 10 * FRAMES);
}
