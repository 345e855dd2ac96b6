/* gfx.h on GameCube and Wii. The backend has set GX up, and shows each picture. */
#include "draw/gfx.h"

#include <gccore.h>

static enum lens { FLAT, DEEP } lens;

static void use_lens(enum lens wanted) {
    Mtx44 projection;
    lens = wanted;
    if (lens == FLAT) {
        guOrtho(projection, 0, GFX_HEIGHT, 0, GFX_WIDTH, -1, 1);
        GX_LoadProjectionMtx(projection, GX_ORTHOGRAPHIC);
    } else {
        guPerspective(projection, GFX_FOV_DEGREES, (f32)GFX_WIDTH / GFX_HEIGHT, GFX_NEAR, GFX_FAR);
        GX_LoadProjectionMtx(projection, GX_PERSPECTIVE);
    }
}

static void put_vertex(vec at, color fill, uint8_t alpha) {
    GX_Position3f32(at.x, at.y, at.z);
    GX_Color1u32(fill << 8 | alpha);
}

static void fill_rect(f32 x, f32 y, f32 width, f32 height, color top, color bottom, uint8_t alpha) {
    if (lens != FLAT) use_lens(FLAT);
    GX_SetZMode(GX_FALSE, GX_ALWAYS, GX_FALSE);
    GX_Begin(GX_QUADS, GX_VTXFMT0, 4);
    put_vertex(vec_of(x, y, 0), top, alpha);
    put_vertex(vec_of(x + width, y, 0), top, alpha);
    put_vertex(vec_of(x + width, y + height, 0), bottom, alpha);
    put_vertex(vec_of(x, y + height, 0), bottom, alpha);
    GX_End();
}

static void use_vertex_colors(void) {
    GX_ClearVtxDesc();
    GX_SetVtxDesc(GX_VA_POS, GX_DIRECT);
    GX_SetVtxDesc(GX_VA_CLR0, GX_DIRECT);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_POS, GX_POS_XYZ, GX_F32, 0);
    GX_SetVtxAttrFmt(GX_VTXFMT0, GX_VA_CLR0, GX_CLR_RGBA, GX_RGBA8, 0);
    GX_SetNumChans(1);
    GX_SetNumTexGens(0);
    GX_SetTevOrder(GX_TEVSTAGE0, GX_TEXCOORDNULL, GX_TEXMAP_NULL, GX_COLOR0A0);
    GX_SetTevOp(GX_TEVSTAGE0, GX_PASSCLR);
    GX_SetBlendMode(GX_BM_BLEND, GX_BL_SRCALPHA, GX_BL_INVSRCALPHA, GX_LO_COPY);
    GX_SetCullMode(GX_CULL_NONE);
}

/* The backend has cleared the depth already. */
void gfx_clear(color top, color bottom) {
    use_vertex_colors();
    use_lens(FLAT);
    fill_rect(0, 0, GFX_WIDTH, GFX_HEIGHT, top, bottom, OPAQUE);
}

void gfx_triangle(const vec corners[3], color fill, uint8_t alpha) {
    if (lens != DEEP) use_lens(DEEP);
    GX_SetZMode(GX_TRUE, GX_LESS, alpha == OPAQUE);
    GX_Begin(GX_TRIANGLES, GX_VTXFMT0, 3);
    for (int i = 0; i < 3; i++) put_vertex(corners[i], fill, alpha);
    GX_End();
}

void gfx_rect(int x, int y, int width, int height, color fill, uint8_t alpha) {
    if (width > 0 && height > 0)
        fill_rect((f32)x, (f32)y, (f32)width, (f32)height, fill, fill, alpha);
}
