/* The state of the 2D module, and what its files call in one another.
 *
 * Calls only change this state. The backend hears of it at the end of a draw, in present.c, so the
 * picture can always be rebuilt: after a pop, a rewind or a change of backend. */
#ifndef SCN_PLAY_INTERNAL_H
#define SCN_PLAY_INTERNAL_H

#include "../core/core.h"
#include <scene/play.h>

#ifdef __SDCC
#include "sm83/banked_names.h"
#endif

#if SCN_SMALL
typedef uint16_t play_distance; /* between any two coordinates */
#define OVERRIDE_CHAINS 32
#define OVERRIDE_CHAIN(column, row) ((uint8_t)((column) ^ (row)) % OVERRIDE_CHAINS)
#define MAX_LOADS 12
#define MAX_PARTS 40
#else
typedef uint32_t play_distance;
#define OVERRIDE_CHAINS 256
#define OVERRIDE_CHAIN(column, row) (((column) + (row)*37) % OVERRIDE_CHAINS)
#define MAX_PARTS UINT32_MAX
#endif

#define TO_PIXELS(coord) ((scn_coord)((coord) >> 4))
#define TO_TILES(coord) ((scn_coord)((coord) >> 7))
#define MAX_PIXEL (SCN_MAX_COORD / SCN_PIXEL)
#define SCREEN_COLUMNS (SCN_SCREEN_WIDTH / 8)
#define SCREEN_ROWS (SCN_SCREEN_HEIGHT / 8)

/* Arrays of two are by axis: x, then y. */
struct velocity {
    int8_t delta[2];
    uint8_t at_wall;
};

struct look {
    uint8_t style; /* the slot, LOOK_SHOWN, and in the high half the frames less one; or 0 */
    uint8_t frame, attributes;
};
#define LOOK_SHOWN 8

struct span {
    scn_count size; /* in pixels; 0 means no body */
    scn_coord at;
};

struct body {
    struct span span[2];
    scn_flags layers, mask;
#if !SCN_SMALL
    struct velocity velocity;
    struct look look;
    uint32_t contacts; /* 1 + the index of its first */
    uint32_t rank;     /* among its scene's bodies, during a search */
#endif
};
#define BODY_EXTENT(body, axis) ((scn_coord)((body)->span[axis].size * SCN_PIXEL))
#define BODY_CENTRE(body, axis)                                                                    \
    ((scn_coord)(TO_PIXELS((body)->span[axis].at) + (scn_coord)((body)->span[axis].size / 2)))
#define BODY_ACTIVE(n) (!(NODE(n, flags) & (NODE_REMOVED | NODE_KILLED | NODE_UNPLACED)))
#define HELD_BY_STOP(n)                                                                            \
    ((NODE(n, skip) & SKIP_STOPPABLE) && (SCENE(SCENE_OF(n), state) & SCENE_STOPPED))

#define CONTACT_BROKEN 4 /* one of the two has been killed since */
struct contact {
    node_link node[2]; /* the older first; 0 once it is gone */
    uint8_t heard;     /* a bit for each side that has had a begin and no end; CONTACT_BROKEN */
#if !SCN_SMALL
    uint32_t next[2]; /* each side's chain, as in body.contacts */
#endif
};

/* A map or a window. */
struct layer {
    scn_count size[2];
    const uint8_t *cells;
    uint8_t bank, solid_bank;
    const uint8_t *solid;
    scn_size solid_count;
    const uint8_t *attributes;
    scn_count id; /* unique; 0 until it is set */
};

struct override {
    scn_count next; /* 1 + the index of the next in its chain */
    scn_count layer_id, column, row;
    uint8_t tile, attributes;
    uint8_t unpainted;
    uint8_t spent; /* it equals the map's cell, so a full table can drop it */
};

/* In pixels. The dead zone runs from `zone_start` to `zone_end` on the screen. */
struct camera_axis {
    scn_coord at, least, most;
    uint8_t zone_start, zone_end;
};

/* What each scene has. */
struct scenery {
    struct layer layers[2]; /* by SCN_LAYER_ */
    struct camera_axis camera[2];
    node_link target;
    uint8_t window_at[2], window_hidden;
    uint8_t updates; /* which animate its sprites */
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
#define AREA_TILE_0 0x10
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

#if !SCN_SMALL
/* The working memory of large/search.c. */
struct search {
    struct search_body *bodies;
    struct search_bucket *buckets;
    struct search_pair *pairs; /* the second half is room for sorting */
    uint32_t body_capacity, bucket_capacity, pair_capacity;
    uint32_t body_count, bucket_bits, pair_count;
    uint32_t grids; /* a bit for each that is in use */
};

#endif

struct play {
    struct sheet sheets[SCN_MAX_TILESETS];
    struct sprites sprites;
    struct fade fade;
    moment_hook automatic; /* set by the first velocity or sprite on a body */
    scn_count contact_count, override_count, load_count;
    scn_count override_chains[OVERRIDE_CHAINS];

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
    struct search search;
#endif
};

#if SCN_SMALL
extern struct play scn__play;
extern struct body scn__bodies[SCN_MAX_OBJECTS + 1]; /* sm83/search.s uses the last */
extern struct scenery *scn__sceneries[FIRST_OBJECT];
extern struct velocity scn__velocities[SCN_MAX_OBJECTS];
extern struct look scn__looks[SCN_MAX_OBJECTS];
#define VELOCITY(n) (&scn__velocities[(uint8_t)((n)-FIRST_OBJECT)])
#define LOOK(n) (&scn__looks[(uint8_t)((n)-FIRST_OBJECT)])
#define PLAY scn__play
#define SCREEN scn__play.backend
#define BODY(n) (&scn__bodies[(uint8_t)((n)-FIRST_OBJECT)])
#define HAS_BODY(n) (BODY(n)->span[0].size != 0)
#define SCENERY(scene) scn__sceneries[scene]
#else
#define PLAY (*(struct play *)G.play_state)
#define SCREEN G.backend
#define VELOCITY(n) (&BODY(n)->velocity)
#define LOOK(n) (&BODY(n)->look)
#define BODY(n) ((struct body *)EXTRA(n, play))
#define HAS_BODY(n) (EXTRA_EXISTS(n) && BODY(n) && BODY(n)->span[0].size)
#define SCENERY(scene) ((struct scenery *)SCENE(scene, play))
#endif

/* On a Game Boy the module lies in a bank of its own, and sm83/entry.s reaches the others. */
#ifdef __SDCC
extern uint8_t scn__play_caller_bank;
#ifndef PLAY_IS_FAR /* rare code, which lies in the core's bank and is reached as the core's is */
#undef CALLER_BANK
#define CALLER_BANK scn__play_caller_bank
#endif
#define PLAY_HOOK scn__play_enter
void scn__walls_fetch(node_ref scene);
void scn__play_enter(uint8_t moment, node_ref node);
uint8_t scn__play_peek(const uint8_t *at, uint8_t bank);
#define PEEK(at, bank) scn__play_peek(at, bank)
#else
#define PLAY_HOOK scn__play_moment
#define PEEK(at, bank) (*(at))
#endif

/* attach.c and moment.c. Each failure here has set the error. */
scn_bool scn__play_open(MANAGER);
scn_bool scn__play_attach(MANAGER); /* for a call that changes something */
void scn__play_forget_picture(MANAGER);
scn_bool scn__play_read(MANAGER_ void *to, scn_size size, const void *from, uint8_t bank);
scn_result scn__map_read(MANAGER_ scn_map *map, const scn_map *from, uint8_t bank);
void scn__play_moment(MANAGER_ uint8_t moment, node_ref node);
struct scenery *scn__scenery_of(MANAGER_ node_ref scene); /* made on first use */
struct scenery *scn__scenery_open(MANAGER);               /* the current scene's, to change it */

/* body.c */
node_ref scn__body_owner(MANAGER_ scn_obj obj, uint8_t need);
scn_bool scn__bodies_overlap(const struct body *a, const struct body *b);
void scn__body_release(MANAGER_ node_ref n);

/* move.c: returns the SCN_HIT_ bits. `map` may be NULL. */
uint8_t scn__body_slide(MANAGER_ struct body *body, const struct layer *map, scn_coord dx,
                        scn_coord dy);

/* automatic.c */
void scn__bodies_glide(MANAGER_ node_ref scene);
void scn__bodies_draw(MANAGER_ node_ref scene);
void scn__body_hit_wall(MANAGER_ node_ref n, uint8_t hits);
void scn__body_draw(MANAGER_ node_ref n);

/* contact.c, reach.c */
void scn__contacts_run(MANAGER_ node_ref scene);
void scn__contacts_run_pairs(MANAGER_ node_ref scene, scn_count first);
/* Drops the finished pairs among the first `count`, and chains each body's again. */
void scn__contacts_compact(MANAGER_ scn_count count);
void scn__contacts_break(
    MANAGER_ node_ref n); /* its pairs end in the next pass, and may begin anew */
void scn__contacts_leave(MANAGER_ node_ref n);
void scn__contact_tell(MANAGER_ node_ref n, node_ref other, uint8_t phase);

/* large/search.c, small/search.c: adds the scene's new pairs to the contacts, in order. */
scn_result scn__contacts_search(MANAGER_ node_ref scene);
#if SCN_SMALL
scn_bool scn__spawned_before(node_ref a, node_ref b);
/* Keeps the pairs from `first` on in order. There must be room. */
void scn__contacts_insert(node_ref a, node_ref b, scn_count first);
#else
void scn__contacts_close(scn_manager *m);
#endif

/* map.c */
const struct override *scn__override_find(MANAGER_ const struct layer *layer, scn_count column,
                                          scn_count row);
void scn__overrides_drop(MANAGER_ scn_count layer_id);
#define CELL_INDEX(layer, column, row) ((scn_size)((scn_size)(row) * (layer)->size[0] + (column)))

/* camera.c */
void scn__camera_fit(MANAGER_ struct scenery *scenery); /* to its map */
void scn__camera_step(MANAGER_ struct scenery *scenery);
void scn__camera_chase(struct camera_axis *camera, const struct body *body);

/* tileset.c, upload.c */
void scn__tilesets_drop(MANAGER_ node_ref scene);
void scn__tilesets_upload(MANAGER);

/* sprite.c, reach.c */
const uint8_t *scn__sprite_frame(const void *frames, uint8_t frame, uint8_t bank);
/* At a pixel of the world. The frame must exist. */
void scn__sprite_put(MANAGER_ uint8_t slot, uint8_t frame, uint8_t attributes, scn_coord x,
                     scn_coord y);
void scn__sprite_drop(MANAGER_ uint8_t parts);
void scn__sprites_begin(MANAGER);
void scn__sprites_layer(MANAGER); /* those that are drawn next will lie in front */
void scn__sprites_reverse(uint8_t *bytes, scn_count parts);
void scn__sprites_aim(MANAGER); /* at the camera of sprites.scene */
void scn__sprites_end(MANAGER);

/* fade.c */
void scn__fade_step(MANAGER);
void scn__fade_cancel_change(MANAGER);

/* paint.c. The first three need a backend with write_cells. */
void scn__paint_area(MANAGER_ const struct layer *layer); /* into the layer that play.cells names */
void scn__paint_changed_cells(MANAGER);
void scn__map_stream(MANAGER);
void scn__map_scroll(MANAGER);
scn_count scn__map_wanted_corner(MANAGER_ uint8_t axis); /* of the block, for the scroll */

/* present.c */
void scn__play_present(MANAGER);

#endif
