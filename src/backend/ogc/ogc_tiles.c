/* Draws the tile picture's quads. */
#include "ogc_parts.h"

#include <string.h>

static void tiles_remember(scn__ogc_tiles *tiles, const scn__picture *picture) {
    memcpy(tiles->tiles, picture->tiles, sizeof tiles->tiles);
    memcpy(tiles->palettes, picture->palettes, sizeof tiles->palettes);
}

void scn__ogc_tiles_start(scn__ogc_tiles *tiles, const scn__picture *picture) {
    tiles_remember(tiles, picture);
    GX_InitTexObjCI(&tiles->sheet, tiles->art.sheet, OGC_SHEET_WIDTH, OGC_SHEET_HEIGHT, GX_TF_CI4,
                    GX_CLAMP, GX_CLAMP, GX_FALSE, GX_TLUT0);
    GX_InitTexObjFilterMode(&tiles->sheet, GX_NEAR, GX_NEAR);
}

static void tiles_update_art(scn__ogc_tiles *tiles, const scn__picture *picture) {
    if (!memcmp(tiles->tiles, picture->tiles, sizeof tiles->tiles) &&
        !memcmp(tiles->palettes, picture->palettes, sizeof tiles->palettes))
        return;
    tiles_remember(tiles, picture);
    tiles->in_use = true;
    GX_DrawDone(); /* The last picture may still be reading the art. */
    scn__ogc_convert_art(picture, &tiles->art);
    DCFlushRange(&tiles->art, sizeof tiles->art);
    GX_InvalidateTexAll();
}

/* The picture takes 3/4 of the width and 9/10 of the height: 3x3 pixels for each at 640x480. */
static void tiles_set_up_geometry(const GXRModeObj *mode) {
    const f32 side = SCN_SCREEN_WIDTH / 6.0F, margin = SCN_SCREEN_HEIGHT / 18.0F;
    Mtx44 projection;
    Mtx matrix;
    GX_SetViewport(0, 0, mode->fbWidth, mode->efbHeight, 0, 1);
    GX_SetScissor(0, 0, mode->fbWidth, mode->efbHeight);
    guOrtho(projection, -margin, SCN_SCREEN_HEIGHT + margin, -side, SCN_SCREEN_WIDTH + side, 0,
            OGC_DEPTH_LIMIT);
    GX_LoadProjectionMtx(projection, GX_ORTHOGRAPHIC);
    guMtxIdentity(matrix);
    GX_LoadPosMtxImm(matrix, GX_PNMTX0);
    GX_SetCurrentMtx(GX_PNMTX0);
    GX_SetCullMode(GX_CULL_NONE);
    GX_ClearVtxDesc();
    GX_SetVtxDesc(GX_VA_POS, GX_DIRECT);
    GX_SetVtxDesc(GX_VA_CLR0, GX_DIRECT);
    GX_SetVtxDesc(GX_VA_TEX0, GX_DIRECT);
    GX_SetVtxAttrFmt(GX_VTXFMT7, GX_VA_POS, GX_POS_XYZ, GX_S16, 0);
    GX_SetVtxAttrFmt(GX_VTXFMT7, GX_VA_CLR0, GX_CLR_RGBA, GX_RGBA8, 0);
    GX_SetVtxAttrFmt(GX_VTXFMT7, GX_VA_TEX0, GX_TEX_ST, GX_F32, 0);
}

/* The game may have left any state behind. */
static void tiles_set_up_shading(void) {
    GX_SetNumChans(1);
    GX_SetChanCtrl(GX_COLOR0A0, GX_DISABLE, GX_SRC_REG, GX_SRC_VTX, GX_LIGHTNULL, GX_DF_NONE,
                   GX_AF_NONE);
    GX_SetNumTexGens(1);
    GX_SetTexCoordGen(GX_TEXCOORD0, GX_TG_MTX2x4, GX_TG_TEX0, GX_IDENTITY);
    GX_SetNumIndStages(0);
    GX_SetNumTevStages(1);
    GX_SetTevDirect(GX_TEVSTAGE0);
    GX_SetTevSwapModeTable(GX_TEV_SWAP0, GX_CH_RED, GX_CH_GREEN, GX_CH_BLUE, GX_CH_ALPHA);
    GX_SetTevSwapMode(GX_TEVSTAGE0, GX_TEV_SWAP0, GX_TEV_SWAP0);
    GX_SetTevOrder(GX_TEVSTAGE0, GX_TEXCOORD0, GX_TEXMAP0, GX_COLOR0A0);
    GX_SetTevOp(GX_TEVSTAGE0, GX_MODULATE);
    GX_SetFog(GX_FOG_NONE, 0, 1, 0.1F, 1, (GXColor){0, 0, 0, 0});
    GX_SetBlendMode(GX_BM_NONE, GX_BL_ONE, GX_BL_ZERO, GX_LO_COPY);
    GX_SetColorUpdate(GX_TRUE);
    /* Depth comes after the texture, so that a clear pixel leaves none. */
    GX_SetAlphaCompare(GX_GREATER, 0, GX_AOP_AND, GX_ALWAYS, 0);
    GX_SetZCompLoc(GX_FALSE);
}

static void tiles_load_table(scn__ogc_tiles *tiles, uint8_t table) {
    GXTlutObj colors;
    tiles->table = table;
    GX_InitTlutObj(&colors, tiles->art.tables[table], GX_TL_RGB5A3, OGC_TABLE_LENGTH);
    GX_LoadTlut(&colors, GX_TLUT0);
    GX_LoadTexObj(&tiles->sheet, GX_TEXMAP0); /* It takes the table's format, so it comes second. */
    GX_SetZMode(GX_TRUE, table >= OGC_TABLES_COVER ? GX_LESS : GX_ALWAYS, GX_TRUE);
}

static void tiles_draw_quad(void *user, const scn__ogc_quad *quad) {
    scn__ogc_tiles *tiles = user;
    if (quad->table != tiles->table) tiles_load_table(tiles, quad->table);
    GX_Begin(GX_QUADS, GX_VTXFMT7, 4);
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner == 1 || corner == 2, low = corner >= 2;
        GX_Position3s16(right ? quad->right : quad->left, low ? quad->bottom : quad->top,
                        (s16)-quad->depth);
        GX_Color4u8(tiles->brightness, tiles->brightness, tiles->brightness, 255);
        GX_TexCoord2f32((f32)(right ? quad->sheet_right : quad->sheet_left) / OGC_SHEET_WIDTH,
                        (f32)(low ? quad->sheet_bottom : quad->sheet_top) / OGC_SHEET_HEIGHT);
    }
    GX_End();
}

void scn__ogc_tiles_draw(scn__ogc_tiles *tiles, const scn__picture *picture,
                         const GXRModeObj *mode) {
    tiles_update_art(tiles, picture);
    if (!tiles->in_use) return;
    tiles_set_up_geometry(mode);
    tiles_set_up_shading();
    tiles->table = OGC_TABLE_COUNT;
    tiles->brightness = picture->brightness;
    scn__ogc_list_quads(picture, tiles_draw_quad, tiles);
    /* Few games set these three, so they go back to what GX starts with. */
    GX_SetAlphaCompare(GX_ALWAYS, 0, GX_AOP_AND, GX_ALWAYS, 0);
    GX_SetZCompLoc(GX_TRUE);
    GX_SetZMode(GX_TRUE, GX_LEQUAL, GX_TRUE);
}
