/** @file
 * A desktop window, through SDL2. */
#ifndef SCN_BACKEND_SDL2_H
#define SCN_BACKEND_SDL2_H

#include <scene/backend/headless.h>

SCN_BEGIN_DECLS

/** @defgroup sdl2 SDL2 backend
 * A resizable window that shows the headless backend's picture, or the host's own, scaled by a
 * whole number. It is a library of its own: link `scene-sdl2`. It shows 60 pictures a second on
 * any display, logs to standard output, and takes SDL's events, so make only one at a time.
 *
 * If the game has not started SDL's video itself, the backend turns text input off, so that an
 * input method takes no keys. On Windows it then also asks for the display's real pixels, which
 * needs SDL 2.24, unless the game has set one of SDL's two DPI hints.
 *
 * Game controllers take the ports in the order of plugging in, also those that the game has opened
 * itself. The keyboard adds to port 0:
 *
 * | keys | button | keys | button |
 * | --- | --- | --- | --- |
 * | arrows, W A S D | direction pad and main stick | Enter | Start |
 * | Z, Space | A | Backspace, right Shift | Select |
 * | X | B | Q, E | L, R |
 * | C, V | X, Y | Escape | quits |
 *
 * Keys go by their place on a US keyboard. A main stick pushed past half way also presses the
 * direction pad. A press of Escape ends one scn_run(), and the game may call it again.
 * @{ */

typedef struct scn_sdl2 scn_sdl2; /**< The state of one window. */

/** How to open a window. Zero is the default for every field but the first. */
typedef struct scn_sdl2_config {
    scn_size struct_size; /**< `sizeof(scn_sdl2_config)`. */
    uint32_t model;       /**< The `SCN_MODEL_` whose tile picture it shows. */
    uint32_t scale;       /**< The first scale, up to 64. Default: what fits 720 lines, or 1. */
    uint16_t width;       /**< The width of #pixels. */
    uint16_t height;      /**< Its height. */
    const char *title;    /**< In UTF-8. Default: "libscene". */
    const char *root;     /**< The folder that paths start in; borrowed. Default: the current. */
    /** A picture to show after each scn_draw() in place of the tiles: 0xRRGGBB, top row first. It
     * is borrowed. Give it together with #width and #height. */
    const uint32_t *pixels;
} scn_sdl2_config;

/** Opens the window. Returns NULL if there is no display or memory or if @p config, which may be
 * NULL, makes no sense; `SDL_GetError` then gives the cause. */
SCN_API scn_sdl2 *scn_sdl2_create(const scn_sdl2_config *config);

/** Closes it, once no manager uses it. Accepts NULL. */
SCN_API void scn_sdl2_destroy(scn_sdl2 *sdl2);

/** The table for scn_backend_set(). It lasts as long as @p sdl2. */
SCN_API const scn_backend *scn_sdl2_backend(scn_sdl2 *sdl2);

/** What draws the tile picture, for scn_headless_screenshot(). It belongs to @p sdl2. */
SCN_API scn_headless *scn_sdl2_headless(scn_sdl2 *sdl2);

/** @} */
SCN_END_DECLS
#endif
