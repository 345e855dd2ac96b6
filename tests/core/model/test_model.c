/* Plays the random games and compares their records.
 * SCN_MODEL_CALLS sets how many calls to make, and SCN_MODEL_SEED the first game's seed. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

const struct type scene_types[] = {{0, 0, 0},
                                   {0, 1, 0},
                                   {SCN_SCENE_DRAW_BELOW, 0, 0},
                                   {SCN_SCENE_UPDATE_BELOW | SCN_SCENE_DRAW_BELOW, 1, 0}};
const struct type obj_types[] = {{0, 0, 1},
                                 {0, 1, 0},
                                 {0, 1, 2},
                                 {SCN_OBJ_STOP_EXEMPT, 0, 1},
                                 {SCN_OBJ_SUB_STATE, 1, 1},
                                 {SCN_OBJ_GROUP, 0, 2},
                                 {0, 0, 1}};
const struct type subsystem_types[] = {{0, 0, 0}, {0, 1, 1}, {SCN_OBJ_GROUP, 0, 2}};

enum sort { NOTHING = 0, SCENE = 1, GROUP = 2, OBJECT = 6, OWNER = 7, TIMER = 8 };
enum { CALLS_PER_GAME = 1500, MAX_NESTING = 4, MAX_RECORDS = 1 << 16 };

#define CALL_INFO(name, weight, target) {#name, weight, target},
#define EVENT_NAME(name) "on " #name,
static const struct {
    const char *name;
    int weight;
    enum sort target;
} calls[] = {CALLS(CALL_INFO)};
static const char *const event_names[] = {EVENTS(EVENT_NAME)};

static struct record {
    const char *what;
    int thing, other, nesting;
    long value;
    size_t end; /* Of a call: the record of its result. */
} records[MAX_RECORDS];
static size_t recorded;
static long successes[CALL_COUNT], events[EVENT_COUNT];

static struct game {
    const struct engine *engine;
    unsigned long seed;
    uint64_t random;
    size_t position;
    int calls, things, nesting, self, eagerness;
    enum sort sort[MAX_THINGS + 1]; /* What each thing was made as. */
    char gone[MAX_THINGS + 1];
} game;

static int random_below(int limit) {
    game.random = game.random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)(game.random >> 33) % limit;
}

static void print_record(const char *prefix, const struct record *record) {
    print_error("%s%*s%s %d %d: %ld\n", prefix, 2 * record->nesting, "", record->what,
                record->thing, record->other, record->value);
}

static void differ(const struct record *model) {
    for (size_t i = game.position > 400 ? game.position - 400 : 0; i < game.position; i++)
        print_record("         ", &records[i]);
    if (game.position < recorded) print_record("library: ", &records[game.position]);
    print_record("model:   ", model);
    fail_msg("seed %lu differs at record %lu", game.seed, (unsigned long)game.position);
}

static void record(const char *what, int thing, int other, long value) {
    const struct record now = {what, thing, other, game.nesting, value, 0};
    const struct record *then = &records[game.position];
    if (game.engine == &library_engine) {
        assert_true(recorded < MAX_RECORDS);
        records[recorded++] = now;
    } else if (game.position == recorded || strcmp(then->what, what) != 0 || then->thing != thing ||
               then->nesting != game.nesting || then->value != value) {
        differ(&now);
    }
    game.position++;
}

/* Mostly something that suits the call; now and then the caller itself, or anything at all. */
static int pick(enum sort wanted) {
    int candidates[MAX_THINGS];
    int count = 0;
    int luck = random_below(16);
    if (luck < 3 && game.sort[game.self] & wanted) return game.self;
    for (int thing = 1; thing <= game.things; thing++) {
        enum sort sort = game.sort[thing];
        if (luck == 15 ? sort != NOTHING : sort && (sort & wanted) == sort && !game.gone[thing])
            candidates[count++] = thing;
    }
    return count ? candidates[random_below(count)] : 0;
}

static enum sort sort_made_by(const struct call *call) {
    switch (call->op) {
    case CALL_RESTART: return SCENE;
    case CALL_PLACE:
    case CALL_SPAWN:
        return obj_types[call->choice % OBJ_TYPES].flags & SCN_OBJ_GROUP ? GROUP : OBJECT;
    case CALL_SUBSYSTEM: return call->choice % SUBSYSTEM_TYPES == 2 ? GROUP : OBJECT;
    case CALL_POST_AFTER: return TIMER;
    default: return call->op >= CALL_SET && call->op <= CALL_PUSH_LATER ? SCENE : NOTHING;
    }
}

static long play(enum op op) {
    struct call call = {op, 0, 0, 0, random_below(720720)};
    if (calls[op].target) call.target = pick(calls[op].target);
    if (calls[op].target == GROUP || (op == CALL_SET_PARENT && call.choice % 7))
        call.other = pick(OBJECT);
    enum sort made = sort_made_by(&call);
    if (made || op == CALL_POST || op == CALL_DEFER) {
        if (game.things == MAX_THINGS) return 0;
        call.made = ++game.things;
        game.sort[call.made] = made;
        game.gone[call.made] = made != TIMER;
    }
    size_t start = game.position;
    game.calls++;
    record(calls[op].name, call.target, call.made ? call.made : call.other, call.choice);
    long result = game.engine->call(&call, records[records[start].end].value);
    records[start].end = game.position;
    record("=", 0, 0, result);
    if (op == CALL_POST_AFTER && result < 0) game.gone[call.made] = 1;
    successes[op] += result >= 0;
    return result;
}

static void play_random(void) {
    int total = 0;
    int op = 0;
    for (int i = 0; i < CALL_COUNT; i++) total += calls[i].weight;
    for (int roll = random_below(total); roll >= calls[op].weight; op++) roll -= calls[op].weight;
    play((enum op)op);
}

scn_result game_event(enum event event, int thing, int detail) {
    int outer = game.self;
    int odds = event <= ON_VIEW || event == ON_EXECUTE ? game.eagerness / 3 : game.eagerness;
    game.nesting++;
    game.self = thing;
    events[event]++;
    record(event_names[event], thing, 0, detail);
    if (event == ON_INIT) game.gone[thing] = 0;
    while (game.nesting <= MAX_NESTING && game.calls < 2 * CALLS_PER_GAME &&
           random_below(100) < odds)
        play_random();
    int fails = event == ON_INIT && random_below(12) == 0;
    if (fails) record("fails", thing, 0, 0);
    if (fails || event == ON_DESTROY) game.gone[thing] = 1;
    game.self = outer;
    game.nesting--;
    return fails ? SCN_ERR_HOST : SCN_OK;
}

void game_element(int thing, int list) { record("element", thing, 0, list); }

int game_next_element(int list) {
    const struct record *next = &records[game.position];
    return strcmp(next->what, "element") == 0 && next->value == list ? next->thing : 0;
}

static void play_game(const struct engine *engine, unsigned long seed) {
    game = (struct game){.engine = engine, .seed = seed, .random = seed};
    game.eagerness = 15 + random_below(60);
    engine->open();
    while (game.calls < CALLS_PER_GAME && game.things < MAX_THINGS - 20) {
        if (!play(CALL_STACK)) play(CALL_SET);
        while (random_below(3)) play_random();
        play(CALL_UPDATE);
        while (!random_below(3)) play(CALL_DRAW);
    }
    record("close", 0, 0, 0);
    engine->close();
    record("end", 0, 0, 0);
}

static unsigned long setting(const char *name, unsigned long usual) {
    const char *text = getenv(name);
    return text ? strtoul(text, NULL, 10) : usual;
}

TEST("random calls from random callbacks follow the rules") {
    unsigned long seed = setting("SCN_MODEL_SEED", 1);
    unsigned long made = 0;
    for (; made < setting("SCN_MODEL_CALLS", 100000); seed++) {
        recorded = 0;
        play_game(&library_engine, seed);
        play_game(&model_engine, seed);
        made += (unsigned long)game.calls;
    }
    print_message("%lu calls, up to seed %lu\n", made, seed - 1);
    for (int op = 0; op < CALL_COUNT; op++)
        if (!successes[op]) fail_msg("%s never succeeded", calls[op].name);
    for (int event = 0; event < EVENT_COUNT; event++)
        if (!events[event]) fail_msg("no callback %s", event_names[event]);
}

int set_up(void **state) {
    (void)state;
    return 0;
}

int tear_down(void **state) {
    (void)state;
    EQUAL(heap.bytes, 0);
    return 0;
}
