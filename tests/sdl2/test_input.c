/* The keyboard, and virtual controllers. */
#include "fixture.h"

enum { A = SCN_BUTTON_A, FULL = 32767 };

static scn_pad next_pad(uint8_t port) {
    scn_pad pad = {0};
    assert_true(backend->wait_frame(backend->user));
    backend->read_pad(backend->user, port, &pad);
    return pad;
}

#define EXPECT_UPDATES(port, ...)                                                                  \
    do {                                                                                           \
        const uint16_t expected[] = {__VA_ARGS__};                                                 \
        for (size_t i = 0; i < COUNT(expected); i++) EQUAL(next_pad(port).buttons, expected[i]);   \
    } while (0)

static int attached;

static SDL_Joystick *attach(void) {
    if (SDL_NumJoysticks() == 0) attached = 0;
    if (SDL_NumJoysticks() != attached++) skip(); /* A real controller would take a port. */
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(joystick);
    return joystick;
}

static SDL_Joystick *plug_in(void) {
    SDL_Joystick *joystick = attach();
    next_pad(0);
    return joystick;
}

static void set_a(SDL_Joystick *joystick, Uint8 down) {
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, down);
    SDL_JoystickUpdate();
}

static void set_axis(SDL_Joystick *joystick, int axis, Sint16 reading) {
    SDL_JoystickSetVirtualAxis(joystick, axis, reading);
    SDL_JoystickUpdate();
}

static void tap_key(SDL_Scancode key) {
    push_key(SDL_KEYDOWN, key, 0);
    push_key(SDL_KEYUP, key, 0);
}

TEST("controllers keep their ports") {
    if (SCN_MAX_PORTS == 1) skip();
    open_window();
    SDL_Joystick *first = plug_in();
    assert_false(next_pad(1).connected);
    SDL_Joystick *second = plug_in();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_START, 1);
    set_a(second, 1);
    set_axis(second, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    EQUAL(next_pad(0).buttons, SCN_BUTTON_START);
    EQUAL(next_pad(1).buttons, A | SCN_BUTTON_LEFT);
    EQUAL(next_pad(1).axes[SCN_AXIS_X], -FULL);

    SDL_JoystickDetachVirtual(0);
    EQUAL(next_pad(0).buttons, 0);
    EQUAL(next_pad(1).buttons, A | SCN_BUTTON_LEFT);
    SDL_JoystickDetachVirtual(0);
    assert_false(next_pad(1).connected);
}

TEST("sdl2-controller-already-present") {
    EQUAL(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    set_a(attach(), 1);
    for (int creation = 0; creation < 2; creation++) {
        for (SDL_Event event; SDL_PollEvent(&event);) continue;
        open_window();
        EXPECT_UPDATES(0, A, A);
    }
}

TEST("sdl2-controller-opened-by-host") {
    EQUAL(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    open_window();
    SDL_Joystick *joystick = attach();
    SDL_GameController *hosts = SDL_GameControllerOpen(0);
    set_a(joystick, 1);
    EXPECT_UPDATES(0, A, A);
    assert_false(next_pad(1).connected);
    open_window();
    assert_true(SDL_GameControllerGetAttached(hosts));
}

TEST("a controller gets a port though the host took its event") {
    open_window();
    set_a(attach(), 1);
    for (SDL_Event event; SDL_PollEvent(&event);) continue;
    EXPECT_UPDATES(0, A, A);
}

TEST("sdl2-stick-dead-zone") {
    static const int16_t readings[][2] = {{3000, 0},      {-8000, 0},    {8001, 1},
                                          {20384, 16384}, {32767, FULL}, {-32768, -FULL}};
    open_window();
    SDL_Joystick *joystick = plug_in();
    for (int axis = SCN_AXIS_X; axis <= SCN_AXIS_RIGHT_Y; axis++) {
        for (size_t i = 0; i < COUNT(readings); i++) {
            set_axis(joystick, SDL_CONTROLLER_AXIS_LEFTX + axis, readings[i][0]);
            EQUAL(next_pad(0).axes[axis], readings[i][1]);
        }
    }
}

TEST("a trigger near its rest reads 0") {
    open_window();
    SDL_Joystick *joystick = plug_in();
    set_axis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767);
    EQUAL(next_pad(0).axes[SCN_AXIS_L], FULL);
    set_axis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -30000); /* SDL makes 1,384 of this. */
    EQUAL(next_pad(0).axes[SCN_AXIS_L], 0);
}

TEST("a tap of a key counts once, and pushes the stick") {
    open_window();
    tap_key(SDL_SCANCODE_UP);
    push_key(SDL_KEYDOWN, SDL_SCANCODE_UP, 1);
    scn_pad pad = next_pad(0);
    EQUAL(pad.buttons, SCN_BUTTON_UP);
    EQUAL(pad.axes[SCN_AXIS_Y], -FULL);
    EXPECT_UPDATES(0, 0, 0);
}

TEST("no-press-is-lost: keys") {
    open_window();
    tap_key(SDL_SCANCODE_Z);
    tap_key(SDL_SCANCODE_SPACE);
    EXPECT_UPDATES(0, A, 0, A);
    tap_key(SDL_SCANCODE_Z);
    EXPECT_UPDATES(0, 0, A, 0, 0);
}

TEST("no-press-is-lost: a controller's buttons") {
    open_window();
    SDL_Joystick *joystick = plug_in();
    for (Uint8 down = 1; down <= 5; down++) set_a(joystick, down % 2);
    EXPECT_UPDATES(0, A, 0, A, 0, A, A);
    set_a(joystick, 0);
    set_a(joystick, 1);
    EXPECT_UPDATES(0, 0, A, A);
    set_a(joystick, 0);
    EXPECT_UPDATES(0, 0, 0);
}

TEST("no-press-is-lost: a flick of the stick") {
    static const Sint16 flick[] = {0, 9000, 17000, 16000, 17000, 16000, 30000, 0};
    open_window();
    SDL_Joystick *joystick = plug_in();
    for (size_t i = 0; i < COUNT(flick); i++)
        set_axis(joystick, SDL_CONTROLLER_AXIS_LEFTY, flick[i]);
    EXPECT_UPDATES(0, SCN_BUTTON_DOWN, 0, 0);
}
