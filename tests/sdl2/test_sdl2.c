/* The SDL2 backend on SDL's dummy display, with virtual controllers. Real keys and the scaling are
 * in tests/quest/test_window.py. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <scene/backend/sdl2.h>
#include <scene/scene.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static const scn_backend *backend;

static int open_window(void **state) {
    *state = scn_sdl2_create(NULL);
    if (!*state) return -1;
    backend = scn_sdl2_backend(*state);
    return 0;
}

static int close_window(void **state) {
    scn_sdl2_destroy(*state);
    return 0;
}

static scn_pad next_pad(uint8_t port) {
    scn_pad pad = {0};
    assert_true(backend->wait_frame(backend->user));
    backend->read_pad(backend->user, port, &pad);
    return pad;
}

static SDL_Joystick *plug_in(void) {
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(joystick);
    next_pad(0);
    return joystick;
}

static void push_key(Uint32 type, SDL_Scancode scancode) {
    SDL_Event event = {.key = {.type = type}};
    event.key.keysym.scancode = scancode;
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void controllers_keep_their_ports(void **state) {
    (void)state;
    if (SCN_MAX_PORTS == 1 || SDL_NumJoysticks() != 0) skip();
    assert_false(next_pad(1).connected);
    SDL_Joystick *first = plug_in(), *second = plug_in();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_START, 1);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    assert_int_equal(next_pad(0).buttons, SCN_BUTTON_START);
    assert_int_equal(next_pad(1).buttons, SCN_BUTTON_A | SCN_BUTTON_LEFT);
    assert_int_equal(next_pad(1).axes[SCN_AXIS_X], -32767);

    SDL_JoystickDetachVirtual(0);
    assert_int_equal(next_pad(0).buttons, 0);
    assert_int_equal(next_pad(1).buttons, SCN_BUTTON_A | SCN_BUTTON_LEFT);
    SDL_JoystickDetachVirtual(0);
    assert_false(next_pad(1).connected);
}

static void a_tap_between_two_reads_counts_once(void **state) {
    (void)state;
    push_key(SDL_KEYDOWN, SDL_SCANCODE_UP);
    push_key(SDL_KEYUP, SDL_SCANCODE_UP);
    scn_pad pad = next_pad(0);
    assert_int_equal(pad.buttons, SCN_BUTTON_UP);
    assert_int_equal(pad.axes[SCN_AXIS_Y], -32767);
    assert_int_equal(next_pad(0).buttons, 0);
}

static void closing_the_window_asks_to_quit(void **state) {
    (void)state;
    SDL_Event event = {.type = SDL_QUIT};
    SDL_PushEvent(&event);
    assert_false(backend->wait_frame(backend->user));
}

static void the_clock_keeps_real_time_in_whole_steps(void **state) {
    (void)state;
    SDL_Delay(100); /* A late picture. */
    next_pad(0);
    uint32_t late = backend->read_clock(backend->user);
    assert_true(late >= 100000 - 16667);

    Uint64 start = SDL_GetTicks64();
    for (int i = 0; i < 12; i++) next_pad(0);
    assert_true(SDL_GetTicks64() - start >= 100);
    assert_int_equal((backend->read_clock(backend->user) - late) % 16667, 0);
}

static void a_bad_config_is_refused_with_its_cause(void **state) {
    static const uint32_t pixel;
    const scn_sdl2_config bad[] = {
        {0},
        {.struct_size = sizeof *bad, .pixels = &pixel, .width = 1},
        {.struct_size = sizeof *bad, .width = 1, .height = 1},
        {.struct_size = sizeof *bad, .scale = 65},
        {.struct_size = sizeof *bad, .model = 99},
    };
    const char *causes[] = {"struct_size", "together", "together", "scale", "model"};
    (void)state;
    for (size_t i = 0; i < SDL_arraysize(bad); i++) {
        assert_null(scn_sdl2_create(&bad[i]));
        assert_non_null(SDL_strstr(SDL_GetError(), causes[i]));
    }
}

#define WITH_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(controllers_keep_their_ports),
        WITH_WINDOW(a_tap_between_two_reads_counts_once),
        WITH_WINDOW(closing_the_window_asks_to_quit),
        WITH_WINDOW(the_clock_keeps_real_time_in_whole_steps),
        cmocka_unit_test(a_bad_config_is_refused_with_its_cause),
    };
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
