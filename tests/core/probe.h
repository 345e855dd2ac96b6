/* Scenes and objects that log their callbacks, and do what a test tells them to.
 *
 * Each is known by one character, the first byte of its data. A callback is an event such as
 * "X.move". Its verb is one of: init start destroy placed, update move collide anim, view draw
 * over, msg<id> covered uncovered, enter<nerve> exec<nerve>:<step> exit<nerve>, and call or dropped
 * for a deferred function. After each test, the fixture checks that every init had its destroy and
 * every enter its exit, that every when() ran, and that no memory is left. */
#ifndef PROBE_H
#define PROBE_H

#include "check.h"

enum { SCENE_PLAIN, SCENE_NERVED, SCENE_OVERLAY, SCENE_PAUSE, SCENE_MANUAL, SCENE_FREE_ID };
enum {
    OBJ_PLAIN,
    OBJ_LATE, /* In category 5 of each list; the others are in 1. */
    OBJ_NERVED,
    OBJ_SUB_STATE,
    OBJ_ACTOR,
    OBJ_EXEMPT,
    OBJ_GROUP,
    OBJ_FREE_ID
};
enum { SUBSYSTEM_S, SUBSYSTEM_T, SUBSYSTEM_U /* A group. */, SUBSYSTEM_FREE_ID };
enum { NERVE_COUNT = 3, LOG_SIZE = 16384 };

struct probe {
    char name;
    int32_t value;
};

typedef void (*action)(char name);

extern const scn_scene_type probe_scene;
extern const scn_obj_type probe_obj;
extern scn_handle handle[128];      /* The latest of each name. */
extern scn_result init_result[128]; /* What each one's init returns. */
extern struct heard {
    scn_handle sender;
    scn_size size;
    unsigned char payload[SCN_MAX_PAYLOAD];
} heard; /* The last message. A probe's answer is the message's id. */

/* Replaces the manager with one that has the probe types. */
void reopen(const scn_config *config);
void register_probes(void);
void close_manager(void);

/* Empties the log, and from now on logs only these verbs. At first: "init destroy". */
void watch(const char *verbs);
void note(char name, const char *verb);
const char *take_log(void);
#define LOGGED(events) assert_string_equal(take_log(), events)

/* Calls `act(name)` inside the next event, or every event, that starts with `event`. */
void when(const char *event, action act, char name);
void whenever(const char *event, action act, char name);
void forget_actions(void);

scn_scene create(scn_id type, char name);
scn_obj spawn_as(scn_id type, char name);
struct probe *probe_of(char name);
/* Sets scene A, and spawns a plain object for each character. */
void begin(const char *objects);
void frames(int count);
void frame_and_draw(void);
/* The names of some handles, of the stack from the bottom, and of the current scene's objects. */
const char *names_of(const scn_handle *handles, scn_count count);
#define STACK_IS(names) assert_string_equal(stack_names(), names)
#define OBJECTS_ARE(names) assert_string_equal(object_names(), names)
const char *stack_names(void);
const char *object_names(void);

/* Actions. Each asserts that its call succeeds. */
void spawn(char name);
void remove_now(char name);
void remove_later(char name);
void suspend(char name);
void resume(char name);
void kill_obj(char name);
void appear(char name);
void set_now(char name);
void set_later(char name);
void push_now(char name);
void push_later(char name);
void pop_now(char unused);
void pop_later(char unused);
void select_scene(char name);
void get_subsystem(char name);
void send_1(char name);
void post_1(char name);
void defer(char name);
void read_data(char name);
void is_hidden(char name);
void is_current(char name);
void report_failure(char unused); /* scn_fail() with SCN_ERR_HOST. */

#endif
