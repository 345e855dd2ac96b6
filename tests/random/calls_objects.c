/* Objects, subsystems, nerves and groups. */
#include "calls.h"

#define OBJ_TYPE OR_NULL(&obj_types[BELOW(TYPE_COUNT)])

CALL(scn_obj_register, 1, CHANGES, m, TYPE_ID, OBJ_TYPE)
CALL(scn_obj_register_banked, 1, CHANGES, m, TYPE_ID, OBJ_TYPE, BANK)
CALL(scn_obj_register_packed, 1, CHANGES, m, TYPE_ID, OBJ_TYPE, BANK)
CALL(scn_packed_handle, 2, READS, m, MOSTLY(3))
CALL(scn_obj_type_named, 1, READS, m, NAME)
CALL(scn_obj_spawn, 30, MAKES | FEEDS, m, MOSTLY(9), INITIAL)
CALL(scn_obj_spawn_named, 6, MAKES | FEEDS, m, NAME, INITIAL)
CALL(scn_placement_end, 8, CHANGES | FEEDS, m)
CALL(scn_obj_remove, 12, CHANGES | FEEDS, m, ANY(OBJECT))
CALL(scn_obj_remove_deferred, 12, CHANGES | FEEDS, m, ANY(OBJECT))
CALL(scn_obj_suspend, 4, CHANGES, m, ANY(OBJECT))
CALL(scn_obj_resume, 5, CHANGES, m, ANY(OBJECT))
CALL(scn_obj_suspended, 1, READS, m, ANY(OBJECT))
CALL(scn_obj_kill, 5, CHANGES, m, ANY(OBJECT))
CALL(scn_obj_appear, 8, CHANGES | FEEDS, m, ANY(OBJECT))
CALL(scn_obj_killed, 1, READS, m, ANY(OBJECT))
CALL(scn_obj_set_parent, 14, CHANGES, m, ANY(ONE_IN(2) ? BODY : OBJECT),
     ONE_IN(8) ? 0 : ANY(ONE_IN(2) ? BODY : OBJECT))
CALL_WITH(scn_obj_parent, 3, READS) {
    const scn_obj child = ANY(OBJECT), parent = scn_obj_parent(m, child);
    CHECK(!parent || scn_scene_of(m, parent) == scn_scene_of(m, child), "a parent is elsewhere");
    return parent;
}
CALL(scn_obj_set_name, 4, CHANGES, m, ANY(OBJECT), NAME)
CALL(scn_obj_tags, 1, READS, m, ANY(OBJECT))
CALL(scn_obj_set_tags, 3, CHANGES, m, ANY(OBJECT), BELOW(8))
CALL_WITH(scn_obj_name, 2, READS) { return fold_text(scn_obj_name(m, ANY(OBJECT))); }

static scn_obj answers[8];

scn_count query_limit(uint64_t roll) { return BELOW(COUNT(answers) + 1); }

scn_obj *query_room(uint64_t roll) {
    return ONE_IN(5) ? NULL : answers + COUNT(answers) - query_limit(roll);
}

scn_count fold_query(scn_count count, uint64_t roll) {
    const scn_obj *room = query_room(roll);
    CHECK(!room || count <= query_limit(roll), "a query went past its limit");
    for (scn_count i = 0; room && i != count; i++) {
        CHECK(scn_alive(m, room[i]), "a query found a removed object");
        fold(room[i]);
    }
    return count;
}

CALL_WITH(scn_obj_find_by_tag, 2, READS) { return QUERY(scn_obj_find_by_tag, BELOW(8)); }
CALL_WITH(scn_obj_find_by_type, 2, READS) { return QUERY(scn_obj_find_by_type, TYPE_ID); }
CALL_WITH(scn_obj_find_by_name, 2, READS) { return QUERY(scn_obj_find_by_name, NAME); }

CALL(scn_subsystem_register, 1, CHANGES, m, TYPE_ID, OBJ_TYPE)
CALL(scn_subsystem_register_banked, 1, CHANGES, m, TYPE_ID, OBJ_TYPE, BANK)
CALL(scn_subsystem_exists, 1, READS, m, MOSTLY(5))
CALL(scn_subsystem_get, 6, GETS | FEEDS, m, MOSTLY(5))

CALL(scn_nerve_set, 8, CHANGES | FEEDS, m, OWNER, MOSTLY(3))
CALL(scn_nerve_update, 6, CHANGES, m, ANY(SUB_STATE))
CALL(scn_nerve_is, 1, READS, m, OWNER, MOSTLY(3))
CALL(scn_nerve_current, 1, READS, m, OWNER)
CALL(scn_nerve_step, 1, READS, m, OWNER)
CALL_WITH(scn_nerve_name, 1, READS) { return fold_text(scn_nerve_name(m, OWNER)); }
CALL_WITH(scn_nerve_user, 1, READS) { return scn_nerve_user(m, OWNER) != NULL; }

CALL(scn_group_add, 20, CHANGES | FEEDS, m, ANY(GROUP), ANY(OBJECT))
CALL(scn_group_drop, 6, CHANGES | FEEDS, m, ANY(GROUP), ANY(OBJECT))
CALL(scn_group_count, 2, READS, m, ANY(GROUP))
CALL(scn_group_find_killed, 2, READS, m, ANY(GROUP))
CALL(scn_group_suspend_all, 1, CHANGES, m, ANY(GROUP))
CALL(scn_group_resume_all, 2, CHANGES, m, ANY(GROUP))
CALL(scn_group_remove_all, 2, CHANGES | FEEDS, m, ANY(GROUP))
CALL(scn_group_send_all, 6, CHANGES, m, ANY(GROUP), MESSAGE)
CALL_WITH(scn_group_live_actors, 3, GETS) { return keep(GROUP, scn_group_live_actors(m)); }

CALL_WITH(scn_group_next, 3, READS) {
    const scn_obj group = ANY(GROUP);
    scn_count count = 0;
    for (scn_obj member = 0; (member = scn_group_next(m, group, member)) != 0; count++) {
        CHECK(count != MAX_OBJECTS, "a group has no last member");
        CHECK(scn_alive(m, member), "a group gave a removed member");
        fold(member);
    }
    CHECK(count == scn_group_count(m, group), "a group's count is not its members");
    return scn_group_next(m, group, ANY(OBJECT));
}
