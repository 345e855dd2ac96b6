/* What the game's own files share. */
#ifndef GAME_H
#define GAME_H

#include "quest.h"

#define SCENES(X)                                                                                  \
    X(SCENE_TITLE, title_type)                                                                     \
    X(SCENE_LEVEL, level_type)                                                                     \
    X(SCENE_PAUSE, pause_type)                                                                     \
    X(SCENE_GAME_OVER, game_over_type)                                                             \
    X(SCENE_ENDING, ending_type)

/* In Tiled, an object's class is the name of one of these types. */
#define OBJECTS(X)                                                                                 \
    X(OBJ_HERO, hero_type)                                                                         \
    X(OBJ_SPARK, spark_type)                                                                       \
    X(OBJ_SLIME, slime_type)                                                                       \
    X(OBJ_BAT, bat_type)                                                                           \
    X(OBJ_EYE, eye_type)                                                                           \
    X(OBJ_ORB, orb_type)                                                                           \
    X(OBJ_NEST, nest_type)                                                                         \
    X(OBJ_WARDEN, warden_type)                                                                     \
    X(OBJ_GEM, gem_type)                                                                           \
    X(OBJ_HEART, heart_type)                                                                       \
    X(OBJ_KEY, key_type)                                                                           \
    X(OBJ_DOOR, door_type)                                                                         \
    X(OBJ_STAIRS, stairs_type)                                                                     \
    X(OBJ_FLAME, flame_type)

#define DECLARE_SCENE(id, type) extern const scn_scene_type type;
#define DECLARE_OBJECT(id, type) extern const scn_obj_type type;
SCENES(DECLARE_SCENE)
OBJECTS(DECLARE_OBJECT)
enum { SCENES(SCN_X_ID) SCENE_COUNT };
enum { OBJECTS(SCN_X_ID) OBJ_COUNT };

enum {
    MSG_TOUCH,      /* From the hero. The answer is 1 if it hurts. */
    MSG_HIT,        /* From a spark. The answer is 1 if it is used up. */
    MSG_RECOVER,    /* An enemy's timer, after a hit. */
    MSG_EXPIRE,     /* The timer of a puff or of a dropped item. */
    MSG_CHILD_DIED, /* To a nest. */
    MSG_GOAL        /* To the level. */
};

enum { SLOT_TILES, SLOT_SPRITES };

#define MAX_HEARTS 5
#define FADE_FRAMES 16
#define PIXELS(n) ((n)*SCN_PIXEL)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

uint8_t random_byte(void);
void score_add(uint8_t tens);

/* Each of these fades to a scene. */
void go_to_scene(scn_manager *m, scn_id id);
void go_to_level(scn_manager *m, uint8_t level);

#endif
