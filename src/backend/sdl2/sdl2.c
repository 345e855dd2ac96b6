/* The window. Files and the tile picture are the headless backend's. */
#include "sdl2_clock.h"
#include "sdl2_input.h"

#include "../../struct_read.h"
#include <scene/backend/sdl2.h>
#include <stdio.h>

#define SDL2_SYSTEMS (SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER)
#define SDL2_DEFAULT_LINES 720
#define SDL2_MAX_SCALE 64

struct scn_sdl2 {
    scn_backend backend;
    scn_sdl2_config config;
    scn__sdl2_input input;
    scn_headless *headless;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture; /* NULL while a renderer that was reset cannot make it again. */
    scn__sdl2_clock clock;
};

static void sdl2_make_texture(scn_sdl2 *sdl2) {
    sdl2->texture =
        SDL_CreateTexture(sdl2->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          sdl2->config.width, sdl2->config.height);
}

/* A held key repeats, which would end the next run too. */
static scn_bool sdl2_asks_to_quit(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) return event->type == SDL_QUIT;
    return event->key.keysym.sym == SDLK_ESCAPE && !event->key.repeat;
}

static scn_bool sdl2_wait_frame(void *user) {
    scn_sdl2 *sdl2 = user;
    scn__sdl2_clock_wait(&sdl2->clock);
    scn_bool open = 1;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        scn__sdl2_input_event(&sdl2->input, &event);
        if (sdl2_asks_to_quit(&event)) open = 0;
        if (event.type == SDL_RENDER_DEVICE_RESET && sdl2->texture) {
            SDL_DestroyTexture(sdl2->texture);
            sdl2_make_texture(sdl2);
        }
    }
    return open;
}

static uint32_t sdl2_read_clock(void *user) {
    const scn_sdl2 *sdl2 = user;
    return scn__sdl2_clock_read(&sdl2->clock);
}

static void sdl2_read_pad(void *user, uint8_t port, scn_pad *pad) {
    scn_sdl2 *sdl2 = user;
    scn__sdl2_input_read(&sdl2->input, port, pad);
}

static void sdl2_begin_picture(void *user) {
    const scn_sdl2 *sdl2 = user;
    const scn_backend *inner = scn_headless_backend(sdl2->headless);
    if (inner->begin_picture) inner->begin_picture(inner->user);
}

static void sdl2_end_picture(void *user) {
    scn_sdl2 *sdl2 = user;
    const scn_backend *inner = scn_headless_backend(sdl2->headless);
    if (inner->end_picture) inner->end_picture(inner->user);
    const uint32_t *pixels = sdl2->config.pixels;
    if (!pixels) pixels = scn_headless_pixels(sdl2->headless);
    if (!sdl2->texture) sdl2_make_texture(sdl2);
    SDL_UpdateTexture(sdl2->texture, NULL, pixels, sdl2->config.width * (int)sizeof *pixels);
    SDL_RenderClear(sdl2->renderer);
    SDL_RenderCopy(sdl2->renderer, sdl2->texture, NULL, NULL);
    SDL_RenderPresent(sdl2->renderer);
}

static int32_t sdl2_read_file(void *user, const char *path, uint32_t offset, void *buffer,
                              uint32_t size, uint32_t *file_size) {
    const scn_sdl2 *sdl2 = user;
    const scn_backend *inner = scn_headless_backend(sdl2->headless);
    return inner->read_file(inner->user, path, offset, buffer, size, file_size);
}

static void sdl2_log(void *user, const char *line) {
    (void)user;
    (void)puts(line);
}

/* Copies the host's config, and fills in the defaults. Like the next two, it returns a negative
 * number on failure, with the cause in SDL_GetError. */
static int sdl2_read_config(scn_sdl2_config *config, const scn_sdl2_config *given) {
    if (given && COPY_STRUCT(scn_sdl2_config, config, given) < 0)
        return SDL_SetError("the config's struct_size is too small, or it sets a later field");
    if (!config->pixels != !config->width || !config->pixels != !config->height)
        return SDL_SetError("pixels, width and height must be given together");
    if (config->scale > SDL2_MAX_SCALE) return SDL_SetError("the scale is over %d", SDL2_MAX_SCALE);
    if (!config->pixels) {
        config->width = SCN_SCREEN_WIDTH;
        config->height = SCN_SCREEN_HEIGHT;
    }
    if (!config->scale) config->scale = SDL_max(1, SDL2_DEFAULT_LINES / config->height);
    if (!config->title) config->title = "libscene";
    return 0;
}

/* What the host has started, it has also set up, and the backend leaves that alone. */
static int sdl2_start_systems(void) {
    scn_bool starts_video = !SDL_WasInit(SDL_INIT_VIDEO);
    /* Otherwise Windows stretches the picture. SDL 2.0.18 has no macros for these names. */
    if (starts_video && !SDL_GetHint("SDL_WINDOWS_DPI_AWARENESS") &&
        !SDL_GetHint("SDL_WINDOWS_DPI_SCALING"))
        SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "1", SDL_HINT_DEFAULT);
    SDL_SetMainReady();
    if (SDL_InitSubSystem(SDL2_SYSTEMS) < 0) return -1;
    /* Video starts with text input on, and an input method then takes the letter keys. */
    if (starts_video) SDL_StopTextInput();
    return 0;
}

static int sdl2_open_window(scn_sdl2 *sdl2) {
    /* With no display, SDL falls back to a window that nobody can see or close. */
    const char *driver = SDL_GetCurrentVideoDriver();
    scn_bool unseen = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    if (unseen && !SDL_GetHint("SDL_VIDEODRIVER")) return SDL_SetError("there is no display");

    int width = sdl2->config.width, height = sdl2->config.height, scale = (int)sdl2->config.scale;
    sdl2->window = SDL_CreateWindow(sdl2->config.title, SDL_WINDOWPOS_CENTERED,
                                    SDL_WINDOWPOS_CENTERED, width * scale, height * scale,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!sdl2->window) return -1;
    SDL_SetWindowMinimumSize(sdl2->window, width, height);
    sdl2->renderer = SDL_CreateRenderer(sdl2->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!sdl2->renderer) return -1;
    SDL_RenderSetLogicalSize(sdl2->renderer, width, height);
    SDL_RenderSetIntegerScale(sdl2->renderer, SDL_TRUE);
    sdl2_make_texture(sdl2);
    return sdl2->texture ? 0 : -1;
}

static int sdl2_wrap_headless(scn_sdl2 *sdl2) {
    const scn_headless_config config = {.struct_size = sizeof config,
                                        .model = sdl2->config.model,
                                        .root = sdl2->config.root,
                                        .log = sdl2_log};
    sdl2->headless = scn_headless_create(&config);
    if (!sdl2->headless) return SDL_SetError("an unknown model, or no memory");
    sdl2->backend = *scn_headless_backend(sdl2->headless);
    sdl2->backend.user = sdl2;
    sdl2->backend.wait_frame = sdl2_wait_frame;
    sdl2->backend.read_clock = sdl2_read_clock;
    sdl2->backend.read_pad = sdl2_read_pad;
    sdl2->backend.begin_picture = sdl2_begin_picture;
    sdl2->backend.end_picture = sdl2_end_picture;
    sdl2->backend.read_file = sdl2_read_file;
    sdl2->backend.log = sdl2_log;
    return 0;
}

scn_sdl2 *scn_sdl2_create(const scn_sdl2_config *config) {
    scn_sdl2 *sdl2 = SDL_calloc(1, sizeof *sdl2);
    if (!sdl2) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (sdl2_read_config(&sdl2->config, config) < 0 || sdl2_start_systems() < 0) {
        SDL_free(sdl2);
        return NULL;
    }
    if (sdl2_wrap_headless(sdl2) < 0 || sdl2_open_window(sdl2) < 0) {
        scn_sdl2_destroy(sdl2);
        return NULL;
    }
    scn__sdl2_input_assign_ports(&sdl2->input);
    scn__sdl2_clock_start(&sdl2->clock);
    return sdl2;
}

void scn_sdl2_destroy(scn_sdl2 *sdl2) {
    if (!sdl2) return;
    scn__sdl2_input_close(&sdl2->input);
    if (sdl2->renderer) SDL_DestroyRenderer(sdl2->renderer); /* And its texture. */
    if (sdl2->window) SDL_DestroyWindow(sdl2->window);
    scn_headless_destroy(sdl2->headless);
    SDL_free(sdl2);
    SDL_QuitSubSystem(SDL2_SYSTEMS);
}

const scn_backend *scn_sdl2_backend(scn_sdl2 *sdl2) { return &sdl2->backend; }

scn_headless *scn_sdl2_headless(scn_sdl2 *sdl2) { return sdl2->headless; }
