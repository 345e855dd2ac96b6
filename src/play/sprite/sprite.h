/* Tilesets and sprites: what is loaded, and the table of parts on the screen. It calls module.
 *
 * Invariants:
 * - PLAY.loads is oldest first, and uploading it in that order gives video memory.
 * - A slot's sheet describes the latest load in that slot, and has no frames if there is none.
 * - A sprite goes into the table whole or not at all, and the count never passes the capacity.
 * - Whatever changes a sheet, the limit or the table clears `prepared`, so that the assembly sets
 *   itself up again. */
#ifndef SCN_PLAY_SPRITE_H
#define SCN_PLAY_SPRITE_H

#include "../module/module.h"

/* tileset.c, upload.c */
void scn__tilesets_drop(MANAGER_ node_ref scene);
void scn__tilesets_upload(MANAGER);

/* frame.c */
const uint8_t *scn__sprite_frame(const void *frames, uint8_t frame, uint8_t bank);

/* sprite.c */
void scn__sprites_begin(MANAGER);
void scn__sprites_aim(MANAGER);   /* at the camera of sprites.scene */
void scn__sprites_layer(MANAGER); /* those that are drawn next will lie in front */
void scn__sprites_reverse(uint8_t *bytes, scn_count parts);
/* At a pixel of the world. The frame must exist. */
void scn__sprite_put(MANAGER_ uint8_t slot, uint8_t frame, uint8_t attributes, scn_coord x,
                     scn_coord y);
void scn__sprite_drop(MANAGER_ uint8_t parts);
void scn__sprites_end(MANAGER);

#endif
