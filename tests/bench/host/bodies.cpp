// The cases of bodies: 8x8 pixels each, and one to each 32x32 pixels.
#include "race.hpp"

#include <scene/play.h>
#include <scene/scene.h>

#include <cmath>
#include <cstdlib>
#include <random>

namespace {

struct Walker {
    scn_coord dx, dy;
    uint32_t age;
};

void walk(scn_manager *m, void *data) {
    auto &walker = *static_cast<Walker *>(data);
    scn_coord way = walker.age++ % 64 < 32 ? 1 : -1; // There and back, so the density holds.
    scn_body_move(m, scn_self(m), walker.dx * way, walker.dy * way);
}

// They all hear one another.
class Crowd {
  public:
    // NOLINTNEXTLINE: every run should place them alike.
    explicit Crowd(int count) : side(scn_coord(std::sqrt(count) * 32 * SCN_PIXEL)) {
        scn_config config{};
        config.struct_size = sizeof config;
        config.user = &contacts;
        m = scn_manager_create(&config);
        scn_scene_type level{};
        level.struct_size = sizeof level;
        scn_obj_type type{};
        type.struct_size = sizeof type;
        type.data_size = sizeof(Walker);
        type.movement = walk;
        type.on_contact = [](scn_manager *manager, void *, scn_obj, uint8_t) {
            ++*static_cast<long *>(scn_user(manager));
        };
        scn_scene_register(m, 0, &level);
        scn_obj_register(m, 0, &type);
        scn_scene_set(m, scn_scene_create(m, 0, nullptr, 0));

        for (int i = 0; i != count; ++i) {
            Walker walker = {below(33) - 16, below(33) - 16, 0};
            scn_obj obj = scn_obj_spawn(m, 0, &walker, sizeof walker);
            scn_body_set(m, obj, 8, 8, 1, 1);
            scn_coord x = below(side);
            scn_body_place(m, obj, x, below(side));
        }
    }
    Crowd(const Crowd &) = delete;
    Crowd &operator=(const Crowd &) = delete;
    ~Crowd() {
        if (scn_last_error(m) || !contacts) std::abort();
        scn_manager_destroy(m);
    }

    void run(int frames) {
        for (; frames; --frames) scn_update(m);
    }

    // Each in a new place among the first `part` of the world, with a box that four bodies overlap
    // on average.
    void find(int queries, double part) {
        const auto reach = scn_coord(side * std::sqrt(part));
        const scn_coord size = 56 * SCN_PIXEL;
        std::array<scn_obj, 64> found{};
        scn_count total = 0;
        for (int i = 0; i != queries; ++i) {
            const scn_box box = {below(reach - size), below(reach - size), size, size};
            total += scn_body_find(m, &box, 1, found.data(), found.size());
        }
        if (std::abs(total / double(queries) - 4) > 0.5) std::abort();
    }

  private:
    scn_coord below(scn_coord limit) { return scn_coord(uint64_t(random()) * limit >> 31); }

    std::minstd_rand random;
    scn_coord side;
    scn_manager *m;
    long contacts = 0;
};

void contacts(const char *name) {
    Crowd big(10000);
    Crowd little(1000);
    auto big_turn = [&] { big.run(10); };
    auto little_turn = [&] { little.run(100); };
    report(name, race(100000, big_turn, little_turn), "1,000 bodies", 1.5);
}

// With `near`, the queries of both worlds fall in an area of the same size, as around a player.
template <bool near> void find_growth(const char *name) {
    Crowd big(100000);
    Crowd little(10000);
    big.run(1);
    little.run(1);
    auto big_turn = [&] { big.find(20000, near ? 0.1 : 1); };
    auto little_turn = [&] { little.find(20000, 1); };
    report(name, race(20000, big_turn, little_turn), "10,000 bodies", near ? 0 : 1.5);
}

} // namespace

Cases body_cases() {
    return {{"contacts", contacts},
            {"find-growth", find_growth<false>},
            {"find-growth-near", find_growth<true>}};
}
