// Times two jobs in turns, so that a change of the machine's speed hits both.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <vector>

struct Race {
    double ratio, ours, theirs; // Medians. The last two are nanoseconds for each item.
};

template <class Job> double processor_nanoseconds(Job &&job) {
    timespec before{};
    timespec after{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &before);
    job();
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &after);
    return double(after.tv_sec - before.tv_sec) * 1e9 + double(after.tv_nsec - before.tv_nsec);
}

// Each job handles `items` items, and returns the nanoseconds that count.
template <class Ours, class Theirs> Race race_self_timed(double items, Ours ours, Theirs theirs) {
    constexpr size_t rounds = 31;
    std::array<std::array<double, rounds>, 3> series{};
    ours();
    theirs();
    for (size_t round = 0; round != rounds; ++round) {
        series[1][round] = ours() / items;
        series[2][round] = theirs() / items;
        series[0][round] = series[1][round] / series[2][round];
    }
    for (auto &values : series) std::sort(values.begin(), values.end());
    return {series[0][rounds / 2], series[1][rounds / 2], series[2][rounds / 2]};
}

template <class Ours, class Theirs> Race race(double items, Ours ours, Theirs theirs) {
    return race_self_timed(
        items, [&] { return processor_nanoseconds(ours); },
        [&] { return processor_nanoseconds(theirs); });
}

inline void report(const char *name, const Race &result, const char *baseline, double target) {
    std::printf("%-26s %6.2f  %.2f ns against %.2f for %s", name, result.ratio, result.ours,
                result.theirs, baseline);
    if (target > 0) std::printf("; target %.1f%s", target, result.ratio > target ? ", MISSED" : "");
    std::printf("\n");
}

inline void report_bytes(const char *name, double bytes, const char *details, int target) {
    std::printf("%-26s %6.1f  %s; target %d%s\n", name, bytes, details, target,
                bytes > target ? ", MISSED" : "");
}

// Each file of cases gives main.cpp its list.
struct Case {
    const char *name;
    void (*run)(const char *name);
};
using Cases = std::vector<Case>;
Cases packed_cases();
Cases sort_cases();
Cases swarm_cases();
Cases object_cases();
Cases body_cases();
