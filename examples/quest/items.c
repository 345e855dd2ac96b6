/* What the hero can pick up, open or step on. */
#include "roster.h"

#include "maps.h"

enum { GEM_TENS = 5, DROP_FRAMES = 6 * 60 };

#define ITEM_TYPE(type_name, init_callback, message_callback)                                      \
    {                                                                                              \
        .struct_size = sizeof(scn_obj_type), .data_size = sizeof(actor), .name = (type_name),      \
        .on_message = (message_callback), .init = (init_callback),                                 \
    }

static scn_result item_init(scn_manager *m, actor *self, const scn_row *row, uint8_t size) {
    scn_result result = actor_init(m, self, row, size, LAYER_TOUCHABLE, 0);
    return result ? result : roster_add(self);
}

static scn_result pickup_init(scn_manager *m, actor *self, const scn_row *row, uint8_t frame) {
    scn_result result = item_init(m, self, row, 10);
    actor_show(m, self, frame, frame == SPRITES_FRAME_FLAME ? 2 : 1);
    return result;
}

/* One that an enemy drops does not stay for long. */
static scn_result treat_init(scn_manager *m, actor *self, const scn_row *row, uint8_t frame) {
    if (!row) scn_post_after(m, scn_self(m), MSG_EXPIRE, NULL, 0, DROP_FRAMES, 0);
    return pickup_init(m, self, row, frame);
}

/* Removes the item, and returns whether the hero took it. */
static scn_bool taken(scn_manager *m, const actor *self, const scn_message *message) {
    scn_obj_remove_deferred(m, self->self);
    game.hud_is_stale = 1;
    return message->id == MSG_TOUCH;
}

static scn_result gem_init(scn_manager *m, void *data, const scn_row *row) {
    return treat_init(m, data, row, SPRITES_FRAME_GEM);
}

static scn_result gem_on_message(scn_manager *m, void *data, const scn_message *message) {
    if (taken(m, data, message)) score_add(GEM_TENS);
    return 0;
}

const scn_obj_type gem_type = ITEM_TYPE("Gem", gem_init, gem_on_message);

static scn_result heart_init(scn_manager *m, void *data, const scn_row *row) {
    return treat_init(m, data, row, SPRITES_FRAME_HEART);
}

static scn_result heart_on_message(scn_manager *m, void *data, const scn_message *message) {
    if (taken(m, data, message) && game.hearts < MAX_HEARTS) game.hearts++;
    return 0;
}

const scn_obj_type heart_type = ITEM_TYPE("Heart", heart_init, heart_on_message);

static scn_result key_init(scn_manager *m, void *data, const scn_row *row) {
    return pickup_init(m, data, row, SPRITES_FRAME_KEY);
}

static scn_result key_on_message(scn_manager *m, void *data, const scn_message *message) {
    if (taken(m, data, message)) game.keys++;
    return 0;
}

const scn_obj_type key_type = ITEM_TYPE("Key", key_init, key_on_message);

/* A door is 2x2 solid tiles of the map. Its body sticks out of them, to be touched. */
static scn_result door_init(scn_manager *m, void *data, const scn_row *row) {
    return item_init(m, data, row, 18);
}

static scn_result door_on_message(scn_manager *m, void *data, const scn_message *message) {
    actor *self = data;
    (void)m;
    if (!game.keys || self->timer || message->id != MSG_TOUCH) return 0;
    game.keys--;
    game.hud_is_stale = 1;
    self->timer = 1;
    return 0;
}

/* Once unlocked, it swaps a tile in each frame. */
static void door_movement(scn_manager *m, void *data) {
    actor *self = data;
    if (!self->timer) return;
    uint8_t quarter = self->timer++ - 1;
    uint8_t column = (uint8_t)((uint16_t)self->start.x / SCN_TILE - 1 + (quarter & 1));
    uint8_t row = (uint8_t)((uint16_t)self->start.y / SCN_TILE - 1 + (quarter >> 1));
    scn_map_set_tile(m, column, row, MAPS_TILE_DOORWAY + quarter, MAPS_ATTR_DOORWAY);
    if (quarter == 3) scn_obj_remove_deferred(m, self->self);
}

const scn_obj_type door_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = sizeof(actor),
    .name = "Door",
    .on_message = door_on_message,
    .init = door_init,
    .movement = door_movement,
};

static scn_result goal_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)data, (void)message;
    return scn_send(m, scn_scene_current(m), MSG_GOAL, NULL, 0);
}

static scn_result stairs_init(scn_manager *m, void *data, const scn_row *row) {
    return item_init(m, data, row, 6);
}

const scn_obj_type stairs_type = ITEM_TYPE("Stairs", stairs_init, goal_on_message);

static scn_result flame_init(scn_manager *m, void *data, const scn_row *row) {
    return pickup_init(m, data, row, SPRITES_FRAME_FLAME);
}

const scn_obj_type flame_type = ITEM_TYPE("Flame", flame_init, goal_on_message);
