/* Picks calls, makes them, and checks what holds for every call. */
#include "calls.h"

/* With at most MAX_OBJECTS objects and a step's fuel, no call that ends comes near this. */
#define MAX_CALLBACKS 200000
/* Except for scn_placement_end(), whose own limit takes too long to reach. tests/faults has that.
 */
#define MAX_FED_PLACEMENTS 500

static struct call calls[MAX_CALLS];
static uint32_t weights[MAX_CALLS], total_weight, eagerness;
static size_t call_count;

/* In some steps, some kinds of callback make the same few calls each time, with no regard to fuel.
 * They do not inside those calls, so only a loop of the library's can make that last for ever. */
static struct feeding {
    uint32_t callbacks, count, placements;
    size_t calls[3];
    uint64_t roll;
    bool running;
} feeding;

/* By name, so that the order of linking does not change what a seed does. */
void add_call(struct call call) {
    size_t at = call_count++;
    if (call_count > MAX_CALLS) abort();
    for (; at && strcmp(calls[at - 1].name, call.name) > 0; at--) calls[at] = calls[at - 1];
    calls[at] = call;
}

const char *call_name(size_t index) { return index < call_count ? calls[index].name : NULL; }

int64_t fold(uint64_t value) {
    game.digest = mix(game.digest + value);
    return (int64_t)value;
}

void fold_bytes(void *digest, const char *bytes, scn_size size) {
    uint64_t sum = *(uint64_t *)digest;
    while (size--) sum = sum * 1000003 + (uint8_t)*bytes++;
    *(uint64_t *)digest = sum;
}

int64_t fold_text(const char *text) {
    if (text) fold_bytes(&game.digest, text, (scn_size)strlen(text));
    return text != NULL;
}

/* Each seed leaves some calls out and favours others, which reaches states that an even mix never
 * does. */
void weigh_calls(uint64_t roll) {
    eagerness = (uint32_t)ONE_OF(1, 2, 4, 10);
    total_weight = 0;
    for (size_t i = 0; i != call_count; i++) {
        static const uint32_t factors[] = {0, 0, 1, 1, 1, 1, 2, 8};
        roll = next_roll();
        weights[i] = calls[i].weight * factors[BELOW(COUNT(factors))];
#if !SCN_SMALL
        if (session.saves && !survives_saves(calls[i].name)) weights[i] = 0;
#endif
        total_weight += weights[i];
    }
}

static size_t pick_call(uint64_t roll) {
    size_t index = 0;
    for (uint32_t left = BELOW(total_weight); left >= weights[index];) left -= weights[index++];
    return index;
}

void begin_step(uint64_t roll) {
    game.rolls = roll;
    step = (struct step){.fuel = ONE_IN(10) ? 150 : BELOW(20), .pictures = BELOW(4)};
    feeding =
        (struct feeding){.callbacks = ONE_IN(2) ? 1U << BELOW(READER) : (uint32_t)DIE, .roll = DIE};
    for (uint32_t count = ONE_IN(8) ? 1 + BELOW(3) : 0; feeding.count != count;) {
        const size_t index = next_roll() % call_count;
        if (calls[index].traits & FEEDS && next_roll() % 30 < calls[index].weight)
            feeding.calls[feeding.count++] = index;
    }
}

struct dump {
    uint64_t digest;
    bool past_memory_line;
};

static void fold_dump(void *user, const char *text, scn_size size) {
    struct dump *dump = user;
    if (dump->past_memory_line) fold_bytes(&dump->digest, text, size);
    dump->past_memory_line |= memchr(text, '\n', size) != NULL;
}

static uint64_t dump_digest(void) {
    struct dump dump = {0};
    scn_debug_dump(m, fold_dump, &dump);
    return dump.digest;
}

static void check_result(const struct call *call, int64_t result, bool failed) {
    const scn_result error = scn_last_error(m);
    if (step.reading && call->traits & WRITES)
        CHECK(failed, "%s worked in a callback that may only read", call->name);
    if (step.depth && call->traits & TOP_ONLY)
        CHECK(result == SCN_ERR_BUSY, "%s was not refused in a callback", call->name);
    if (!failed) return;
    CHECK(error < 0 && (!result || result == error), "%s gave %d, but the last error is %d",
          call->name, (int)result, error);
    CHECK(SCN_SMALL || *scn_last_message(m), "%s failed with no message", call->name);
}

static int64_t make_call(size_t index, uint64_t roll) {
    const struct call *call = &calls[index];
    const uint32_t callbacks = step.callbacks;
    const bool compares = ONE_IN(40) && (step.depth || !(call->traits & TOP_ONLY));
    const uint64_t before = compares ? dump_digest() : 0;
    tell("%s", call->name);
    const uint32_t failures = step.failures;
    const bool listens = game.host.has_error_hook && !step.in_error_hook;
    const scn_result error = scn_last_error(m);
    step.in_call++;
    const int64_t result = fold((uint64_t)call->make(roll));
    step.in_call--;
    const bool failed = call->traits & HANDLE ? !result : call->traits & RESULT && result < 0;
    tell("  gave %lld %s", (long long)result, failed ? scn_last_message(m) : "");
    fold((uint64_t)scn_last_error(m));
    count_call(index, !failed);
#if !SCN_SMALL
    if (session.saves && !failed) note_gift(call->name, call->make, roll);
#endif
    check_result(call, result, failed);
    /* A frame may return what arose before it, and a callback may have cleared the hook. */
    if (listens && callbacks == step.callbacks && !(call->traits & TOP_ONLY))
        CHECK(error == scn_last_error(m) || failures != step.failures,
              "the error hook did not hear %s fail", call->name);
    const bool must_not_change = !(call->traits & SETS) || (failed && call->traits & WRITES);
    if (compares && must_not_change && callbacks == step.callbacks)
        CHECK(before == dump_digest(), "%s failed or only reads, but changed the dump", call->name);
    return result;
}

int64_t make_named_call(const char *name) {
    size_t index = 0;
    while (strcmp(calls[index].name, name) != 0) index++;
    return make_call(index, next_roll());
}

void make_any_call(void) {
    const size_t index = pick_call(next_roll());
    make_call(index, next_roll());
}

static void feed(void) {
    feeding.running = true;
    for (uint32_t i = 0; i != feeding.count; i++)
        make_call(feeding.calls[i], mix(feeding.roll + i));
    feeding.running = false;
}

static const char *fed_name(uint32_t index) {
    return index < feeding.count ? calls[feeding.calls[index]].name : "";
}

void act(enum callback callback, const char *name) {
    const scn_handle self = scn_self(m);
    const uint64_t roll = next_roll();
    feeding.placements += callback == PLACED;
    const bool fed = feeding.count && feeding.callbacks >> callback & 1 &&
                     feeding.placements < MAX_FED_PLACEMENTS;
    step.readers += callback == READER; /* A sort for each contact makes many, but they end. */
    CHECK(++step.callbacks - step.readers < MAX_CALLBACKS,
          "a call never returns; callbacks feed it with %s %s %s", fed_name(0), fed_name(1),
          fed_name(2));
    fold(self + callback);
    if (step.calm) return;
    step.depth++;
    step.reading += callback == READER;
    tell("[%s of #%llx]", name, (unsigned long long)self);
    if (fed && !feeding.running) feed();
    for (uint32_t left = ONE_IN(eagerness) ? 1 + BELOW(4) : 0; left && step.fuel; left--) {
        step.fuel--;
        make_any_call();
        CHECK(scn_self(m) == self, "a call changed scn_self()");
    }
    step.reading -= callback == READER;
    step.depth--;
}
