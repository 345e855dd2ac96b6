/* The game that docs/tutorial.md builds. The marks are for the reference's snippets. */

/* [graphics] */
#include <scene/backend/sdl2.h>
#include <scene/play.h>
#include <stdio.h>

enum { SCENE_ORCHARD, SCENE_OVER };
enum { OBJ_BASKET, OBJ_APPLE };
enum { MSG_TICK };
enum { FRAME_BASKET, FRAME_APPLE };
enum { LAYER_BASKET = 1 };

static const uint8_t tiles[] = {
    0xFF, 0xFF, 0xAA, 0xFF, 0x55, 0xFF, 0xAA, 0xFF, 0x55, 0xFF, 0xAA, 0xFF, 0x55, 0xFF, 0xFF, 0xFF,
    0x08, 0x08, 0x10, 0x10, 0x7E, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0xFF, 0x00, 0x7E, 0x00, 0x3C, 0x00,
};
static const uint16_t colors[] = {0, SCN_RGB(220, 40, 40), SCN_RGB(220, 160, 80),
                                  SCN_RGB(100, 60, 20)};
static const scn_sprite_part basket_parts[] = {{-4, -8, 0, 0}, {0, 8, 0, 0}, {.dy = SCN_PART_END}};
static const scn_sprite_part apple_parts[] = {{-4, -4, 1, 0}, {.dy = SCN_PART_END}};
static const scn_sprite_part *const frames[] = {basket_parts, apple_parts};
static const scn_tileset graphics = {
    .struct_size = sizeof(scn_tileset),
    .kind = SCN_TILESET_SPRITES,
    .tiles = tiles,
    .tile_count = 2,
    .palettes = colors,
    .palette_count = 1,
    .frames = frames,
    .frame_count = 2,
};
/* [graphics] */

/* [basket] */
static scn_result basket_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    scn_body_set(m, scn_self(m), 16, 8, LAYER_BASKET, 0);
    scn_sprite_set(m, scn_self(m), 0, FRAME_BASKET, 1, 0);
    return scn_body_place(m, scn_self(m), 72 * SCN_PIXEL, 130 * SCN_PIXEL);
}

static void basket_movement(scn_manager *m, void *data) {
    scn_obj self = scn_self(m);
    uint16_t held = scn_input_held(m, 0);
    scn_coord x = scn_body_x(m, self) / SCN_PIXEL;
    (void)data;
    if ((held & SCN_BUTTON_LEFT) && x > 0) scn_body_move(m, self, -2 * SCN_PIXEL, 0);
    if ((held & SCN_BUTTON_RIGHT) && x < 144) scn_body_move(m, self, 2 * SCN_PIXEL, 0);
}

static const scn_obj_type basket_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Basket",
    .init = basket_init,
    .movement = basket_movement,
};
/* [basket] */

/* [apple] */
struct apple {
    scn_coord x, speed;
};
struct orchard {
    int dropped, caught;
};

static scn_result apple_init(scn_manager *m, void *data, const scn_row *row) {
    const struct apple *apple = data;
    (void)row;
    scn_body_set(m, scn_self(m), 8, 8, 0, LAYER_BASKET);
    scn_sprite_set(m, scn_self(m), 0, FRAME_APPLE, 1, 0);
    return scn_body_place(m, scn_self(m), apple->x, 0);
}

static void apple_movement(scn_manager *m, void *data) {
    const struct apple *apple = data;
    scn_body_move(m, scn_self(m), 0, apple->speed);
    if (scn_body_y(m, scn_self(m)) > 136 * SCN_PIXEL)
        scn_scene_push_deferred(m, scn_scene_create(m, SCENE_OVER, NULL, 0));
}

static void apple_on_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    struct orchard *orchard = scn_data(m, scn_scene_current(m));
    (void)data, (void)other;
    if (phase != SCN_CONTACT_BEGIN) return;
    orchard->caught++;
    scn_obj_remove_deferred(m, scn_self(m));
}

static const scn_obj_type apple_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Apple",
    .data_size = sizeof(struct apple),
    .init = apple_init,
    .movement = apple_movement,
    .on_contact = apple_on_contact,
};
/* [apple] */

/* [orchard] */
static scn_result orchard_init(scn_manager *m, void *data) {
    (void)data;
    scn_post_after(m, scn_self(m), MSG_TICK, NULL, 0, 1, 60);
    scn_tileset_load(m, 0, &graphics, 0);
    return scn_obj_spawn(m, OBJ_BASKET, NULL, 0) ? SCN_OK : scn_last_error(m);
}

static scn_result orchard_on_message(scn_manager *m, void *data, const scn_message *message) {
    struct orchard *orchard = data;
    if (message->id == MSG_TICK) {
        int number = orchard->dropped++;
        struct apple apple = {(76 + number * 59) % 152 * SCN_PIXEL, SCN_PIXEL + number};
        scn_obj_spawn(m, OBJ_APPLE, &apple, sizeof apple);
    }
    if (message->id == SCN_MSG_COVERED) printf("Apples caught: %d\n", orchard->caught);
    return SCN_OK;
}

static const scn_scene_type orchard_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "Orchard",
    .data_size = sizeof(struct orchard),
    .init = orchard_init,
    .on_message = orchard_on_message,
};
/* [orchard] */

/* [overlay] */
static void over_update(scn_manager *m, void *data) {
    int *waited = data;
    if (scn_input_pressed(m, 0) & SCN_BUTTON_START)
        scn_scene_set_deferred(m, scn_scene_create(m, SCENE_ORCHARD, NULL, 0));
    else if (++*waited == 180)
        scn_quit(m);
}

static const scn_scene_type over_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "Over",
    .data_size = sizeof(int),
    .flags = SCN_SCENE_DRAW_BELOW,
    .update = over_update,
};
/* [overlay] */

/* [main] */
int main(void) {
    scn_sdl2 *window = scn_sdl2_create(NULL);
    scn_manager *m = window ? scn_manager_create(NULL) : NULL;
    if (!m) {
        fputs("The game cannot start: it needs a display.\n", stderr);
        return 1;
    }
    scn_backend_set(m, scn_sdl2_backend(window));
    scn_obj_register(m, OBJ_BASKET, &basket_type);
    scn_obj_register(m, OBJ_APPLE, &apple_type);
    scn_scene_register(m, SCENE_ORCHARD, &orchard_type);
    scn_scene_register(m, SCENE_OVER, &over_type);

    scn_result result = scn_scene_set(m, scn_scene_create(m, SCENE_ORCHARD, NULL, 0));
    if (result == SCN_OK) result = scn_run(m);
    if (result != SCN_OK) fprintf(stderr, "%s\n", scn_last_message(m));
    scn_manager_destroy(m);
    scn_sdl2_destroy(window);
    return result != SCN_OK;
}
/* [main] */
