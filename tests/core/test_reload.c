/* Replacing and unregistering types. */
#include "probe.h"

enum { PLUG = OBJ_FREE_ID };

#define NOTING(name, verb)                                                                         \
    static void name(scn_manager *manager, void *data) {                                           \
        (void)manager;                                                                             \
        note(*(const char *)data, verb);                                                           \
    }
NOTING(old_code, "old")
NOTING(new_code, "new")
NOTING(new_end, "gone")

static void old_run(scn_manager *manager, void *first, scn_count count) {
    while (count--) old_code(manager, first);
}

static void new_run(scn_manager *manager, void *first, scn_count count) {
    while (count--) new_code(manager, first);
}

static const scn_obj_type old_type = {.struct_size = sizeof old_type,
                                      .data_size = 8,
                                      .name = "Old",
                                      .movement = old_code,
                                      .draw = old_code};
static const scn_obj_type packed_type = {
    .struct_size = sizeof old_type, .data_size = 8, .packed_movement = old_run};

static scn_obj begin_with(const scn_obj_type *type) {
    OK(type->packed_movement ? scn_obj_register_packed(m, PLUG, type, 0)
                             : scn_obj_register(m, PLUG, type));
    begin("");
    watch("old new gone");
    return scn_obj_spawn(m, PLUG, "X", 1);
}

TEST("a replaced type keeps its objects, and runs only the new code") {
    const scn_obj obj = begin_with(&old_type);
    const void *data = scn_data(m, obj);
    frame_and_draw();
    LOGGED("X.old X.old");
    scn_obj_type type = old_type;
    type.movement = type.draw = new_code;
    type.destroy = new_end;
    type.user = &type;
    OK(scn_obj_replace_type(m, PLUG, &type));
    assert_ptr_equal(scn_data(m, obj), data);
    assert_ptr_equal(scn_type_user(m, obj), &type);
    frame_and_draw();
    OK(scn_obj_remove(m, obj));
    LOGGED("X.new X.new X.gone");
}

TEST("a packed type gets new runs") {
    begin_with(&packed_type);
    scn_obj_type type = packed_type;
    type.packed_movement = new_run;
    OK(scn_obj_replace_type(m, PLUG, &type));
    frames(1);
    LOGGED("X.new");
}

TEST("a scene goes on in its nerve, at its step") {
    static const scn_nerve old_nerves[] = {{0}, {.execute = old_code}};
    static const scn_nerve new_nerves[] = {{0}, {.enter = new_end, .execute = new_code}};
    scn_scene_type type = {sizeof type, 1, .nerve_count = 2, .nerves = old_nerves};
    OK(scn_scene_register(m, SCENE_FREE_ID, &type));
    const scn_scene scene = scn_scene_create(m, SCENE_FREE_ID, "S", 1);
    OK(scn_scene_set(m, scene));
    OK(scn_nerve_set(m, scene, 1));
    watch("old new gone");
    frames(2);
    type.nerves = new_nerves;
    type.collide = new_code;
    OK(scn_scene_replace_type(m, SCENE_FREE_ID, &type));
    frames(1);
    LOGGED("S.old S.old S.new S.new");
    EQUAL(scn_nerve_step(m, scene), 3);
}

TEST("a new name is found, by an indexed query too") {
    begin_with(&old_type);
    for (int i = 0; i != 300; ++i) scn_obj_spawn(m, i == 200 ? PLUG : OBJ_PLAIN, "Y", 1);
    for (int i = 0; i != 200; ++i) EQUAL(scn_obj_find_by_name(m, "Old", NULL, 0), 2);
    scn_obj_type type = old_type;
    type.name = "New";
    OK(scn_obj_replace_type(m, PLUG, &type));
    EQUAL(scn_obj_find_by_name(m, "New", NULL, 0), 2);
    EQUAL(scn_obj_type_named(m, "New"), PLUG);
    EQUAL(scn_obj_type_named(m, "Old"), SCN_NO_ID);
    watch("");
}

TEST("types that share a name can be unregistered in any order") {
    enum { COUNT = 40 }; /* the table of types grows meanwhile */
    for (int i = 0; i != COUNT; ++i) OK(scn_obj_register(m, PLUG + i, &old_type));
    for (int i = 1; i != COUNT; ++i) {
        FAILS(scn_obj_type_named(m, "Old"), SCN_NO_ID, SCN_ERR_DUPLICATE);
        OK(scn_obj_unregister(m, PLUG + i * 7 % COUNT));
    }
    EQUAL(scn_obj_type_named(m, "Old"), PLUG);
}

#define REFUSES_CHANGE(change, property)                                                           \
    do {                                                                                           \
        scn_obj_type type = old_type;                                                              \
        type.movement = new_code;                                                                  \
        change;                                                                                    \
        REFUSED(scn_obj_replace_type(m, PLUG, &type), SCN_ERR_INVALID);                            \
        assert_non_null(strstr(scn_last_message(m), property " in place: save the game"));         \
    } while (0)

TEST("a change of shape is refused, and points to saves") {
    static const scn_nerve nerves[1] = {{0}};
    begin_with(&old_type);
    REFUSES_CHANGE(type.data_size = 9, "data size");
    REFUSES_CHANGE(type.flags = SCN_OBJ_GROUP, "flags");
    REFUSES_CHANGE(type.tags = 1, "tags");
    REFUSES_CHANGE((type.nerves = nerves, type.nerve_count = 1), "nerve count");
    REFUSES_CHANGE(type.draw = NULL, "lists");
    REFUSES_CHANGE(type.calc_anim = new_code, "lists");
    REFUSES_CHANGE(type.category[SCN_LIST_DRAW] = 1, "lists");
    REFUSED(scn_obj_replace_type(m, PLUG, NULL), SCN_ERR_INVALID);
    REFUSED(scn_subsystem_replace_type(m, PLUG, &old_type), SCN_ERR_NOT_FOUND);
    frames(1);
    LOGGED("X.old");
}

static void try_both(char unused) {
    (void)unused;
    REFUSED(scn_obj_replace_type(m, OBJ_PLAIN, &probe_obj), SCN_ERR_BUSY);
    REFUSED(scn_obj_unregister(m, OBJ_LATE), SCN_ERR_BUSY);
}

TEST("neither works in a callback") {
    begin("X");
    when("X.move", try_both, 0);
    frames(1);
}

TEST("a type can be unregistered only once its last object is destroyed") {
    OK(scn_obj_remove_deferred(m, begin_with(&old_type)));
    REFUSED(scn_obj_unregister(m, PLUG), SCN_ERR_BUSY);
    frames(1);
    OK(scn_obj_unregister(m, PLUG));
    FAILS(scn_obj_spawn(m, PLUG, NULL, 0), 0, SCN_ERR_NOT_FOUND);
    FAILS(scn_obj_spawn_named(m, "Old", NULL, 0), 0, SCN_ERR_NOT_FOUND);
    REFUSED(scn_obj_unregister(m, PLUG), SCN_ERR_NOT_FOUND);

    const scn_scene waiting = create(SCENE_PAUSE, 'B');
    REFUSED(scn_scene_unregister(m, SCENE_PAUSE), SCN_ERR_BUSY);
    OK(scn_scene_discard(m, waiting));
    OK(scn_scene_unregister(m, SCENE_PAUSE));
    get_subsystem('S');
    REFUSED(scn_subsystem_unregister(m, SUBSYSTEM_S), SCN_ERR_BUSY);
    OK(scn_subsystem_unregister(m, SUBSYSTEM_T));
}

TEST("a plug-in can come and go for ever in a running scene") {
    scn_size used = 0;
    begin("");
    watch("old");
    for (int round = 0; round != 100; ++round) {
        OK(round % 2 ? scn_obj_register_packed(m, PLUG, &packed_type, 0)
                     : scn_obj_register(m, PLUG, &old_type));
        const scn_obj obj = scn_obj_spawn(m, PLUG, "X", 1);
        frames(1);
        OK(scn_obj_remove(m, obj));
        OK(scn_obj_unregister(m, PLUG));
        frame_and_draw();
        LOGGED("X.old");
        if (round == 9) used = scn_memory_used(m);
    }
    EQUAL(scn_memory_used(m), used);
}

static char block[1 << 17];

static scn_bool block_holds(const void *pointer, size_t size) {
    for (size_t at = 0; at + size <= sizeof block; at += size)
        if (!memcmp(block + at, pointer, size)) return 1;
    return 0;
}

static scn_bool holds_old_code(void) {
    return block_holds(&old_type.movement, sizeof old_type.movement) ||
           block_holds(&old_type.name, sizeof old_type.name);
}

TEST("no pointer to the old code stays in the manager, or comes back with a snapshot") {
    static char snapshot[sizeof block];
    for (int replaces = 0; replaces != 2; ++replaces) {
        reopen(&(scn_config){
            .struct_size = sizeof(scn_config), .block = block, .block_size = sizeof block});
        OK(scn_obj_remove(m, begin_with(&old_type)));
        OK(scn_snapshot_save(m, snapshot, sizeof snapshot));
        assert_true(holds_old_code());
        const scn_obj_type type = {sizeof type, 8, .movement = new_code, .draw = new_code};
        OK(replaces ? scn_obj_replace_type(m, PLUG, &type) : scn_obj_unregister(m, PLUG));
        REFUSED(scn_snapshot_restore(m, snapshot, sizeof snapshot), SCN_ERR_INVALID);
        assert_false(holds_old_code());
    }
}
