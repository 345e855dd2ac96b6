/* The model's rules for when things begin and end. */
#include "model.h"

struct world world;

int is_alive(int thing) {
    const struct thing *self = &T(thing);
    return self->kind != GONE && (self->kind == SCENE ? self->removal != NOW : !self->removal);
}

int top_scene(void) {
    int top;
    FIRST(top, T(it).kind == SCENE && T(it).stacked, -T(it).stacked);
    return top;
}

int scene_above(int scene) {
    int above;
    FIRST(above, T(it).kind == SCENE && T(it).stacked > T(scene).stacked, T(it).stacked);
    return above;
}

int scene_at(int index) {
    int scene = scene_above(0);
    while (scene && index--) scene = scene_above(scene);
    return scene;
}

int current_scene(void) {
    if (T(world.selected).kind == SCENE) return world.selected;
    return T(world.self).scene ? T(world.self).scene : top_scene();
}

static void count_running(int thing, int change) {
    T(thing).running += change;
    if (T(thing).kind == OBJECT) T(T(thing).scene).running += change;
}

void hold(int thing) { count_running(thing, 1); }

void release(int thing) {
    count_running(thing, -1);
    settle();
}

scn_result run_callback(enum event event, int thing, int detail) {
    const int outer = world.selected;
    const int outer_self = world.self;
    world.self = thing;
    world.selected = 0;
    scn_result result = game_event(event, thing, detail);
    world.selected = outer;
    world.self = outer_self;
    return result;
}

void notify(enum event event, int thing, int detail) {
    hold(thing);
    run_callback(event, thing, detail);
    release(thing);
}

void run_function(int thing, int dropped) {
    int scene = T(thing).target;
    T(thing).kind = GONE;
    T(thing).scene = scene;
    hold(scene);
    run_callback(ON_DEFERRED, thing, dropped);
    release(scene);
}

static void drop_events(int owner) {
    EACH(it) {
        if (T(it).kind < TIMER || T(it).target != owner) continue;
        if (T(it).kind == FUNCTION) run_function(it, 1);
        T(it).kind = GONE;
    }
}

static void run_destroy(int thing) {
    T(thing).removal = NOW;
    T(thing).ending = 1;
    hold(thing);
    world.destroying++;
    drop_events(thing);
    if (T(thing).entered) run_callback(ON_EXIT, thing, T(thing).nerve);
    if (T(thing).ready) run_callback(ON_DESTROY, thing, 0);
    world.destroying--;
    count_running(thing, -1);
}

static void destroy_object(int thing) {
    run_destroy(thing);
    T(thing).kind = GONE;
    EACH(it) {
        if (T(it).parent != thing) continue;
        T(it).parent = 0;
        T(it).kill_asked = T(it).killed;
        T(it).suspend_asked = T(it).suspending;
    }
}

/* The removed object to destroy next, or 0. An ending scene has its own order. */
static int next_removed(enum haste haste) {
    int next;
    FIRST(next,
          T(it).kind == OBJECT && T(it).removal == haste && !T(it).running &&
              !T(T(it).scene).ending,
          T(it).removal_asked);
    return next;
}

static void settle_objects(void) {
    while (next_removed(NOW)) destroy_object(next_removed(NOW));
}

void remove_object(int thing, enum haste haste) {
    if (T(thing).removal) return;
    for (;;) {
        int child;
        FIRST(child, T(it).kind == OBJECT && T(it).parent == thing && !T(it).removal,
              T(it).child_since);
        if (!child) break;
        remove_object(child, haste);
    }
    T(thing).removal = haste;
    T(thing).removal_asked = STAMP();
}

static void inherit_below(int parent) {
    EACH(it) {
        if (T(it).kind != OBJECT || T(it).parent != parent) continue;
        const int killed = T(it).kill_asked || T(parent).killed;
        if (T(it).killed && !killed && is_alive(it)) show(it);
        if (is_alive(it)) T(it).killed = killed;
        T(it).suspending = T(it).suspend_asked || T(parent).suspending;
        inherit_below(it);
    }
}

void inherit_states(void) { inherit_below(0); }

void show(int thing) {
    struct thing *self = &T(thing);
    self->unseen = 0;
    self->fresh = 1;
    for (int list = 0; list < SCN_LIST_COUNT; list++)
        if (list != SCN_LIST_MOVEMENT && T(self->scene).lists[list].running) self->unseen = 1;
}

scn_result spawn(int thing, const struct type *type, int subsystem) {
    struct thing *self = &T(thing);
    self->kind = OBJECT;
    self->type = type;
    self->scene = current_scene();
    self->subsystem = subsystem;
    self->exempt = (type->flags & SCN_OBJ_STOP_EXEMPT) != 0;
    for (int list = 0; list < SCN_LIST_COUNT; list++)
        if (!IS_IN_RUNS(thing, list)) self->places[list] = (struct place){STAMP(), type->category};
    if (T(world.self).unplaced && T(world.self).scene == self->scene && !subsystem)
        self->unplaced = 1;
    show(thing);
    hold(thing);
    scn_result result = run_callback(ON_INIT, thing, self->scene);
    if (result == SCN_OK) self->ready = STAMP();
    if (result != SCN_OK) remove_object(thing, NOW);
    release(thing);
    return result;
}

void end_placement(int scene) {
    hold(scene);
    EACH(it) {
        if (T(it).kind != OBJECT || T(it).scene != scene || !is_alive(scene)) continue;
        hold(it);
        if (T(it).ready && is_alive(it) && !T(it).had_placement++) run_callback(ON_PLACED, it, 0);
        if (T(it).unplaced) show(it);
        T(it).unplaced = 0;
        release(it);
    }
    release(scene);
}

void hide_from(int scene) {
    for (; scene; scene = scene_above(scene)) T(scene).removal = NOW;
}

void drop_queued_scenes(enum haste haste) {
    EACH(it) if (T(it).kind == SCENE && T(it).queued == haste) T(it).kind = GONE;
}

static void end_scene(int scene) {
    run_destroy(scene);
    for (;;) {
        int next;
        settle_objects();
        FIRST(next,
              T(it).kind == OBJECT && T(it).scene == scene && !(T(it).subsystem && T(it).ready),
              -it);
        if (!next) FIRST(next, T(it).kind == OBJECT && T(it).scene == scene, -T(it).ready);
        if (!next) break;
        destroy_object(next);
    }
    T(scene).kind = GONE;
}

static void start_scene(int scene) {
    int below = top_scene();
    T(scene).queued = NEVER;
    T(scene).stacked = STAMP();
    T(scene).animating = 1;
    hold(scene);
    T(scene).init_result = run_callback(ON_INIT, scene, scene);
    if (T(scene).init_result == SCN_OK) T(scene).ready = STAMP();
    release(scene);
    if (!T(scene).ready) {
        if (!T(scene).awaited) world.frame_error = SCN_ERR_HOST;
        end_scene(scene);
        return;
    }
    world.scene_changed = 1;
    if (below) {
        T(below).covered = 1;
        notify(ON_COVERED, below, 0);
    }
    notify(ON_START, scene, 0);
}

/* Makes one step of the immediate scene changes, if there is one that need not wait. */
static int change_next_scene(void) {
    int top = top_scene();
    int next;
    EACH(it) if (T(it).kind == SCENE && T(it).removal == NOW && T(it).running) return 0;
    FIRST(next, T(it).kind == SCENE && T(it).queued == NOW, it);
    world.changing = 1;
    if (T(top).removal == NOW) {
        end_scene(top);
        world.scene_changed = 1;
    } else if (T(top).covered) {
        T(top).covered = 0;
        notify(ON_UNCOVERED, top, 0);
    } else if (next) {
        start_scene(next);
    } else {
        return world.changing = 0;
    }
    world.changing = 0;
    return 1;
}

/* Ends and starts whatever was asked for immediately, and no longer has to wait. */
void settle(void) {
    if (world.destroying) return;
    do {
        settle_objects();
    } while (!world.changing && change_next_scene());
}

void apply_deferred_changes(void) {
    while (next_removed(LATER)) {
        destroy_object(next_removed(LATER));
        settle();
    }
    EACH(it) {
        if (T(it).kind != SCENE) continue;
        if (T(it).stacked && (world.replacing || T(it).removal)) hide_from(it);
        if (T(it).queued) T(it).queued = NOW;
    }
    world.replacing = 0;
    settle();
}

void close_model(void) {
    world.closing = world.changing = world.destroying = 1;
    EACH(it) {
        if (T(it).kind == FUNCTION) run_function(it, 1);
        if (T(it).kind == POST) T(it).kind = GONE;
    }
    world.changing = world.destroying = 0;
    drop_queued_scenes(LATER);
    hide_from(scene_above(0));
    settle();
}
