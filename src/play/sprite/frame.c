/* Finding a frame in its tileset's bank. */
#include "sprite.h"

const uint8_t *scn__sprite_frame(const void *frames, uint8_t frame, uint8_t bank) {
    const uint8_t *parts;
    scn_bank_copy(NULL, (void *)&parts, (const uint8_t *)frames + frame * sizeof parts,
                  sizeof parts, bank);
    return parts;
}
