/* A random game is played twice from one seed: on the library, which records every callback and
 * result, then on a naive model of the rules, which must give the same record.
 *
 * Scenes, objects, timers, posts and deferred functions are "things", numbered from 1. */
#ifndef GAME_H
#define GAME_H

#include "../check.h"

/* The limits are the small profile's. With so few things, none of its handles repeats. */
enum { MAX_THINGS = 250, MAX_OBJECTS = 32, MAX_SCENES = 4, MAX_QUEUED = 8, MAX_MEMBERS = 48 };
enum { MAX_HOOKS = 4, MAX_EDITS = 8 /* Changes that wait for lists to end. */ };
enum { SCENE_TYPES = 4, OBJ_TYPES = 7, SUBSYSTEM_TYPES = 3, NERVES = 3, CATEGORIES = 3 };

/* clang-format off */
/* X(name, weight, what its target usually is) */
#define CALLS(X) \
    X(UPDATE, 0, NOTHING) X(DRAW, 0, NOTHING) X(SPAWN, 60, NOTHING) X(SUBSYSTEM, 6, NOTHING) \
    X(REMOVE, 14, OBJECT) X(REMOVE_LATER, 14, OBJECT) X(SUSPEND, 6, OBJECT) X(RESUME, 10, OBJECT) \
    X(KILL, 6, OBJECT) X(APPEAR, 10, OBJECT) X(EXEMPT, 3, OBJECT) X(CONNECT, 14, OBJECT) \
    X(DISCONNECT, 4, OBJECT) X(SORT, 6, NOTHING) X(RUN_LIST, 3, NOTHING) X(NERVE_SET, 20, OWNER) \
    X(NERVE_UPDATE, 10, OBJECT) X(SEND, 16, OWNER) X(POST, 10, OWNER) X(POST_AFTER, 8, OWNER) \
    X(CANCEL, 4, TIMER) X(DEFER, 4, NOTHING) X(GROUP_ADD, 20, GROUP) X(GROUP_DROP, 6, GROUP) \
    X(GROUP_SEND, 6, GROUP) X(GROUP_LIST, 6, GROUP) X(STOP_FOR, 2, NOTHING) \
    X(STOP_BEGIN, 1, NOTHING) X(STOP_END, 4, NOTHING) X(SET, 1, NOTHING) X(SET_LATER, 1, NOTHING) \
    X(PUSH, 2, NOTHING) X(PUSH_LATER, 2, NOTHING) X(POP, 1, NOTHING) X(POP_LATER, 1, NOTHING) \
    X(SELECT, 4, SCENE) X(CURRENT, 4, NOTHING) X(STACK, 4, NOTHING) X(FIND, 8, NOTHING) \
    X(ALIVE, 8, OWNER) X(DATA, 8, OWNER) X(PLACE, 5, NOTHING) X(PLACEMENT_END, 5, NOTHING) \
    X(HOOK, 4, NOTHING) X(RESTART, 1, NOTHING) X(SET_PARENT, 24, OBJECT) X(KIN, 8, OBJECT)
#define EVENTS(X) \
    X(MOVE) X(PAINT) X(ANIM) X(VIEW) X(INIT) X(START) X(DESTROY) X(SCRIPT) X(COLLIDE) X(OVER) \
    X(ENTER) X(EXECUTE) X(EXIT) X(MESSAGE) X(COVERED) X(UNCOVERED) X(DEFERRED) X(PLACED) X(HOOK) \
    X(RUN)
/* clang-format on */

#define CALL_ID(name, weight, target) CALL_##name,
#define EVENT_ID(name) ON_##name,
enum op { CALLS(CALL_ID) CALL_COUNT };
enum event { EVENTS(EVENT_ID) EVENT_COUNT }; /* The first four have their lists' numbers. */

struct call {
    enum op op;
    int target, other; /* Things, which may be gone or of any kind. */
    int made;          /* The number for what the call makes. */
    int choice;        /* A random number, for a type, list, category or count. */
};

struct type {
    scn_flags flags;
    int has_nerves;
    int category; /* Of an object, in every list. */
};
/* The last object type is packed. It has runs, in a category of their own, in all lists but one. */
enum { PACKED_TYPE = OBJ_TYPES - 1, RUN_CATEGORY = CATEGORIES };
#define HAS_RUNS(list) ((list) != SCN_LIST_CALC_VIEW)
extern const struct type scene_types[SCENE_TYPES], obj_types[OBJ_TYPES],
    subsystem_types[SUBSYSTEM_TYPES];

/* The game's part of a callback: makes random calls, and returns the result of an init. */
scn_result game_event(enum event event, int thing, int detail);
/* The rules leave the order and the length of runs open, so the library records each element before
 * its run, and the model asks which comes next in a list; 0 if none does. */
void game_element(int thing, int list);
int game_next_element(int list);

/* The order that CALL_SORT asks for, and a digest for the calls that give a list of things. */
#define SORT_KEY(thing) ((thing)*7 % 5)
#define DIGEST(digest, thing) (((digest)*251 + (thing)) % 1000003)

/* A call gives a value of 0 or more, or an error. The rules do not rank the causes of a refusal,
 * so the model is told the library's result, and repeats it if that is one of the causes. */
struct engine {
    void (*open)(void);
    long (*call)(const struct call *call, long library_result);
    void (*close)(void);
};
extern const struct engine library_engine, model_engine;

#endif
