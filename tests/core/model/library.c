/* The game's calls, made on the library. The data of each thing is its number. */
#include "game.h"

static scn_handle handles[MAX_THINGS + 1];

static int number(scn_handle handle) { return handle ? *(int *)scn_data(m, handle) : 0; }

static scn_result happen(scn_manager *manager, enum event event, const void *data, int detail) {
    int thing = *(const int *)data;
    EQUAL(scn_self(manager), handles[thing]);
    scn_result result = game_event(event, thing, detail);
    EQUAL(*(const int *)data, thing);
    return result;
}

#define CALLBACK(name, event, detail)                                                              \
    static void name(scn_manager *manager, void *data) { happen(manager, event, data, detail); }
#define NERVE (int)scn_nerve_current(m, scn_self(m))
CALLBACK(on_move, ON_MOVE, 0)
CALLBACK(on_paint, ON_PAINT, 0)
CALLBACK(on_anim, ON_ANIM, 0)
CALLBACK(on_view, ON_VIEW, 0)
CALLBACK(on_start, ON_START, 0)
CALLBACK(on_destroy, ON_DESTROY, 0)
CALLBACK(on_script, ON_SCRIPT, scn_stop_active(m))
CALLBACK(on_collide, ON_COLLIDE, 0)
CALLBACK(on_placed, ON_PLACED, 0)
CALLBACK(on_over, ON_OVER, 0)
CALLBACK(on_enter, ON_ENTER, NERVE)
CALLBACK(on_execute, ON_EXECUTE, NERVE + 10 * (int)scn_nerve_step(m, scn_self(m)))
CALLBACK(on_leave, ON_EXIT, NERVE)

static void on_run(const int *things, scn_count count, int list) {
    for (scn_count i = 0; i < count; i++) game_element(things[i], list);
    happen(m, ON_RUN, scn_data(m, scn_self(m)), list);
    for (scn_count i = 0; i < count; i++) {
        EQUAL(scn_packed_handle(m, i), handles[things[i]]);
        assert_ptr_equal(scn_data(m, handles[things[i]]), &things[i]);
    }
}

#define RUN_CALLBACK(name, list)                                                                   \
    static void name(scn_manager *manager, void *first, scn_count count) {                         \
        (void)manager;                                                                             \
        on_run(first, count, list);                                                                \
    }
RUN_CALLBACK(on_move_run, SCN_LIST_MOVEMENT)
RUN_CALLBACK(on_paint_run, SCN_LIST_DRAW)
RUN_CALLBACK(on_anim_run, SCN_LIST_CALC_ANIM)

static int subsystem_number; /* A subsystem has no initial data. */

static scn_result scene_init(scn_manager *manager, void *data) {
    int *thing = data;
    if (!*thing) *thing = subsystem_number;
    handles[*thing] = scn_self(m);
    return happen(manager, ON_INIT, data, number(scn_scene_current(m)));
}

static scn_result obj_init(scn_manager *manager, void *data, const scn_row *row) {
    if (row) *(int *)data = *(const int *)row;
    return scene_init(manager, data);
}

static scn_result on_message(scn_manager *manager, void *data, const scn_message *message) {
    if (message->id == SCN_MSG_COVERED) return happen(manager, ON_COVERED, data, 0);
    if (message->id == SCN_MSG_UNCOVERED) return happen(manager, ON_UNCOVERED, data, 0);
    return happen(manager, ON_MESSAGE, data, *(const int *)message->payload);
}

static void deferred(scn_manager *manager, void *user, scn_bool dropped) {
    (void)manager;
    game_event(ON_DEFERRED, (int)((scn_handle *)user - handles), dropped);
}

static void hook(scn_manager *manager, void *user) {
    happen(manager, ON_HOOK, scn_data(m, scn_self(m)), (int)(uintptr_t)user);
}

static scn_bool before(scn_manager *manager, void *user, scn_obj a, scn_obj b) {
    (void)user;
    return SORT_KEY(*(const int *)scn_data(manager, a)) <
           SORT_KEY(*(const int *)scn_data(manager, b));
}

static int32_t key(scn_manager *manager, void *user, scn_obj obj, const void *data) {
    (void)manager, (void)user, (void)obj;
    return (SORT_KEY(*(const int *)data) - 2) * 1000;
}

static const scn_nerve nerves[NERVES] = {{NULL, on_enter, on_execute, on_leave, NULL},
                                         {NULL, on_enter, on_execute, on_leave, NULL},
                                         {NULL, on_enter, on_execute, on_leave, NULL}};

#define COMMON_FIELDS(type)                                                                        \
    .struct_size = sizeof *out, .data_size = sizeof(int), .flags = (type)->flags,                  \
    .nerves = (type)->has_nerves ? nerves : NULL, .nerve_count = (type)->has_nerves ? NERVES : 0,  \
    .destroy = on_destroy, .on_message = on_message, .calc_anim = on_anim, .draw = on_paint

static const scn_scene_type *describe_scene(scn_scene_type *out, const struct type *type) {
    *out = (scn_scene_type){COMMON_FIELDS(type), .init = scene_init,    .start = on_start,
                            .update = on_script, .collide = on_collide, .draw_over = on_over};
    return out;
}

static const scn_obj_type *describe_obj(scn_obj_type *out, const struct type *type) {
    *out = (scn_obj_type){COMMON_FIELDS(type), .init = obj_init, .movement = on_move,
                          .calc_view_and_entry = on_view, .init_after_placement = on_placed};
    for (int list = 0; list < SCN_LIST_COUNT; list++) out->category[list] = (scn_id)type->category;
    return out;
}

static const scn_obj_type *describe_packed(scn_obj_type *out) {
    describe_obj(out, &obj_types[PACKED_TYPE]);
    out->movement = out->draw = out->calc_anim = NULL;
    out->packed_movement = on_move_run;
    out->packed_draw = on_paint_run;
    out->packed_calc_anim = on_anim_run;
    for (int list = 0; list < SCN_LIST_COUNT; list++)
        if (HAS_RUNS(list)) out->category[list] = RUN_CATEGORY;
    return out;
}

static void open_library(void) {
    static scn_scene_type scenes[SCENE_TYPES];
    static scn_obj_type objects[OBJ_TYPES];
    static scn_obj_type subsystems[SUBSYSTEM_TYPES];
    scn_config config = counted_config();
    config.max_objects = MAX_OBJECTS;
    config.max_scenes = MAX_SCENES;
    config.max_queued = MAX_QUEUED;
    m = scn_manager_create(&config);
    memset(handles, 0, sizeof handles);
    for (int id = 0; id < SCENE_TYPES; id++)
        OK(scn_scene_register(m, id, describe_scene(&scenes[id], &scene_types[id])));
    OK(scn_obj_register_packed(m, PACKED_TYPE, describe_packed(&objects[PACKED_TYPE]), 0));
    for (int id = 0; id < PACKED_TYPE; id++)
        OK(scn_obj_register(m, id, describe_obj(&objects[id], &obj_types[id])));
    for (int id = 0; id < SUBSYSTEM_TYPES; id++)
        OK(scn_subsystem_register(m, id, describe_obj(&subsystems[id], &subsystem_types[id])));
}

static void close_library(void) { OK(scn_manager_destroy(m)); }

static long digest_of(const scn_handle *list, scn_count count) {
    long digest = 0;
    for (scn_count i = 0; i < count; i++) digest = DIGEST(digest, number(list[i]));
    return digest;
}

static long list_things(const struct call *call) {
    scn_handle list[MAX_OBJECTS];
    scn_handle group = handles[call->target];
    scn_count count = 0;
    if (call->op == CALL_STACK)
        for (; count < scn_scene_count(m); count++) list[count] = scn_scene_at(m, count);
    if (call->op == CALL_FIND) count = scn_obj_find_by_name(m, NULL, list, MAX_OBJECTS);
    if (call->op == CALL_GROUP_LIST)
        for (scn_obj at = scn_group_next(m, group, 0); at; at = scn_group_next(m, group, at))
            list[count++] = at;
    return digest_of(list, count);
}

static scn_scene create(const struct call *call) {
    return handles[call->made] =
               scn_scene_create(m, call->choice % SCENE_TYPES, &call->made, sizeof call->made);
}

static scn_result restart(const int *made) {
    scn_result result = scn_scene_restart_deferred(m, made, sizeof *made);
    if (number(scn_scene_pending(m)) == *made) handles[*made] = scn_scene_pending(m);
    return result;
}

static long result_of(scn_handle made) { return made ? SCN_OK : scn_last_error(m); }

#define NEVER_ISSUED 0xFFFF

static long describe_kin(scn_obj obj) {
    const scn_result before = scn_fail(m, SCN_OK, NULL);
    const scn_obj parent = scn_obj_parent(m, obj);
    if (scn_last_error(m) != before) return scn_last_error(m);
    return 4 * number(parent) + 2 * scn_obj_killed(m, obj) + scn_obj_suspended(m, obj);
}

static long call_library(const struct call *call, long unused) {
    const scn_handle target = handles[call->target];
    const int *made = &call->made;
    const int choice = call->choice;
    const uint8_t list = (uint8_t)(choice % SCN_LIST_COUNT);
    const scn_id category = (scn_id)(choice % CATEGORIES);
    (void)unused;
    switch (call->op) {
    case CALL_UPDATE: return scn_update(m);
    case CALL_DRAW: return scn_draw(m);
    case CALL_SPAWN: return result_of(scn_obj_spawn(m, choice % OBJ_TYPES, made, sizeof *made));
    case CALL_PLACE: return result_of(scn_obj_place(m, choice % OBJ_TYPES, (const scn_row *)made));
    case CALL_PLACEMENT_END: return scn_placement_end(m);
    case CALL_HOOK:
        return scn_list_set_hook(m, list, category, choice % 5 ? hook : NULL,
                                 (void *)(uintptr_t)(list * 10 + category));
    case CALL_RESTART: return restart(made);
    case CALL_SUBSYSTEM:
        subsystem_number = *made;
        return result_of(scn_subsystem_get(m, choice % SUBSYSTEM_TYPES));
    case CALL_REMOVE: return scn_obj_remove(m, target);
    case CALL_REMOVE_LATER: return scn_obj_remove_deferred(m, target);
    case CALL_SUSPEND: return scn_obj_suspend(m, target);
    case CALL_RESUME: return scn_obj_resume(m, target);
    case CALL_KILL: return scn_obj_kill(m, target);
    case CALL_APPEAR: return scn_obj_appear(m, target);
    case CALL_SET_PARENT: /* A thing that was never made has no handle, and 0 would mean none. */
        return scn_obj_set_parent(
            m, target, handles[call->other] ? handles[call->other] : !!call->other * NEVER_ISSUED);
    case CALL_KIN: return describe_kin(target);
    case CALL_EXEMPT: return scn_stop_set_exempt(m, target, choice % 2);
    case CALL_CONNECT: return scn_list_connect(m, target, list, category);
    case CALL_DISCONNECT: return scn_list_disconnect(m, target, list);
    case CALL_SORT:
        return choice % 11 < 5 ? scn_list_sort(m, list, category, before, NULL)
                               : scn_list_sort_by_key(m, list, category, key, NULL);
    case CALL_RUN_LIST: return scn_list_run(m, list, category, category + choice % 5 / 3);
    case CALL_NERVE_SET: return scn_nerve_set(m, target, choice % NERVES);
    case CALL_NERVE_UPDATE: return scn_nerve_update(m, target);
    case CALL_SEND: return scn_send(m, target, 0, made, sizeof *made);
    case CALL_POST: return scn_post(m, target, 0, made, sizeof *made);
    case CALL_POST_AFTER:
        handles[*made] =
            scn_post_after(m, target, 0, made, sizeof *made, 1 + choice % 4, choice % 3);
        return result_of(handles[*made]);
    case CALL_CANCEL: return scn_timer_cancel(m, target);
    case CALL_DEFER: return scn_defer(m, deferred, &handles[*made]);
    case CALL_GROUP_ADD: return scn_group_add(m, target, handles[call->other]);
    case CALL_GROUP_DROP: return scn_group_drop(m, target, handles[call->other]);
    case CALL_GROUP_SEND: return scn_group_send_all(m, target, 0, made, sizeof *made);
    case CALL_STOP_FOR: return scn_stop_for(m, choice % 4);
    case CALL_STOP_BEGIN: return scn_stop_begin(m);
    case CALL_STOP_END: return scn_stop_end(m);
    case CALL_SET: return scn_scene_set(m, create(call));
    case CALL_SET_LATER: return scn_scene_set_deferred(m, create(call));
    case CALL_PUSH: return scn_scene_push(m, create(call));
    case CALL_PUSH_LATER: return scn_scene_push_deferred(m, create(call));
    case CALL_POP: return scn_scene_pop(m);
    case CALL_POP_LATER: return scn_scene_pop_deferred(m);
    case CALL_SELECT: return scn_scene_select(m, target);
    case CALL_CURRENT: return number(scn_scene_current(m));
    case CALL_ALIVE: return scn_alive(m, target);
    case CALL_DATA:
        if (!target) scn_type_id(m, 0); /* Sets the error that scn_data() then keeps. */
        return scn_data(m, target) ? number(target) : scn_last_error(m);
    default: return list_things(call);
    }
}

const struct engine library_engine = {open_library, call_library, close_library};
