/* The video interface, and the copy from GX to it. */
#include "ogc_parts.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

enum { VIDEO_FIFO_SIZE = 256 * 1024 };

/* libogc cannot shut GX down or start it twice, so the FIFO outlives the backend. */
static bool video_start_gx(void) {
    static void *fifo;
    if (fifo) return true;
    fifo = memalign(32, VIDEO_FIFO_SIZE);
    if (!fifo) return false;
    /* Commands bypass the cache, so a line left in it would later overwrite some. */
    memset(fifo, 0, VIDEO_FIFO_SIZE);
    DCFlushRange(fifo, VIDEO_FIFO_SIZE);
    GX_Init(fifo, VIDEO_FIFO_SIZE);
    return true;
}

static void video_set_up_copy(GXRModeObj *mode) {
    GX_SetViewport(0, 0, mode->fbWidth, mode->efbHeight, 0, 1);
    GX_SetScissor(0, 0, mode->fbWidth, mode->efbHeight);
    GX_SetDispCopySrc(0, 0, mode->fbWidth, mode->efbHeight);
    u32 lines = GX_SetDispCopyYScale(GX_GetYScaleFactor(mode->efbHeight, mode->xfbHeight));
    GX_SetDispCopyDst(mode->fbWidth, (u16)lines);
    GX_SetCopyFilter(mode->aa, mode->sample_pattern, GX_TRUE, mode->vfilter);
    GX_SetFieldMode(mode->field_rendering, mode->viHeight == 2 * mode->xfbHeight);
    GX_SetPixelFmt(mode->aa ? GX_PF_RGB565_Z16 : GX_PF_RGB8_Z24, GX_ZC_LINEAR);
    GX_SetCopyClear((GXColor){0, 0, 0, 255}, GX_MAX_Z24);
}

bool scn__ogc_video_start(scn__ogc_video *video, GXRModeObj *mode) {
    for (int i = 0; i < 2; i++) {
        video->buffers[i] = SYS_AllocateFramebuffer(mode);
        if (!video->buffers[i]) return false;
        DCFlushRange(video->buffers[i], VIDEO_GetFrameBufferSize(mode));
    }
    if (!video_start_gx()) return false;
    VIDEO_Configure(mode);
    video_set_up_copy(mode);
    /* The first copy holds whatever the last program drew. The second is black. */
    scn__ogc_video_show(video);
    scn__ogc_video_show(video);
    VIDEO_SetBlack(false);
    VIDEO_Flush();
    VIDEO_WaitVSync();
    return true;
}

void scn__ogc_video_show(scn__ogc_video *video) {
    void *buffer = MEM_K0_TO_K1(video->buffers[video->hidden]);
    video->hidden ^= 1;
    /* The copy clears only what may be written. */
    GX_SetZMode(GX_TRUE, GX_LEQUAL, GX_TRUE);
    GX_SetColorUpdate(GX_TRUE);
    GX_CopyDisp(buffer, GX_TRUE);
    GX_DrawDone();
    VIDEO_SetNextFramebuffer(buffer);
    VIDEO_Flush();
}

void scn__ogc_video_stop(scn__ogc_video *video) {
    VIDEO_SetBlack(true);
    VIDEO_Flush();
    VIDEO_WaitVSync();
    free(video->buffers[0]);
    free(video->buffers[1]);
}
