/* Each struct comes twice where it can: with every field set, and with only its size. The game then
 * does all that makes the library look at one, since a later field may be read at any of those. */
#include "game.h"

enum { LEVEL, BARE_SCENE };
enum { HERO, BARE_OBJECT };
enum { HERO_TAG = 4, PING = 7 };

/* Each reports the first byte of its owner's data. */
#define REPORT(name)                                                                               \
    static void name(scn_manager *m, void *data) { (void)m, say(#name, *(uint8_t *)data); }
REPORT(enter)
REPORT(execute)
REPORT(leave)
REPORT(destroy)
REPORT(placed)
REPORT(movement)
REPORT(draw)
REPORT(calc_anim)
REPORT(calc_view)
REPORT(start)
REPORT(update)
REPORT(collide)
REPORT(draw_over)

static scn_result on_message(scn_manager *m, void *data, const scn_message *message) {
    say("message to", *(uint8_t *)data);
    say("  id", (int8_t)message->id);
    say("  from a scene", message->sender && message->sender == scn_scene_at(m, 0));
    if (message->size) say("  payload", ((const uint8_t *)message->payload)[message->size - 1]);
    return 1;
}

static void on_contact(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    (void)data, say("contact", phase), say("  with type", (int)scn_type_id(m, other));
}

static scn_result hero_init(scn_manager *m, void *data, const scn_row *row) {
    *(uint8_t *)data = (uint8_t)scn_row_int(m, row, "number", 2);
    say("hero", *(uint8_t *)data);
    return SCN_OK;
}

static scn_result level_init(scn_manager *m, void *data) {
    *(uint8_t *)data = 1;
    return scn_post(m, scn_self(m), PING, "abc", 3);
}

static scn_result on_unknown(scn_manager *m, void *user, const scn_row *row, const char *name) {
    say(name, (int)scn_row_index(m, row));
    return user == &recorded ? SCN_OK : SCN_ERR_HOST;
}

static const scn_nerve nerves[] = {{"Rest", NULL, NULL, NULL, NULL},
                                   {"Act", enter, execute, leave, &recorded}};

STRUCT_1_0(scn_obj_type, hero_type, .struct_size = sizeof(scn_obj_type), .data_size = 1,
           .flags = SCN_OBJ_LIVE_ACTOR, .nerve_count = 2, .name = "Hero", .user = &recorded,
           .nerves = nerves, .destroy = destroy, .on_message = on_message, .init = hero_init,
           .tags = HERO_TAG, .category = {1, 2, 3, 4}, .init_after_placement = placed,
           .movement = movement, .draw = draw, .calc_anim = calc_anim,
           .calc_view_and_entry = calc_view, .on_contact = on_contact);
STRUCT_1_0(scn_obj_type, bare_object, .struct_size = sizeof(scn_obj_type));
STRUCT_1_0(scn_scene_type, level_type, .struct_size = sizeof(scn_scene_type), .data_size = 1,
           .flags = SCN_SCENE_DRAW_BELOW, .nerve_count = 2, .name = "Level", .user = &recorded,
           .nerves = nerves, .destroy = destroy, .on_message = on_message, .init = level_init,
           .manual_lists = 1 << SCN_LIST_CALC_VIEW, .start = start, .update = update,
           .collide = collide, .calc_anim = calc_anim, .draw = draw, .draw_over = draw_over);
STRUCT_1_0(scn_scene_type, bare_scene, .struct_size = sizeof(scn_scene_type));
STRUCT_1_0(scn_backend, bare_backend, .struct_size = sizeof(scn_backend));

static scn_result failure;
STRUCT_1_0(scn_config, config, .struct_size = sizeof(scn_config), .max_objects = 32,
           .max_scenes = 4, .max_queued = 8, .max_depth = 8, .rate = 60, .max_steps = 2,
           .user = &recorded, .failure = &failure);

static const uint8_t cells[2][24] = {{0, 5, 0, 1}, {0, 6}}, attributes[2][24] = {{0, 3}};
static const uint8_t solid[] = {0, 1}, tiles[32] = {0xFF};
static const uint16_t palette[] = {1, 2, 3, 4};
static const scn_sprite_part parts[] = {{0, 0, 1, 0}, {SCN_PART_END, 0, 0, 0}};
static const scn_sprite_part *const frames[] = {parts};
STRUCT_1_0(scn_map, map, .struct_size = sizeof(scn_map), .width = 24, .height = 2, .solid_count = 2,
           .cells = &cells[0][0], .attributes = &attributes[0][0], .solid = solid);
STRUCT_1_0(scn_tileset, sprites, .struct_size = sizeof(scn_tileset), .tile_count = 2,
           .first_tile = 10, .frame_count = 1, .kind = SCN_TILESET_SPRITES, .palette_count = 1,
           .first_palette = 2, .tiles = tiles, .palettes = palette, .frames = frames);
STRUCT_1_0(scn_tileset, bare_tileset, .struct_size = sizeof(scn_tileset));

static const scn_cell hero_row[] = {SCN_CELL_STRING("type", "Hero"), SCN_CELL_INT("number", 3),
                                    SCN_CELL_END};
static const scn_cell ghost_row[] = {SCN_CELL_STRING("type", "Ghost"), SCN_CELL_END};
static const scn_cell *const rows[] = {hero_row, ghost_row};
STRUCT_1_0(scn_const_table, level_table, .struct_size = sizeof(scn_const_table), .row_count = 2,
           .rows = rows, .name = "level");
STRUCT_1_0(scn_placement, placing, .struct_size = sizeof(scn_placement), .budget = 1,
           .user = &recorded, .on_unknown = on_unknown);

static void frame(scn_manager *m) {
    say("-- updated", scn_update(m));
    say("-- drawn", scn_draw(m));
}

static void register_types(scn_manager *m) {
    scn_scene_register(m, LEVEL, LENT(level_type));
    scn_scene_register_banked(m, BARE_SCENE, LENT(bare_scene), scn_bank_current(m));
    scn_obj_register(m, HERO, LENT(hero_type));
    scn_obj_register_banked(m, BARE_OBJECT, LENT(bare_object), scn_bank_current(m));
    scn_subsystem_register(m, HERO, LENT(hero_type));
    scn_subsystem_register_banked(m, BARE_OBJECT, LENT(bare_object), scn_bank_current(m));
}

static void place_table(scn_manager *m) {
    scn_table *table = lend(NULL, sizeof(scn_table));
    scn_row *row = lend(NULL, sizeof(scn_row));
    scn_placement *placement = COPY_OF(placing.value);
    scn_table_open(m, LENT(level_table), 0, table);
    scn_table_row(m, table, 0, row);
    say("number", (int)scn_row_int(m, row, "number", 0));
    for (uint8_t i = 0; i != 2; i++) {
        say("placing", scn_table_place(m, table, placement));
        say("  done", (int)placement->done);
        say("  of", (int)placement->total);
    }
}

static void show_picture(scn_manager *m, scn_obj hero) {
    scn_screen_part *shown;
    scn_backend_set(m, recorder(&shown));
    scn_tileset_load(m, 0, LENT(bare_tileset), 0);
    scn_tileset_load(m, 1, LENT(sprites), 0);
    scn_map_set(m, LENT(map), 0);
    scn_window_set(m, LENT(map), 0);
    scn_window_place(m, 0, 100);
    scn_camera_place(m, 2 * SCN_PIXEL, 0);
    scn_sprite_set(m, hero, 1, 0, 1, 0);
    scn_fade_to(m, 128, 0);
    scn_log(m, "L");
    say("hit", scn_body_move(m, hero, 100 * SCN_PIXEL, 0));
    say("ran", scn_run(m));
    say("held", scn_input_held(m, 0));
    say("pictures begun and ended", recorded.pictures);
    say("logged", recorded.log_letter == 'L');
    say("last tile", recorded.tiles);
    say("last palette", recorded.palettes);
    say("scroll", recorded.scroll_x);
    say("window", recorded.window_y);
    say("brightness", recorded.brightness);
    say("parts", recorded.parts);
    say("  x", shown->x);
    say("  tile", shown->tile);
    for (uint8_t layer = 0; layer != 2; layer++)
        for (uint8_t i = 0; i != 3; i++) say("cell", recorded.cells[layer][i]);
}

static void change_states(scn_manager *m, scn_obj hero, scn_obj bare) {
    scn_obj both[2];
    both[0] = hero, both[1] = bare;
    for (uint8_t i = 0; i != 2; i++) {
        say("answer", scn_send(m, both[i], PING, "d", 1));
        scn_post_after(m, both[i], PING, NULL, 0, 1, 0);
        scn_obj_suspend(m, both[i]);
        scn_obj_resume(m, both[i]);
        scn_obj_kill(m, both[i]);
        scn_obj_appear(m, both[i]);
        say("tags", (int)scn_obj_tags(m, both[i]));
        say("user", scn_type_user(m, both[i]) == &recorded);
        say(scn_obj_name(m, both[i]), (int)scn_type_id(m, both[i]));
    }
    scn_nerve_set(m, hero, 1);
    scn_nerve_set(m, scn_scene_current(m), 1);
    frame(m);
    scn_list_run(m, SCN_LIST_CALC_VIEW, 4, 4);
}

void play(void) {
    scn_manager *m = scn_manager_create(LENT(config));
    say("created", m && scn_user(m) == &recorded && !failure);
    scn_backend_set(m, LENT(bare_backend));
    register_types(m);
    scn_scene_set(m, scn_scene_create_named(m, "Level", NULL, 0));
    scn_obj hero = scn_obj_spawn_named(m, "Hero", NULL, 0);
    scn_obj bare = scn_obj_spawn(m, BARE_OBJECT, NULL, 0);
    scn_subsystem_get(m, BARE_OBJECT);
    scn_body_set(m, hero, 8, 8, 1, 1);
    scn_body_set(m, bare, 8, 8, 1, 1);
    change_states(m, hero, bare);
    show_picture(m, hero);
    place_table(m);
    scn_subsystem_get(m, HERO);
    say("live actors", (int)scn_group_count(m, scn_group_live_actors(m)));
    scn_obj_remove(m, bare);
    scn_obj_remove_deferred(m, hero);
    scn_scene_push(m, scn_scene_create(m, BARE_SCENE, NULL, 0));
    frame(m);
    scn_scene_pop(m);
    scn_scene_restart_deferred(m, NULL, 0);
    frame(m);
    say("last error", scn_last_error(m));
    say("destroyed", scn_manager_destroy(m));
    say("garbage overwritten", take_back());
}
