// The one behaviour that every contender runs. Callbacks lie in movers.cpp, so no loop inlines
// them.
#pragma once

#include <scene/scene.h>

#include <cstddef>
#include <vector>

struct Vector {
    float x, y;
};

struct Mover {
    Vector position, velocity;
};

inline void advance(Mover &mover) {
    mover.position.x += mover.velocity.x;
    mover.position.y += mover.velocity.y;
}

// An object as Galaxy has it: virtual functions behind a flag.
class NameObj {
  public:
    virtual ~NameObj() = default;
    virtual void movement() = 0;
    virtual float result() const = 0;

    const char *name = "Mover";
    uint16_t flags = 0;
    int16_t executor_index = 0;
};

// Holds virtual movers side by side, and reuses the slot that was freed last.
class MoverPool {
  public:
    explicit MoverPool(size_t capacity);
    NameObj *make(const Mover &start);
    void release(NameObj *obj) {
        obj->~NameObj();
        spares.push_back(obj);
    }

  private:
    std::vector<std::byte> storage;
    std::vector<void *> spares;
};

// In the movement and draw lists.
extern const scn_obj_type mover_type, packed_mover_type;
