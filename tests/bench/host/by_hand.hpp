// The update of examples/swarm with no library: plain arrays, and a grid that each frame refills.
#pragma once

#include "rules.h"

#include <vector>

class SwarmByHand {
  public:
    struct Nest {
        scn_box area;
        bool of_bats;
        int32_t missing;
    };
    struct Level {
        int columns, rows;
        const uint8_t *walls;
        scn_point hero;
        std::vector<Nest> nests;
    };

    explicit SwarmByHand(const Level &from);
    void update(uint16_t held);
    int64_t enemy_sum() const; // of their coordinates

    scn_point hero;
    int health = HERO_HEALTH;
    uint32_t kills = 0, gems_taken = 0;

  private:
    // Ages settle ties as the spawn order does, so that both games stay the same.
    struct Enemy {
        scn_point at;
        uint32_t age;
        int8_t health;
        uint8_t speed, nest;
        bool flies;
    };
    struct Item {
        scn_point at, step;
        uint32_t age;
        int32_t time_left;
    };
    struct Hit {
        uint64_t order;
        uint32_t enemy, item;
    };
    static constexpr uint32_t none = UINT32_MAX;

    bool slide(scn_point &at, int size, scn_point step) const;
    bool slide_along(scn_coord &at, scn_coord across, int size, scn_coord step, bool down) const;
    void add_to_grid(uint32_t enemy);
    template <class Visit> void each_enemy_in(scn_point at, scn_coord extent, Visit visit);
    void hatch(size_t nest, int32_t tries);
    void hurt(uint32_t enemy, int damage);
    void move_enemies();
    void move_items();
    void burn_around(scn_point centre);
    void fire_volley(scn_point centre);
    void touch_hero();
    void land_shots();

    Level level;
    int grid_columns, grid_rows;
    std::vector<Enemy> enemies;
    std::vector<Item> shots, gems;
    std::vector<uint16_t> first_in_cell, next_in_cell; // 1 + an enemy's index
    std::vector<uint32_t> dead;
    std::vector<Hit> hits;
    uint32_t time = 0, seed = 0, last_age = 0;
};
