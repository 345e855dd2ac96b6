/* The parts of the backend that call GX. */
#ifndef SCN_OGC_PARTS_H
#define SCN_OGC_PARTS_H

#include "ogc_quads.h"

#include <gccore.h>

typedef struct scn__ogc_video {
    void *buffers[2];
    uint8_t hidden; /* The one that is not on the screen. */
} scn__ogc_video;

/* Returns false if there is no memory. Call scn__ogc_video_stop() either way. */
bool scn__ogc_video_start(scn__ogc_video *video, GXRModeObj *mode);
/* Copies the picture out for the next retrace, and clears it. */
void scn__ogc_video_show(scn__ogc_video *video);
void scn__ogc_video_stop(scn__ogc_video *video);

typedef struct scn__ogc_tiles {
    scn__ogc_art art ATTRIBUTE_ALIGN(32);
    /* What the art was last made from, or until then what a picture starts with. */
    uint8_t tiles[sizeof((scn__picture *)0)->tiles], palettes[sizeof((scn__picture *)0)->palettes];
    bool in_use;
    GXTexObj sheet;
    uint8_t table; /* The one that is loaded. */
    uint8_t brightness;
} scn__ogc_tiles;

void scn__ogc_tiles_start(scn__ogc_tiles *tiles, const scn__picture *picture);
/* Draws nothing until the picture's tiles or palettes have changed for the first time. */
void scn__ogc_tiles_draw(scn__ogc_tiles *tiles, const scn__picture *picture,
                         const GXRModeObj *mode);

#endif
