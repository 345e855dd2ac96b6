/* The model's rules for lists, nerves and the frame. */
#include "model.h"

static int is_held(int thing) {
    const struct thing *self = &T(thing);
    return self->kind == OBJECT && (self->suspended || (T(self->scene).stopped && !self->exempt));
}

static int goes_on(int thing) {
    return is_alive(thing) && is_alive(T(thing).scene) && !T(thing).killed;
}

void tick_nerve(int thing) {
    struct thing *self = &T(thing);
    self->ticking = 1;
    if (self->entered && self->next_nerve) {
        self->entered = 0;
        run_callback(ON_EXIT, thing, self->nerve);
    }
    if (!self->entered && goes_on(thing)) {
        if (self->next_nerve) self->nerve = self->next_nerve - 1;
        self->next_nerve = self->step = 0;
        self->entered = 1;
        run_callback(ON_ENTER, thing, self->nerve);
    }
    if (goes_on(thing)) {
        run_callback(ON_EXECUTE, thing, self->nerve + 10 * self->step);
        self->step++;
    }
    self->ticking = 0;
}

#define PLACE(thing) T(thing).places[list]
#define IN_LIST(thing) (T(thing).kind == OBJECT && T(thing).scene == scene && PLACE(thing).joined)

void sort_category(int scene, int list, int category) {
    const int sorted_from = STAMP();
    for (;;) {
        int next;
        FIRST(next, IN_LIST(it) && PLACE(it).category == category && PLACE(it).joined < sorted_from,
              SORT_KEY(it) * STAMPS + PLACE(it).joined);
        if (!next) return;
        PLACE(next).joined = STAMP();
    }
}

static void apply_waiting_edits(int scene, int list) {
    for (;;) {
        int next;
        int *sorts = T(scene).lists[list].sort_asked;
        int category = -1;
        FIRST(next, T(it).kind == OBJECT && T(it).scene == scene && T(it).next_places[list].joined,
              T(it).next_places[list].joined);
        for (int i = 0; i < CATEGORIES; i++)
            if (sorts[i] && (category < 0 || sorts[i] < sorts[category])) category = i;
        if (category >= 0 && (!next || sorts[category] < T(next).next_places[list].joined)) {
            sorts[category] = 0;
            sort_category(scene, list, category);
        } else if (next) {
            PLACE(next) = (struct place){STAMP(), T(next).next_places[list].category};
            T(next).next_places[list].joined = 0;
        } else {
            return;
        }
    }
}

static int is_due(int thing, int list) {
    if (list == SCN_LIST_MOVEMENT && (is_held(thing) || T(thing).fresh)) return 0;
    return goes_on(thing) && !T(thing).unseen && !T(thing).unplaced;
}

static void run_member(int thing, int list) {
    const struct type *type = T(thing).type;
    hold(thing);
    if (list == SCN_LIST_MOVEMENT && type->has_nerves && !(type->flags & SCN_OBJ_SUB_STATE))
        tick_nerve(thing);
    if (goes_on(thing)) run_callback((enum event)list, thing, 0);
    release(thing);
}

/* Each element must be due and run once, and none may be left that was due all along. */
static void run_packed(int scene, int list) {
#define IS_ELEMENT(it) (T(it).kind == OBJECT && T(it).scene == scene && IS_IN_RUNS(it, list))
    EACH(it) if (IS_ELEMENT(it)) T(it).in_runs[list] = is_due(it, list) ? OWED : NOT_OWED;
    while (IS_ELEMENT(game_next_element(list))) {
        int run[MAX_OBJECTS], count = 0;
        for (int next; (next = game_next_element(list)); run[count++] = next) {
            assert_true(IS_ELEMENT(next) && is_due(next, list) && T(next).in_runs[list] != HAS_RUN);
            T(next).in_runs[list] = HAS_RUN;
            game_element(next, list);
            hold(next);
        }
        run_callback(ON_RUN, scene, list);
        world.destroying++; /* They all stop running at once. */
        while (count) release(run[--count]);
        world.destroying--;
        settle();
    }
    EACH(it) assert_false(IS_ELEMENT(it) && T(it).in_runs[list] == OWED && is_due(it, list));
}

void run_list(int scene, int list, int first, int last) {
    int done = first * STAMPS;
    int opened = -1;
    hold(scene);
    T(scene).lists[list].running = 1;
    for (;;) {
        int next;
#define ORDER(thing) (PLACE(thing).category * STAMPS + PLACE(thing).joined)
        FIRST(next, IN_LIST(it) && ORDER(it) > done && PLACE(it).category <= last, ORDER(it));
        if (!next) break;
        if (is_due(next, list) && PLACE(next).category != opened) {
            opened = PLACE(next).category;
            if (T(scene).lists[list].hooked[opened]) notify(ON_HOOK, scene, list * 10 + opened);
            continue;
        }
        done = ORDER(next);
        if (is_due(next, list)) run_member(next, list);
    }
    if (last >= RUN_CATEGORY) run_packed(scene, list);
    T(scene).lists[list].running = T(scene).lists[list].edits = 0;
    apply_waiting_edits(scene, list);
    release(scene);
}

static void deliver(int thing) {
    int target = T(thing).target;
    if (T(thing).period)
        T(thing).frames = T(thing).period;
    else
        T(thing).kind = GONE;
    if (is_alive(target)) notify(ON_MESSAGE, target, thing);
}

static void safe_point(void) {
    const int last = world.count;
    for (int it = 1; it <= last; it++) {
        if (T(it).kind == POST) deliver(it);
        if (T(it).kind == FUNCTION) run_function(it, 0);
    }
    apply_deferred_changes();
}

/* Whether every scene above this one has the flag. */
static int shows_through(int scene, scn_flags flag) {
    while ((scene = scene_above(scene)))
        if (!(T(scene).type->flags & flag)) return 0;
    return 1;
}

static int take_frame_error(void) {
    int error = world.frame_error;
    world.frame_error = 0;
    return error;
}

static void begin_update(void) {
    world.selected = world.scene_changed = 0;
    EACH(it) {
        struct thing *self = &T(it);
        self->suspended = self->suspending;
        self->fresh = self->unseen = 0;
        if (self->kind != SCENE || !self->stacked) continue;
        self->updating = self->animating = shows_through(it, SCN_SCENE_UPDATE_BELOW);
        if (!self->updating) continue;
        self->stopped = self->stop_frames || self->open_stops;
        if (self->stop_frames) self->stop_frames--;
    }
    EACH(it) {
        int target = T(it).target;
        if (T(it).kind != TIMER || !T(T(target).scene).updating || is_held(target)) continue;
        T(it).due = --T(it).frames == 0;
    }
    EACH(it) {
        if (T(it).kind != TIMER || !T(it).due) continue;
        T(it).due = 0;
        deliver(it);
    }
}

#define EACH_SCENE(scene) for (int index = 0, scene; ((scene) = scene_at(index)); index++)

static void step(int scene, enum event event, int detail) {
    if (is_alive(scene)) notify(event, scene, detail);
}

static void whole_list(int scene, int list) {
    if (is_alive(scene)) run_list(scene, list, 0, CATEGORIES);
}

scn_result update(void) {
    begin_update();
    EACH_SCENE(scene) {
        if (!T(scene).updating || !is_alive(scene)) continue;
        hold(scene);
        if (T(scene).type->has_nerves) tick_nerve(scene);
        step(scene, ON_SCRIPT, T(scene).stopped);
        whole_list(scene, SCN_LIST_MOVEMENT);
        release(scene);
    }
    safe_point();
    if (!world.scene_changed) {
        EACH_SCENE(scene) if (T(scene).updating) step(scene, ON_COLLIDE, 0);
        safe_point();
    }
    EACH_SCENE(scene) {
        if (!T(scene).animating) continue;
        hold(scene);
        step(scene, ON_ANIM, 0);
        whole_list(scene, SCN_LIST_CALC_ANIM);
        release(scene);
    }
    return take_frame_error();
}

scn_result draw(void) {
    world.selected = 0;
    int covered = 0;
    EACH_SCENE(scene) covered += !shows_through(scene, SCN_SCENE_DRAW_BELOW);
    EACH_SCENE(scene) {
        if (index < covered) continue;
        hold(scene);
        whole_list(scene, SCN_LIST_CALC_VIEW);
        step(scene, ON_PAINT, 0);
        whole_list(scene, SCN_LIST_DRAW);
        step(scene, ON_OVER, 0);
        release(scene);
    }
    return take_frame_error();
}
