/* A seeded program that makes random calls, valid or not, from inside random callbacks, and writes
 * a line for each. A desktop runs it on the core's C and a ROM on src/core/sm83, and both must
 * write the same. Each roll is a statement of its own, since the order of arguments is unspecified.
 *
 * calls.c and types.c are compiled once for each bank, whose number is BANK. */
#ifndef AGREEMENT_H
#define AGREEMENT_H

#include <scene/scene.h>

#ifdef __SDCC
#define FAR __banked
#undef NULL /* GBDK's is a plain 0, which SDCC refuses beside a pointer in a conditional. */
#define NULL ((void *)0)
#else
#define FAR
#endif

#define JOIN(name, bank) name##_##bank
#define IN_BANK(name, bank) JOIN(name, bank)
#define OWN(name) IN_BANK(name, BANK)

enum { MAIN_BANK = 2, BANKS = 3, OBJ_TYPES = 5, SCENE_TYPES = 2 }; /* The types of each bank. */

/* Ids lie at both ends of their range. */
#define ID_AT(index) ((scn_id)(((index)&1) ? SCN_MAX_TYPES - 1 - (index) / 2 : (index) / 2))
#define BARE_ID ID_AT((OBJ_TYPES - 1) * BANKS) /* A group with no callback. */

/* Writes its line, counted from the file's FIRST_LINE, then in hex the value, the last error, the
 * bank of this code and the bank that is mapped. */
#define NOTE(value) note(FIRST_LINE + __LINE__, (uint16_t)(value), BANK)
void note(uint16_t line, uint16_t value, uint8_t bank);

extern scn_manager *manager;
extern uint8_t fuel;      /* The calls that callbacks may still make in this step. */
extern uint8_t appetite;  /* Of 256 callbacks, those that make calls. */
extern uint8_t menu[16];  /* The kinds of call in this round. */
extern uint16_t rebirths; /* The destructors that will still spawn and remove a successor. */

uint8_t roll(uint8_t sides);
scn_handle keep(scn_handle handle); /* For pick_handle() to find. */
scn_handle pick_handle(void);
scn_id pick_id(uint8_t types);
scn_size pick_size(void);
uint16_t digest(const void *bytes, scn_size size);
uint16_t digest_text(const char *text);

/* These lie in bank 0, and return with another bank mapped. */
void stray(scn_manager *m, void *data);
scn_result stray_init(scn_manager *m, void *data, const scn_row *row);
void stand_in_for_play(void);
void age_nerves(void);

void register_types_2(void) FAR;
void register_types_3(void) FAR;
void register_types_4(void) FAR;
void play_round(uint8_t round) FAR;

#ifdef BANK
void OWN(call)(void);
void OWN(act)(void); /* May make some calls. */
#endif

#endif
