/* The box with a sign's words. It is the rest of the HUD's window, and stops the level meanwhile.
 */
#include "game.h"

static const char *const signs[] = {
    "Home is far east.\nA jumps. Hop on\nthe beetles!", "A flag keeps your\nplace and carrots.",
    "Down and A drops\nthrough a plank.", "Ride the raft.\nHome is near."};

enum { OPENED, WRITTEN, CLOSED };
typedef struct dialog {
    uint8_t says, phase;
} dialog;

static scn_result dialog_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    scn_stop_begin(m);
    return scn_window_place(m, 0, SCN_SCREEN_HEIGHT - (HUD_MAP_HEIGHT - HUD_ROWS) * 8U);
}

static void dialog_movement(scn_manager *m, void *data) {
    dialog *self = data;
    if (self->phase == OPENED) {
        self->phase = WRITTEN;
        scn_text_write(m, SCN_LAYER_WINDOW, 1, HUD_ROWS + 1, signs[self->says % COUNT_OF(signs)],
                       2);
    } else if (self->phase == CLOSED) {
        scn_text_write(m, SCN_LAYER_WINDOW, 0, HUD_ROWS, NULL, 0);
        scn_obj_remove_deferred(m, scn_self(m));
    } else if (scn_input_pressed(m, 0) && !scn_text_typing(m)) {
        self->phase = CLOSED;
        scn_window_place(m, 0, SCN_SCREEN_HEIGHT);
        scn_stop_end(m);
    }
}

const scn_obj_type dialog_type = {OBJECT("Dialog"), FOUR_BYTES, .flags = SCN_OBJ_STOP_EXEMPT,
                                  .init = dialog_init, .movement = dialog_movement};
