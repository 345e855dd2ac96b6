/* The tile picture as GX wants it: a texture, colour tables and quads. None of this needs libogc.
 */
#ifndef SCN_OGC_QUADS_H
#define SCN_OGC_QUADS_H

#include "../headless/picture.h"

enum { OGC_SHEET_WIDTH = 256, OGC_SHEET_HEIGHT = 192, OGC_TABLE_LENGTH = 16 };

/* The first of each set of 8 colour tables. In the last two sets, colour 0 is clear. */
enum { OGC_TABLES_MAP = 0, OGC_TABLES_SPRITES = 8, OGC_TABLES_COVER = 16, OGC_TABLE_COUNT = 24 };

enum { OGC_DEPTH_LIMIT = 6 };

/* GX reads this from memory, so it must start on a multiple of 32 bytes. */
typedef struct scn__ogc_art {
    /* GX_TF_CI4, whose blocks are 8x8 pixels: one for each tile, 32 of them in a row. */
    uint8_t sheet[OGC_SHEET_WIDTH * OGC_SHEET_HEIGHT / 64][32];
    uint16_t tables[OGC_TABLE_COUNT][OGC_TABLE_LENGTH]; /* GX_TL_RGB5A3 */
} scn__ogc_art;

/* Edges in pixels, all on the screen. A mirrored quad's edges on the sheet run backwards. */
typedef struct scn__ogc_quad {
    int16_t left, top, right, bottom;
    int16_t sheet_left, sheet_top, sheet_right, sheet_bottom;
    uint8_t table;
    uint8_t depth; /* Below OGC_DEPTH_LIMIT; the smallest is the nearest. */
} scn__ogc_quad;

typedef void (*scn__ogc_quad_sink)(void *user, const scn__ogc_quad *quad);

void scn__ogc_convert_art(const scn__picture *picture, scn__ogc_art *art);

/* Gives the quads in drawing order. Each writes its depth where it is not clear. Only those with
 * a table from OGC_TABLES_COVER on test it. */
void scn__ogc_list_quads(const scn__picture *picture, scn__ogc_quad_sink sink, void *user);

#endif
