/* The game's calls, made on the model: the effect of each that it does not refuse. */
#include "model.h"

static void enqueue(const struct call *call, enum kind kind, int target) {
    T(call->made).kind = kind;
    T(call->made).target = target;
    if (kind != TIMER) return;
    T(call->made).frames = 1 + call->choice % 4;
    T(call->made).period = call->choice % 3;
}

static int next_member(int group, int after) {
    int next;
    FIRST(next, is_member(group, it) && is_alive(it) && T(it).member_since[group] > after,
          T(it).member_since[group]);
    return next;
}

static void send_to_all(int group) {
    const int started = STAMP();
    int member;
    T(group).sending = 1;
    for (int done = 0; (member = next_member(group, done));) {
        done = T(member).member_since[group];
        if (done < started) notify(ON_MESSAGE, member, 0);
    }
    T(group).sending = 0;
}

static scn_result submit(const struct call *call, int replaces, enum haste haste) {
    struct thing *scene = &T(call->made);
    if (world.changing) haste = LATER;
    if (replaces) {
        drop_queued_scenes(NOW);
        drop_queued_scenes(LATER);
        world.replacing = haste == LATER;
        if (haste == NOW) hide_from(scene_above(0));
    }
    scene->kind = SCENE;
    scene->scene = call->made;
    scene->type = &scene_types[call->choice % SCENE_TYPES];
    scene->queued = haste;
    scene->awaited = 1;
    settle();
    scene->awaited = 0;
    return (scn_result)scene->init_result;
}

static void pop(enum haste haste) {
    const int scene = current_scene();
    if (!is_alive(scene)) return;
    if (haste == NOW && !world.changing) {
        drop_queued_scenes(NOW);
        hide_from(scene);
        return;
    }
    if (is_leaving(scene)) return;
    T(scene).removal = LATER;
    drop_queued_scenes(LATER);
}

static void edit_list(const struct call *call) {
    const int list = call->choice % SCN_LIST_COUNT;
    const int category = call->choice % CATEGORIES;
    const int scene = call->target ? T(call->target).scene : current_scene();
    struct list *state = &T(scene).lists[list];
    struct thing *target = &T(call->target);
    if (state->running && call->op != CALL_RUN_LIST &&
        (call->op != CALL_DISCONNECT || count_edits()))
        state->edits++;
    if (call->op == CALL_DISCONNECT)
        target->places[list].joined = target->next_places[list].joined = 0;
    else if (call->op == CALL_CONNECT)
        (state->running ? target->next_places : target->places)[list] =
            (struct place){STAMP(), category};
    else if (call->op == CALL_RUN_LIST)
        run_list(scene, list, category, category + call->choice % 5 / 3);
    else if (state->running)
        state->sort_asked[category] = STAMP();
    else
        sort_category(scene, list, category);
}

static long list_things(const struct call *call) {
    const int group = call->target;
    const int scene = current_scene();
    long digest = 0;
    if (call->op == CALL_STACK)
        for (int it = scene_above(0); it; it = scene_above(it)) digest = DIGEST(digest, it);
    if (call->op == CALL_FIND) EACH(it) {
            if (T(it).kind == OBJECT && T(it).scene == scene && is_alive(it))
                digest = DIGEST(digest, it);
        }
    if (call->op == CALL_GROUP_LIST && T(group).kind == OBJECT)
        for (int it = next_member(group, 0); it; it = next_member(group, T(it).member_since[group]))
            digest = DIGEST(digest, it);
    return digest;
}

static long perform(const struct call *call) {
    struct thing *target = &T(call->target);
    struct thing *scene = &T(current_scene());
    const int choice = call->choice;
    switch (call->op) {
    case CALL_UPDATE: return update();
    case CALL_DRAW: return draw();
    case CALL_PLACEMENT_END: end_placement(current_scene()); break;
    case CALL_HOOK:
        scene->lists[choice % SCN_LIST_COUNT].hooked[choice % CATEGORIES] = choice % 5 != 0;
        break;
    case CALL_RESTART:
        if (is_leaving(current_scene())) break;
        pop(LATER);
        submit(call, 0, LATER);
        T(call->made).type = scene->type;
        break;
    case CALL_PLACE: T(call->made).unplaced = 1; /* fall through */
    case CALL_SPAWN: return spawn(call->made, &obj_types[choice % OBJ_TYPES], 0);
    case CALL_SUBSYSTEM:
        if (find_subsystem(current_scene(), choice % SUBSYSTEM_TYPES)) break;
        return spawn(call->made, &subsystem_types[choice % SUBSYSTEM_TYPES], 1);
    case CALL_REMOVE: remove_object(call->target, NOW); break;
    case CALL_REMOVE_LATER: remove_object(call->target, LATER); break;
    case CALL_SUSPEND:
    case CALL_RESUME:
        target->suspend_asked = call->op == CALL_SUSPEND;
        inherit_states();
        break;
    case CALL_KILL:
    case CALL_APPEAR:
        target->kill_asked = call->op == CALL_KILL;
        inherit_states();
        break;
    case CALL_SET_PARENT:
        target->parent = call->other;
        target->child_since = STAMP();
        inherit_states();
        break;
    case CALL_KIN: return 4 * target->parent + 2 * target->killed + target->suspending;
    case CALL_EXEMPT:
        target->exempt = choice % 2;
        if (target->in_runs[SCN_LIST_MOVEMENT] == OWED)
            target->in_runs[SCN_LIST_MOVEMENT] = NOT_OWED;
        break;
    case CALL_CONNECT:
    case CALL_DISCONNECT:
    case CALL_SORT:
    case CALL_RUN_LIST: edit_list(call); break;
    case CALL_NERVE_SET: target->next_nerve = 1 + choice % NERVES; break;
    case CALL_NERVE_UPDATE:
        hold(call->target);
        if (!target->killed && is_alive(target->scene)) tick_nerve(call->target);
        release(call->target);
        break;
    case CALL_SEND: notify(ON_MESSAGE, call->target, 0); break;
    case CALL_POST: enqueue(call, POST, call->target); break;
    case CALL_POST_AFTER: enqueue(call, TIMER, call->target); break;
    case CALL_CANCEL: target->kind = GONE; break;
    case CALL_DEFER: enqueue(call, FUNCTION, current_scene()); break;
    case CALL_GROUP_ADD:
        if (!is_member(call->target, call->other))
            T(call->other).member_since[call->target] = STAMP();
        break;
    case CALL_GROUP_DROP: T(call->other).member_since[call->target] = 0; break;
    case CALL_GROUP_SEND: send_to_all(call->target); break;
    case CALL_STOP_FOR:
        if (scene->stop_frames < choice % 4) scene->stop_frames = choice % 4;
        break;
    case CALL_STOP_BEGIN: scene->open_stops++; break;
    case CALL_STOP_END: scene->open_stops--; break;
    case CALL_SET: return submit(call, 1, NOW);
    case CALL_SET_LATER: return submit(call, 1, LATER);
    case CALL_PUSH: return submit(call, 0, NOW);
    case CALL_PUSH_LATER: return submit(call, 0, LATER);
    case CALL_POP: pop(NOW); break;
    case CALL_POP_LATER: pop(LATER); break;
    case CALL_SELECT: world.selected = call->target; break;
    case CALL_CURRENT: return current_scene();
    case CALL_ALIVE: return is_alive(call->target);
    case CALL_DATA: return call->target;
    default: return list_things(call);
    }
    settle();
    return SCN_OK;
}

static long call_model(const struct call *call, long library_result) {
    if (call->made) world.count = call->made;
    const causes found = causes_to_refuse(call);
    if (!found) return perform(call);
    if (library_result < 0 && library_result > -32 && found >> -library_result & 1)
        return library_result;
    return -__builtin_ctzl(found);
}

static void open_model(void) { memset(&world, 0, sizeof world); }

const struct engine model_engine = {open_model, call_model, close_model};
