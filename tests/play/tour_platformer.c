/* What the second half of the tour adds: terrain, walkers, animations and streams. */
#include "tour_dice.h"

static uint8_t gone[SCN_STREAM_BYTES(TOUR_ROWS)];

static void walk(scn_manager *m, scn_obj obj) {
    roll_dice();
    note(scn_body_set_walk(m, obj, roll[0] < 240 ? roll[0] % 8 : SPEED(1),
                           roll[1] < 220   ? roll[1] % 128
                           : roll[1] < 240 ? 0
                                           : SPEED(2),
                           roll[2] % 17));
}

static void play(scn_manager *m, scn_obj obj) {
    static const scn_animation_step near[] = {{1, 1}, {0, 2}, {SCN_ANIMATION_ONCE, 0}};
    roll_dice();
    uint8_t slot = roll[0] < 220 ? 2 : roll[0] % 9, attributes = roll[1] & TOUR_ATTRIBUTES;
    if (roll[2] < 60)
        note(scn_sprite_play(m, obj, slot, roll[2] < 20 ? NULL : near, 0, attributes));
    else
        note(scn_sprite_play(m, obj, slot, tour_steps + roll[3] % TOUR_STARTS, TOUR_ART_BANK,
                             attributes));
}

/* It stays on the ground for long, so that the shortcuts for that are taken. */
static void stroll(scn_manager *m, scn_obj obj) {
    roll_dice();
    note(scn_body_set_velocity(m, obj, SIGNED(0) / (roll[1] < 40 ? 1 : 5), 0, SCN_WALL_SLIDE));
    note(scn_body_set_walk(m, obj, 1 + roll[1] % 9, 100, roll[2] % 16));
}

static scn_result streamed_init(scn_manager *m, void *data, const scn_row *row) {
    static const char *const columns[] = {"pos_x", "pos_y", "width", "height", "l_id", "odd", "x"};
    char type[2];
    (void)data;
    note((int16_t)scn_row_index(m, row));
    note((int16_t)scn_row_int(m, row, columns[below(7)], -1));
    note((int16_t)scn_row_string(m, row, "type", NULL, type, sizeof type));
    note(type[0]);
    if (below(4)) stroll(m, scn_self(m));
    if (below(2)) play(m, scn_self(m));
    if (!below(30)) note(scn_body_remove(m, scn_self(m)));
    if (!below(60)) note(scn_stream_set_gone(m, gone, sizeof gone));
    return below(20) ? SCN_OK : below(2) ? SCN_ERR_FULL : SCN_ERR_HOST;
}

static void streamed_destroy(scn_manager *m, void *data) {
    (void)data;
    note(scn_stream_left(m, scn_self(m)));
    note(scn_body_x(m, scn_self(m)));
}

void tour_platformer_start(scn_manager *m) {
    static const scn_obj_type types[] = {
        {.struct_size = sizeof(scn_obj_type), .name = "a", .init = streamed_init},
        {.struct_size = sizeof(scn_obj_type),
         .name = "bb",
         .init = streamed_init,
         .destroy = streamed_destroy}};
    scn_obj_register(m, 2, &types[0]);
    scn_obj_register(m, 5, &types[1]);
}

void tour_platformer_disturb(scn_manager *m, scn_obj obj) {
    roll_dice();
    switch (below(8)) {
    case 0: walk(m, obj); break;
    case 1: play(m, obj); break;
    case 2: note(scn_body_drop(m, obj)); break;
    case 3:
        note(
            scn_body_terrain(m, obj, (scn_coord)(SIGNED(0) * 3), (scn_coord)(SIGNED(1) * roll[2])));
        break;
    case 4: note(scn_body_terrain(m, obj, SIGNED(0), SIGNED(1))); break;
    default: stroll(m, obj);
    }
}

void tour_platformer_update(scn_manager *m) {
    scn_obj all[TOUR_MOST_OBJECTS];
    scn_count count = scn_obj_find_by_type(m, 2, all, TOUR_MOST_OBJECTS);
    count += scn_obj_find_by_type(m, 5, all + count, TOUR_MOST_OBJECTS - count);
    for (scn_count i = 0; i != count; i++) tour_platformer_note(m, all[i]);
    roll_dice();
    scn_obj some = count ? all[roll[0] % count] : 0;
    switch (below(40)) {
    case 0: note(scn_obj_remove(m, some)); break;
    case 1: note(scn_obj_remove_deferred(m, some)); /* fall through */
    case 2:
        note(scn_stream_read_gone(m, gone, sizeof gone));
        note(gone[roll[1] % sizeof gone]);
        gone[roll[1] % sizeof gone] = roll[2] & roll[3];
        break;
    case 3: note(scn_stream_set_gone(m, gone, sizeof gone - (roll[1] < 30))); break;
    case 4: note(scn_stream_left(m, some)); break;
    case 5: /* under its feet */
        note(scn_map_set_tile(m, (scn_count)(scn_body_x(m, some) / SCN_TILE + roll[1] % 2),
                              (scn_count)(scn_body_y(m, some) / SCN_TILE + roll[2] % 4), 6, 0));
        break;
    case 6:
        if (roll[1] < 60)
            note(
                scn_stream_set(m, roll[2] < 30 ? NULL : &tour_streams[roll[3] % 2], TOUR_ART_BANK));
        break;
    case 7:
    case 8: tour_platformer_disturb(m, some); break;
    default: break;
    }
}

void tour_platformer_note(scn_manager *m, scn_obj obj) {
    note((int16_t)(scn_body_x(m, obj) ^ scn_body_y(m, obj) >> 1));
    note((int16_t)(scn_body_dx(m, obj) * 3 + scn_body_dy(m, obj)));
    note((int16_t)(scn_body_hits(m, obj) + 16 * scn_sprite_ended(m, obj)));
    note(scn_body_terrain(m, obj, 0, 1));
}
