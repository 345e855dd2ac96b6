// The cases of objects with one callback each.
#include "rivals.hpp"

namespace {

void churned(const char *name) {
    const size_t count = 100000;
    SceneWorld ours(count);
    VirtualWorld theirs(count);
    const std::vector<Picks> tenths = draw_tenths(count, 1000);
    churn(ours, tenths);
    churn(theirs, tenths);
    report(name, race_updates(ours, theirs, count), VirtualWorld::title, 1.0);
}

template <class Theirs, size_t count> void dispatch(const char *name) {
    race_moves<SceneWorld, Theirs>(name, count, 0);
}

template <class Theirs, size_t count, bool moves> void respawn(const char *name) {
    race_respawns<SceneWorld, Theirs>(name, count, moves, 0);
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
    report_bytes(name, most - sizeof(Mover), "at worst from 10,000 to 100,000, in two lists", 96);
}

} // namespace

Cases object_cases() {
    return {
        {"dispatch-1k", dispatch<VirtualWorld, 1000>},
        {"dispatch-100k",
         [](const char *name) { race_moves<SceneWorld, VirtualWorld>(name, 100000, 1.0); }},
        {"churned-100k", churned},
        {"dispatch-limit", dispatch<ArrayWorld, 10000>},
        {"dispatch-entt-100k", dispatch<EnttWorld, 100000>},
        {"dispatch-flecs-100k", dispatch<FlecsWorld, 100000>},
        {"respawn-10k", respawn<EnttWorld, 10000, false>},
        {"respawn-100k", respawn<EnttWorld, 100000, false>},
        {"respawn-moving-10k", respawn<EnttWorld, 10000, true>},
        {"respawn-moving-100k", respawn<EnttWorld, 100000, true>},
        {"respawn-flecs-100k", respawn<FlecsWorld, 100000, true>},
        {"respawn-virtual-100k", respawn<VirtualWorld, 100000, true>},
        {"growth", growth},
        {"bytes-per-object", bytes_per_object},
    };
}
