/* One story of scenes and objects, told by a ROM and by each desktop build in the same words.
 * On a Game Boy each source file has a bank of its own, and each line checks the mapping. */
#ifndef LIFECYCLE_H
#define LIFECYCLE_H

#include <scene/scene.h>

#ifdef __SDCC
#define FAR __banked
#else
#define FAR
#endif

enum { BANK_LEVEL = 2, BANK_HUNTER, BANK_EXTRAS, BANK_DIRECTOR };
enum { SCENE_LEVEL, SCENE_PAUSE, SCENE_BROKEN };
enum { OBJ_HUNTER, OBJ_SPARK };
enum { SUBSYSTEM_SCORE };
enum { MSG_PING = 1, MSG_ALARM };
enum { TAG_HUNTER = 1 };

extern const scn_scene_type level_type, pause_type, broken_type;
extern const scn_obj_type hunter_type, spark_type, score_type;

/* Each writes a line, which is marked if `bank` is not the one mapped. */
void say(uint8_t bank, const char *text);
void say_number(uint8_t bank, const char *text, int number);
void say_name(uint8_t bank, const char *text, const char *name);

/* Lies in bank 0, and returns with the wrong bank mapped. */
scn_result spark_init(scn_manager *m, void *data, const scn_row *row);

void direct(void) FAR;

#endif
