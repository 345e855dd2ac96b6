/* Objects, subsystems, groups, nerves, lists and messages. */
#include "growth.h"

#include <scene/bank.h>
#include <scene/debug.h>

static scn_obj found[2];

LOOP(scn_alive, m, OBJ)
LOOP(scn_data, m, OBJ)
LOOP(scn_type_id, m, OBJ)
LOOP(scn_type_user, m, OBJ)

LOOP(scn_obj_register, m, UNUSED_ID, &plain_type)
LOOP(scn_obj_register_banked, m, UNUSED_ID, &plain_type, 0)
LOOP(scn_obj_register_packed, m, UNUSED_ID, &plain_type, 0)
LOOP_WITH(scn_subsystem_replace_type, "", ONLY_OUTSIDE, NULL) {
    scn_subsystem_replace_type(m, SPARE_TYPE, &plain_type);
}
static FOR_ITEM(register_type) { scn_obj_register(m, UNUSED_ID, &plain_type); }
LOOP_WITH(scn_obj_unregister, "", ONLY_OUTSIDE, register_type) { scn_obj_unregister(m, UNUSED_ID); }
LOOP_WITH(scn_obj_replace_type, "", ONLY_OUTSIDE, register_type) {
    scn_obj_replace_type(m, UNUSED_ID, &plain_type);
}
static FOR_ITEM(register_subsystem) { scn_subsystem_register(m, UNUSED_ID, &plain_type); }
LOOP_WITH(scn_subsystem_unregister, "", ONLY_OUTSIDE, register_subsystem) {
    scn_subsystem_unregister(m, UNUSED_ID);
}
LOOP(scn_obj_type_named, m, names[i / 5])
LOOP(scn_obj_spawn, m, THING, NULL, 0)
LOOP(scn_obj_spawn_named, m, names[i / 5], NULL, 0)
LOOP(scn_obj_remove, m, OBJ)
LOOP(scn_obj_suspended, m, OBJ)
LOOP(scn_obj_kill, m, OBJ)
LOOP(scn_obj_killed, m, OBJ)
LOOP(scn_obj_name, m, OBJ)
LOOP(scn_obj_set_name, m, ITS_PET, names[i])
LOOP(scn_obj_tags, m, OBJ)
LOOP(scn_obj_set_tags, m, OBJ, 4 << i % 16)
LOOP(scn_obj_find_by_tag, m, RARE_TAG, found, 2)
LOOP(scn_obj_find_by_type, m, RARE, found, 2)
LOOP(scn_obj_find_by_name, m, names[i], found, 2)
LOOP(scn_stop_set_exempt, m, OBJ, 1)

static FOR_ITEM(kill_pet) { scn_obj_kill(m, ITS_PET); }
static FOR_ITEM(suspend_pet) { scn_obj_suspend(m, ITS_PET); }

LOOP_WITH(scn_obj_remove_deferred, "", UPDATES, NULL) { scn_obj_remove_deferred(m, OBJ); }
LOOP_WITH(scn_obj_suspend, "", UPDATES, NULL) { scn_obj_suspend(m, OBJ); }
LOOP_WITH(scn_obj_resume, "", UPDATES, suspend_pet) { scn_obj_resume(m, ITS_PET); }
LOOP_WITH(scn_obj_appear, "", 0, kill_pet) { scn_obj_appear(m, ITS_PET); }

LOOP_WITH(scn_obj_place, " and scn_placement_end", 0, NULL) {
    scn_obj_place(m, RARE, ROW);
    scn_placement_end(m);
}

LOOP_WITH(scn_obj_find_by_type, " and removing what it finds", 0, NULL) {
    scn_obj_find_by_type(m, PET, found, 1);
    scn_obj_remove_deferred(m, *found);
}

static FOR_ITEM(chain_pet) { scn_obj_set_parent(m, ITS_PET, i ? world->pets[i - 1] : 0); }
static FOR_ITEM(adopt_pet) { scn_obj_set_parent(m, ITS_PET, OBJ); }
static FOR_ITEM(join_one_family) {
    adopt_pet(m, world, i);
    scn_obj_set_parent(m, OBJ, world->rare);
}

LOOP(scn_obj_set_parent, m, OBJ, world->rare)
LOOP_WITH(scn_obj_set_parent, " along one chain", 0, adopt_pet) {
    scn_obj_set_parent(m, OBJ, i ? world->pets[i - 1] : 0);
}
LOOP_WITH(scn_obj_set_parent, " to none", 0, join_one_family) { scn_obj_set_parent(m, OBJ, 0); }
LOOP_WITH(scn_obj_parent, "", 0, chain_pet) { scn_obj_parent(m, ITS_PET); }
LOOP_WITH(scn_obj_kill, " along one chain", 0, chain_pet) { scn_obj_kill(m, ITS_PET); }
LOOP_WITH(scn_obj_remove, " in one family", 0, join_one_family) { scn_obj_remove(m, OBJ); }
LOOP_WITH(scn_obj_remove_deferred, " along one chain", UPDATES, chain_pet) {
    scn_obj_remove_deferred(m, ITS_PET);
}
LOOP_WITH(scn_body_follow, "", UPDATES, adopt_pet) { scn_body_follow(m, ITS_PET, 1, 1); }

LOOP(scn_subsystem_register, m, UNUSED_ID, &plain_type)
LOOP(scn_subsystem_register_banked, m, UNUSED_ID, &plain_type, 0)
LOOP(scn_subsystem_get, m, SPARE_TYPE)
LOOP(scn_subsystem_exists, m, UNUSED_ID)

LOOP(scn_group_add, m, world->crowd, OBJ)
LOOP(scn_group_drop, m, world->crowd, OBJ)
LOOP(scn_group_count, m, world->crowd)
LOOP(scn_group_next, m, world->crowd, OBJ)
/* These visit each member, so each call gets a group of one. */
LOOP(scn_group_suspend_all, m, OBJ)
LOOP(scn_group_resume_all, m, OBJ)
LOOP(scn_group_remove_all, m, OBJ)
LOOP(scn_group_send_all, m, OBJ, 0, NULL, 0)

LOOP_WITH(scn_group_add, " of one member to many", 0, NULL) { scn_group_add(m, OBJ, world->rare); }

static FOR_ITEM(gather_pet) {
    scn_group_drop(m, world->crowd, OBJ);
    scn_obj_kill(m, ITS_PET);
}

LOOP_WITH(scn_group_next, " and removing what it finds", 0, gather_pet) {
    scn_obj_remove_deferred(m, scn_group_next(m, world->crowd, 0));
}

LOOP_WITH(scn_group_find_killed, " and scn_obj_appear", 0, kill_pet) {
    scn_obj_appear(m, scn_group_find_killed(m, world->crowd));
}

LOOP(scn_nerve_set, m, OBJ, 1)
LOOP(scn_nerve_is, m, OBJ, 1)
LOOP(scn_nerve_current, m, OBJ)
LOOP(scn_nerve_step, m, OBJ)
LOOP(scn_nerve_name, m, OBJ)
LOOP(scn_nerve_user, m, OBJ)
LOOP(scn_nerve_update, m, ITS_PET)

static scn_bool older(scn_manager *m, void *user, scn_obj a, scn_obj b) {
    (void)m, (void)user;
    return a < b;
}

static int32_t no_key(scn_manager *m, void *user, scn_obj obj, const void *data) {
    (void)m, (void)user, (void)obj, (void)data;
    return 0;
}

LOOP(scn_list_connect, m, OBJ, SCN_LIST_MOVEMENT, i % 3)
LOOP(scn_list_disconnect, m, OBJ, SCN_LIST_MOVEMENT)
LOOP(scn_list_add_draw, m, OBJ, 2)
LOOP(scn_list_set_hook, m, SCN_LIST_DRAW, i % 100, NULL, NULL)
/* These visit a category, so they get one with a single member. */
LOOP(scn_list_sort, m, SCN_LIST_DRAW, 1, older, NULL)
LOOP(scn_list_sort_by_key, m, SCN_LIST_DRAW, 1, no_key, NULL)
LOOP(scn_list_run, m, SCN_LIST_DRAW, 1, 1)

LOOP_WITH(scn_list_run, " while changes wait for another list", 0, NULL) {
    scn_list_connect(m, OBJ, SCN_LIST_MOVEMENT, 1);
    scn_list_run(m, SCN_LIST_DRAW, 1, 1);
}

LOOP(scn_send, m, OBJ, 0, names[i], 4)
LOOP(scn_post_after, m, world->rare, 0, NULL, 0, 1 + i, 0)
LOOP(scn_timer_cancel, m, world->timers[i])
LOOP_WITH(scn_post, "", UPDATES, NULL) { scn_post(m, OBJ, 0, names[i], 4); }

static void discard_text(void *user, const char *text, scn_size size) {
    (void)user, (void)text, (void)size;
}

LOOP_WITH(scn_trace_event, "", 0, NULL) {
    scn_trace trace = {.struct_size = sizeof trace, .write = discard_text};
    scn_trace_event(m, &trace, SCN_EVENT_OBJ_NERVE, OBJ);
}
