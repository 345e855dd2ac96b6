// Sorting a draw list by depth in each frame, while every depth drifts by up to a pixel.
#include "race.hpp"

#include <scene/scene.h>

#include <cstdlib>
#include <random>

namespace {

constexpr size_t walker_count = 30000;
constexpr int frames_in_a_turn = 10;

struct Walker {
    int32_t depth, step;
    uint32_t number;
};

std::vector<Walker> make_walkers() {
    std::minstd_rand random; // NOLINT: every run should place them alike.
    std::vector<Walker> walkers(walker_count);
    for (uint32_t i = 0; i != walker_count; ++i)
        walkers[i] = {int32_t(random() % (6144 * 16)), int32_t(random() % 33) - 16, i};
    return walkers;
}

class SortedScene {
  public:
    SortedScene() {
        scn_config config{};
        config.struct_size = sizeof config;
        config.user = &drawn;
        m = scn_manager_create(&config);
        scn_scene_type level{};
        level.struct_size = sizeof level;
        scn_obj_type type{};
        type.struct_size = sizeof type;
        type.data_size = sizeof(Walker);
        type.packed_movement = [](scn_manager *, void *first, scn_count count) {
            for (auto *one = static_cast<Walker *>(first); count--; ++one) one->depth += one->step;
        };
        type.draw = [](scn_manager *manager, void *data) {
            static_cast<std::vector<uint32_t> *>(scn_user(manager))
                ->push_back(static_cast<Walker *>(data)->number);
        };
        scn_scene_register(m, 0, &level);
        scn_obj_register_packed(m, 0, &type, 0);
        scn_scene_set(m, scn_scene_create(m, 0, nullptr, 0));
        for (const Walker &walker : make_walkers()) scn_obj_spawn(m, 0, &walker, sizeof walker);
    }
    SortedScene(const SortedScene &) = delete;
    SortedScene &operator=(const SortedScene &) = delete;
    ~SortedScene() { scn_manager_destroy(m); }

    void move() { scn_update(m); }
    void sort() {
        auto depth_of = [](scn_manager *, void *, scn_obj, const void *data) {
            return static_cast<const Walker *>(data)->depth;
        };
        scn_list_sort_by_key(m, SCN_LIST_DRAW, 0, depth_of, nullptr);
    }
    std::vector<uint32_t> order() {
        scn_draw(m);
        return drawn;
    }

  private:
    scn_manager *m;
    std::vector<uint32_t> drawn;
};

// It keeps the last frame's order, and the keys beside the numbers that it sorts.
class SortedArray {
  public:
    SortedArray() {
        for (const Walker &walker : walkers) keys.push_back({0, walker.number});
    }

    void move() {
        for (Walker &walker : walkers) walker.depth += walker.step;
    }
    void sort() {
        for (Key &key : keys) key.depth = walkers[key.number].depth;
        std::stable_sort(keys.begin(), keys.end(), [](Key a, Key b) { return a.depth < b.depth; });
    }
    std::vector<uint32_t> order() const {
        std::vector<uint32_t> numbers(keys.size());
        std::transform(keys.begin(), keys.end(), numbers.begin(),
                       [](Key key) { return key.number; });
        return numbers;
    }

  private:
    struct Key {
        int32_t depth;
        uint32_t number;
    };
    std::vector<Walker> walkers = make_walkers();
    std::vector<Key> keys;
};

void depth_sort(const char *name) {
    SortedScene ours;
    SortedArray theirs;
    auto sorts = [](auto &world) {
        return [&] {
            double time = 0;
            for (int frame = 0; frame != frames_in_a_turn; ++frame) {
                world.move();
                time += processor_nanoseconds([&] { world.sort(); });
            }
            return time;
        };
    };
    const Race result =
        race_self_timed(frames_in_a_turn * walker_count, sorts(ours), sorts(theirs));
    if (ours.order() != theirs.order()) std::abort();
    report(name, result, "std::stable_sort", 1.0);
}

} // namespace

Cases sort_cases() { return {{"depth-sort", depth_sort}}; }
