// The updates of examples/swarm, against the same game written by hand.
#include "swarm.h"
#include "by_hand.hpp"
#include "race.hpp"

#include <scene/backend/headless.h>

#include <cstring>
#include <utility>

namespace {

// Round and round the clearing.
uint16_t buttons_at(uint32_t frame) {
    constexpr std::array<uint16_t, 4> ways = {SCN_BUTTON_RIGHT, SCN_BUTTON_DOWN, SCN_BUTTON_LEFT,
                                              SCN_BUTTON_UP};
    return ways[(frame + 30) / 60 % 4];
}

class SwarmGame {
  public:
    SwarmGame() {
        scn_headless_config config{};
        config.struct_size = sizeof config;
        config.root = SWARM_DATA_DIR;
        headless = scn_headless_create(&config);
        scn_backend_set(m, scn_headless_backend(headless));
        check(swarm_start(m));
        while (scn_type_id(m, scn_scene_at(m, 0)) != SCENE_ARENA) check(scn_update(m));
    }
    SwarmGame(const SwarmGame &) = delete;
    SwarmGame &operator=(const SwarmGame &) = delete;
    ~SwarmGame() {
        scn_manager_destroy(m);
        scn_headless_destroy(headless);
    }

    void update(uint16_t held) {
        scn_pad pad{};
        pad.buttons = held;
        scn_headless_set_pad(headless, 0, &pad);
        check(scn_update(m));
    }

    SwarmByHand::Level level() const {
        const scn_archive archive = arena_of(m)->level;
        scn_table table;
        scn_row row;
        scn_size bytes = 0;
        check(
            scn_archive_table(m, archive, scn_archive_find(m, archive, "arena/size.bcsv"), &table));
        check(scn_table_row(m, &table, 0, &row));
        const void *walls =
            scn_archive_read(m, archive, scn_archive_find(m, archive, "arena/walls"), &bytes);
        SwarmByHand::Level result = {scn_row_int(m, &row, "width", 0),
                                     scn_row_int(m, &row, "height", 0),
                                     static_cast<const uint8_t *>(walls),
                                     arena_of(m)->hero,
                                     {}};
        scn_archive_table(m, archive, scn_archive_find(m, archive, "arena/objects.bcsv"), &table);
        for (scn_size i = 0; i != scn_table_count(m, &table); ++i) {
            std::array<char, 16> brood{};
            scn_table_row(m, &table, i, &row);
            if (!scn_row_string(m, &row, "brood", "", brood.data(), brood.size())) continue;
            result.nests.push_back({area_of(m, &row), std::strcmp(brood.data(), "bat") == 0,
                                    scn_row_int(m, &row, "count", 0)});
        }
        return result;
    }

    bool equals(const SwarmByHand &other) const {
        const scn_box world = {0, 0, SCN_MAX_COORD, SCN_MAX_COORD};
        std::vector<scn_obj> enemies(scn_body_find(m, &world, LAYER_ENEMY, nullptr, 0));
        scn_body_find(m, &world, LAYER_ENEMY, enemies.data(), scn_count(enemies.size()));
        int64_t sum = 0;
        for (scn_obj enemy : enemies) sum += scn_body_x(m, enemy) + scn_body_y(m, enemy);
        const arena &ours = *arena_of(m);
        return sum == other.enemy_sum() && ours.kills == other.kills &&
               ours.gems == other.gems_taken && ours.health == other.health &&
               ours.hero.x == other.hero.x && ours.hero.y == other.hero.y;
    }

    void save(std::vector<char> &file) const {
        scn_save_config config{};
        config.struct_size = sizeof config;
        config.user = &file;
        config.write = [](void *to, const void *bytes, scn_size size) -> scn_bool {
            auto &all = *static_cast<std::vector<char> *>(to);
            all.insert(all.end(), static_cast<const char *>(bytes),
                       static_cast<const char *>(bytes) + size);
            return 1;
        };
        file.clear();
        check(scn_save_write(m, &config));
    }

    // Gives the old manager.
    scn_manager *load(const std::vector<char> &file) {
        scn_manager *old = std::exchange(m, scn_manager_create(nullptr));
        scn_backend_set(m, scn_headless_backend(headless));
        check(swarm_prepare(m));
        check(scn_save_load(m, nullptr, file.data(), scn_size(file.size())));
        return old;
    }

    double objects() const { return scn_obj_find_by_name(m, nullptr, nullptr, 0); }

    double bytes_of_data() const {
        const std::array<std::pair<scn_id, const scn_obj_type *>, 5> types = {
            {{NEST, &nest_type},
             {BAT, &bat_type},
             {BEETLE, &beetle_type},
             {SHOT, &shot_type},
             {GEM, &gem_type}}};
        double bytes = 0;
        for (const auto &type : types)
            bytes +=
                double(scn_obj_find_by_type(m, type.first, nullptr, 0)) * type.second->data_size;
        return bytes;
    }

  private:
    void check(scn_result result) const {
        if (result == SCN_OK) return;
        std::fprintf(stderr, "%s\n", scn_last_message(m));
        std::exit(1);
    }

    scn_manager *m = scn_manager_create(nullptr);
    scn_headless *headless;
};

// A turn is one period of the area damage, and the race covers the game's first minute.
void swarm(const char *name) {
    SwarmGame ours;
    SwarmByHand theirs(ours.level());
    auto turns = [](auto &game) {
        return [&game, frame = 0U]() mutable {
            for (int i = 0; i != NOVA_PERIOD; ++i) game.update(buttons_at(frame++));
        };
    };
    const Race result = race(NOVA_PERIOD * 30000, turns(ours), turns(theirs));
    if (!ours.equals(theirs) || theirs.health <= 0) {
        std::fprintf(stderr, "the games differ, or the hero has died\n");
        std::exit(1);
    }
    report(name, result, "plain arrays and a grid", 2.0);
}

void save_bytes(const char *name) {
    SwarmGame game;
    std::vector<char> file;
    for (uint32_t frame = 0; frame != 600; ++frame) game.update(buttons_at(frame));
    game.save(file);
    report_bytes(name, (double(file.size()) - game.bytes_of_data()) / game.objects(),
                 "for each of swarm's objects, beside its data", 64);
}

// The updates are of a game that was never loaded, since the first after a load builds its indexes.
void save_frames(const char *name) {
    SwarmGame played;
    SwarmGame loaded;
    std::vector<char> file;
    uint32_t frame = 0;
    auto save_and_load = [&] {
        scn_manager *old = nullptr;
        const double time = processor_nanoseconds([&] {
            played.save(file);
            old = loaded.load(file);
        });
        scn_manager_destroy(old);
        return time;
    };
    auto update = [&] {
        return processor_nanoseconds([&] {
                   for (int i = 0; i != NOVA_PERIOD; ++i) played.update(buttons_at(frame++));
               }) /
               NOVA_PERIOD;
    };
    report(name, race_self_timed(30000, save_and_load, update), "one update", 20);
}

} // namespace

Cases swarm_cases() {
    return {{"swarm", swarm}, {"save-bytes", save_bytes}, {"save-frames", save_frames}};
}
