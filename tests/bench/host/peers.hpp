// The contenders from other libraries, as worlds.hpp has them. Each entity has one component.
#pragma once

#include "worlds.hpp"

// Stands in for a peer that is not installed.
struct Absent {
    explicit Absent(size_t, bool = true) {}
    void update() {}
    void replace(const Picks &) {}
    double result() const { return 0; }
};

#if __has_include(<entt/entity/registry.hpp>)
#include <entt/entity/registry.hpp>

// It keeps the storage at hand, walks that a page at a time, and destroys at once.
class EnttWorld {
  public:
    static constexpr const char *title = "EnTT " ENTT_VERSION;

    explicit EnttWorld(size_t count, bool with_movement = true)
        : objects(count), moves(with_movement) {
        for (entt::entity &obj : objects) obj = spawn();
    }

    [[gnu::noinline]] void update() {
        if (!moves) return;
        constexpr size_t page = entt::component_traits<Mover>::page_size;
        for (size_t done = 0; done < movers.size(); done += page) {
            Mover *mover = movers.raw()[done / page];
            for (Mover *end = mover + std::min(page, movers.size() - done); mover != end; ++mover)
                advance(*mover);
        }
    }
    void replace(const Picks &picks) {
        for (uint32_t pick : picks) {
            registry.destroy(objects[pick]);
            objects[pick] = spawn();
        }
    }
    double result() const {
        double sum = 0;
        for (entt::entity obj : objects) sum += movers.get(obj).position.x;
        return sum;
    }

  protected:
    entt::entity spawn() {
        entt::entity obj = registry.create();
        movers.emplace(obj, start);
        return obj;
    }

    entt::registry registry;
    entt::storage_for_t<Mover> &movers = registry.storage<Mover>();
    std::vector<entt::entity> objects;
    bool moves;
};

// For a game that knows a frame's deaths and births all at once.
class EnttRangeWorld : public EnttWorld {
  public:
    static constexpr const char *title = "EnTT's calls for ranges";
    using EnttWorld::EnttWorld;

    void replace(const Picks &picks) {
        batch.resize(picks.size());
        for (size_t i = 0; i != picks.size(); ++i) batch[i] = objects[picks[i]];
        registry.destroy(batch.begin(), batch.end());
        registry.create(batch.begin(), batch.end());
        movers.insert(batch.begin(), batch.end(), start);
        for (size_t i = 0; i != picks.size(); ++i) objects[picks[i]] = batch[i];
    }

  private:
    std::vector<entt::entity> batch;
};
#else
struct EnttWorld : Absent {
    using Absent::Absent;
    static constexpr const char *title = "EnTT";
};
using EnttRangeWorld = EnttWorld;
#endif

#ifdef HAS_FLECS
#include <flecs.h>

// Through the C API, with a cached query. An entity is made in its table, and never changes tables.
class FlecsWorld {
  public:
    static constexpr const char *title = "flecs " FLECS_VERSION;

    explicit FlecsWorld(size_t count, bool with_movement = true)
        : objects(count), moves(with_movement) {
        ecs_component_desc_t component{};
        component.type.size = sizeof(Mover);
        component.type.alignment = alignof(Mover);
        mover = ecs_component_init(world, &component);
        table = ecs_table_add_id(world, nullptr, mover);
        ecs_query_desc_t all{};
        all.terms[0].id = mover;
        all.cache_kind = EcsQueryCacheAuto;
        query = ecs_query_init(world, &all);
        for (ecs_entity_t &obj : objects) obj = spawn();
    }
    FlecsWorld(const FlecsWorld &) = delete;
    FlecsWorld &operator=(const FlecsWorld &) = delete;
    ~FlecsWorld() { ecs_fini(world); }

    [[gnu::noinline]] void update() {
        if (!moves) return;
        for (ecs_iter_t it = ecs_query_iter(world, query); ecs_query_next(&it);) {
            Mover *movers = ecs_field(&it, Mover, 0);
            for (int32_t i = 0, count = it.count; i != count; ++i) advance(movers[i]);
        }
    }
    void replace(const Picks &picks) {
        for (uint32_t pick : picks) {
            ecs_delete(world, objects[pick]);
            objects[pick] = spawn();
        }
    }
    double result() const {
        double sum = 0;
        for (ecs_entity_t obj : objects)
            sum += static_cast<const Mover *>(ecs_get_id(world, obj, mover))->position.x;
        return sum;
    }

  private:
    ecs_entity_t spawn() {
        ecs_entity_t obj = ecs_new_w_table(world, table);
        *static_cast<Mover *>(ecs_get_mut_id(world, obj, mover)) = start;
        return obj;
    }

    ecs_world_t *world = ecs_mini();
    ecs_entity_t mover;
    ecs_table_t *table;
    ecs_query_t *query;
    std::vector<ecs_entity_t> objects;
    bool moves;
};
#else
struct FlecsWorld : Absent {
    using Absent::Absent;
    static constexpr const char *title = "flecs";
};
#endif
