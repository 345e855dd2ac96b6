#include "history.h"
#include "options.h"
#include "output.h"
#include "save_file.h"

#include <scene/backend/headless.h>
#include <stdlib.h>
#if !SCN_SMALL
#include <scene/debug.h>
#endif
#if HOST_HAS_WINDOW
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <scene/backend/sdl2.h>
#endif

#define REWIND_BUTTON SCN_BUTTON_L
#define MAX_RECORDED (60 * 60 * 60) /* An hour. */

static struct {
    const host_game *game;
    host_options options;
    scn_headless *headless;
    const scn_backend *platform;
    scn_backend backend; /* The platform's, with the host's own port 0 and log. */
    scn_pad pad;
    uint32_t updates; /* It goes back with a rewind, and unlike scn_frame() it never wraps. */
    uint8_t recorded[MAX_RECORDED];
#if !SCN_SMALL
    scn_trace trace;
#endif
} host;

static void read_pad(void *user, uint8_t port, scn_pad *pad) {
    if (port != 0) {
        host.platform->read_pad(user, port, pad);
        return;
    }
    *pad = host.pad;
    if (host.updates < MAX_RECORDED) host.recorded[host.updates] = (uint8_t)pad->buttons;
    host.updates++;
}

static void print_line(void *user, const char *line) {
    (void)user;
    puts(line);
    fflush(stdout);
}

static void observe(scn_manager *m, void *user, uint8_t event, scn_handle subject) {
    demo_observe(m, user, event, subject);
#if !SCN_SMALL
    if (host.options.trace) scn_trace_event(m, &host.trace, event, subject);
#endif
}

static bool running(scn_manager *m) {
    if (host.options.frames && host.updates >= host.options.frames) return false;
    return !scn_quitting(m) && scn_scene_count(m) != 0;
}

static scn_result play_demo(scn_manager *m) {
    /* Tiles cost nothing until their pixels are asked for, but a game's own picture does. */
    bool draws_each_frame = !host.game->pixels;
    scn_result result = SCN_OK;
    while (result == SCN_OK && running(m)) {
        host.pad = (scn_pad){.connected = 1};
        if (!host.game->demo(m, &host.pad)) break;
        result = scn_update(m);
        if (result == SCN_OK && draws_each_frame) result = scn_draw(m);
    }
    if (result == SCN_OK && !draws_each_frame) result = scn_draw(m);
    if (result == SCN_OK) demo_log_hash(m);
    return result;
}

static scn_result step_back(scn_manager *m) {
    scn_frames before = scn_frame(m);
    scn_result result = history_go_back(m, host.game);
    host.updates -= (scn_frames)(before - scn_frame(m));
    return result;
}

/* A game with no rewind would only call scn_run(). */
static scn_result play_in_window(scn_manager *m) {
    const scn_backend *window = host.platform;
    uint32_t then = window->read_clock(window->user);
    scn_result result = SCN_OK;
    while (result == SCN_OK && running(m) && window->wait_frame(window->user)) {
        uint32_t now = window->read_clock(window->user);
        host.pad = (scn_pad){0};
        window->read_pad(window->user, 0, &host.pad);
        if (host.game->block_size && (host.pad.buttons & REWIND_BUTTON)) {
            result = step_back(m);
        } else {
            history_save(m, host.game);
            result = scn_advance(m, now - then);
        }
        then = now;
        if (result == SCN_OK) result = scn_draw(m);
    }
    history_clear();
    return result;
}

#if SCN_SMALL
#define save_game(m) true
#define load_game(m) false
#else
/* All the state that lies outside the manager. */
static scn_result save_own_record(scn_manager *m, void *data, const scn_save_info *info) {
    (void)data, (void)info;
    SCN_SAVE_VALUE(m, host.updates);
    SCN_SAVE_VALUE(m, demo_digest.low);
    SCN_SAVE_VALUE(m, demo_digest.high);
    SCN_SAVE_VALUE(m, host.game->place->step);
    return SCN_SAVE_VALUE(m, host.game->place->done);
}

static const scn_save_config save_config = {.struct_size = sizeof save_config,
                                            .record = save_own_record};
#define save_game(m) save_file_write(m, save_config, host.options.save)
#define load_game(m) save_file_load(m, &save_config, host.options.load)
#endif

static bool save_results(void) {
    const host_game *game = host.game;
    const char *screenshot = host.options.screenshot, *record = host.options.record;
    uint32_t recorded = host.updates < MAX_RECORDED ? host.updates : MAX_RECORDED;
    if (record && !output_script(record, host.recorded, recorded)) return false;
    if (!screenshot) return true;
    if (game->pixels) return output_bmp(screenshot, game->pixels, game->width, game->height);
    return output_bmp(screenshot, scn_headless_pixels(host.headless), SCN_SCREEN_WIDTH,
                      SCN_SCREEN_HEIGHT);
}

static bool play(scn_manager *m) {
    host.backend = *host.platform;
    host.backend.read_pad = read_pad;
    host.backend.log = print_line;
    scn_result result = scn_backend_set(m, &host.backend);
    if (result == SCN_OK) result = scn_observer_set(m, observe, NULL);
    if (result == SCN_OK) result = (host.options.load ? host.game->prepare : host.game->start)(m);
    if (result == SCN_OK && host.options.load && !load_game(m)) return false;
    if (result == SCN_OK) result = host.options.demo ? play_demo(m) : play_in_window(m);
    if (result == SCN_OK) return (!host.options.save || save_game(m)) && save_results();
    fprintf(stderr, "error %d in update %lu: %s\n", (int)result, (unsigned long)host.updates,
            scn_last_message(m));
    return false;
}

static bool play_with_manager(void) {
    scn_config config = {.struct_size = sizeof config, .user = host.game->state};
    if (!SCN_SMALL && host.game->block_size) {
        config.block_size = (scn_size)host.game->block_size;
        config.block = malloc(config.block_size);
    }
    scn_manager *m = scn_manager_create(&config);
    if (!m) fputs("There is no memory for the game.\n", stderr);
    bool played = m && play(m);
    scn_manager_destroy(m);
    free(config.block);
    return played;
}

#if SCN_SMALL
#define play_with_trace play_with_manager
#else
static void write_trace(void *file, const char *text, scn_size size) {
    fwrite(text, 1, size, file);
}

static bool play_with_trace(void) {
    if (!host.options.trace) return play_with_manager();
    FILE *file = output_open(host.options.trace);
    if (!file) return false;
    host.trace = (scn_trace){.struct_size = sizeof host.trace, .write = write_trace, .user = file};
    bool played = play_with_manager();
    scn_trace_end(&host.trace);
    return output_close(file, host.options.trace) && played;
}
#endif

static bool run_headless(void) {
    const scn_headless_config config = {
        .struct_size = sizeof config, .model = host.options.model, .root = host.game->data_dir};
    host.headless = scn_headless_create(&config);
    if (!host.headless) return false;
    host.platform = scn_headless_backend(host.headless);
    bool played = play_with_trace();
    scn_headless_destroy(host.headless);
    return played;
}

static bool run_in_window(void) {
#if HOST_HAS_WINDOW
    const host_game *game = host.game;
    const scn_sdl2_config config = {.struct_size = sizeof config,
                                    .model = host.options.model,
                                    .width = game->width,
                                    .height = game->height,
                                    .title = game->name,
                                    .root = game->data_dir,
                                    .pixels = game->pixels};
    scn_sdl2 *window = scn_sdl2_create(&config);
    if (window) {
        if (game->keys) print_line(NULL, game->keys);
        host.headless = scn_sdl2_headless(window);
        host.platform = scn_sdl2_backend(window);
        bool played = play_with_trace();
        scn_sdl2_destroy(window);
        SDL_Quit();
        return played;
    }
    fprintf(stderr, "No window: %s. Try --demo.\n", SDL_GetError());
    SDL_Quit();
#else
    fputs("No window: this was built without SDL2. Try --demo.\n", stderr);
#endif
    return false;
}

int host_main(int argc, char **argv, const host_game *game) {
    host.game = game;
    options_parse(argc, argv, game, &host.options);
    return (host.options.demo ? run_headless() : run_in_window()) ? EXIT_SUCCESS : EXIT_FAILURE;
}
