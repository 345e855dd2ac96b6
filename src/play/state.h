/* The state of the 2D module. Each folder's header says what holds of its part. Arrays of two are
 * by axis, x and then y, unless they say otherwise. */
#ifndef SCN_PLAY_STATE_H
#define SCN_PLAY_STATE_H

#include "../core/core.h"
#include <scene/play.h>

#if SCN_SMALL
typedef uint16_t play_distance; /* between any two coordinates */
typedef int8_t play_speed;
#define MAX_SPEED 127
#define OVERRIDE_CHAINS 32
#define OVERRIDE_CHAIN(column, row)                                                                \
    PLAY.override_chains[(uint8_t)((column) ^ (row)) % OVERRIDE_CHAINS]
#define FOOTINGS 32
#define MAX_LOADS 12
#define MAX_PARTS 40
#else
typedef uint32_t play_distance;
typedef scn_coord play_speed;
#define MAX_SPEED SCN_MAX_COORD
/* There is a chain for each place in the table, and that place has its head. */
#define OVERRIDE_CHAIN(column, row)                                                                \
    PLAY.overrides[(uint64_t)(uint32_t)((column)*0x9E3779B1U + (row)*0x6C8E9CF5U) *                \
                       PLAY.override_capacity >>                                                   \
                   32]                                                                             \
        .head
#define MAX_PARTS UINT32_MAX
#endif

#define TO_PIXELS(coord) ((scn_coord)((coord) >> 4))
#define TO_TILES(coord) ((scn_coord)((coord) >> 7))
#define MAX_PIXEL (SCN_MAX_COORD / SCN_PIXEL)
#define SCREEN_COLUMNS (SCN_SCREEN_WIDTH / 8)
#define SCREEN_ROWS (SCN_SCREEN_HEIGHT / 8)

struct velocity {
    play_speed delta[2];
    uint8_t at_wall;
};

struct look {
    uint8_t style; /* the slot, LOOK_SHOWN, and in the high half the frames less one; or 0 */
    uint8_t frame, attributes;
};
#define LOOK_SHOWN 8
#define LOOK_PLAYS 0x80 /* in place of the frames: an animation sets `frame` */

/* What motion keeps in each body on the large profile. A crowd pays for every byte of it. */
struct motion {
    struct velocity velocity;
    struct look look;
    uint8_t chained; /* see motion/large/chain.c */
    node_link before, after;
};

#include "bodies.h"

/* A map or a window. */
struct layer {
    scn_count size[2];
    const uint8_t *cells;
    uint8_t bank, solid_bank;
    const uint8_t *solid;
    scn_size solid_count;
    const uint8_t *attributes;
    scn_count id; /* unique; 0 until it is set */
    const uint8_t *terrain;
};

struct override {
    scn_count next; /* 1 + the index of the next in its chain */
    scn_count layer_id, column, row;
    uint8_t tile, attributes;
    uint8_t unpainted;
#if SCN_SMALL
    uint8_t spent; /* it equals the map's cell, so a full table can drop it */
#else
    scn_count head; /* see OVERRIDE_CHAIN() */
#endif
};

/* In pixels. The dead zone runs from `zone_start` to `zone_end` on the screen. */
struct camera_axis {
    scn_coord at, least, most;
    scn_count zone_start, zone_end;
#if !SCN_SMALL
    scn_count view;
#endif
};
#if SCN_SMALL
#define VIEW(scenery, axis) ((axis) ? SCN_SCREEN_HEIGHT : SCN_SCREEN_WIDTH)
#else
#define VIEW(scenery, axis) ((scn_coord)(scenery)->camera[axis].view)
#endif

/* What each scene has. */
struct scenery {
    struct layer layers[2]; /* by SCN_LAYER_ */
    struct camera_axis camera[2];
    node_link target;
    uint8_t window_at[2], window_hidden;
    uint8_t updates; /* which animate its sprites */
#if !SCN_SMALL
    uint8_t split; /* see decor/decor.h */
    struct stream *stream;
#endif
};

/* A tileset that a scene has loaded. */
struct load {
    scn_tileset tileset;
    node_link scene;
    uint8_t slot, reach, most_parts;
    uint8_t areas; /* the parts of video memory that it covers */
    uint8_t uploaded;
};

/* load.areas. The six bits below these are 64 tiles each: of sprites, shared, and of the map. */
#define AREA_SHARED_TILES 0x0C
#define AREA_TILE_0 0x10
#define AREA_MAP_TILES 0x30
#define AREA_MAP_PALETTES 0x40
#define AREA_SPRITE_PALETTES 0x80

/* What drawing a sprite needs of the latest load in a slot. */
struct sheet {
    uint8_t frame_count;
    uint8_t reach;      /* no part goes further from the origin, in pixels; saturates */
    uint8_t most_parts; /* in a frame; saturates */
    uint8_t bank;
    const void *frames;
    uint8_t first_tile, first_attributes;
};
/* Up to this reach, parts that are off the screen do not wrap round into it. */
#define SHORT_REACH 40

/* play.changed */
#define CHANGED_MAP 0x01 /* repaint it all, like the next */
#define CHANGED_WINDOW 0x02
#define CHANGED_OWNERS 0x04 /* other scenes' layers may be on top now */
#define CHANGED_CELLS 0x08
#define CHANGED_WINDOW_PLACE 0x10
#define CHANGED_TILESETS 0x20
#define CHANGED_BRIGHTNESS 0x40
#define CHANGED_BACKEND 0x80 /* it may hold anything */
#define CHANGED_ALL 0xFF

/* The map's layer holds a block of 21x21 cells from play.map_corner, or all of a smaller map. The
 * screen needs 21x19, so a new row can wait out a picture that has a new column to write. */
#define BLOCK_CELLS 21
#define SPARE_ROWS (BLOCK_CELLS - SCREEN_ROWS - 1)

/* The cells of a layer that are being painted. A Game Boy is slow to pass them as arguments. */
#define AREA PLAY.area
#define CELLS PLAY.cells
struct area {
    scn_count column, row;
    uint8_t width, height;
};

struct sprites {
    scn_coord eye[2]; /* the camera of the scene that is being drawn */
    scn_count count;
    scn_count limit;  /* a sprite that would pass this is dropped */
    scn_count behind; /* the first parts, which those drawn since will go in front of */
    scn_screen_part *parts;
    scn_count capacity;
    scn_count gap_at, gap_size, gap_wanted, dropped; /* see sprite.c */
    node_link scene;
    uint8_t drawing, rotate, tall;
    uint8_t phase;    /* of that scene's animations, in the high half */
    uint8_t prepared; /* 1 + the slot that sm83/sprite.s is set up for; 0 to set it up again */
};

struct fade {
    uint16_t level, step; /* in 256ths of a brightness */
    uint8_t goal, frames_left;
    uint8_t frames_in; /* of the fade that follows a change of scene; else 0 */
};

/* What runs after the camera: see module/late.c. */
struct late {
    moment_hook before, stream;
    void (*animate)(MANAGER_ node_ref scene);
};

#if !SCN_SMALL
/* What a feature keeps for each object, by the index of its node: see module/by_node.c. */
enum { BY_NODE_WALKERS, BY_NODE_PLAYERS, BY_NODE_ORIGINS, BY_NODE_COUNT };
struct by_node {
    void *items;
    uint32_t capacity, item_size;
    node_link scene; /* the only one that has used it, or 0 */
};
#endif

struct play {
    struct sheet sheets[SCN_MAX_TILESETS];
    struct sprites sprites;
    struct fade fade;
    moment_hook automatic;                   /* set by the first velocity or sprite on a body */
    void (*follow)(MANAGER_ node_ref scene); /* set by the first scn_body_follow() */
    void (*layer_set)(MANAGER_ scn_count layer_id); /* set by the first call of decor */
    scn_count contact_count, override_count, load_count;

    /* What the backend has been told. */
    uint8_t changed, stale_areas;
    struct scenery *shown[2];
    scn_coord scroll[2];
    scn_count shown_id[2], map_corner[2], last_corner[2];
    uint8_t map_block[2], window_painted[2];
    struct area area;
    scn_cells cells;
#if SCN_SMALL
    scn_backend backend;
    struct layer walls; /* a copy of the map of `walls_scene`, for sm83/move.s */
    node_link walls_scene;
    size_t solid_to_terrain;   /* the distance between those arrays of `walls` */
    uint8_t footing[FOOTINGS]; /* see FOOTING in sm83/play.inc */
    scn_count override_chains[OVERRIDE_CHAINS];
    /* For sm83/search.s: the longest side that any body has had, and the nodes between which all
     * with a mask lie. */
    uint8_t largest_body;
    node_link first_listener, last_listener;
    struct load loads[MAX_LOADS];
    struct contact contacts[SCN_MAX_CONTACTS];
    struct override overrides[SCN_MAX_OVERRIDES];
#else
    struct load *loads;
    struct contact *contacts;
    struct override *overrides;
    uint32_t load_capacity, contact_capacity, override_capacity;
    struct body_table bodies;
    struct decor *decor;
    struct late late;
    struct by_node by_node[BY_NODE_COUNT];
#endif
};

#if SCN_SMALL
extern struct play scn__play;
extern struct scenery *scn__sceneries[FIRST_OBJECT];
extern struct velocity scn__velocities[SCN_MAX_OBJECTS];
extern struct look scn__looks[SCN_MAX_OBJECTS];
#define VELOCITY(n) (&scn__velocities[(uint8_t)((n)-FIRST_OBJECT)])
#define LOOK(n) (&scn__looks[(uint8_t)((n)-FIRST_OBJECT)])
#define PLAY scn__play
#define SCREEN scn__play.backend
#define SCENERY(scene) scn__sceneries[scene]
#else
#define PLAY (*(struct play *)G.store.play_state)
#define SCREEN G.store.backend
#define VELOCITY(n) (&MOTION(n)->velocity)
#define LOOK(n) (&MOTION(n)->look)
#define SCENERY(scene) ((struct scenery *)SCENE(scene, play))
#endif

#endif
