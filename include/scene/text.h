/** @file
 * Text and numbers on the map and the window. */
#ifndef SCN_TEXT_H
#define SCN_TEXT_H

#include <scene/backend.h>
#include <scene/map.h>

SCN_BEGIN_DECLS

/** @defgroup text Text and numbers
 * Text lies over the cells of the current scene's map or window, which `layer` chooses with
 * #SCN_LAYER_MAP or #SCN_LAYER_WINDOW. Each letter takes one cell, in place of any letter that was
 * there. The library keeps a copy until that layer is set again. Text is only a picture: it uses no
 * override, and neither bodies nor scn_map_tile() see it.
 *
 * Each piece of a row that holds text counts as a line, and writing over a line takes no new one.
 * A line past #SCN_MAX_TEXT_LINES gives #SCN_ERR_FULL. Text that would leave the layer, or has a
 * character that the font lacks, gives #SCN_ERR_INVALID.
 * @since 1.1
 * @{ */

#define SCN_MAX_TEXT_WIDTH 20 /**< Letters in a line. More give #SCN_ERR_TOO_BIG. */
#if !SCN_SMALL
/** Lines of text, in all maps and windows together. Small profile: a build option. */
#define SCN_MAX_TEXT_LINES 256
#endif

/** Sets the font for all text that is written from now on, in any scene. The characters from
 * @p first to @p last are the map's tiles from @p tile on, with these `SCN_ATTR_` bits. A small
 * letter of ASCII that the font lacks shows as its capital. Characters out of order, or tiles past
 * 255, give #SCN_ERR_INVALID. */
SCN_API scn_result scn_text_set_font(scn_manager *m, uint8_t first, uint8_t last, uint8_t tile,
                                     uint8_t attributes);

/** Writes text from a cell to the right. Each byte is a character, and `\n` goes to the next row,
 * at the same column. With a @p pace of 0 all of it is in the next picture. Otherwise it is typed:
 * one more letter shows after every @p pace updates of its scene, even in a stop. Typing another
 * text, or writing over a line that is not fully typed, shows the rest at once.
 *
 * NULL erases the lines that start in that cell, or further right or down. */
SCN_API scn_result scn_text_write(scn_manager *m, uint8_t layer, scn_count column, scn_count row,
                                  const char *text, uint8_t pace);

/** Writes a number in decimal, with zeros before it to make @p digits, up to 10. One that is too
 * large for them shows as all nines. With 0 it takes as many as it needs. */
SCN_API scn_result scn_text_write_number(scn_manager *m, uint8_t layer, scn_count column,
                                         scn_count row, uint32_t number, uint8_t digits);

/** Whether a text has letters that are yet to be typed. */
SCN_API scn_bool scn_text_typing(scn_manager *m);

/** @} */
SCN_END_DECLS
#endif
