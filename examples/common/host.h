/* The desktop host of the example games: the command line, the window, the demo and rewind. */
#ifndef HOST_H
#define HOST_H

#include "demo.h"

typedef struct host_game {
    const char *name; /* The window's title. */
    const char *keys; /* What --help says about the controls. */
    void *state;      /* What scn_user() returns. */
    /* Registers the types and sets the first scene. The backend and the observer are in place. */
    scn_result (*start)(scn_manager *m);
    /* For --save and --load, or NULL: all that `start` does before it sets the first scene. */
    scn_result (*prepare)(scn_manager *m);
    demo_place *place; /* The demo's place in its script, which is saved with the game. */
    /* Fills the zeroed pad for the demo's next update, or returns 0 to end the demo. It runs
     * between frames, so it may look at the game. */
    scn_bool (*demo)(scn_manager *m, scn_pad *pad);
    const char *data_dir; /* Where the backend reads files; NULL for the working directory. */

    /* A game that draws by itself gives its picture: rows of 0xRRGGBB, top first, complete after
     * each scn_draw(). With NULL, the window shows the backend's tiles and sprites. */
    const uint32_t *pixels;
    uint16_t width, height;

    /* Not 0 for rewind: the manager gets a fixed block of this size, and `state_size` bytes of
     * `state` are saved with it. */
    uint32_t block_size;
    uint32_t state_size;
} host_game;

/* Runs the game as the command line says, and returns main's result. */
int host_main(int argc, char **argv, const host_game *game);

#endif
