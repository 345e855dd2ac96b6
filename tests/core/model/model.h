/* The naive model: one array of things, which every question scans, and stamps for every order. */
#ifndef MODEL_H
#define MODEL_H

#include "game.h"

enum kind { GONE, SCENE, OBJECT, TIMER, POST, FUNCTION };
enum haste { NEVER, LATER, NOW };

enum { STAMPS = 1 << 24 }; /* More than a game uses, so a key can hold a rank and a stamp. */

struct place {
    int joined; /* A stamp, or 0 if it is not in the list. */
    int category;
};

struct list {
    int running, edits;
    int sort_asked[CATEGORIES], hooked[CATEGORIES];
};

struct thing {
    enum kind kind;
    const struct type *type;
    int scene;   /* Its own number for a scene. */
    int running; /* How much of its code is. */
    int ready;   /* The stamp of its init's success. */
    enum haste removal;
    int removal_asked;
    int ending;
    int nerve, next_nerve, step, entered, ticking;

    int subsystem, unplaced, had_placement, killed, fresh, unseen, exempt, suspend_asked, suspended,
        sending;
    int parent, child_since, kill_asked, suspending; /* `killed` and the last count parents in. */
    struct place places[SCN_LIST_COUNT], next_places[SCN_LIST_COUNT];
    enum { NOT_OWED, OWED, HAS_RUN } in_runs[SCN_LIST_COUNT];
    int member_since[MAX_THINGS + 1];

    enum haste queued;
    int stacked, covered, awaited, init_result, updating, animating, stop_frames, open_stops,
        stopped;
    struct list lists[SCN_LIST_COUNT];

    int target, frames, period, due;
};

extern struct world {
    struct thing things[MAX_THINGS + 1];
    int count, clock, self;
    int selected;   /* In the running callback, or outside any. */
    int destroying; /* A destroy is running. */
    int changing;   /* A scene's init, start or ending is. */
    int closing, replacing, scene_changed;
    scn_result frame_error;
} world;

#define T(number) (world.things[number])
#define EACH(number) for (int(number) = 1; (number) <= world.count; (number)++)
#define IS_IN_RUNS(thing, list) (T(thing).type == &obj_types[PACKED_TYPE] && HAS_RUNS(list))
#define STAMP() (++world.clock)

/* Sets `out` to the thing that passes the test and has the lowest key, or 0. Both speak of `it`. */
#define FIRST(out, test, key)                                                                      \
    do {                                                                                           \
        int lowest = 0;                                                                            \
        (out) = 0;                                                                                 \
        EACH(it) if ((test) && (!(out) || (key) < lowest))(out) = it, lowest = (key);              \
    } while (0)

/* life.c */
void hold(int thing);
void release(int thing);
scn_result run_callback(enum event event, int thing, int detail);
void notify(enum event event, int thing, int detail);
int is_alive(int thing);
int top_scene(void);
int current_scene(void);
int scene_above(int scene);
int scene_at(int index);
scn_result spawn(int thing, const struct type *type, int subsystem);
void remove_object(int thing, enum haste haste);
void show(int thing);
void inherit_states(void);
void end_placement(int scene);
void hide_from(int scene);
void drop_queued_scenes(enum haste haste);
void run_function(int thing, int dropped);
void settle(void);
void apply_deferred_changes(void);
void close_model(void);

/* refusals.c */
typedef unsigned long causes; /* Bit n is error -n. */
causes causes_to_refuse(const struct call *call);
int is_member(int group, int thing);
int is_leaving(int scene);
int count_edits(void);
int find_subsystem(int scene, int id);

/* frame.c */
void tick_nerve(int thing);
void sort_category(int scene, int list, int category);
void run_list(int scene, int list, int first, int last);
scn_result update(void);
scn_result draw(void);

#endif
