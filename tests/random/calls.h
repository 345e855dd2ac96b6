/* How a public function joins the random test. Each subject has a calls_*.c file, which meson.build
 * lists. One line there is usually enough:
 *
 *     CALL(scn_obj_kill, 10, CHANGES, m, ANY(OBJECT))
 *
 * The number is how often it is picked, against the others. For more than plain arguments, write
 * a body that makes the call and returns its result:
 *
 *     CALL_WITH(scn_group_live_actors, 3, GETS) { return keep(GROUP, scn_group_live_actors(m)); }
 *
 * The result must repeat after a restore, so it is never an address. Give other output to fold().
 * A new callback joins in cast.c, and a new kind of handle in dice.h. */
#ifndef CALLS_H
#define CALLS_H

#include "game.h"

/* What caller.c may expect of a call. */
enum {
    RESULT = 1,   /* It fails with a negative scn_result. */
    HANDLE = 2,   /* It fails with 0. */
    WRITES = 4,   /* It fails in a callback that may only read. */
    TOP_ONLY = 8, /* It fails in any callback. */
    SETS = 16,    /* When it works, it may change what a dump shows. */
    FEEDS = 32,   /* It can give more work to a loop of the library's: add this to the others. */

    READS = 0,
    CHECKS = RESULT,      /* It reads, and may fail. */
    GETS = HANDLE | SETS, /* It makes something only on first use. */
    CHANGES = RESULT | WRITES | SETS,
    MAKES = HANDLE | WRITES | SETS,
    OUTSIDE = CHANGES | TOP_ONLY
};

struct call {
    const char *name;
    int64_t (*make)(uint64_t roll);
    uint32_t weight, traits;
};

#define CALL(function, weight, traits, ...)                                                        \
    CALL_NAMED(#function, function, weight, traits) { return (int64_t)function(__VA_ARGS__); }
#define CALL_WITH(function, weight, traits) CALL_NAMED(#function, function, weight, traits)
#define CALL_NAMED(name, function, weight, traits)                                                 \
    static int64_t make_##function(uint64_t roll);                                                 \
    __attribute__((constructor)) static void add_##function(void) {                                \
        add_call((struct call){name, make_##function, weight, traits});                            \
    }                                                                                              \
    static int64_t make_##function(uint64_t roll __attribute__((unused)))

/* The arguments `initial, size`, and `id, payload, size`, with the bytes that cast.c expects. */
#define INITIAL OR_NULL(initial_bytes), (scn_size)ONE_OF(0, 0, 0, 0, 0, 0, 1, 4, 4, 17, 5000)
#define MESSAGE                                                                                    \
    (scn_id) MOSTLY(8), OR_NULL(payload_bytes),                                                    \
        (scn_size)(ONE_IN(4) ? BELOW(SCN_MAX_PAYLOAD + 2) : BELOW(9))

/* For a query that ends with `out, limit`. */
#define QUERY(function, ...)                                                                       \
    fold_query(function(m, __VA_ARGS__, query_room(roll), query_limit(roll)), roll)
scn_obj *query_room(uint64_t roll);
scn_count query_limit(uint64_t roll);
scn_count fold_query(scn_count count, uint64_t roll);

void add_call(struct call call);

#endif
