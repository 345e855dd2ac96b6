// The one behaviour that every contender runs. It lies in movers.cpp, so no loop can inline it.
#pragma once

#include <scene/scene.h>

struct Vector {
    float x, y;
};

struct Mover {
    Vector position, velocity;
};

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

NameObj *new_name_obj(const Mover &start);

// In the movement and draw lists.
extern const scn_obj_type mover_type;
