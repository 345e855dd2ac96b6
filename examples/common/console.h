/* The GameCube and Wii host of the example games. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <scene/backend/ogc.h>

typedef struct console_game {
    void *state; /* What scn_user() returns. */
    /* Registers the types and sets the first scene. The backend is in place. */
    scn_result (*start)(scn_manager *m);
    const scn_ogc_file *files;
    uint32_t file_count;
} console_game;

/* Runs the game until it or the player quits, and returns main's result. */
int console_main(const console_game *game);

#endif
