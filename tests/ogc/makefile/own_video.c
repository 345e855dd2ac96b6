/* A game that sets up video and GX itself, and shows red tiles on its own blue. */
#include <gccore.h>
#include <malloc.h>
#include <scene/backend/ogc.h>
#include <scene/scene.h>
#include <scene/tileset.h>

static volatile int retraces;

static void count_retrace(u32 count) {
    (void)count;
    retraces++;
}

static void *set_up_video(GXRModeObj *mode) {
    enum { FIFO_SIZE = 64 * 1024 };
    void *frame = MEM_K0_TO_K1(SYS_AllocateFramebuffer(mode));
    VIDEO_Configure(mode);
    VIDEO_SetNextFramebuffer(frame);
    VIDEO_SetPostRetraceCallback(count_retrace);
    VIDEO_SetBlack(false);
    VIDEO_Flush();
    GX_Init(memalign(32, FIFO_SIZE), FIFO_SIZE);
    GX_SetCopyClear((GXColor){0, 0, 255, 255}, GX_MAX_Z24);
    GX_SetDispCopySrc(0, 0, mode->fbWidth, mode->efbHeight);
    GX_SetDispCopyDst(mode->fbWidth, mode->xfbHeight);
    GX_SetDispCopyYScale(GX_GetYScaleFactor(mode->efbHeight, mode->xfbHeight));
    return frame;
}

static void show(void *frame) {
    static int shown;
    GX_CopyDisp(frame, GX_TRUE);
    GX_DrawDone();
    VIDEO_WaitVSync();
    if (++shown == 1) retraces = 0;
    if (shown == 11) SYS_Report("10 pictures in %d retraces\n", retraces);
}

static const scn_scene_type idle_type = {.struct_size = sizeof idle_type, .name = "Idle"};

int main(void) {
    static const uint16_t red[4] = {SCN_RGB(255, 0, 0)};
    VIDEO_Init();
    GXRModeObj *mode = VIDEO_GetCurrentTvMode() == VI_PAL ? &TVPal528IntDf : &TVNtsc480IntDf;
    const scn_ogc_config config = {
        .struct_size = sizeof config, .mode = mode, .show = show, .user = set_up_video(mode)};
    scn_ogc *ogc = scn_ogc_create(&config);
    const scn_backend *backend = scn_ogc_backend(ogc);
    backend->load_palettes(backend->picture_user, SCN_LAYER_MAP, 0, 1, red, 0);

    scn_manager *m = scn_manager_create(NULL);
    scn_backend_set(m, backend);
    scn_scene_register(m, 0, &idle_type);
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    SYS_Report("ended with %d\n", (int)scn_run(m));
    scn_manager_destroy(m);
    scn_ogc_destroy(ogc);
    return 0;
}
