/* Every cause that the model has to refuse a call. */
#include "model.h"

#define IF(test, error) ((test) ? 1UL << -(error) : 0)

static int count_kind(enum kind first, enum kind last) {
    int count = 0;
    EACH(it) count += T(it).kind >= first && T(it).kind <= last;
    return count;
}

int is_member(int group, int thing) {
    return T(thing).kind == OBJECT && T(group).kind == OBJECT && T(thing).member_since[group];
}

static int count_members(void) {
    int count = 0;
    EACH(group) {
        if (T(group).kind != OBJECT || !(T(group).type->flags & SCN_OBJ_GROUP)) continue;
        EACH(it) count += T(it).kind == OBJECT && T(it).member_since[group];
    }
    return count;
}

static causes unless_kind(int thing, enum kind first, enum kind last) {
    if (T(thing).kind == GONE) return IF(1, SCN_ERR_STALE);
    return IF(T(thing).kind < first || T(thing).kind > last, SCN_ERR_KIND);
}

static causes unless_alive(int thing, enum kind first) {
    return unless_kind(thing, first, OBJECT) |
           IF(T(thing).kind && !is_alive(thing), SCN_ERR_REMOVED);
}

static causes unless_flagged(int thing, scn_flags flag) {
    return unless_kind(thing, OBJECT, OBJECT) |
           IF(T(thing).type && !(T(thing).type->flags & flag), SCN_ERR_KIND);
}

static causes unless_scene_lasts(int scene) {
    return IF(!scene, SCN_ERR_NO_SCENE) | IF(scene && !is_alive(scene), SCN_ERR_ENDING);
}

int count_edits(void) {
    int count = 0;
    EACH(it) for (int list = 0; list < SCN_LIST_COUNT; list++) count += T(it).lists[list].edits;
    return count;
}

static causes unless_edit_fits(int scene, const struct call *call) {
    const int waits = T(scene).lists[call->choice % SCN_LIST_COUNT].running;
    return IF(waits && SCN_SMALL && count_edits() == MAX_EDITS, SCN_ERR_FULL);
}

static causes unless_hook_fits(int scene, const struct call *call) {
    int count = 0;
    EACH(it)
    for (int i = 0; i < SCN_LIST_COUNT * CATEGORIES && T(it).kind == SCENE; i++)
        count += T(it).lists[i / CATEGORIES].hooked[i % CATEGORIES];
    count -= T(scene).lists[call->choice % SCN_LIST_COUNT].hooked[call->choice % CATEGORIES];
    return IF(count == MAX_HOOKS && SCN_SMALL && call->choice % 5, SCN_ERR_FULL);
}

int is_leaving(int scene) {
    EACH(it)
    if (T(it).kind == SCENE && T(it).removal && T(it).stacked <= T(scene).stacked) return 1;
    return world.replacing;
}

int find_subsystem(int scene, int id) {
    int found;
    FIRST(found,
          T(it).kind == OBJECT && T(it).scene == scene && T(it).type == &subsystem_types[id] &&
              is_alive(it),
          0);
    return found;
}

static causes unless_parent_fits(int child, int parent) {
    int above = parent;
    while (above && above != child) above = T(above).parent;
    return unless_alive(parent, OBJECT) | IF(T(child).subsystem, SCN_ERR_KIND) |
           IF(T(child).scene != T(parent).scene, SCN_ERR_INVALID) | IF(above, SCN_ERR_CYCLE);
}

causes causes_to_refuse(const struct call *call) {
    const int scene = current_scene();
    const int target = call->target;
    const causes no_scene = IF(!scene, SCN_ERR_NO_SCENE);
    const causes no_object =
        unless_scene_lasts(scene) | IF(count_kind(OBJECT, OBJECT) == MAX_OBJECTS, SCN_ERR_FULL);
    const causes no_new_scene = IF(count_kind(SCENE, SCENE) == MAX_SCENES, SCN_ERR_FULL) |
                                IF(world.closing, SCN_ERR_ENDING);
    const causes queue_full = IF(count_kind(TIMER, FUNCTION) >= MAX_QUEUED, SCN_ERR_FULL);
    const causes no_nerves = IF(T(target).type && !T(target).type->has_nerves, SCN_ERR_NOT_FOUND);
    const int subsystem = find_subsystem(scene, call->choice % SUBSYSTEM_TYPES);
    switch (call->op) {
    case CALL_SPAWN:
    case CALL_PLACE: return no_object;
    case CALL_PLACEMENT_END: return unless_scene_lasts(scene);
    case CALL_HOOK: return no_scene | unless_hook_fits(scene, call);
    case CALL_RESTART: return scene && is_leaving(scene) ? 0 : no_scene | no_new_scene;
    case CALL_SUBSYSTEM:
        return subsystem ? (T(subsystem).ready ? 0 : IF(1, SCN_ERR_CYCLE) | no_object) : no_object;
    case CALL_REMOVE:
    case CALL_REMOVE_LATER:
        return unless_kind(target, OBJECT, OBJECT) | IF(T(target).subsystem, SCN_ERR_KIND);
    case CALL_SUSPEND:
    case CALL_RESUME:
    case CALL_KILL:
    case CALL_KIN:
    case CALL_EXEMPT: return unless_kind(target, OBJECT, OBJECT);
    case CALL_APPEAR: return unless_alive(target, OBJECT);
    case CALL_SET_PARENT:
        return unless_alive(target, OBJECT) |
               (call->other ? unless_parent_fits(target, call->other) : 0);
    case CALL_CONNECT:
    case CALL_DISCONNECT:
        return unless_alive(target, OBJECT) | unless_edit_fits(T(target).scene, call) |
               IF(IS_IN_RUNS(target, call->choice % SCN_LIST_COUNT), SCN_ERR_KIND);
    case CALL_SORT: return no_scene | unless_edit_fits(scene, call);
    case CALL_RUN_LIST:
        return unless_scene_lasts(scene) |
               IF(T(scene).lists[call->choice % SCN_LIST_COUNT].running, SCN_ERR_BUSY);
    case CALL_NERVE_SET: return unless_kind(target, SCENE, OBJECT) | no_nerves;
    case CALL_NERVE_UPDATE:
        return unless_alive(target, OBJECT) | unless_flagged(target, SCN_OBJ_SUB_STATE) |
               no_nerves | IF(T(target).ticking, SCN_ERR_BUSY);
    case CALL_SEND: return unless_alive(target, SCENE) | IF(T(target).queued, SCN_ERR_NO_SCENE);
    case CALL_POST:
    case CALL_POST_AFTER:
        return unless_alive(target, SCENE) | IF(T(target).queued, SCN_ERR_NO_SCENE) | queue_full |
               IF(!is_alive(T(target).scene) || world.closing, SCN_ERR_ENDING);
    case CALL_CANCEL: return unless_kind(target, TIMER, TIMER);
    case CALL_DEFER:
        return queue_full | IF((scene && !is_alive(scene)) || world.closing, SCN_ERR_ENDING);
    case CALL_GROUP_ADD:
        return unless_flagged(target, SCN_OBJ_GROUP) | unless_alive(target, OBJECT) |
               unless_alive(call->other, OBJECT) |
               IF(SCN_SMALL && count_members() == MAX_MEMBERS && !is_member(target, call->other),
                  SCN_ERR_FULL);
    case CALL_GROUP_DROP:
        return unless_flagged(target, SCN_OBJ_GROUP) | unless_kind(call->other, OBJECT, OBJECT) |
               IF(!is_member(target, call->other), SCN_ERR_NOT_FOUND);
    case CALL_GROUP_SEND:
        return unless_flagged(target, SCN_OBJ_GROUP) | IF(T(target).sending, SCN_ERR_BUSY);
    case CALL_STOP_END: return no_scene | IF(!T(scene).open_stops, SCN_ERR_INVALID);
    case CALL_STOP_FOR:
    case CALL_STOP_BEGIN:
    case CALL_POP:
    case CALL_POP_LATER: return no_scene;
    case CALL_SET:
    case CALL_SET_LATER:
    case CALL_PUSH:
    case CALL_PUSH_LATER: return no_new_scene;
    case CALL_SELECT:
        return unless_kind(target, SCENE, SCENE) | IF(!T(target).stacked, SCN_ERR_NO_SCENE);
    case CALL_DATA: return unless_kind(target, SCENE, OBJECT);
    default: return 0;
    }
}
