/* Handles when a slot's generation runs out. The large profile is built with a narrow field. */
#include "probe.h"

TEST("generation-wrap") {
    enum { REUSES = 20000, SMALL_SAFE_REUSES = 254 };
    static scn_obj issued[REUSES];
    watch("");
    begin("");
#if SCN_SMALL /* With one slot left, each spawn is a reuse. */
    for (int i = 1; i < SCN_MAX_OBJECTS; i++) spawn('W');
#endif
    for (int i = 0; i < REUSES; i++) {
        issued[i] = spawn_as(OBJ_PLAIN, 'X');
        assert_true(scn_alive(m, issued[i]));
        for (int age = 1; age <= SMALL_SAFE_REUSES && age <= i; age++)
            if (scn_alive(m, issued[i - age])) fail_msg("reuse %d revives %d", i, i - age);
#if !SCN_SMALL
        assert_true(issued[i] < UINT64_C(1) << 53);
        if (i) FAILS(scn_data(m, issued[0]), NULL, SCN_ERR_STALE);
#endif
        remove_now('X');
    }
}

#if !SCN_SMALL
TEST("a packed slot whose generations are used up stays empty, in later scenes too") {
    const scn_obj_type type = {.struct_size = sizeof type, .data_size = 1};
    OK(scn_obj_register_packed(m, OBJ_FREE_ID, &type, 0));
    begin("");
    const scn_obj first = scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0);
    OK(scn_obj_remove(m, first));
    for (int i = 0; i < 5000; i++) {
        const scn_obj obj = scn_obj_spawn(m, OBJ_FREE_ID, NULL, 0);
        assert_true(scn_alive(m, obj) && !scn_alive(m, first));
        OK(scn_obj_remove(m, obj));
        assert_false(scn_alive(m, obj));
        if (i % 500 == 0) set_now('B');
    }
}
#endif
