// The contenders that need no other library. Each holds `count` movers, and has the operations
// update(), replace() and result().
#pragma once

#include "movers.hpp"

#include <scene/body.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Picks = std::vector<uint32_t>;

constexpr Mover start = {{0, 0}, {1, 0.5F}};

// Plain objects are removed at the safe point, and packed ones at once, as the peers' entities are.
template <bool packed> class LibraryWorld {
  public:
    // Without `moves`, a frame only has its safe points.
    explicit LibraryWorld(size_t count, bool moves = true) : m(scn_manager_create(nullptr)) {
        scn_scene_type level{};
        level.struct_size = sizeof level;
        level.manual_lists = moves ? 0 : 1 << SCN_LIST_MOVEMENT;
        scn_scene_register(m, 0, &level);
        if (packed) {
            scn_obj_register_packed(m, 0, &packed_mover_type, 0);
        } else {
            scn_obj_register(m, 0, &mover_type);
        }
        restart(count);
    }
    LibraryWorld(const LibraryWorld &) = delete;
    LibraryWorld &operator=(const LibraryWorld &) = delete;
    ~LibraryWorld() {
        if (scn_last_error(m)) {
            std::fprintf(stderr, "%s\n", scn_last_message(m));
            std::abort();
        }
        scn_manager_destroy(m);
    }

    void restart(size_t count) {
        scn_scene_set(m, scn_scene_create(m, 0, nullptr, 0));
        objects.resize(count);
        for (scn_obj &obj : objects) obj = spawn();
    }
    void update() { scn_update(m); }
    void replace(const Picks &picks) {
        for (uint32_t pick : picks) {
            (packed ? scn_obj_remove : scn_obj_remove_deferred)(m, objects[pick]);
            objects[pick] = spawn();
        }
    }
    void remove(const Picks &picks) {
        for (uint32_t pick : picks) scn_obj_remove(m, objects[pick]);
    }
    void refill(const Picks &picks) {
        for (uint32_t pick : picks) objects[pick] = spawn();
    }
    void give_bodies() {
        const auto side = size_t(std::sqrt(objects.size()));
        for (size_t i = 0; i != objects.size(); ++i) {
            scn_body_set(m, objects[i], 8, 8, 1, 0);
            scn_body_place(m, objects[i], scn_coord(i % side * 32 * SCN_PIXEL),
                           scn_coord(i / side * 32 * SCN_PIXEL));
        }
        const scn_box corner = {0, 0, 1, 1}; // A query builds the index.
        if (!objects.empty() && scn_body_find(m, &corner, 1, nullptr, 0) != 1) std::abort();
    }
    double result() const {
        double sum = 0;
        for (scn_obj obj : objects) sum += static_cast<Mover *>(scn_data(m, obj))->position.x;
        return sum;
    }
    size_t bytes() const { return scn_memory_used(m); }

  private:
    scn_obj spawn() { return scn_obj_spawn(m, 0, &start, sizeof start); }

    scn_manager *m;
    std::vector<scn_obj> objects;
};
using SceneWorld = LibraryWorld<false>;
using PackedWorld = LibraryWorld<true>;

// An ordered list of pointers into a pool, which each frame's removals close up at its end.
class VirtualWorld {
  public:
    static constexpr const char *title = "virtual calls";

    explicit VirtualWorld(size_t count, bool with_movement = true)
        : pool(count + count / 10), objects(count), moves(with_movement) {
        for (NameObj *&obj : objects) obj = pool.make(start);
        list = objects;
    }

    void update() {
        if (!moves) return;
        for (NameObj *obj : list) {
            if (!(obj->flags & off)) obj->movement();
        }
    }
    void replace(const Picks &picks) {
        for (uint32_t pick : picks) {
            objects[pick]->flags |= off;
            list.push_back(objects[pick] = pool.make(start));
        }
        auto destroyed = [this](NameObj *obj) {
            bool removed = obj->flags & off;
            if (removed) pool.release(obj);
            return removed;
        };
        list.erase(std::remove_if(list.begin(), list.end(), destroyed), list.end());
    }
    double result() const {
        double sum = 0;
        for (const NameObj *obj : objects) sum += obj->result();
        return sum;
    }

  private:
    static constexpr uint16_t off = 1;
    MoverPool pool;
    std::vector<NameObj *> objects, list;
    bool moves;
};

class ArrayWorld {
  public:
    static constexpr const char *title = "a plain array";

    explicit ArrayWorld(size_t count) : movers(count, start) {}

    [[gnu::noinline]] void update() {
        for (Mover &mover : movers) advance(mover);
    }
    double result() const {
        double sum = 0;
        for (const Mover &mover : movers) sum += mover.position.x;
        return sum;
    }

  private:
    std::vector<Mover> movers;
};

class FlaggedWorld {
  public:
    static constexpr const char *title = "an array with live flags";

    explicit FlaggedWorld(size_t count) : movers(count, start), live(count, 1) {}

    [[gnu::noinline]] void update() {
        const uint8_t *is_live = live.data();
        for (Mover &mover : movers) {
            if (*is_live++) advance(mover);
        }
    }
    void remove(const Picks &picks) {
        for (uint32_t pick : picks) live[pick] = 0;
    }
    void refill(const Picks &picks) {
        for (uint32_t pick : picks) {
            live[pick] = 1;
            movers[pick] = start;
        }
    }
    double result() const {
        double sum = 0;
        for (const Mover &mover : movers) sum += mover.position.x;
        return sum;
    }

  private:
    std::vector<Mover> movers;
    std::vector<uint8_t> live;
};
