/* The life of one manager. Each round has its own temper, so that some fill the pools, some nest to
 * the limit, and some never attach an optional part. */
#define BANK 2
#define FIRST_LINE 3000
#include "agreement.h"

static void begin_picture(void *user) { NOTE((uintptr_t)user + scn_input_pressed(manager, 0)); }
static void end_picture(void *user) { NOTE((uintptr_t)user + scn_input_released(manager, 0)); }

static void read_pad(void *user, uint8_t port, scn_pad *pad) {
    if (port) return;
    NOTE(scn_frame(manager) + (uintptr_t)user + digest(pad, sizeof *pad));
    pad->connected = 1;
    pad->buttons = (uint16_t)(roll(0) * 15);
    pad->axes[roll(SCN_AXIS_COUNT)] = -1;
}

static const scn_backend backend = {
    .struct_size = sizeof(scn_backend),
    .user = (void *)0x1234,
    .read_pad = read_pad,
    .begin_picture = begin_picture,
    .end_picture = end_picture,
};

static const scn_backend empty_backend = {.struct_size = sizeof(scn_backend)};

static void open_manager(void) {
    static scn_config config = {.struct_size = sizeof(scn_config)};
    config.max_depth = roll(2) ? 0 : roll(9);
    manager = scn_manager_create(&config);
    register_types_2();
    register_types_3();
    register_types_4();
    if (!roll(4)) NOTE(scn_backend_set(manager, &backend));
    if (!roll(8)) NOTE(scn_backend_set(manager, roll(2) ? &empty_backend : NULL));
    if (!roll(4)) stand_in_for_play();
    appetite = (uint8_t)(255 >> roll(4));
    for (uint8_t i = 0; i != sizeof menu; ++i) menu[i] = roll(3) ? roll(16) : menu[i / 2];
}

/* A table of each length around those that are known, and past 255, with and without a stray byte.
 * Lengths count from an edge, since pointers differ in size. */
static void offer_tables(void) {
    static struct {
        scn_backend table;
        uint8_t more[256];
    } longer;
    NOTE(scn_scene_register(manager, SCN_MAX_TYPES / 2, NULL));
    for (uint8_t step = 0; step != 3; ++step) {
        longer.table.struct_size = (scn_size)(offsetof(scn_backend, split_screen) - 1 + step);
        NOTE(scn_backend_set(manager, &longer.table));
    }
    for (size_t stray = 0; stray < sizeof longer.more; stray += 255) {
        longer.more[stray] = 1;
        for (uint8_t step = 0; step != 2; ++step) {
            longer.table.struct_size = (scn_size)(sizeof(scn_backend) + stray + step);
            NOTE(scn_backend_set(manager, &longer.table));
        }
        longer.more[stray] = 0;
    }
    NOTE(scn_backend_set(manager, NULL));
}

static void push_scene(void) {
    scn_scene scene = keep(scn_scene_create(manager, pick_id(SCENE_TYPES), NULL, 0));
#if SCN_WITH_MESSAGES
    NOTE(scn_send(manager, scene, 0, NULL, 0));
#endif
    NOTE(scn_scene_push(manager, scene));
}

/* Carries frames, a stop, a timer and a step into their high bytes, and the step to its limit. */
static void wait_long(void) {
    push_scene();
    NOTE(scn_stop_for(manager, 257));
#if SCN_WITH_MESSAGES
    NOTE(scn_post_after(manager, scn_scene_current(manager), 1, NULL, 0, 257, 0));
    NOTE(scn_post_after(manager, scn_obj_spawn(manager, 0, NULL, 0), 2, NULL, 0, 2, 0));
#endif
    for (uint16_t i = 0; i != 263; ++i) {
        if (i == 259) age_nerves();
        scn_update(manager);
        NOTE(scn_frame(manager) + scn_stop_active(manager));
#if SCN_WITH_NERVES
        NOTE(scn_nerve_step(manager, scn_scene_current(manager)));
#endif
    }
}

/* Fills the pool of members, so that a live actor cannot be spawned. */
static void fill_groups(void) {
#if SCN_WITH_GROUPS
    static scn_obj groups[8];
    push_scene();
    NOTE(scn_group_live_actors(manager));
    for (uint8_t i = 0; i != 8; ++i) groups[i] = keep(scn_obj_spawn(manager, BARE_ID, NULL, 0));
    for (uint8_t i = 0; i != 64; ++i) NOTE(scn_group_add(manager, groups[i / 8], groups[i % 8]));
#endif
}

/* A chain of removals that is too long for one safe point. */
static void remove_endlessly(void) {
    push_scene();
    rebirths = 300;
    NOTE(scn_obj_remove_deferred(manager, scn_obj_spawn(manager, 0, NULL, 0)));
    NOTE(scn_update(manager));
    rebirths = 0;
}

static void populate(uint8_t count) {
    push_scene();
    while (count--) NOTE(keep(scn_obj_spawn(manager, pick_id(OBJ_TYPES), NULL, 0)));
}

static void step(void) {
    fuel = roll(32);
    if (!scn_scene_count(manager) && roll(4)) populate(4);
    switch (roll(8)) {
    case 0:
    case 1: NOTE(scn_update(manager)); break;
    case 2: NOTE(scn_draw(manager)); break;
    case 3:
        if (!roll(4)) NOTE(scn_advance(manager, 20000));
        break;
    default: OWN(call)();
    }
}

void play_round(uint8_t round) FAR {
    open_manager();
    fuel = 0;
    switch (round % 32) {
    case 1: wait_long(); break;
    case 2: remove_endlessly(); break;
    case 3: populate((uint8_t)(SCN_MAX_OBJECTS * 5 / 4)); break;
    case 4: fill_groups(); break;
    case 5: offer_tables(); break;
    default: break;
    }
    for (uint8_t left = 40; left; --left) step();
    fuel = 10;
    NOTE(scn_manager_destroy(manager));
}
