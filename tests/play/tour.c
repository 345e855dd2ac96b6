#include "tour_dice.h"

enum { SCENE_LEVEL, SCENE_OVERLAY };
enum { THINGS = 14, LEVEL_STEPS = 200, LEVELS = 6 };
/* The first walker replaces the loop of velocities, so the levels come once without any. */
#define IS_PLATFORMER (steps >= LEVELS * LEVEL_STEPS)

const scn_screen_part *tour_parts;
scn_count tour_part_count;
static scn_obj things[THINGS]; /* some are stale */
static uint16_t digest, seed, steps;

void note(int16_t value) {
    /* This adds value + 1 without an `inc hl`, which can garble a DMG's sprites. */
    digest = (uint16_t)((digest << 3 | digest >> 13) - (uint16_t)~value);
}

uint8_t below(uint8_t limit) {
    seed ^= (uint16_t)(seed << 7);
    seed ^= seed >> 9;
    seed ^= (uint16_t)(seed << 8);
    return (uint8_t)((unsigned)(uint8_t)(seed >> 4) * limit >> 8); /* A Game Boy divides slowly. */
}

uint8_t roll[4];
void roll_dice(void) {
    for (uint8_t i = 0; i < 4; i++) roll[i] = below(255);
}
#define NEAR(camera, i) ((scn_coord)((camera) + (roll[i] - 50) * SCN_PIXEL + roll[(i) + 2] % 16))
#define FAR_FROM(camera, i)                                                                        \
    ((scn_coord)((camera) < 0 ? SCN_MAX_COORD - roll[i] * 2 : roll[i] - SCN_MAX_COORD))

static void thing_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    (void)data;
    note((int16_t)scn_self(m));
    note((int16_t)other);
    note(phase);
    switch (below(120)) {
    case 0:
    case 1: note(scn_obj_remove(m, other)); break;
    case 2: note(scn_obj_remove_deferred(m, scn_self(m))); break;
    case 3: note(scn_obj_kill(m, other)); break;
    case 4: note(scn_obj_kill(m, other)), note(scn_obj_appear(m, other)); break;
    case 5: note(scn_stop_set_exempt(m, other, 1)); break;
    default:
        if (scn_scene_current(m) != scn_scene_at(m, 0) && !below(20)) note(scn_scene_pop(m));
    }
}

static const scn_obj_type thing_type = {.struct_size = sizeof(scn_obj_type),
                                        .on_contact = thing_contact};
static const scn_obj_type deaf_type = {.struct_size = sizeof(scn_obj_type)};

enum { OBJ_DRIFTER = 3 };
struct drifter {
    scn_point point;
    uint8_t hits;
};

static void drift(scn_manager *m, void *first, scn_count count) {
    struct drifter *self = first;
    (void)count;
    roll_dice();
    if (roll[2] < 20) {
        self->point.x = NEAR(scn_camera_x(m), 0);
        self->point.y = NEAR(scn_camera_y(m), 1);
        note(scn_body_place_run(m, &self->point));
    } else {
        self->point.x = SIGNED(0);
        self->point.y = SIGNED(1);
        note(scn_body_move_run(m, &self->point, &self->hits));
        note(self->hits);
    }
    note(scn_body_read_run(m, &self->point));
    note((int16_t)(self->point.x ^ self->point.y));
}

static const scn_obj_type drifter_type = {.struct_size = sizeof(scn_obj_type),
                                          .data_size = sizeof(struct drifter),
                                          .packed_movement = drift};

static void note_nearest(scn_manager *m) {
    scn_obj nearest[3] = {0};
    roll_dice();
    note(scn_body_find_nearest(m, NEAR(scn_camera_x(m), 0), NEAR(scn_camera_y(m), 1),
                               (scn_coord)(roll[2] * 128), roll[3] & 3, nearest, 3));
    for (uint8_t i = 0; i < 3; i++) note((int16_t)nearest[i]);
}

static void place_near_camera(scn_manager *m, scn_obj obj) {
    roll_dice();
    note(scn_body_place(m, obj, NEAR(scn_camera_x(m), 0), NEAR(scn_camera_y(m), 1)));
}

static void set_body(scn_manager *m, scn_obj obj, uint8_t least) {
    roll_dice();
    uint8_t most = below(8) ? 24 : below(4) ? 120 : 255;
    /* In every other level few have a mask. */
    uint8_t mask = steps / LEVEL_STEPS & 1 && below(4) ? 0 : roll[3] & 3;
    note(scn_body_set(m, obj, least + roll[0] % most, least + roll[1] % most, roll[2] & 3, mask));
}

static scn_obj spawn_thing(scn_manager *m) {
    scn_obj obj = scn_obj_spawn(m, below(8) ? 0 : below(2) ? 1 : OBJ_DRIFTER, NULL, 0);
    set_body(m, obj, 1);
    place_near_camera(m, obj);
    note(scn_sprite_set(m, obj, below(6) ? 2 : 3, 0, roll[0] & 1 ? 4 : 2,
                        roll[2] & 4 ? 0 : roll[1] & TOUR_ATTRIBUTES));
    note(scn_body_set_velocity(m, obj, SIGNED(2) / 4, SIGNED(3) / 4,
                               roll[1] < 230 ? roll[1] % 3 : SCN_WALL_KILL));
    return obj;
}

static void disturb_thing(scn_manager *m, scn_obj obj) {
    roll_dice();
    switch (below(16)) {
    case 0: place_near_camera(m, obj); break;
    case 1:
        note(scn_body_set_velocity(m, obj, SPEED(0), SPEED(1), roll[2] % 6));
        note((int16_t)(scn_body_dx(m, obj) - 2 * scn_body_dy(m, obj)));
        break;
    case 10:
        if (roll[0] < 10) note(scn_obj_remove_deferred(m, obj));
        if (roll[0] < 20) set_body(m, obj, 1);
        place_near_camera(m, obj);
        break;
    case 2:
        note(scn_sprite_set(m, obj, roll[0] < 170 ? 2 : roll[0] % 9,
                            roll[1] < 240 ? roll[1] % 5 : 255, roll[2] % 10,
                            roll[3] & TOUR_ATTRIBUTES));
        break;
    case 3:
        note(scn_body_move(m, obj, (scn_coord)(SIGNED(0) * 3), (scn_coord)(SIGNED(1) * 3)));
        break;
    case 4: note(roll[0] < 40 ? scn_obj_kill(m, obj) : scn_obj_appear(m, obj)); break;
    case 5: note(roll[0] < 40 ? scn_obj_suspend(m, obj) : scn_obj_resume(m, obj)); break;
    case 6: /* against the ends of the world */
        if (roll[2] > 60) break;
        note(scn_body_place(m, obj, -SCN_MAX_COORD + roll[0] / 4, SCN_MAX_COORD - 400));
        for (uint8_t i = 0; i < 4; i++) note(scn_body_move(m, obj, -50, 120));
        break;
    case 7: set_body(m, roll[0] < 240 ? obj : scn_scene_current(m), 0); break;
    case 8: /* across the world from the camera, where 16 bits wrap round to it */
        if (roll[2] < 60)
            note(scn_body_place(m, obj, FAR_FROM(scn_camera_x(m), 0), NEAR(scn_camera_y(m), 1)));
        if (roll[2] > 200)
            note(scn_body_place(m, obj, NEAR(scn_camera_x(m), 1), FAR_FROM(scn_camera_y(m), 0)));
        break;
    case 11:
        if (roll[2] > 120) break;
        note(scn_obj_set_parent(m, obj, roll[2] < 60 ? things[roll[3] % THINGS] : 0));
        note(scn_body_follow(m, obj, (scn_coord)(SIGNED(0) * (roll[2] < 8 ? 255 : 5)),
                             (scn_coord)(SIGNED(1) * (roll[2] % 8 ? 5 : 255))));
        break;
    case 9: note(roll[0] < 10 ? scn_body_remove(m, obj) : scn_body_move(m, obj, -128, -128)); break;
    default: note(scn_body_move(m, obj, SIGNED(0), SIGNED(1))); break;
    }
}

static void disturb_picture(scn_manager *m) {
    roll_dice();
    scn_count column = (scn_count)(scn_camera_x(m) / SCN_TILE + roll[0] % 24);
    scn_count row = (scn_count)(scn_camera_y(m) / SCN_TILE + roll[1] % 22);
    switch (below(32)) {
    case 0: note(scn_camera_follow(m, things[roll[0] % THINGS])); break;
    case 1:
        note(scn_camera_set_margins(m, roll[0] % 81, roll[1] % 73, roll[2] % 81, roll[3] % 73));
        break;
    case 2: note(scn_window_place(m, roll[0] % 150, (uint8_t)(90 + roll[1] % 60))); break;
    case 3: note(scn_window_show(m, roll[0] > 60)); break;
    case 4: note(scn_window_set_tile(m, roll[0] % 13, roll[1] % 3, roll[2] % 20, roll[3])); break;
    case 5: note(scn_fade_to(m, roll[0] < 50 ? roll[1] : 255, roll[2] % 8)); break;
    case 6: note(scn_sprite_set_flicker(m, roll[0] & 1)); break;
    case 7: note(scn_stop_for(m, roll[0] & 1)); break;
    case 11: /* to an end of the world or of the map */
        note(scn_camera_follow(m, 0));
        note(scn_camera_place(m, (scn_coord)(SIGNED(0) * 16 + (roll[2] & 1 ? 30600 : -30600)),
                              (scn_coord)(SIGNED(1) * 16 + (roll[2] & 2 ? 30600 : -30600))));
        break;
    case 13:
    case 14:
        note(scn_camera_follow(m, 0));
        note(scn_camera_place(m, (scn_coord)(roll[0] * 10), (scn_coord)(roll[1] * 10)));
        break;
    case 15: note(scn_sprite_draw(m, 2, 0, 0, scn_camera_x(m), scn_camera_y(m))); break;
    case 12: /* more than the GBDK backend queues */
        for (uint8_t i = 0; i < 12; i++) note(scn_window_set_tile(m, i, 0, roll[0] % 20, 0));
        break;
    case 8:
    case 9:
    case 10: note(scn_map_set_tile(m, column, row, roll[2] & 1 ? 5 : 6, roll[3])); break;
    default:
        note(scn_map_tile(m, column, row));
        if (scn_camera_target(m)) break;
        note(scn_camera_place(m, (scn_coord)(scn_camera_x(m) + SIGNED(2)),
                              (scn_coord)(scn_camera_y(m) + SIGNED(3))));
    }
}

/* More pairs than there is room for, some exactly 16 pixels apart, and some outside a stop. */
static void pile_up(scn_manager *m) {
    for (int i = 0; i < THINGS; i++) {
        note(scn_body_set(m, things[i], 16 + i % 2, 17, 1, 1));
        note(scn_body_place(m, things[i], i % 3 * 256, i % 5 * 64));
        note(scn_stop_set_exempt(m, things[i], i < 5));
    }
    note(scn_stop_for(m, 2));
}

static void level_update(scn_manager *m, void *data) {
    (void)data;
    if (steps % (2 * LEVEL_STEPS) == 150) pile_up(m);
    for (int i = 0; i < THINGS; i++) {
        if (!below(IS_PLATFORMER ? 12 : 3)) disturb_thing(m, things[i]);
        if (IS_PLATFORMER && !below(12)) tour_platformer_disturb(m, things[i]);
        if (IS_PLATFORMER) tour_platformer_note(m, things[i]);
        if (!scn_alive(m, things[i]) && !below(4)) things[i] = spawn_thing(m);
    }
    if (IS_PLATFORMER) tour_platformer_update(m);
    disturb_picture(m);
    roll_dice();
    note(tour_decorate(m, below(255), roll));
}

static void level_draw(scn_manager *m, void *data) {
    (void)data;
    for (uint8_t left = steps & 32 ? 24 : 2; left; left--) {
        roll_dice();
        note(scn_sprite_draw(m, roll[2] < 230 ? 2 : roll[2] % 9, roll[3] % 5,
                             roll[2] & TOUR_ATTRIBUTES, NEAR(scn_camera_x(m), 0),
                             NEAR(scn_camera_y(m), 1)));
    }
}

static void draw_one(scn_manager *m, void *data) {
    (void)data;
    note(scn_sprite_draw(m, 2, 1, 0, NEAR(scn_camera_x(m), 0), NEAR(scn_camera_y(m), 1)));
}

static scn_result level_init(scn_manager *m, void *data) {
    static const scn_map *const maps[LEVELS] = {
        &tour_map, &tour_map, &tour_plain_map, &tour_widest_map, &tour_tallest_map, NULL};
    (void)data;
    note(scn_tileset_load(m, 0, &tour_tiles, TOUR_ART_BANK));
    note(scn_tileset_load(m, 1, &tour_high_tiles, TOUR_ART_BANK));
    note(scn_tileset_load(m, 2, &tour_sprites, TOUR_ART_BANK));
    note(scn_tileset_load(m, 3, &tour_wide_sprites, TOUR_ART_BANK));
    note(scn_map_set(m, maps[steps / LEVEL_STEPS % LEVELS], TOUR_ART_BANK));
    if (IS_PLATFORMER)
        note(scn_stream_set(m, &tour_streams[steps / LEVEL_STEPS % 3 == 1], TOUR_ART_BANK));
    note(scn_window_set(m, &tour_panel, TOUR_ART_BANK));
    note(scn_window_place(m, 0, 120));
    note(scn_camera_set_margins(m, 76, 68, 76, 68));
    things[0] = spawn_thing(m);
    return scn_camera_follow(m, things[0]);
}

static scn_result overlay_init(scn_manager *m, void *data) {
    (void)data;
    if (steps / LEVEL_STEPS == 1) return SCN_OK; /* one with no map, camera or body */
    note(scn_tileset_load(m, 2, &tour_short_sprites, TOUR_ART_BANK));
    for (uint8_t i = 0; i < 6; i++) spawn_thing(m);
    return scn_map_set(m, &tour_panel, TOUR_ART_BANK);
}

static const scn_scene_type level_type = {.struct_size = sizeof(scn_scene_type),
                                          .init = level_init,
                                          .update = level_update,
                                          .draw = level_draw,
                                          .draw_over = draw_one};
static const scn_scene_type overlay_type = {.struct_size = sizeof(scn_scene_type),
                                            .flags = SCN_SCENE_UPDATE_BELOW | SCN_SCENE_DRAW_BELOW,
                                            .init = overlay_init,
                                            .draw = draw_one};

void tour_start(scn_manager *m) {
    seed = 1;
    scn_obj_register(m, 0, &thing_type);
    scn_obj_register(m, 1, &deaf_type);
    scn_obj_register_packed(m, OBJ_DRIFTER, &drifter_type, 0);
    tour_platformer_start(m);
    scn_scene_register(m, SCENE_LEVEL, &level_type);
    scn_scene_register(m, SCENE_OVERLAY, &overlay_type);
    note(scn_scene_set(m, scn_scene_create(m, SCENE_LEVEL, NULL, 0)));
}

uint16_t tour_step(scn_manager *m) {
    static const scn_box box = {100, 100, 1500, 1500};
    switch (++steps % LEVEL_STEPS) {
    case 100: note(scn_scene_push(m, scn_scene_create(m, SCENE_OVERLAY, NULL, 0))); break;
    case 130:
        if (scn_scene_count(m) > 1) note(scn_scene_pop(m));
        break;
    case LEVEL_STEPS - 1:
        note(scn_scene_set_faded(m, scn_scene_create(m, SCENE_LEVEL, NULL, 0), 2));
        break;
    default: break;
    }
    note(scn_update(m));
    note(scn_draw(m));
    note(scn_camera_x(m));
    note(scn_camera_y(m));
    note(scn_body_find(m, &box, 1, NULL, THINGS));
    if (steps % 8 == 0) note_nearest(m);
    for (int i = 0; i < THINGS; i++) {
        note(scn_body_x(m, things[i]));
        note(scn_body_y(m, things[i]));
    }
    for (size_t i = 0; i < tour_part_count * sizeof *tour_parts; i++)
        note(((const uint8_t *)tour_parts)[i]);
    return digest;
}
