/* What the files of the tour's game share. */
#ifndef TOUR_DICE_H
#define TOUR_DICE_H

#include "tour.h"

/* Where sprites overlap, mGBA is not exact about SCN_ATTR_BEHIND. */
#define TOUR_ATTRIBUTES (0xFF & ~(SCN_ATTR_BEHIND | SCN_ATTR_HIGH_TILE))

void note(int16_t value); /* in the digest */
uint8_t below(uint8_t limit);

/* C leaves the order of arguments open, so each call draws its numbers from here. */
extern uint8_t roll[4];
void roll_dice(void);
#define SIGNED(i) ((int8_t)(roll[i] - 127))
#define SPEED(i) ((scn_coord)(roll[i] < 10 ? -128 : roll[i] > 245 ? 128 : SIGNED(i)))

void tour_platformer_start(scn_manager *m);
void tour_platformer_update(scn_manager *m);
void tour_platformer_disturb(scn_manager *m, scn_obj obj);
void tour_platformer_note(scn_manager *m, scn_obj obj);

#endif
