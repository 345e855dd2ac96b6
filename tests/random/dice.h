/* Random arguments. Each macro here needs a `roll` in scope, and mixes it with its own place in the
 * source. So a seed does not depend on the order in which a compiler evaluates arguments, and a
 * call that is given the same roll again makes the same choices. In a loop, take a next_roll(). */
#ifndef DICE_H
#define DICE_H

#include <scene/basics.h>

#define DIE mix(roll + __COUNTER__)
#define BELOW(limit) ((uint32_t)(DIE % (limit)))
#define ONE_IN(count) (BELOW(count) == 0)
#define ONE_OF(...) shown((const int64_t[]){__VA_ARGS__}[DIE % COUNT(((int64_t[]){__VA_ARGS__}))])
/* Below the limit, or now and then at it or at the end of an integer type. */
#define MOSTLY(limit) pick_number(DIE, limit)
#define OR_NULL(pointer) (ONE_IN(30) ? NULL : (pointer))

/* A handle that is usually of that kind, but may be stale, of another kind, 0 or made up. */
enum kind { OBJECT, GROUP, SUB_STATE, BODY, SCENE, NEW_SCENE, TIMER, ARCHIVE, STAGE, KIND_COUNT };
#define ANY(kind) pick_handle(DIE, kind)
#define OWNER ANY(ONE_IN(3) ? SCENE : OBJECT)

#define TYPE_ID MOSTLY(TYPE_COUNT)
#define NAME pick_name(DIE)
#define BANK ((uint8_t)BELOW(3))

uint64_t mix(uint64_t value);
uint64_t next_roll(void);
int64_t shown(int64_t argument); /* Also prints it, in a replay. */
uint32_t pick_number(uint64_t roll, uint32_t limit);
scn_handle pick_handle(uint64_t roll, enum kind kind);
const char *pick_name(uint64_t roll);

/* Offers a handle to later picks, and returns it. */
scn_handle keep(enum kind kind, scn_handle handle);
/* Frees the kept scenes that were never started, and the kept loads. */
void release_kept(void);

#endif
