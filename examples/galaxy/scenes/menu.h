/* What the scenes around the game share. */
#ifndef GALAXY_MENU_H
#define GALAXY_MENU_H

#include "draw/draw.h"
#include "galaxy.h"

enum { FADE_FRAMES = 15 };

/* A row of the stage's ScenarioData. */
struct scenario {
    char name[24];
    int seconds; /* The time limit; 0 or less for none. */
};

/* Reads a scenario, from 1, of the loaded stage. */
scn_result scenario_read(scn_manager *m, int number, struct scenario *scenario);

/* The step of the running scene's or object's nerve. */
int own_step(scn_manager *m);
bool pressed(scn_manager *m, uint16_t buttons);

/* Starts a picture: the night sky, by daylight, from `eye` towards the origin. */
void menu_backdrop(vec eye);
/* A dark band across the picture, to put text on. */
void menu_band(int y, int height);
/* A line with a result's coins and time. */
void menu_result(int y, const struct playing_result *result);
/* A star that turns with the frame count. */
void menu_star(scn_manager *m, vec position, float size, color fill);

#endif
