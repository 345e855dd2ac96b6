/* The picture: telling the backend what has changed, and the fade. It calls scenery.
 *
 * Invariants:
 * - PLAY.changed has a bit for everything that the backend has not been told. With all of them set,
 *   one draw rebuilds the whole picture.
 * - The backend's map layer holds the block of cells at PLAY.map_corner, which covers the screen.
 * - PLAY.shown points only at the scenery of a scene that is on the stack. */
#ifndef SCN_PLAY_PICTURE_H
#define SCN_PLAY_PICTURE_H

#include "../scenery/scenery.h"

/* fade.c */
void scn__fade_step(MANAGER);
void scn__fade_lose_bottom(MANAGER); /* the bottom scene is ending */

/* paint.c. The first three need a backend with write_cells. */
void scn__paint_area(MANAGER_ const struct layer *layer); /* into the layer that play.cells names */
void scn__paint_changed_cells(MANAGER);
void scn__map_stream(MANAGER);
void scn__map_scroll(MANAGER);
scn_count scn__map_wanted_corner(MANAGER_ uint8_t axis); /* of the block, for the scroll */

/* present.c */
void scn__owners_choose(MANAGER); /* sets PLAY.shown */
void scn__window_aim(MANAGER);    /* sets AREA to what can be seen of the one that is shown */
void scn__window_present_at(MANAGER_ uint8_t x, uint8_t y); /* off the screen, there need be none */
void scn__play_present(MANAGER);

#endif
