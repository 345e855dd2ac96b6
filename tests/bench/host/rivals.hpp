// Races between two worlds of movers.
#pragma once

#include "peers.hpp"
#include "race.hpp"

#include <numeric>
#include <random>
#include <type_traits>

// Different random tenths of the objects, drawn ahead of the timing.
inline std::vector<Picks> draw_tenths(size_t count, size_t frames) {
    std::mt19937 random(1); // NOLINT: every run should pick the same.
    Picks all(count);
    std::iota(all.begin(), all.end(), 0);
    std::vector<Picks> tenths(frames);
    for (Picks &tenth : tenths) {
        for (size_t i = 0; i != count / 10; ++i) std::swap(all[i], all[i + random() % (count - i)]);
        tenth.assign(all.begin(), all.begin() + std::ptrdiff_t(count / 10));
    }
    return tenths;
}

template <class World> void churn(World &world, const std::vector<Picks> &tenths) {
    for (const Picks &tenth : tenths) {
        world.replace(tenth);
        world.update();
    }
}

// This uses the results, and shows that both did the same work.
template <class Ours, class Theirs> void expect_same(const Ours &ours, const Theirs &theirs) {
    if (ours.result() == theirs.result()) return;
    std::fprintf(stderr, "the results differ: %f and %f\n", ours.result(), theirs.result());
    std::exit(1);
}

template <class Ours, class Theirs> Race race_updates(Ours &ours, Theirs &theirs, size_t count) {
    const size_t frames = 2000000 / count;
    auto updates = [frames](auto &world) {
        return [frames, &world] {
            for (size_t frame = 0; frame != frames; ++frame) world.update();
        };
    };
    Race result = race(double(frames * count), updates(ours), updates(theirs));
    expect_same(ours, theirs);
    return result;
}

// A peer that is not installed is an Absent, and its cases say so.
template <class Theirs> bool skipped(const char *name) {
    if constexpr (std::is_base_of_v<Absent, Theirs>)
        std::printf("%-26s skipped  needs %s: see docs/performance.md\n", name, Theirs::title);
    return std::is_base_of_v<Absent, Theirs>;
}

// Each frame moves every object.
template <class Ours, class Theirs> void race_moves(const char *name, size_t count, double target) {
    if (skipped<Theirs>(name)) return;
    Ours ours(count);
    Theirs theirs(count);
    report(name, race_updates(ours, theirs, count), Theirs::title, target);
}

// Each frame replaces a random tenth, and then moves every object if `moves` is set. The times are
// for each object that is replaced.
template <class Ours, class Theirs>
void race_respawns(const char *name, size_t count, bool moves, double target) {
    if (skipped<Theirs>(name)) return;
    Ours ours(count, moves);
    Theirs theirs(count, moves);
    const std::vector<Picks> tenths = draw_tenths(count, 2000000 / count);
    auto our_turn = [&] { churn(ours, tenths); };
    auto their_turn = [&] { churn(theirs, tenths); };
    const Race result = race(200000, our_turn, their_turn);
    expect_same(ours, theirs);
    report(name, result, Theirs::title, target);
}
