#include "files.h"
#include "picture.h"

#include "../../struct_read.h"
#include "../presses.h"
#include <stdlib.h>

struct scn_headless {
    scn_backend backend;
    scn_headless_config config;
    scn_pad pads[SCN_MAX_PORTS];
    scn__presses presses[SCN_MAX_PORTS];
    const scn_input_step *step;
    uint32_t steps_left, step_frames;
    uint64_t ticks;
    scn__files files;
    scn__picture picture;
    uint32_t pixels[SCN_SCREEN_WIDTH * SCN_SCREEN_HEIGHT];
};

static scn_bool headless_wait_frame(void *user) {
    scn_headless *headless = user;
    if (headless->config.max_pictures && headless->ticks >= headless->config.max_pictures) return 0;
    headless->ticks++;
    return 1;
}

/* Rounded up, so that each tick is worth a whole step at the same rate. */
static uint32_t headless_read_clock(void *user) {
    const scn_headless *headless = user;
    uint32_t rate = headless->config.rate;
    return (uint32_t)((headless->ticks * 1000000 + rate - 1) / rate);
}

static void headless_read_pad(void *user, uint8_t port, scn_pad *pad) {
    scn_headless *headless = user;
    if (port >= SCN_MAX_PORTS) return;
    *pad = headless->pads[port];
    pad->buttons = presses_take(&headless->presses[port]);
    if (port) return;
    while (headless->steps_left && headless->step_frames == headless->step->frames) {
        headless->step++;
        headless->steps_left--;
        headless->step_frames = 0;
    }
    if (!headless->steps_left) return;
    pad->buttons |= headless->step->buttons;
    headless->step_frames++;
}

static int32_t headless_read_file(void *user, const char *path, uint32_t offset, void *buffer,
                                  uint32_t size, uint32_t *file_size) {
    scn_headless *headless = user;
    return scn__files_read(&headless->files, &headless->config, path, offset, buffer, size,
                           file_size);
}

static void headless_log(void *user, const char *line) {
    const scn_headless *headless = user;
    if (headless->config.log) headless->config.log(headless->config.user, line);
}

scn_headless *scn_headless_create(const scn_headless_config *config) {
    scn_headless_config known = {0};
    if (config &&
        (COPY_STRUCT(scn_headless_config, &known, config) < 0 || known.model > SCN_MODEL_DMG))
        return NULL;
    scn_headless *headless = calloc(1, sizeof *headless);
    if (!headless) return NULL;
    headless->config = known;
    if (!headless->config.rate) headless->config.rate = 60;
    headless->pads[0].connected = 1;
    headless->backend.struct_size = sizeof(scn_backend);
    headless->backend.user = headless;
    headless->backend.wait_frame = headless_wait_frame;
    headless->backend.read_clock = headless_read_clock;
    headless->backend.read_pad = headless_read_pad;
    headless->backend.read_file = headless_read_file;
    headless->backend.log = headless_log;
    scn__picture_attach(&headless->picture, (uint8_t)headless->config.model, &headless->backend);
    return headless;
}

void scn_headless_destroy(scn_headless *headless) { free(headless); }

const scn_backend *scn_headless_backend(scn_headless *headless) { return &headless->backend; }

scn_result scn_headless_set_pad(scn_headless *headless, uint8_t port, const scn_pad *pad) {
    if (port >= SCN_MAX_PORTS || !pad) return SCN_ERR_INVALID;
    headless->pads[port] = *pad;
    presses_note(&headless->presses[port], pad->buttons);
    return SCN_OK;
}

void scn_headless_play(scn_headless *headless, const scn_input_step *steps, uint32_t count) {
    headless->step = steps;
    headless->steps_left = steps ? count : 0;
    headless->step_frames = 0;
}

const uint32_t *scn_headless_pixels(scn_headless *headless) {
    scn__picture_render(&headless->picture, headless->pixels);
    return headless->pixels;
}

scn_result scn_headless_screenshot(scn_headless *headless, const char *path) {
    return path ? scn__picture_save_bmp(scn_headless_pixels(headless), path) : SCN_ERR_INVALID;
}
