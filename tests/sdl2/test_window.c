/* Starting, quitting and showing the picture. */
#define _GNU_SOURCE
#include "fixture.h"

#include <dlfcn.h>

#define DPI_SCALING "SDL_WINDOWS_DPI_SCALING"
#define DPI_AWARENESS "SDL_WINDOWS_DPI_AWARENESS"

/* The three functions below stand between the backend and SDL's own. */
#define FIND_IN_SDL(pointer, name) (*(void **)&(pointer) = dlsym(RTLD_NEXT, name))

static struct {
    int device, device_of_texture; /* As with Direct3D 11, a texture dies with its device. */
    int refusals, updates;
    SDL_bool scaling_at_start;
} seen;

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h) {
    SDL_Texture *(*create)(SDL_Renderer *, Uint32, int, int, int);
    if (seen.refusals && seen.refusals--) return NULL;
    FIND_IN_SDL(create, "SDL_CreateTexture");
    seen.device_of_texture = seen.device;
    return create(renderer, format, access, w, h);
}

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    int (*update)(SDL_Texture *, const SDL_Rect *, const void *, int);
    FIND_IN_SDL(update, "SDL_UpdateTexture");
    if (seen.device_of_texture != seen.device || update(texture, rect, pixels, pitch)) return -1;
    seen.updates++;
    return 0;
}

int SDL_InitSubSystem(Uint32 flags) {
    int (*init)(Uint32);
    FIND_IN_SDL(init, "SDL_InitSubSystem");
    seen.scaling_at_start = SDL_GetHintBoolean(DPI_SCALING, SDL_FALSE);
    return init(flags);
}

static void push_event(Uint32 type) { EQUAL(SDL_PushEvent(&(SDL_Event){.type = type}), 1); }

TEST("sdl2-render-device-reset") {
    open_window();
    for (int refusals = 0; refusals < 2; refusals++) {
        seen.device++;
        seen.refusals = refusals;
        seen.updates = 0;
        push_event(SDL_RENDER_DEVICE_RESET);
        assert_true(backend->wait_frame(backend->user));
        backend->end_picture(backend->user);
        EQUAL(seen.updates, 1);
    }
}

TEST("sdl2-text-input-off") {
    open_window();
    assert_false(SDL_IsTextInputActive());
}

TEST("sdl2-windows-dpi") {
    open_window();
    assert_true(seen.scaling_at_start);
}

TEST("a DPI hint of the host's wins") {
    SDL_SetHint(DPI_AWARENESS, "unaware");
    open_window();
    assert_null(SDL_GetHint(DPI_SCALING));
    SDL_ClearHints();
    SDL_SetHintWithPriority(DPI_SCALING, "0", SDL_HINT_DEFAULT);
    open_window();
    assert_false(seen.scaling_at_start);
}

TEST("video that the host started keeps its settings") {
    EQUAL(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_StartTextInput();
    open_window();
    assert_true(SDL_IsTextInputActive());
    assert_null(SDL_GetHint(DPI_SCALING));
}

TEST("closing the window asks to quit") {
    open_window();
    push_event(SDL_QUIT);
    assert_false(backend->wait_frame(backend->user));
}

TEST("Escape quits once, however long it is held") {
    open_window();
    push_key(SDL_KEYDOWN, SDL_SCANCODE_ESCAPE, 0);
    assert_false(backend->wait_frame(backend->user));
    push_key(SDL_KEYDOWN, SDL_SCANCODE_ESCAPE, 1);
    assert_true(backend->wait_frame(backend->user));
}

TEST("a bad config is refused with its cause") {
    static const uint32_t pixel;
    const scn_sdl2_config bad[] = {
        {0},
        {.struct_size = sizeof *bad, .pixels = &pixel, .width = 1},
        {.struct_size = sizeof *bad, .width = 1, .height = 1},
        {.struct_size = sizeof *bad, .scale = 65},
        {.struct_size = sizeof *bad, .model = 99},
    };
    const char *causes[] = {"struct_size", "together", "together", "scale", "model"};
    for (size_t i = 0; i < COUNT(bad); i++) {
        assert_null(scn_sdl2_create(&bad[i]));
        assert_non_null(SDL_strstr(SDL_GetError(), causes[i]));
    }
}
