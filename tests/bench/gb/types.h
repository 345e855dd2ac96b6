#ifndef TYPES_H
#define TYPES_H

#include <scene/scene.h>

#define TYPES_BANK 2
enum { LEVEL };
enum { PLAIN, TAGGED };
enum { TAG_COMMON = 1, TAG_RARE = 0x100 };

struct position {
    uint16_t x, y;
};

extern const scn_scene_type level_type;
extern const scn_obj_type plain_type, tagged_type;

#endif
