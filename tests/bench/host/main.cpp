// Prints one line for each case whose name contains the argument: name, ratio, details.
#include "race.hpp"
#include "worlds.hpp"

#include <cstring>
#include <functional>
#include <numeric>
#include <random>

namespace {

// Different random tenths of the objects, drawn ahead of the timing.
std::vector<Picks> draw_tenths(size_t count, size_t frames) {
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
template <class Theirs> void expect_same(const SceneWorld &ours, const Theirs &theirs) {
    if (ours.result() == theirs.result()) return;
    std::fprintf(stderr, "the results differ: %f and %f\n", ours.result(), theirs.result());
    std::exit(1);
}

template <class Theirs> Race race_updates(SceneWorld &ours, Theirs &theirs, size_t count) {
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

void dispatch(const char *name, size_t count, size_t churned_frames) {
    SceneWorld ours(count);
    VirtualWorld theirs(count);
    const std::vector<Picks> tenths = draw_tenths(count, churned_frames);
    churn(ours, tenths);
    churn(theirs, tenths);
    report(name, race_updates(ours, theirs, count), "virtual calls", 1.0);
}

void dispatch_limit(const char *name) {
    const size_t count = 10000;
    SceneWorld ours(count);
    ArrayWorld theirs(count);
    report(name, race_updates(ours, theirs, count), "a plain array", 0);
}

void respawn(const char *name, [[maybe_unused]] size_t count, [[maybe_unused]] bool moves) {
#ifdef HAS_ENTT
    SceneWorld ours(count, moves);
    EnttWorld theirs(count, moves);
    const std::vector<Picks> tenths = draw_tenths(count, 2000000 / count);
    auto our_turn = [&] { churn(ours, tenths); };
    auto their_turn = [&] { churn(theirs, tenths); };
    report(name, race(200000, our_turn, their_turn), "EnTT " ENTT_VERSION, moves ? 0 : 0.8);
    expect_same(ours, theirs);
#else
    std::printf("%-20s skipped  needs EnTT's headers: see docs/performance.md\n", name);
#endif
}

void growth(const char *name) {
    SceneWorld big(0);
    SceneWorld little(0);
    auto live = [](SceneWorld &world, size_t count) {
        world.restart(count);
        for (int frame = 0; frame != 10; ++frame) world.update();
        world.restart(0);
    };
    auto ten_little = [&] {
        for (int scene = 0; scene != 10; ++scene) live(little, 10000);
    };
    auto one_big = [&] { live(big, 100000); };
    report(name, race(100000, one_big, ten_little), "a scene of 10,000", 1.5);
}

void bytes_per_object(const char *name) {
    const size_t empty = SceneWorld(0).bytes();
    double most = 0;
    for (size_t count = 10000; count <= 100000; count += 1000)
        most = std::max(most, double(SceneWorld(count).bytes() - empty) / double(count));
    most -= sizeof(Mover);
    std::printf("%-20s %6.1f  at worst from 10,000 to 100,000, in two lists; target 96%s\n", name,
                most, most > 96 ? ", MISSED" : "");
}

} // namespace

int main(int argc, char **argv) {
    const std::pair<const char *, std::function<void(const char *)>> cases[] = {
        {"dispatch-1k", [](auto name) { dispatch(name, 1000, 0); }},
        {"dispatch-100k", [](auto name) { dispatch(name, 100000, 0); }},
        {"churned-100k", [](auto name) { dispatch(name, 100000, 1000); }},
        {"respawn-10k", [](auto name) { respawn(name, 10000, false); }},
        {"respawn-100k", [](auto name) { respawn(name, 100000, false); }},
        {"respawn-moving-10k", [](auto name) { respawn(name, 10000, true); }},
        {"respawn-moving-100k", [](auto name) { respawn(name, 100000, true); }},
        {"growth", growth},
        {"contacts", bench_contacts},
        {"dispatch-limit", dispatch_limit},
        {"bytes-per-object", bytes_per_object},
    };
    for (const auto &[name, run] : cases) {
        if (argc < 2 || std::strstr(name, argv[1])) run(name);
    }
}
