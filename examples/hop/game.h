/* What the game's own files share. */
#ifndef GAME_H
#define GAME_H

#include "hop.h"

#include "maps.h"
#include "sprites.h"

#define SCENES(X)                                                                                  \
    X(SCENE_TITLE, title_type)                                                                     \
    X(SCENE_LEVEL, level_type) X(SCENE_PAUSE, pause_type) X(SCENE_END, ending_type)

/* In Tiled, an object's class is the name of one of these types. */
#define OBJECTS(X)                                                                                 \
    X(OBJ_HERO, hero_type)                                                                         \
    X(OBJ_BEETLE, beetle_type)                                                                     \
    X(OBJ_PUFF, puff_type)                                                                         \
    X(OBJ_CARROT, carrot_type)                                                                     \
    X(OBJ_LIFT, lift_type)                                                                         \
    X(OBJ_SIGN, sign_type)                                                                         \
    X(OBJ_DIALOG, dialog_type)                                                                     \
    X(OBJ_FLAG, flag_type)                                                                         \
    X(OBJ_BURROW, burrow_type)

#define DECLARE_SCENE(id, type) extern const scn_scene_type type;
#define DECLARE_OBJECT(id, type) extern const scn_obj_type type;
SCENES(DECLARE_SCENE)
OBJECTS(DECLARE_OBJECT)
enum { SCENES(SCN_X_ID) SCENE_COUNT };
enum { OBJECTS(SCN_X_ID) OBJ_COUNT };

enum { SLOT_TILES, SLOT_SPRITES };
enum { LAYER_THING = 1 };

#define HUD_ROWS 2
#define GRAVITY 3
#define TOP_SPEED 56
#define FADE_FRAMES 16
#define SCENE(text) .struct_size = sizeof(scn_scene_type), .name = (text)
#define OBJECT(text) .struct_size = sizeof(scn_obj_type), .name = (text)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define ANIMATE(obj, steps) scn_sprite_play(m, obj, SLOT_SPRITES, steps, SPRITES_TILESET_BANK, 0)

/* Only a desktop and a console save a whole game. One function both saves and loads. */
#if SCN_SMALL
#define SAVED_BY(function) .user = NULL
#else
#define SAVED_BY(function) .save = (function), .load = (function)
scn_result save_checkpoint(scn_manager *m, checkpoint *point);
scn_result save_four_bytes(scn_manager *m, void *data, const scn_save_info *info);
#endif
#define FOUR_BYTES .data_size = 4, SAVED_BY(save_four_bytes)

/* Fades to a level, or after the last to the ending. */
void level_go_to(scn_manager *m, const checkpoint *point);

/* What the hero's deeds do to the level. */
void level_count_carrot(scn_manager *m);
void level_reach_flag(scn_manager *m, scn_obj flag);
void level_lose(scn_manager *m);
void level_win(scn_manager *m);

#endif
