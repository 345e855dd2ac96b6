/* The types of one bank, and their callbacks. */
#define FIRST_LINE 2000
#include "agreement.h"

/* Each type's `user` is its data_size. */
static uint16_t digest_own(scn_manager *m, const void *data) {
    scn_handle self = scn_self(m);
    if (data != scn_data(m, self)) return 0;
    return (uint16_t)(self + digest(data, (scn_size)(uintptr_t)scn_type_user(m, self)));
}

static void run(scn_manager *m, uint8_t *data, uint16_t line) {
    note(line, (uint16_t)(scn_self(m) + (++*data << 8)), BANK);
    OWN(act)();
}

#define CALLBACK(name)                                                                             \
    static void name(scn_manager *m, void *data) { run(m, data, FIRST_LINE + __LINE__); }
CALLBACK(start)
CALLBACK(move)
CALLBACK(collide)
CALLBACK(animate)
CALLBACK(draw)
CALLBACK(draw_over)

static void run_packed(scn_manager *m, void *first, scn_count count) {
    NOTE(scn_packed_handle(m, 0) + count);
    run(m, first, FIRST_LINE + __LINE__);
}

static scn_result init_scene(scn_manager *m, void *data) {
    NOTE(digest_own(m, data));
    OWN(act)();
    return roll(12) ? (scn_result)roll(2) : SCN_ERR_HOST;
}

static scn_result init(scn_manager *m, void *data, const scn_row *row) {
    if (row) NOTE((uintptr_t)row);
    return init_scene(m, data);
}

static void destroy(scn_manager *m, void *data) {
    NOTE(digest_own(m, data));
    OWN(act)();
#if SCN_WITH_NERVES
    scn_nerve_set(m, scn_self(m), 1); /* which the slot's next owner must not inherit */
#endif
    if (!rebirths) return;
    --rebirths;
    for (uint8_t tries = 3; tries && scn_obj_remove_deferred(m, scn_obj_spawn(m, 0, NULL, 0));)
        --tries;
}

static scn_result receive(scn_manager *m, void *data, const scn_message *message) {
    NOTE(message->sender + message->id + digest(message->payload, message->size));
    run(m, data, FIRST_LINE + __LINE__);
    return (scn_result)roll(0);
}

#if SCN_WITH_NERVES
CALLBACK(enter)
CALLBACK(execute)
CALLBACK(leave)
static const scn_nerve nerves[] = {{"first", enter, execute, leave, NULL},
                                   {NULL, stray, NULL, stray, NULL}};
#define NERVES .nerves = nerves, .nerve_count = 2,
#else
#define NERVES
#endif

#if SCN_WITH_ANIM_LISTS
CALLBACK(view)
#define ANIMATED(anim, entry) .calc_anim = (anim), .calc_view_and_entry = (entry),
#else
#define ANIMATED(anim, entry)
#endif

#define HEAD(type, size) .struct_size = sizeof(type), .data_size = (size), .user = (void *)(size)
#define UNLESS(bank, callback) (BANK == (bank) ? NULL : (callback))
#define GROUP (SCN_WITH_GROUPS ? SCN_OBJ_GROUP : 0)

// clang-format off
static const scn_obj_type obj_types[OBJ_TYPES] = {
    {HEAD(scn_obj_type, SCN_OBJECT_DATA), .flags = SCN_OBJ_LIVE_ACTOR, .name = UNLESS(3, "Full"),
     .destroy = destroy, .on_message = receive, .init = init, .tags = 1 << BANK,
     .category = {BANK - 2, 4 - BANK, 1, BANK & 1}, .init_after_placement = start,
     .movement = move, .draw = draw, ANIMATED(animate, view)},
    {HEAD(scn_obj_type, 3), .flags = SCN_OBJ_STOP_EXEMPT | GROUP, .name = UNLESS(2, "Nervous"),
     NERVES .destroy = destroy, .on_message = receive, .init = init, .tags = 0x100 << BANK,
     .category = {1, 0, 2, 254}, .movement = UNLESS(3, move), ANIMATED(NULL, view)},
    {HEAD(scn_obj_type, 1), .flags = SCN_OBJ_SUB_STATE | SCN_OBJ_LIVE_ACTOR, NERVES
     .on_message = receive, .init = UNLESS(2, init), .tags = 0x8001, .category = {254, 1, 0, 0},
     .movement = UNLESS(4, move), .draw = draw, ANIMATED(animate, NULL)},
    {HEAD(scn_obj_type, 2), .name = UNLESS(4, "Stray"), .destroy = stray, .init = stray_init,
     .tags = 0xFFFF, .init_after_placement = stray, .movement = stray, .draw = UNLESS(2, stray),
     ANIMATED(UNLESS(3, stray), UNLESS(4, stray))},
    {HEAD(scn_obj_type, 0), .flags = GROUP},
};

static const scn_obj_type packed_type = {
    HEAD(scn_obj_type, 2), .destroy = destroy, .init = init, .category = {1, 0, 0, 0},
    .packed_movement = run_packed, .packed_draw = UNLESS(3, run_packed), .draw = BANK == 3 ? draw : NULL};

static const scn_scene_type scene_types[SCENE_TYPES] = {
    {HEAD(scn_scene_type, SCN_SCENE_DATA), .flags = BANK - 1, .name = UNLESS(3, "Full"), NERVES
     .destroy = destroy, .on_message = receive, .init = init_scene, .start = start, .update = move,
     .collide = UNLESS(2, collide), .calc_anim = UNLESS(3, animate), .draw = UNLESS(4, draw),
     .draw_over = UNLESS(2, draw_over)},
    {HEAD(scn_scene_type, 1), .flags = BANK == 3 ? 0 : 3, .init = UNLESS(2, init_scene),
     .manual_lists = 5 * (BANK - 2), .update = UNLESS(2, stray)},
};
// clang-format on

void OWN(register_types)(void) FAR {
    for (uint8_t i = 0; i != OBJ_TYPES; ++i) {
        uint8_t index = (uint8_t)(i * BANKS + BANK - MAIN_BANK);
        if (!roll(12)) scn_obj_register_packed(manager, ID_AT(index), &packed_type, BANK);
        scn_obj_register_banked(manager, ID_AT(index), obj_types + i, BANK);
        scn_subsystem_register_banked(manager, ID_AT(index), obj_types + i, BANK);
        if (i < SCENE_TYPES)
            scn_scene_register_banked(manager, ID_AT(index), scene_types + i, BANK);
    }
}
