/* Scenes, stops, lists and the deferred queue. */
#include "calls.h"

#define SCENE_TO_START (ONE_IN(5) ? ANY(NEW_SCENE) : scn_scene_create(m, MOSTLY(9), INITIAL))
#define LIST_AND_CATEGORY MOSTLY(SCN_LIST_COUNT), MOSTLY(3)

CALL(scn_scene_register, 1, CHANGES, m, TYPE_ID, OR_NULL(&scene_types[BELOW(TYPE_COUNT)]))
CALL(scn_scene_register_banked, 1, CHANGES, m, TYPE_ID, &scene_types[BELOW(TYPE_COUNT)], BANK)
CALL(scn_scene_discard, 3, CHANGES, m, ANY(NEW_SCENE))
CALL(scn_scene_set, 2, CHANGES | FEEDS, m, SCENE_TO_START)
CALL(scn_scene_set_deferred, 2, CHANGES | FEEDS, m, SCENE_TO_START)
CALL(scn_scene_set_faded, 3, CHANGES | FEEDS, m, SCENE_TO_START, MOSTLY(4))
CALL(scn_scene_push, 4, CHANGES | FEEDS, m, SCENE_TO_START)
CALL(scn_scene_push_deferred, 4, CHANGES | FEEDS, m, SCENE_TO_START)
CALL(scn_scene_restart_deferred, 2, CHANGES | FEEDS, m, INITIAL)
CALL(scn_scene_select, 5, CHECKS, m, ANY(SCENE))
CALL(scn_scene_pending, 1, READS, m)
CALL(scn_scene_current, 1, READS, m)
CALL(scn_scene_count, 1, READS, m)
CALL(scn_scene_at, 1, READS, m, MOSTLY(3))
CALL(scn_scene_of, 1, READS, m, ANY(OBJECT))

CALL_WITH(scn_scene_name, 1, READS) { return fold_text(scn_scene_name(m, ANY(SCENE))); }
CALL_WITH(scn_scene_pop, 3, CHANGES | FEEDS) { return note_pop(), scn_scene_pop(m); }
CALL_WITH(scn_scene_pop_deferred, 3, CHANGES) { return note_pop(), scn_scene_pop_deferred(m); }
CALL_WITH(scn_scene_create, 1, MAKES) {
    return keep(NEW_SCENE, scn_scene_create(m, TYPE_ID, INITIAL));
}
CALL_WITH(scn_scene_create_named, 1, MAKES) {
    return keep(NEW_SCENE, scn_scene_create_named(m, NAME, INITIAL));
}

CALL_WITH(scn_scene_alloc, 4, MAKES) {
    const scn_size size = MOSTLY(SCN_SMALL || ONE_IN(2) ? 24 : 6000);
    uint8_t *bytes = scn_scene_alloc(m, size);
    for (scn_size i = 0; bytes && i != size; i++) {
        CHECK(!bytes[i], "scn_scene_alloc() gave bytes that are not 0");
        bytes[i] = 0xEE;
    }
    return bytes != NULL;
}

CALL(scn_stop_for, 2, CHANGES, m, MOSTLY(4))
CALL(scn_stop_begin, 1, CHANGES, m)
CALL(scn_stop_end, 4, CHANGES, m)
CALL(scn_stop_active, 1, READS, m)
CALL(scn_stop_set_exempt, 3, CHANGES, m, ANY(OBJECT), BELOW(2))

static void hook(scn_manager *manager, void *user) { (void)manager, (void)user, act(LIST, "hook"); }

/* With a `user`, it is no order at all. */
static scn_bool before(scn_manager *manager, void *user, scn_obj a, scn_obj b) {
    act(READER, "comparator");
    return user ? next_roll() % 2 : scn_obj_tags(manager, a) < scn_obj_tags(manager, b);
}

static int32_t key(scn_manager *manager, void *user, scn_obj obj, const void *data) {
    (void)data;
    act(READER, "key");
    return (int32_t)(user ? next_roll() : scn_obj_tags(manager, obj));
}

CALL(scn_list_sort_by_key, 4, CHANGES | FEEDS, m, LIST_AND_CATEGORY, OR_NULL(key),
     ONE_IN(3) ? &game : NULL)
CALL(scn_list_connect, 8, CHANGES | FEEDS, m, ANY(OBJECT), LIST_AND_CATEGORY)
CALL(scn_list_disconnect, 4, CHANGES, m, ANY(OBJECT), MOSTLY(SCN_LIST_COUNT))
CALL(scn_list_set_hook, 4, CHANGES, m, LIST_AND_CATEGORY, ONE_IN(3) ? NULL : hook, NULL)
CALL(scn_list_sort, 6, CHANGES | FEEDS, m, LIST_AND_CATEGORY, OR_NULL(before),
     ONE_IN(3) ? &game : NULL)
CALL(scn_list_run, 5, CHANGES, m, LIST_AND_CATEGORY, MOSTLY(5))
#if !SCN_SMALL
CALL(scn_list_add_draw, 5, CHANGES | FEEDS, m, ANY(OBJECT), MOSTLY(4))
CALL(scn_list_category, 1, READS, m, MOSTLY(SCN_LIST_COUNT))
#endif

CALL(scn_send, 10, CHANGES, m, OWNER, MESSAGE)
CALL(scn_post, 10, CHANGES | FEEDS, m, OWNER, MESSAGE)
CALL(scn_timer_cancel, 4, CHANGES, m, ANY(TIMER))
CALL_WITH(scn_post_after, 6, MAKES | FEEDS) {
    return keep(TIMER, scn_post_after(m, OWNER, MESSAGE, MOSTLY(4), MOSTLY(3)));
}

static void deferred(scn_manager *manager, void *owed, scn_bool dropped) {
    (void)manager;
    CHECK(*(bool *)owed, "a deferred function was called twice, or after a failure");
    *(bool *)owed = false;
    fold(dropped);
    act(DEFERRED, dropped ? "dropped" : "deferred");
}

CALL_WITH(scn_defer, 6, CHANGES | FEEDS) {
    bool *owed = memchr(game.deferred, 0, sizeof game.deferred);
    CHECK(owed, "deferred functions were never called");
    const scn_result result = scn_defer(m, OR_NULL(deferred), owed);
    *owed = result == SCN_OK;
    return result;
}
