#include "by_hand.hpp"

#include <algorithm>
#include <functional>

namespace {

constexpr int cell_shift = 9; // 32 pixels
constexpr int tile_shift = 7;
constexpr scn_coord enemy_extent = ENEMY_SIZE * SCN_PIXEL;

bool overlap(scn_point a, scn_coord a_extent, scn_point b, scn_coord b_extent) {
    return (a.x < b.x + b_extent) & (b.x < a.x + a_extent) & (a.y < b.y + b_extent) &
           (b.y < a.y + a_extent);
}

constexpr auto by_order = [](const auto &a, const auto &b) { return a.order < b.order; };

} // namespace

SwarmByHand::SwarmByHand(const Level &from)
    : hero(from.hero), level(from), grid_columns((from.columns << tile_shift >> cell_shift) + 1),
      grid_rows((from.rows << tile_shift >> cell_shift) + 1),
      first_in_cell(size_t(grid_columns * grid_rows)), next_in_cell(UINT16_MAX) {
    for (size_t nest = 0; nest != level.nests.size(); ++nest)
        hatch(nest, 2 * level.nests[nest].missing);
}

// The level's border keeps everything inside it.
bool SwarmByHand::slide_along(scn_coord &at, scn_coord across, int size, scn_coord step,
                              bool down) const {
    const scn_coord extent = size * SCN_PIXEL;
    const scn_coord inner = step > 0 ? extent - 1 : 0;
    const int way = step > 0 ? 1 : -1;
    const int last = (at + inner + step) >> tile_shift;
    for (int line = (at + inner) >> tile_shift; line != last;) {
        line += way;
        for (int lane = across >> tile_shift; lane <= (across + extent - 1) >> tile_shift; ++lane) {
            if (!level.walls[down ? line * level.columns + lane : lane * level.columns + line])
                continue;
            at = step > 0 ? line * SCN_TILE - extent : (line + 1) * SCN_TILE;
            return true;
        }
    }
    at += step;
    return false;
}

bool SwarmByHand::slide(scn_point &at, int size, scn_point step) const {
    const bool hit = slide_along(at.x, at.y, size, step.x, false);
    return slide_along(at.y, at.x, size, step.y, true) || hit;
}

inline void SwarmByHand::add_to_grid(uint32_t enemy) {
    const scn_point at = enemies[enemy].at;
    uint16_t &first = first_in_cell[(at.y >> cell_shift) * grid_columns + (at.x >> cell_shift)];
    next_in_cell[enemy] = first;
    first = uint16_t(enemy + 1);
}

template <class Visit>
void SwarmByHand::each_enemy_in(scn_point at, scn_coord extent, Visit visit) {
    const int left = std::max((at.x - enemy_extent) >> cell_shift, 0);
    const int top = std::max((at.y - enemy_extent) >> cell_shift, 0);
    const int right = std::min((at.x + extent) >> cell_shift, grid_columns - 1);
    const int bottom = std::min((at.y + extent) >> cell_shift, grid_rows - 1);
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            for (uint32_t next = first_in_cell[row * grid_columns + column]; next;
                 next = next_in_cell[next - 1]) {
                const Enemy &enemy = enemies[next - 1];
                if (overlap(at, extent, enemy.at, enemy_extent) && enemy.health > 0)
                    visit(next - 1, enemy);
            }
        }
    }
}

void SwarmByHand::hatch(size_t nest, int32_t tries) {
    Nest &home = level.nests[nest];
    for (; tries > 0 && home.missing > 0; --tries) {
        const scn_point at = somewhere_in(&home.area, &seed);
        const auto speed = uint8_t(SLOWEST_ENEMY + roll(&seed, ENEMY_SPEEDS));
        if (is_within(at, hero, HATCH_DISTANCE)) continue;
        enemies.push_back({at, ++last_age, int8_t(home.of_bats ? BAT_HEALTH : BEETLE_HEALTH), speed,
                           uint8_t(nest), home.of_bats});
        add_to_grid(uint32_t(enemies.size() - 1));
        --home.missing;
    }
}

void SwarmByHand::hurt(uint32_t enemy, int damage) {
    Enemy &victim = enemies[enemy];
    victim.health = int8_t(victim.health - damage);
    if (victim.health > 0) return;
    ++kills;
    ++level.nests[victim.nest].missing;
    gems.push_back({centred(victim.at, ENEMY_SIZE, GEM_SIZE), {}, ++last_age, GEM_TIME});
    dead.push_back(enemy);
}

void SwarmByHand::move_enemies() {
    const scn_point goal = centred(hero, HERO_SIZE, ENEMY_SIZE);
    const uint32_t now = time;
    std::fill(first_in_cell.begin(), first_in_cell.end(), 0);
    for (uint32_t i = 0, count = uint32_t(enemies.size()); i != count; ++i) {
        Enemy &enemy = enemies[i];
        const scn_point step = step_towards(enemy.at, goal, enemy.speed, now);
        if (enemy.flies) {
            enemy.at = {enemy.at.x + step.x, enemy.at.y + step.y};
        } else {
            slide(enemy.at, ENEMY_SIZE, step);
        }
        add_to_grid(i);
    }
}

// Those whose time is up, or was set to 0, leave here.
void SwarmByHand::move_items() {
    auto keep_if = [](std::vector<Item> &items, auto goes_on) {
        for (size_t i = items.size(); i--;) {
            if (--items[i].time_left > 0 && goes_on(items[i])) continue;
            items[i] = items.back();
            items.pop_back();
        }
    };
    keep_if(shots, [this](Item &shot) { return !slide(shot.at, SHOT_SIZE, shot.step); });
    keep_if(gems, [goal = centred(hero, HERO_SIZE, GEM_SIZE)](Item &gem) {
        if (!is_within(gem.at, goal, MAGNET_REACH)) return true;
        const scn_point step = step_towards(gem.at, goal, GEM_SPEED, 0);
        gem.at = {gem.at.x + step.x, gem.at.y + step.y};
        return true;
    });
}

void SwarmByHand::burn_around(scn_point centre) {
    hits.clear();
    each_enemy_in(centred(centre, 0, 2 * NOVA_REACH), 2 * NOVA_REACH * SCN_PIXEL,
                  [this](uint32_t i, const Enemy &enemy) {
                      hits.push_back({enemy.age, i, none});
                  });
    std::sort(hits.begin(), hits.end(), by_order);
    hits.resize(std::min<size_t>(hits.size(), NOVA_VICTIMS));
    for (const Hit &hit : hits) {
        if (is_within(centred(enemies[hit.enemy].at, ENEMY_SIZE, 0), centre, NOVA_REACH))
            hurt(hit.enemy, NOVA_DAMAGE);
    }
}

// It looks twice as far each time, until it has enough.
void SwarmByHand::fire_volley(scn_point centre) {
    const size_t wanted = volley_size(gems_taken);
    hits.clear();
    for (int64_t reach = AIM_REACH / 8; hits.size() < wanted && reach <= AIM_REACH; reach *= 2) {
        const int side = int(2 * reach + 2);
        hits.clear();
        each_enemy_in(
            centred(centre, 0, side), side * SCN_PIXEL, [&](uint32_t i, const Enemy &one) {
                const int64_t dx =
                    std::clamp(centre.x, one.at.x, one.at.x + enemy_extent) - centre.x;
                const int64_t dy =
                    std::clamp(centre.y, one.at.y, one.at.y + enemy_extent) - centre.y;
                if (dx * dx + dy * dy <= reach * reach * SCN_PIXEL * SCN_PIXEL)
                    hits.push_back({uint64_t(dx * dx + dy * dy) << 32 | one.age, i, none});
            });
    }
    const auto last = hits.begin() + std::ptrdiff_t(std::min(wanted, hits.size()));
    std::partial_sort(hits.begin(), last, hits.end(), by_order);
    for (auto hit = hits.begin(); hit != last; ++hit) {
        const scn_point target = centred(enemies[hit->enemy].at, ENEMY_SIZE, 0);
        shots.push_back({centred(centre, 0, SHOT_SIZE), step_towards(centre, target, SHOT_SPEED, 0),
                         ++last_age, SHOT_TIME});
    }
}

void SwarmByHand::touch_hero() {
    hits.clear();
    each_enemy_in(hero, HERO_SIZE * SCN_PIXEL, [this](uint32_t i, const Enemy &enemy) {
        hits.push_back({enemy.age, i, none});
    });
    for (uint32_t i = 0; i != gems.size(); ++i) {
        if (overlap(hero, HERO_SIZE * SCN_PIXEL, gems[i].at, GEM_SIZE * SCN_PIXEL))
            hits.push_back({gems[i].age, none, i});
    }
    std::sort(hits.begin(), hits.end(), by_order);
    for (const Hit &hit : hits) {
        if (hit.enemy == none) {
            ++gems_taken;
            health += health < HERO_HEALTH;
            gems[hit.item].time_left = 0;
        } else {
            health -= BITE_DAMAGE;
            hurt(hit.enemy, BEETLE_HEALTH);
        }
    }
}

void SwarmByHand::land_shots() {
    hits.clear();
    for (uint32_t shot = 0; shot != shots.size(); ++shot) {
        each_enemy_in(shots[shot].at, SHOT_SIZE * SCN_PIXEL, [&](uint32_t i, const Enemy &enemy) {
            const auto [older, younger] = std::minmax(enemy.age, shots[shot].age);
            hits.push_back({uint64_t(older) << 32 | younger, i, shot});
        });
    }
    std::sort(hits.begin(), hits.end(), by_order);
    for (const Hit &hit : hits) {
        if (!shots[hit.item].time_left || enemies[hit.enemy].health <= 0) continue;
        hurt(hit.enemy, 1);
        shots[hit.item].time_left = 0;
    }
}

void SwarmByHand::update(uint16_t held) {
    ++time;
    move_enemies();
    move_items();
    slide(hero, HERO_SIZE, hero_step(held));
    const scn_point centre = centred(hero, HERO_SIZE, 0);
    if (time % NOVA_PERIOD == 0) burn_around(centre);
    fire_volley(centre);
    for (size_t nest = 0; nest != level.nests.size(); ++nest) hatch(nest, HATCHES_IN_AN_UPDATE);
    touch_hero();
    land_shots();
    std::sort(dead.begin(), dead.end(), std::greater<>());
    for (uint32_t enemy : dead) {
        enemies[enemy] = enemies.back();
        enemies.pop_back();
    }
    dead.clear();
}

int64_t SwarmByHand::enemy_sum() const {
    int64_t sum = 0;
    for (const Enemy &enemy : enemies) sum += enemy.at.x + enemy.at.y;
    return sum;
}
