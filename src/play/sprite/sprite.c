/* Turning frames into parts on the screen. sm83/sprite.s has the Game Boy's shortcut.
 *
 * Rotation leaves a gap in the list: once the table is filled up to `gap_at`, sprites are dropped
 * until as many parts have gone as the last picture had too many. The gap moves on each time. */
#include "sprite.h"

#define SPRITES PLAY.sprites

void scn__sprites_begin(MANAGER) {
    scn_count limit = SPRITES.gap_wanted ? SPRITES.gap_at : SPRITES.capacity;
    if (limit != SPRITES.limit) SPRITES.prepared = 0;
    SPRITES.limit = limit;
    SPRITES.drawing = 1;
    SPRITES.count = SPRITES.behind = 0;
}

#ifndef __SDCC /* sm83/eye.s has the Game Boy's */
void scn__sprites_aim(MANAGER) {
    const struct scenery *scenery = SPRITES.scene ? SCENERY(AT(SPRITES.scene)) : NULL;
    SPRITES.eye[0] = scenery ? scenery->camera[0].at : 0;
    SPRITES.eye[1] = scenery ? scenery->camera[1].at : 0;
    SPRITES.phase = scenery ? (uint8_t)(scenery->updates << 1 & 0x70) : 0;
}

void scn__sprites_reverse(uint8_t *bytes, scn_count parts) {
    for (uint8_t *end = bytes + parts * sizeof(scn_screen_part); bytes != end; ++bytes) {
        uint8_t byte = *--end;
        *end = *bytes;
        *bytes = byte;
    }
}
#endif

/* The first in the table lie in front. Three reversals swap two runs, and keep each in order. */
void scn__sprites_layer(MANAGER) {
    scn_count behind = SPRITES.behind;
    SPRITES.behind = SPRITES.count;
    if (!behind || behind == SPRITES.count) return;
    scn__sprites_reverse((uint8_t *)SPRITES.parts, behind);
    scn__sprites_reverse((uint8_t *)(SPRITES.parts + behind), SPRITES.count - behind);
    scn__sprites_reverse((uint8_t *)SPRITES.parts, SPRITES.count);
}

static void move_gap(MANAGER) {
    scn_count spare = SPRITES.capacity - SPRITES.count;
    SPRITES.gap_wanted = SPRITES.rotate && SPRITES.dropped > spare ? SPRITES.dropped - spare : 0;
    /* Once it has taken in the last sprite, it starts again. */
    scn_bool at_end = SPRITES.count <= SPRITES.gap_at || !SPRITES.gap_size || !SPRITES.gap_wanted;
    spare = SPRITES.capacity - SPRITES.gap_at;
    SPRITES.gap_at = at_end                     ? 0
                     : SPRITES.gap_size < spare ? SPRITES.gap_at + SPRITES.gap_size
                                                : SPRITES.capacity;
    SPRITES.dropped = SPRITES.gap_size = 0;
}

void scn__sprites_end(MANAGER) {
    if (SPRITES.behind) scn__sprites_layer(M);
    if (SPRITES.dropped | SPRITES.gap_wanted) move_gap(M);
    SPRITES.drawing = 0;
    SPRITES.scene = 0;
    if (SCREEN.draw_sprites) SCREEN.draw_sprites(SCREEN.picture_user, SPRITES.count, SPRITES.tall);
}

void scn__sprite_drop(MANAGER_ uint8_t parts) {
    if ((scn_count)(SPRITES.dropped + parts) < parts) return; /* too many to count */
    SPRITES.dropped += parts;
    if (SPRITES.gap_size >= SPRITES.gap_wanted) return;
    SPRITES.gap_size += parts;
    SPRITES.prepared = 0;
    /* The gap stays open, even for a smaller sprite, until it is wide enough. */
    SPRITES.limit = SPRITES.gap_size < SPRITES.gap_wanted ? SPRITES.count : SPRITES.capacity;
}

/* A sprite on its way to the table. Positions are pixels on the screen. */
struct placing {
    const struct sheet *sheet;
    const uint8_t *parts;
    scn_coord x, y;
    uint8_t attributes;
};

/* Returns the number of parts that need room, and writes them unless `out` is NULL. */
static uint8_t place_parts(MANAGER_ const struct placing *sprite, scn_screen_part *out) {
    const struct sheet *sheet = sprite->sheet;
    uint8_t count = 0, height = SPRITES.tall ? 16 : 8;
    scn_coord right = 0, down = 0;
    for (const uint8_t *part = sprite->parts;; part += sizeof(scn_sprite_part)) {
        int8_t dy = (int8_t)PEEK(part, sheet->bank);
        if (dy == SCN_PART_END) return count;
        if (!out && sheet->reach <= SHORT_REACH) {
            ++count;
            continue;
        }
        down = (scn_coord)(down + dy);
        right = (scn_coord)(right + (int8_t)PEEK(part + 1, sheet->bank));
        scn_coord x =
            (scn_coord)(sprite->x + (sprite->attributes & SCN_ATTR_FLIP_X ? -right - 8 : right));
        scn_coord y =
            (scn_coord)(sprite->y + (sprite->attributes & SCN_ATTR_FLIP_Y ? -down - height : down));
        if (sheet->reach > SHORT_REACH &&
            (x <= -8 || x >= SCN_SCREEN_WIDTH || y <= -height || y >= SCN_SCREEN_HEIGHT))
            continue;
        ++count;
        if (!out) continue;
        out->y = (uint8_t)(y + 16);
        out->x = (uint8_t)(x + 8);
        out->tile = (uint8_t)(PEEK(part + 2, sheet->bank) + sheet->first_tile);
        out->attributes =
            (uint8_t)((PEEK(part + 3, sheet->bank) + sheet->first_attributes) ^ sprite->attributes);
        ++out;
    }
}

void scn__sprite_put(MANAGER_ uint8_t slot, uint8_t frame, uint8_t attributes, scn_coord x,
                     scn_coord y) {
    ASSERT(frame < PLAY.sheets[slot].frame_count && SPRITES.count <= SPRITES.limit);
    struct placing sprite;
    sprite.sheet = &PLAY.sheets[slot];
    sprite.x = (scn_coord)(x - SPRITES.eye[0]);
    sprite.y = (scn_coord)(y - SPRITES.eye[1]);
    uint8_t reach = sprite.sheet->reach;
    if (reach <= SHORT_REACH && (sprite.x <= -reach || sprite.x >= SCN_SCREEN_WIDTH + reach ||
                                 sprite.y <= -reach || sprite.y >= SCN_SCREEN_HEIGHT + reach))
        return;
    sprite.parts = scn__sprite_frame(sprite.sheet->frames, frame, sprite.sheet->bank);
    sprite.attributes = attributes;
    uint8_t count = place_parts(M_ & sprite, NULL);
    if (count > SPRITES.limit - SPRITES.count)
        scn__sprite_drop(M_ count);
    else if (count)
        SPRITES.count += place_parts(M_ & sprite, SPRITES.parts + SPRITES.count);
}

scn_result scn_sprite_draw(scn_manager *m, uint8_t slot, uint8_t frame, uint8_t attributes,
                           scn_coord x, scn_coord y) {
    if (scn__gate(M_ FOR_CHANGE)) return LAST_ERROR;
    if (!G.hooks.play || slot >= SCN_MAX_TILESETS || frame >= PLAY.sheets[slot].frame_count)
        return FAIL(SCN_ERR_INVALID, "slot %u has no frame %u", (unsigned)slot, (unsigned)frame);
    if (!SPRITES.drawing) return FAIL(SCN_ERR_BUSY, "sprites can only be drawn during scn_draw");
    scn__sprite_put(M_ slot, frame, attributes, TO_PIXELS(x), TO_PIXELS(y));
    return SCN_OK;
}

scn_result scn_sprite_set_flicker(scn_manager *m, scn_bool flicker) {
    if (!scn__play_attach(M)) return LAST_ERROR;
    SPRITES.rotate = flicker != 0;
    if (!flicker && !SPRITES.drawing) SPRITES.gap_wanted = 0;
    return SCN_OK;
}
