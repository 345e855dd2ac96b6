#include "story.h"

#include <string.h>

enum { WORLD, MENU };
enum { WALKER, MOTE, CROWD, OBJECT_TYPES };
enum { SCORE };
enum { TICK = 1, POKE };

struct story story;
static scn_id base;

struct thing {
    scn_handle friend;
    float weight;
    int16_t count;
    uint8_t marks[2];
};

static void mix(uint64_t value) {
    story.digest = story.digest * 31 + (uint32_t)(value ^ value >> 24);
}

static uint8_t cells[24][40];
static const uint8_t solid[] = {0, 1}, tiles[128 * 16] = {[20] = 7};
static const scn_map map = {.struct_size = sizeof map,
                            .width = 40,
                            .height = 24,
                            .cells = *cells,
                            .solid = solid,
                            .solid_count = 2};
static const scn_sprite_part part[] = {{0, 0, 1, 0}, {SCN_PART_END, 0, 0, 0}}, *const frames[] = {
                                                                                   part, part,
                                                                                   part};
static const scn_tileset sprites = {.struct_size = sizeof sprites,
                                    .kind = SCN_TILESET_SPRITES,
                                    .tile_count = 2,
                                    .tiles = tiles,
                                    .frame_count = 3,
                                    .frames = frames};
static const scn_animation_step stride[] = {{0, 3}, {1, 2}, {2, 4}, {SCN_ANIMATION_LOOP, 0}};
static const scn_animation_step bow[] = {{2, 5}, {1, 5}, {SCN_ANIMATION_ONCE, 0}};
static const scn_tile_animation water = {stride, tiles, 1, 1};
static const char *const row_types[] = {"walker"};
static const scn_stream_row rows[] = {{20 * SCN_PIXEL, 100 * SCN_PIXEL, 8, 8, 0, 0, NULL},
                                      {30 * SCN_PIXEL, 100 * SCN_PIXEL, 8, 8, 0, 0, NULL},
                                      {90 * SCN_PIXEL, 100 * SCN_PIXEL, 8, 8, 0, 0, NULL},
                                      {300 * SCN_PIXEL, 100 * SCN_PIXEL, 8, 8, 0, 0, NULL}};
static const scn_stream stream = {sizeof stream, 4, 1, 0, rows, row_types};

static scn_result save_thing(scn_manager *m, void *data, const scn_save_info *info) {
    struct thing *thing = data;
    SCN_SAVE_VALUE(m, thing->friend);
    SCN_SAVE_VALUE(m, thing->weight);
    SCN_SAVE_VALUE(m, thing->count);
    scn_result result = scn_save_values(m, thing->marks, 1, sizeof thing->marks);
    story.loads += info->loading && info->started && !result;
    return result;
}

static scn_result begin_thing(scn_manager *m, void *data, const scn_row *row) {
    (void)row;
    ((struct thing *)data)->weight += 0.25F;
    mix(scn_self(m));
    story.inits++;
    return SCN_OK;
}

static void end_thing(scn_manager *m, void *data) {
    (void)data;
    mix(scn_self(m));
    story.destroys++;
}

static void run_thing(scn_manager *m, void *data) {
    struct thing *thing = data;
    thing->marks[thing->count++ & 1]++;
    mix(scn_self(m) + scn_alive(m, thing->friend) + (uint16_t)thing->count + thing->marks[0] +
        (thing->weight > 1));
}

static scn_result hear(scn_manager *m, void *data, const scn_message *message) {
    mix(message->id + message->sender + (message->size ? *(const uint8_t *)message->payload : 0));
    run_thing(m, data);
    return SCN_OK;
}

static void walk(scn_manager *m, void *data) {
    const scn_obj self = scn_self(m);
    run_thing(m, data);
    mix((uint32_t)scn_body_x(m, self) + (uint32_t)scn_body_y(m, self) + scn_body_hits(m, self) +
        scn_sprite_ended(m, self));
    scn_sprite_play(m, self, 1, scn_nerve_is(m, self, 1) ? bow : stride, 0, 0);
    if (scn_nerve_step(m, self) == 17) scn_nerve_set(m, self, !scn_nerve_current(m, self));
}

static scn_result begin_walker(scn_manager *m, void *data, const scn_row *row) {
    const scn_obj self = scn_self(m);
    scn_body_set(m, self, 8, 8, 1, 1);
    scn_body_set_walk(m, self, 3, 40, SCN_WALK_TURN_AT_WALLS | SCN_WALK_FACE);
    scn_body_set_velocity(m, self, scn_body_x(m, self) % 3 ? 20 : -9, 0, SCN_WALL_SLIDE);
    scn_post_after(m, self, TICK, "t", 1, 7, 11);
    return begin_thing(m, data, row);
}

static void touch(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    ((struct thing *)data)->friend = other;
    mix(other + phase + scn_self(m));
}

static void drift(scn_manager *m, void *first, scn_count count) {
    for (scn_count i = 0; i != count; i++) {
        run_thing(m, (struct thing *)first + i);
        mix(scn_packed_handle(m, i));
    }
}

static void give_world(scn_manager *m) {
    scn_map_set(m, &map, 0);
    scn_window_set(m, &map, 0);
    scn_tileset_load(m, 1, &sprites, 0);
    scn_tileset_animate(m, &water, 1, 0);
    scn_stream_set(m, &stream, 0);
}

static scn_result save_world(scn_manager *m, void *data, const scn_save_info *info) {
    if (info->loading && info->started) give_world(m);
    return save_thing(m, data, info);
}

static scn_result begin_menu(scn_manager *m, void *data) { return begin_thing(m, data, NULL); }

static scn_result begin_world(scn_manager *m, void *data) {
    static const scn_band band = {1, 2, 5, 3};
    static const uint16_t colors[] = {1, 2, 3, 4};
    give_world(m);
    scn_map_set_bands(m, &band, 1);
    scn_window_split(m, 2, SCN_COVER_TOP);
    scn_palette_set(m, 2, colors);
    scn_text_write(m, SCN_LAYER_WINDOW, 1, 0, "ONCE UPON\nA TIME", 4);
    ((struct thing *)data)->friend = scn_obj_spawn(m, base + CROWD, NULL, 0);
    scn_group_live_actors(m);
    for (int i = 0; i != 70; i++) scn_obj_spawn(m, base + MOTE, NULL, 0);
    return begin_thing(m, data, NULL);
}

static void stir_motes(scn_manager *m, scn_obj crowd, scn_frames now) {
    scn_obj motes[8];
    if (scn_obj_find_by_type(m, base + MOTE, motes, 8) != 8) return;
    const scn_obj mote = motes[now % 8];
    switch (now % 7) {
    case 0: scn_obj_remove(m, mote); break;
    case 1:
        scn_obj_spawn(m, base + MOTE, &(struct thing){mote, 1, 2, {3, 4}}, sizeof(struct thing));
        break;
    case 2: (scn_obj_killed(m, mote) ? scn_obj_appear : scn_obj_kill)(m, mote); break;
    case 3: (scn_obj_suspended(m, mote) ? scn_obj_resume : scn_obj_suspend)(m, mote); break;
    case 4: scn_group_add(m, crowd, mote), scn_obj_set_name(m, mote, "Chosen"); break;
    case 5: scn_list_add_draw(m, mote, now % 3), scn_obj_set_tags(m, mote, now); break;
    default: scn_stop_set_exempt(m, mote, 1), scn_group_send_all(m, crowd, POKE, NULL, 0);
    }
    mix(scn_obj_find_by_name(m, "chosen", NULL, 0) + 100 * scn_obj_find_by_tag(m, 4, NULL, 0));
}

static void tie_to(scn_manager *m, scn_obj walker) {
    const scn_obj mote = scn_obj_spawn(m, base + MOTE, NULL, 0);
    scn_body_set(m, mote, 4, 4, 1, 0);
    scn_obj_set_parent(m, mote, walker);
    scn_body_follow(m, mote, 3, -20);
}

static void run_world(scn_manager *m, void *data) {
    const scn_frames now = scn_frame(m);
    scn_obj walker = 0;
    run_thing(m, data);
    stir_motes(m, ((struct thing *)data)->friend, now);
    scn_obj_find_by_type(m, base + WALKER, &walker, 1);
    if (now % 30 == 2) scn_camera_follow(m, walker), scn_map_set_tile(m, now / 10 % 40, 14, 1, 0);
    if (now % 30 == 3) tie_to(m, walker);
    if (now == 25) scn_obj_remove(m, walker), scn_stop_for(m, 9);
    if (now == 40) scn_scene_push_deferred(m, scn_scene_create(m, base + MENU, NULL, 0));
    if (now == 70)
        scn_scene_set_faded(m,
                            scn_scene_create(m, base + WORLD, &(struct thing){0, 2, -5, {1, 1}},
                                             sizeof(struct thing)),
                            10);
    mix(scn_subsystem_get(m, base + SCORE) + scn_group_count(m, scn_group_live_actors(m)));
    mix((uint32_t)(scn_camera_x(m) + scn_map_tile(m, 3, 14) + scn_fade_brightness(m) +
                   scn_text_typing(m)));
}

static void run_menu(scn_manager *m, void *data) {
    run_thing(m, data);
    if (((struct thing *)data)->count == 15) scn_scene_pop_deferred(m);
}

static scn_result save_digest(scn_manager *m, void *data, const scn_save_info *info) {
    (void)info;
    return scn_save_values(m, data, sizeof story.digest, 1);
}

const scn_save_config story_config = {.struct_size = sizeof story_config,
                                      .record_version = 3,
                                      .record = save_digest,
                                      .record_data = &story.digest};

#define THING(type, title, saver)                                                                  \
    .struct_size = sizeof(type), .data_size = sizeof(struct thing), .name = (title),               \
    .destroy = end_thing, .on_message = hear, .save = (saver), .load = (saver), .save_version = 2

scn_result story_prepare(scn_manager *m, scn_id first_id) {
    static const scn_nerve nerves[] = {{"walk", run_thing, walk, run_thing, NULL},
                                       {"bow", NULL, walk, NULL, NULL}};
    static const scn_scene_type world = {THING(scn_scene_type, "world", save_world),
                                         .init = begin_world, .update = run_world};
    static const scn_scene_type menu = {THING(scn_scene_type, "menu", save_thing),
                                        .flags = SCN_SCENE_DRAW_BELOW, .init = begin_menu,
                                        .update = run_menu};
    static const scn_obj_type walker = {THING(scn_obj_type, "walker", save_thing),
                                        .flags = SCN_OBJ_LIVE_ACTOR,
                                        .nerve_count = 2,
                                        .nerves = nerves,
                                        .init = begin_walker,
                                        .draw = run_thing,
                                        .on_contact = touch};
    static const scn_obj_type mote = {THING(scn_obj_type, "mote", save_thing), .init = begin_thing,
                                      .packed_movement = drift, .draw = run_thing};
    static const scn_obj_type score = {THING(scn_obj_type, "score", save_thing),
                                       .init = begin_thing, .calc_anim = run_thing};
    static const scn_obj_type crowd = {
        .struct_size = sizeof crowd, .flags = SCN_OBJ_GROUP, .name = "crowd"};
    base = first_id;
    memset(cells[15], 1, sizeof cells[15]);
    cells[14][0] = 1;
    if (scn_scene_register(m, base + WORLD, &world) || scn_scene_register(m, base + MENU, &menu) ||
        scn_obj_register(m, base + WALKER, &walker) ||
        scn_obj_register_packed(m, base + MOTE, &mote, 0) ||
        scn_obj_register(m, base + CROWD, &crowd))
        return scn_last_error(m);
    return scn_subsystem_register(m, base + SCORE, &score);
}

scn_result story_start(scn_manager *m) {
    story = (struct story){0};
    scn_text_set_font(m, ' ', 'Z', 2, 0);
    return scn_scene_set(m, scn_scene_create(m, base + WORLD, NULL, 0));
}

/* The host's calls between frames leave work that a save must hold too. */
scn_result story_play(scn_manager *m, scn_frames until) {
    scn_result result = SCN_OK;
    while (!result && scn_frame(m) < until && !(result = scn_update(m))) {
        result = scn_draw(m);
        scn_obj fresh = scn_frame(m) % 5 ? 0 : scn_obj_spawn(m, base + MOTE, NULL, 0);
        if (fresh) scn_post(m, fresh, POKE, "p", 1);
        if (scn_frame(m) % 10 == 0) scn_obj_remove_deferred(m, fresh);
    }
    return result;
}
