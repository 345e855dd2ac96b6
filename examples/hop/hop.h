/* What a platform's main file needs of the game. On a Game Boy, all of it lies in HOP_BANK. */
#ifndef HOP_H
#define HOP_H

#include <scene/play.h>

#define HOP_BANK 4
#define MUSIC_BANK 5
#define MOST_ROWS 128 /* Objects in a level. */

/* All that a level starts from. */
typedef struct checkpoint {
    uint16_t carrots;
    int16_t x, y; /* Where the hero appears. Both are 0 for the level's own start. */
    uint8_t level;
    uint8_t gone[SCN_STREAM_BYTES(MOST_ROWS)];
} checkpoint;

/* Where a checkpoint outlasts the power. It is the manager's `user`, which may be NULL. */
typedef struct hop_storage {
    scn_bool (*load)(checkpoint *point); /* False if there is none. */
    void (*store)(const checkpoint *point);
} hop_storage;

/* The first registers the types and loads the graphics. The second also shows the title. */
scn_result hop_prepare(scn_manager *m);
scn_result hop_start(scn_manager *m);

/* Adds the game's state to the demo's digest, and gives the demo's next input. Call it before each
 * update, until it returns 0. */
scn_bool hop_demo(scn_manager *m, scn_pad *pad);
extern struct demo_place hop_demo_place;

void music_tick(void); /* For a Game Boy, 64 times a second. */

#endif
