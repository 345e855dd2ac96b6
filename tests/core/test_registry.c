/* Registering types. */
#include "probe.h"

#if SCN_SMALL
enum { ID_LIMIT = SCN_MAX_TYPES };
#else
enum { ID_LIMIT = 65536 };
#endif

#define SCENES(X) X(SCENE_FIRST, probe_scene) X(SCENE_SECOND, probe_scene)
#define OBJECTS(X) X(OBJ_FIRST, probe_obj)
enum { SCENES(SCN_X_ID) SCENE_COUNT };
enum { OBJECTS(SCN_X_ID) OBJ_COUNT };

static void reopen_empty(void) {
    close_manager();
    m = scn_manager_create(NULL);
}

TEST("an X-macro gives the ids and registers the types") {
    reopen_empty();
    SCENES(SCN_X_REGISTER_SCENE)
    OBJECTS(SCN_X_REGISTER_OBJ)
    OK(scn_last_error(m));
    OK(scn_scene_set(m, create(SCENE_SECOND, 'A')));
    EQUAL(scn_type_id(m, handle['A']), SCENE_COUNT - 1);
    EQUAL(scn_type_id(m, spawn_as(OBJ_FIRST, 'X')), OBJ_COUNT - 1);
    assert_string_equal(scn_scene_name(m, handle['A']), "");
}

TEST("types are found by name, ignoring ASCII case") {
    OK(scn_scene_set(m, scn_scene_create_named(m, "oVERLAY", "A", 1)));
    assert_string_equal(scn_scene_name(m, handle['A']), "Overlay");
    EQUAL(scn_type_id(m, scn_obj_spawn_named(m, "LATE", "X", 1)), OBJ_LATE);
    EQUAL(scn_obj_type_named(m, "late"), OBJ_LATE);
    const char *const unknown[] = {"Lat", "Later", "Pause", ""};
    for (size_t i = 0; i < COUNT(unknown); i++) {
        FAILS(scn_obj_type_named(m, unknown[i]), SCN_NO_ID, SCN_ERR_NOT_FOUND);
        FAILS(scn_obj_spawn_named(m, unknown[i], NULL, 0), 0, SCN_ERR_NOT_FOUND);
    }
    FAILS(scn_scene_create_named(m, "Late", NULL, 0), 0, SCN_ERR_NOT_FOUND);
    if (!SCN_SMALL) assert_non_null(strstr(scn_last_message(m), "Late"));
    FAILS(scn_obj_spawn_named(m, NULL, NULL, 0), 0, SCN_ERR_INVALID);
    FAILS(scn_scene_create_named(m, NULL, NULL, 0), 0, SCN_ERR_INVALID);
    LOGGED("A.init X.init");
}

TEST("a name that two types share finds neither") {
    static const scn_obj_type twin = {.struct_size = sizeof twin, .name = "LATE"};
    begin("");
    OK(scn_obj_register(m, OBJ_FREE_ID, &twin));
    FAILS(scn_obj_type_named(m, "Late"), SCN_NO_ID, SCN_ERR_DUPLICATE);
    FAILS(scn_obj_spawn_named(m, "Late", NULL, 0), 0, SCN_ERR_DUPLICATE);
}

TEST("an id is registered once, and has a limit") {
    const scn_id last = ID_LIMIT - 1;
    begin("");
    REFUSED(scn_obj_register(m, OBJ_LATE, &probe_obj), SCN_ERR_DUPLICATE);
    REFUSED(scn_scene_register(m, SCENE_PLAIN, &probe_scene), SCN_ERR_DUPLICATE);
    REFUSED(scn_subsystem_register(m, SUBSYSTEM_S, &probe_obj), SCN_ERR_DUPLICATE);
    REFUSED(scn_obj_register(m, last + 1, &probe_obj), SCN_ERR_TOO_BIG);
    OK(scn_obj_register(m, last, &probe_obj));
    EQUAL(scn_type_id(m, spawn_as(last, 'X')), last);
    EQUAL(scn_obj_tags(m, spawn_as(OBJ_LATE, 'Y')), 2);
    FAILS(spawn_as(last - 1, 'Z'), 0, SCN_ERR_NOT_FOUND);
    FAILS(spawn_as(SCN_NO_ID - 1, 'Z'), 0, SCN_ERR_NOT_FOUND);
    FAILS(create(last, 'B'), 0, SCN_ERR_NOT_FOUND);
}

static void register_many(char unused) {
    (void)unused;
    for (scn_id id = OBJ_FREE_ID; id < (SCN_SMALL ? ID_LIMIT : 250); id++)
        OK(scn_obj_register(m, id, &probe_obj));
}

TEST("types can be registered while objects run") {
    begin("XY");
    when("X.move", register_many, 0);
    watch("move");
    frames(2);
    LOGGED("X.move Y.move X.move Y.move");
    assert_true(spawn_as(OBJ_FREE_ID, 'Z'));
}

#define OBJ_REFUSED(error, ...)                                                                    \
    REFUSED(scn_obj_register(m, 20, &(scn_obj_type){__VA_ARGS__}), error)
#define SCENE_REFUSED(error, ...)                                                                  \
    REFUSED(scn_scene_register(m, 20, &(scn_scene_type){__VA_ARGS__}), error)

TEST("a descriptor that makes no sense is refused") {
    const scn_size obj = sizeof(scn_obj_type);
    const scn_size scene = sizeof(scn_scene_type);
    REFUSED(scn_obj_register(m, 20, NULL), SCN_ERR_INVALID);
    REFUSED(scn_scene_register(m, 20, NULL), SCN_ERR_INVALID);
    OBJ_REFUSED(SCN_ERR_INVALID, .struct_size = 0);
    SCENE_REFUSED(SCN_ERR_INVALID, .struct_size = 0);
    OBJ_REFUSED(SCN_ERR_INVALID, .struct_size = obj, .nerve_count = 1);
    SCENE_REFUSED(SCN_ERR_INVALID, .struct_size = scene, .nerve_count = 1);
    OBJ_REFUSED(SCN_ERR_INVALID, .struct_size = obj, .category = {0, 0, 0, SCN_MAX_CATEGORY + 1});
    OBJ_REFUSED(SCN_ERR_UNSUPPORTED, .struct_size = obj, .flags = 0x80);
    SCENE_REFUSED(SCN_ERR_UNSUPPORTED, .struct_size = scene, .flags = 0x80);
    SCENE_REFUSED(SCN_ERR_UNSUPPORTED, .struct_size = scene, .manual_lists = 0x10);
    SCENE_REFUSED(SCN_ERR_UNSUPPORTED, .struct_size = scene, .reserved = 1);
    OBJ_REFUSED(SCN_ERR_TOO_BIG, .struct_size = obj, .data_size = (scn_size)-1);
    SCENE_REFUSED(SCN_ERR_TOO_BIG, .struct_size = scene, .data_size = (scn_size)-1);
#if SCN_SMALL
    OBJ_REFUSED(SCN_ERR_TOO_BIG, .struct_size = obj, .data_size = SCN_OBJECT_DATA + 1);
    SCENE_REFUSED(SCN_ERR_TOO_BIG, .struct_size = scene, .data_size = SCN_SCENE_DATA + 1);
#endif
    OK(scn_obj_register(m, 20, &probe_obj));
    OK(scn_scene_register(m, 20, &probe_scene));
}

#if !SCN_SMALL
TEST("a descriptor is copied") {
    scn_obj_type type = probe_obj;
    OK(scn_obj_register(m, OBJ_FREE_ID, &type));
    memset(&type, 0xFF, sizeof type);
    begin("");
    spawn_as(OBJ_FREE_ID, 'X');
    watch("move draw");
    frame_and_draw();
    LOGGED("X.move A.draw X.draw");
}
#endif
