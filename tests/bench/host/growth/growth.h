/* How the cost of each public call grows with the game. A loop makes the call once for each object
 * of a world, and one line in a calls_*.c file is usually enough for it:
 *
 *     LOOP(scn_obj_kill, m, OBJ)
 *
 * It runs twice: from outside, in no order, and from each object's own `movement`. No call in it
 * may fail. */
#ifndef GROWTH_H
#define GROWTH_H

#include <scene/play.h>
#include <scene/stage.h>
#include <stdbool.h>

#include "../../../stage/writer.h"

enum { MOST_OBJECTS = 10000, MAP_SIZE = 512, SPACING = 24 };
enum { LEVEL, OVERLAY }; /* Scene types. */
/* Object types. A fifth as many as there are objects follow, and have none. */
enum { THING, PET, RARE, CROWD, FIRST_SPARE_TYPE };
enum { THING_TAG = 1, RARE_TAG = 2 };

/* A game in which all that a call could walk grows with `count`. */
struct world {
    scn_manager *m;
    uint32_t count;
    scn_obj *things;   /* Each has a name, a body, a sprite and a timer, and is a group. */
    scn_obj *pets;     /* Each is a sub-state, and a member of its thing, whose body it touches. */
    scn_obj crowd;     /* A group of all things and pets. */
    scn_obj rare;      /* The newest object, and the only one in category 1 of the draw list. */
    scn_timer *timers; /* One for each thing. */
    scn_scene level, *scenes;     /* Those have not started. */
    scn_archive archive, *shares; /* The stage's, which has a file for each path. */
    scn_stage stage;              /* It has an object, a start point and a path for each thing. */
    scn_table table;              /* Its objects. */
    scn_row *rows, *paths;
    bytes scenario, zone, copy_of_block;
    void *block;
};

typedef void (*for_item)(scn_manager *m, const struct world *world, uint32_t i);

enum {
    UPDATES = 1,     /* It leaves work for an update, which then counts too. */
    ONLY_OUTSIDE = 2 /* It cannot be made from a callback, or ends the scene that would run it. */
};

struct loop {
    const char *function, *variant;
    unsigned traits;
    for_item prepare, call; /* The first may be NULL, and is not measured. */
};

#define OBJ (world->things[i])
#define ITS_PET (world->pets[i])
#define ROW (&world->rows[i])
#define SPARE_TYPE (FIRST_SPARE_TYPE + i / 5)
#define UNUSED_ID (FIRST_SPARE_TYPE + world->count + i)

#define LOOP(function, ...)                                                                        \
    LOOP_AT(__LINE__, #function, "", 0, NULL) { function(__VA_ARGS__); }
/* A body follows, which has `m`, `world` and `i`. */
#define LOOP_WITH(function, variant, traits, prepare)                                              \
    LOOP_AT(__LINE__, #function, variant, traits, prepare)
#define LOOP_AT(line, ...) LOOP_NUMBERED(line, __VA_ARGS__)
#define LOOP_NUMBERED(line, ...)                                                                   \
    static FOR_ITEM(call_##line);                                                                  \
    __attribute__((constructor)) static void add_##line(void) {                                    \
        add_loop((struct loop){__VA_ARGS__, call_##line});                                         \
    }                                                                                              \
    static FOR_ITEM(call_##line)
#define MAY_BE_UNUSED __attribute__((unused))
#define FOR_ITEM(name)                                                                             \
    void name(scn_manager *m MAY_BE_UNUSED, const struct world *world MAY_BE_UNUSED,               \
              uint32_t i MAY_BE_UNUSED)

/* world.c */
extern const scn_obj_type plain_type;
extern const scn_scene_type overlay_type;
extern const scn_map wide_map;
extern const scn_tileset sprites;
extern char names[MOST_OBJECTS][16];      /* Of things, and of spare types. */
extern char path_files[MOST_OBJECTS][40]; /* In the archive. */
extern bytes small_archive, small_table;
extern for_item movement_call;
scn_box box_of(uint32_t i); /* The thing's body. */
struct world *make_world(uint32_t count);
void rewind_world(const struct world *world);

/* loops.c */
typedef uint64_t (*meter)(void); /* The cost so far, in any unit. */
extern struct loop loops[];
extern size_t loop_count;
void add_loop(struct loop loop);
void make_worlds(uint32_t most);
/* The cost of a loop in the large world, and in the ten that are a tenth of its size together. */
struct costs {
    double large, small;
};
struct costs measure_loop(const struct loop *loop, bool from_movement, meter read_cost);

#endif
