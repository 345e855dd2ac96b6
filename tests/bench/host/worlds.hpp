// The contenders. Each holds `count` movers, and has the same three operations.
#pragma once

#include "movers.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Picks = std::vector<uint32_t>;

constexpr Mover start = {{0, 0}, {1, 0.5F}};

class SceneWorld {
  public:
    // Without `moves`, a frame only has its safe points.
    explicit SceneWorld(size_t count, bool moves = true) : m(scn_manager_create(nullptr)) {
        scn_scene_type level{};
        level.struct_size = sizeof level;
        level.manual_lists = moves ? 0 : 1 << SCN_LIST_MOVEMENT;
        scn_scene_register(m, 0, &level);
        scn_obj_register(m, 0, &mover_type);
        restart(count);
    }
    SceneWorld(const SceneWorld &) = delete;
    SceneWorld &operator=(const SceneWorld &) = delete;
    ~SceneWorld() {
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
            scn_obj_remove_deferred(m, objects[pick]);
            objects[pick] = spawn();
        }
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

// An ordered list of pointers, which each frame's removals close up at its end.
class VirtualWorld {
  public:
    explicit VirtualWorld(size_t count) : objects(count) {
        for (NameObj *&obj : objects) obj = new_name_obj(start);
        list = objects;
    }
    VirtualWorld(const VirtualWorld &) = delete;
    VirtualWorld &operator=(const VirtualWorld &) = delete;
    ~VirtualWorld() {
        for (NameObj *obj : list) delete obj;
    }

    void update() {
        for (NameObj *obj : list) {
            if (!(obj->flags & off)) obj->movement();
        }
    }
    void replace(const Picks &picks) {
        for (uint32_t pick : picks) {
            objects[pick]->flags |= off;
            list.push_back(objects[pick] = new_name_obj(start));
        }
        auto destroyed = [](NameObj *obj) {
            bool removed = obj->flags & off;
            if (removed) delete obj;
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
    std::vector<NameObj *> objects, list;
};

class ArrayWorld {
  public:
    explicit ArrayWorld(size_t count) : movers(count, start) {}

    [[gnu::noinline]] void update() {
        for (Mover &mover : movers) {
            mover.position.x += mover.velocity.x;
            mover.position.y += mover.velocity.y;
        }
    }
    double result() const {
        double sum = 0;
        for (const Mover &mover : movers) sum += mover.position.x;
        return sum;
    }

  private:
    std::vector<Mover> movers;
};

#if __has_include(<entt/entity/registry.hpp>)
#define HAS_ENTT 1
#include <entt/entity/registry.hpp>

// It destroys at once, which is its fastest way.
class EnttWorld {
  public:
    explicit EnttWorld(size_t count, bool with_movement) : objects(count), moves(with_movement) {
        for (entt::entity &obj : objects) obj = spawn();
    }

    void update() {
        if (!moves) return;
        registry.view<Position, const Velocity>().each([](Position &at, const Velocity &by) {
            at.x += by.x;
            at.y += by.y;
        });
    }
    void replace(const Picks &picks) {
        for (uint32_t pick : picks) {
            registry.destroy(objects[pick]);
            objects[pick] = spawn();
        }
    }
    double result() const {
        double sum = 0;
        for (entt::entity obj : objects) sum += registry.get<Position>(obj).x;
        return sum;
    }

  private:
    struct Position : Vector {};
    struct Velocity : Vector {};

    entt::entity spawn() {
        entt::entity obj = registry.create();
        registry.emplace<Position>(obj, start.position);
        registry.emplace<Velocity>(obj, start.velocity);
        return obj;
    }

    entt::registry registry;
    std::vector<entt::entity> objects;
    bool moves;
};
#endif
