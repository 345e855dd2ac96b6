// The cases of packed types.
#include "rivals.hpp"

namespace {

template <class Theirs, size_t count, int tenths> void moves(const char *name) {
    race_moves<PackedWorld, Theirs>(name, count, tenths / 10.0);
}

template <class Theirs, size_t count, int tenths> void respawns(const char *name) {
    race_respawns<PackedWorld, Theirs>(name, count, true, tenths / 10.0);
}

struct PackedBatchWorld : PackedWorld {
    using PackedWorld::PackedWorld;
    void replace(const Picks &picks) {
        remove(picks);
        refill(picks);
    }
};

template <size_t count> void batches(const char *name) {
    race_respawns<PackedBatchWorld, EnttRangeWorld>(name, count, true, 0);
}

// Each frame has other holes, so that no processor learns where they are. Only updates are timed.
void holes(const char *name) {
    const size_t count = 100000;
    PackedWorld ours(count);
    FlaggedWorld theirs(count);
    const std::vector<Picks> tenths = draw_tenths(count, 20);
    auto updates = [&tenths](auto &world) {
        return [&] {
            double time = 0;
            for (const Picks &tenth : tenths) {
                world.remove(tenth);
                time += processor_nanoseconds([&] { world.update(); });
                world.refill(tenth);
            }
            return time;
        };
    };
    const Race result = race_self_timed(20.0 * count, updates(ours), updates(theirs));
    expect_same(ours, theirs);
    report(name, result, FlaggedWorld::title, 1.2);
}

template <bool with_bodies> void packed_bytes(const char *name) {
    const size_t empty = PackedWorld(0).bytes();
    double most = 0;
    for (size_t count = 10000; count <= 100000; count += 1000) {
        PackedWorld world(count);
        if (with_bodies) world.give_bodies();
        most = std::max(most, double(world.bytes() - empty) / double(count));
    }
    report_bytes(name, most - sizeof(Mover), "at worst from 10,000 to 100,000, in two lists",
                 with_bodies ? 160 : 48);
}

} // namespace

Cases packed_cases() {
    return {
        {"packed-10k", moves<ArrayWorld, 10000, 12>},
        {"packed-100k", moves<ArrayWorld, 100000, 12>},
        {"packed-entt-100k", moves<EnttWorld, 100000, 0>},
        {"packed-flecs-100k", moves<FlecsWorld, 100000, 0>},
        {"packed-churned", holes},
        {"packed-respawn-10k", respawns<EnttWorld, 10000, 8>},
        {"packed-respawn-100k", respawns<EnttWorld, 100000, 8>},
        {"packed-respawn-flecs-100k", respawns<FlecsWorld, 100000, 0>},
        {"packed-batch-10k", batches<10000>},
        {"packed-batch-100k", batches<100000>},
        {"packed-bytes", packed_bytes<false>},
        {"packed-body-bytes", packed_bytes<true>},
    };
}
