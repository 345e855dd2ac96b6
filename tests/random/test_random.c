/* Random calls of every public function, from inside callbacks too. calls.h says how to add one.
 *
 * It plays a fixed set of seeds, unless the environment says otherwise:
 *   RANDOM_SECONDS=1800  plays fresh seeds for so long.
 *   RANDOM_SEED=42       plays that seed, and prints each call.
 *   RANDOM_SHRINK=1      with a seed, first drops the steps that its finding does not need.
 *
 * Each seed has a process of its own, so that a crash or an endless loop is one more finding. */
#define _DEFAULT_SOURCE
#include "game.h"

#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define FIXED_SEEDS 150
#define MOST_FIXED_SEEDS 1000 /* While some call has not had a fair try. */
#define CPU_SECONDS 10        /* For one seed, which takes a small part of a second. */
#define FINDING_SIZE 200

extern const char *const public_functions[];

/* What the seeds' processes hand back. */
static struct results {
    char finding[FINDING_SIZE];
    struct {
        uint64_t inside, outside, worked;
    } calls[MAX_CALLS];
} * results;

static bool telling, skipped[STEPS];
static struct sigaction sanitizer_on_fault;

/* NOLINTBEGIN(bugprone-reserved-identifier): otherwise UBSan only prints. */
const char *__ubsan_default_options(void);
const char *__ubsan_default_options(void) { return "halt_on_error=1:print_stacktrace=1"; }
/* NOLINTEND(bugprone-reserved-identifier) */

__attribute__((constructor)) static void remember_handler(void) {
    sigaction(SIGSEGV, NULL, &sanitizer_on_fault);
}

void found(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(results->finding, FINDING_SIZE, format, arguments);
    va_end(arguments);
    _exit(1);
}

void tell(const char *format, ...) {
    if (!telling) return;
    va_list arguments;
    va_start(arguments, format);
    printf("%*s", 4 * (int)step.depth, "");
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
    va_end(arguments);
}

void count_call(size_t index, bool worked) {
    ++*(step.depth ? &results->calls[index].inside : &results->calls[index].outside);
    results->calls[index].worked += worked;
}

/* Returns what the seed found, which is "" for nothing. */
static const char *try_seed(uint64_t seed) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    int status = 0;
    *results->finding = '\0';
    fflush(NULL);
    const pid_t child = fork();
    if (!child) {
        /* CMocka's handlers would go on with its next test in this process. */
        for (size_t i = 0; i != COUNT(faults); i++) sigaction(faults[i], &sanitizer_on_fault, NULL);
        setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS, CPU_SECONDS + 1});
        play_seed(seed, skipped);
        _exit(0);
    }
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    if (!status || *results->finding) return results->finding;
    if (!WIFSIGNALED(status)) return "a sanitizer stopped it";
    return WTERMSIG(status) == SIGXCPU ? "a call never returns" : strsignal(WTERMSIG(status));
}

static void shrink(uint64_t seed) {
    char finding[FINDING_SIZE];
    snprintf(finding, sizeof finding, "%s", try_seed(seed));
    for (size_t width = STEPS / 2; width && *finding; width /= 2) {
        for (size_t first = 0; first + width <= STEPS; first += width) {
            bool before[STEPS];
            if (!memchr(skipped + first, 0, width)) continue;
            memcpy(before, skipped, sizeof skipped);
            memset(skipped + first, true, width);
            if (strcmp(try_seed(seed), finding) != 0) memcpy(skipped, before, sizeof skipped);
        }
    }
}

static bool finds_something(uint64_t seed) {
    const char *finding = try_seed(seed);
    if (*finding) print_error("RANDOM_SEED=%llu: %s\n", (unsigned long long)seed, finding);
    return *finding != '\0';
}

static uint64_t setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : 0;
}

/* One that has never worked, or has run only inside or only outside callbacks; or NULL. */
static const char *call_not_tried(void) {
    size_t i = 0;
    while (call_name(i) && results->calls[i].inside && results->calls[i].outside &&
           results->calls[i].worked)
        i++;
    return call_name(i);
}

static bool wants_fixed_seed(uint64_t played) {
    return played < FIXED_SEEDS || (played < MOST_FIXED_SEEDS && call_not_tried());
}

int set_up(void **state) {
    (void)state;
    results =
        mmap(NULL, sizeof *results, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return results == MAP_FAILED;
}

int tear_down(void **state) {
    (void)state;
    return munmap(results, sizeof *results);
}

TEST("every public function has a call") {
    int missing = 0;
    assert_non_null(*public_functions);
    for (const char *const *name = public_functions; *name; name++) {
        size_t index = 0;
        while (call_name(index) && strcmp(call_name(index), *name) != 0) index++;
        if (call_name(index)) continue;
        print_error("%s is missing: see tests/random/calls.h\n", *name);
        missing++;
    }
    EQUAL(missing, 0);
}

TEST("random calls break no rule") {
    const uint64_t seconds = setting("RANDOM_SECONDS"), start = (uint64_t)time(NULL);
    uint64_t seed = setting("RANDOM_SEED"), played = 0;
    int findings = 0;
    if (seed) {
        if (setting("RANDOM_SHRINK")) shrink(seed);
        telling = true;
        assert_false(finds_something(seed));
        return;
    }
    if (seconds) seed = mix(start ^ (uint64_t)getpid() << 32) >> 24;
    for (; seconds ? (uint64_t)time(NULL) - start < seconds : wants_fixed_seed(played); played++)
        findings += finds_something(++seed);
    print_message("%llu seeds, %d findings\n", (unsigned long long)played, findings);
    EQUAL(findings, 0);
    if (!seconds && call_not_tried())
        fail_msg("%s never worked, or ran only inside or only outside callbacks", call_not_tried());
}
