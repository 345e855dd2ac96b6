/* The backend's table. A headless backend keeps the tile picture and reads the mounted files. */
#include "../../struct_read.h"
#include "../headless/files.h"
#include "ogc_clock.h"
#include "ogc_input.h"
#include "ogc_parts.h"

#include <errno.h>
#include <malloc.h>
#include <ogc/lwp_watchdog.h>
#include <scene/backend/ogc.h>
#include <stdlib.h>
#include <string.h>

struct scn_ogc {
    scn__ogc_tiles tiles;
    scn_backend backend;
    scn_ogc_config config;
    scn_headless *headless;
    GXRModeObj mode;
    scn__ogc_video video;
    scn__ogc_clock clock;
    uint64_t first_tick;
    bool home_pressed;
};

static bool ogc_exists;
static volatile bool ogc_power_pressed;

#ifdef HW_RVL
/* SYS_MainLoop knows of the console's power button, but not of a remote's. */
static powercallback ogc_earlier_power_callback;

static void ogc_note_power(void) {
    ogc_power_pressed = true;
    if (ogc_earlier_power_callback) ogc_earlier_power_callback();
}

static void ogc_switch_off(void) { SYS_ResetSystem(SYS_POWEROFF, 0, 0); }
#endif

/* In microseconds. ticks_to_microsecs does not compile without optimisation. */
static int64_t ogc_real_time(const scn_ogc *ogc) {
    const uint32_t ticks_in_a_millisecond = TB_TIMER_CLOCK;
    return (int64_t)((gettime() - ogc->first_tick) * 1000 / ticks_in_a_millisecond);
}

static scn_bool ogc_wait_frame(void *user) {
    scn_ogc *ogc = user;
    if (!ogc->config.show) VIDEO_WaitVSync();
    scn__ogc_clock_retrace(&ogc->clock, ogc_real_time(ogc));
    bool home_pressed = ogc->home_pressed;
    ogc->home_pressed = false;
    return SYS_MainLoop() && !ogc_power_pressed && !home_pressed;
}

static uint32_t ogc_read_clock(void *user) {
    const scn_ogc *ogc = user;
    return scn__ogc_clock_read(&ogc->clock, ogc_real_time(ogc));
}

static void ogc_read_pad(void *user, uint8_t port, scn_pad *pad) {
    scn_ogc *ogc = user;
    if (port >= SCN_MAX_PORTS) return;
    if (port == 0) {
        scn__ogc_pads_scan((uint32_t)ogc_real_time(ogc));
        if (scn__ogc_remotes_scan()) ogc->home_pressed = true;
    }
    *pad = (scn_pad){0};
    scn__ogc_pads_read(port, pad);
    scn__ogc_remotes_read(port, pad);
}

static void ogc_end_picture(void *user) {
    scn_ogc *ogc = user;
    scn__ogc_tiles_draw(&ogc->tiles, ogc->backend.picture_user, &ogc->mode);
    if (ogc->config.show)
        ogc->config.show(ogc->config.user);
    else
        scn__ogc_video_show(&ogc->video);
}

static int32_t ogc_read_linked(const scn_ogc_file *file, uint32_t offset, void *buffer,
                               uint32_t size, uint32_t *file_size) {
    *file_size = file->size;
    if (!size || offset >= file->size) return 0;
    if (size > file->size - offset) size = file->size - offset;
    memcpy(buffer, (const uint8_t *)file->bytes + offset, size);
    return (int32_t)size;
}

static int32_t ogc_read_mounted(const scn_ogc *ogc, const char *path, uint32_t offset, void *buffer,
                                uint32_t size, uint32_t *file_size) {
    const scn_backend *mounted = scn_headless_backend(ogc->headless);
    errno = 0;
    int32_t result = mounted->read_file(mounted->user, path, offset, buffer, size, file_size);
    /* With nothing mounted there are just no more files, unless the game counts on a root. */
    bool unmounted = result == SCN_ERR_IO && (errno == ENODEV || errno == ENOSYS);
    return unmounted && !ogc->config.root ? SCN_ERR_NOT_FOUND : result;
}

static int32_t ogc_read_file(void *user, const char *path, uint32_t offset, void *buffer,
                             uint32_t size, uint32_t *file_size) {
    const scn_ogc *ogc = user;
    const scn_ogc_file *in_other_case = NULL;
    uint32_t other_cases = 0;
    size_t length = strlen(path);
    for (uint32_t i = 0; i < ogc->config.file_count; i++) {
        const scn_ogc_file *file = &ogc->config.files[i];
        if (!scn__files_same_name(file->path, path, length)) continue;
        if (!strcmp(file->path, path))
            return ogc_read_linked(file, offset, buffer, size, file_size);
        in_other_case = file;
        other_cases++;
    }
    int32_t result = ogc_read_mounted(ogc, path, offset, buffer, size, file_size);
    if (result != SCN_ERR_NOT_FOUND || !other_cases) return result;
    if (other_cases == 1) return ogc_read_linked(in_other_case, offset, buffer, size, file_size);
    SYS_Report("%s: " FILES_CLASH "\n", path);
    return SCN_ERR_IO;
}

static void ogc_log(void *user, const char *line) {
    (void)user;
    SYS_Report("%s\n", line);
}

static bool ogc_read_config(scn_ogc_config *to, const scn_ogc_config *from) {
    if (COPY_STRUCT(scn_ogc_config, to, from) < 0) return false;
    for (uint32_t i = 0; i < to->file_count; i++)
        if (!to->files || !to->files[i].path || (to->files[i].size && !to->files[i].bytes))
            return false;
    return true;
}

static scn_ogc *ogc_refuse(const char *cause) {
    SYS_Report("scn_ogc_create: %s\n", cause);
    return NULL;
}

static bool ogc_start_video(scn_ogc *ogc) {
    if (!ogc->config.show) VIDEO_Init();
    ogc->mode =
        ogc->config.mode ? *(const GXRModeObj *)ogc->config.mode : *VIDEO_GetPreferredMode(NULL);
    if (ogc->config.show || scn__ogc_video_start(&ogc->video, &ogc->mode)) return true;
    scn__ogc_video_stop(&ogc->video);
    return false;
}

static void ogc_fill_table(scn_ogc *ogc) {
    ogc->backend = *scn_headless_backend(ogc->headless);
    ogc->backend.user = ogc;
    ogc->backend.wait_frame = ogc_wait_frame;
    ogc->backend.read_clock = ogc_read_clock;
    ogc->backend.read_pad = ogc_read_pad;
    ogc->backend.begin_picture = NULL;
    ogc->backend.end_picture = ogc_end_picture;
    ogc->backend.read_file = ogc_read_file;
    ogc->backend.log = ogc_log;
}

scn_ogc *scn_ogc_create(const scn_ogc_config *config) {
    scn_ogc_config wanted = {0};
    if (ogc_exists) return ogc_refuse("there is a backend already");
    if (config && !ogc_read_config(&wanted, config))
        return ogc_refuse("the config has a wrong struct_size, or a file with no path or bytes");
    const scn_headless_config picture = {.struct_size = sizeof picture, .root = wanted.root};
    scn_ogc *ogc = memalign(32, sizeof *ogc);
    if (!ogc) return ogc_refuse("there is no memory");
    memset(ogc, 0, sizeof *ogc);
    ogc->config = wanted;
    ogc->headless = scn_headless_create(&picture);
    if (!ogc->headless || !ogc_start_video(ogc)) {
        scn_headless_destroy(ogc->headless);
        free(ogc);
        return ogc_refuse("there is no memory");
    }
    ogc_fill_table(ogc);
    scn__ogc_tiles_start(&ogc->tiles, ogc->backend.picture_user);
    ogc->first_tick = gettime();
    ogc->clock.rate = VIDEO_GetCurrentTvMode() == VI_PAL ? 50 : 60;
    scn__ogc_pads_start();
    scn__ogc_remotes_start();
#ifdef HW_RVL
    ogc_earlier_power_callback = SYS_SetPowerCallback(ogc_note_power);
#endif
    ogc_exists = true;
    return ogc;
}

void scn_ogc_destroy(scn_ogc *ogc) {
    if (!ogc) return;
#ifdef HW_RVL
    SYS_SetPowerCallback(ogc_earlier_power_callback);
    if (ogc_power_pressed) atexit(ogc_switch_off);
#endif
    scn__ogc_pads_stop();
    if (ogc->tiles.in_use) GX_DrawDone();
    if (!ogc->config.show) scn__ogc_video_stop(&ogc->video);
    scn_headless_destroy(ogc->headless);
    free(ogc);
    ogc_exists = false;
}

const scn_backend *scn_ogc_backend(scn_ogc *ogc) { return &ogc->backend; }

scn_headless *scn_ogc_headless(scn_ogc *ogc) { return ogc->headless; }
