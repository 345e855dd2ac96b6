/* Decor: what is laid over the plain picture. That is text, the slices of a split screen, animated
 * tiles and changed palettes. It calls picture.
 *
 * Invariants:
 * - Nothing else in the module calls it. Its first call puts scn__decor_hook() in front of
 *   G.hooks.play and sets PLAY.layer_set, and each part's first call adds that part. So a game
 * links only the parts that it uses.
 * - A part is shown after the plain picture, and puts back whatever that has overwritten.
 * - No two lines of text share a cell.
 * - The window needs only 18 rows of its layer. The rest hold the bands of the map that is shown.
 */
#ifndef SCN_PLAY_DECOR_H
#define SCN_PLAY_DECOR_H

#include "../picture/picture.h"

enum { PART_TEXT, PART_SLICES, PART_TILES, PART_PALETTES, PART_COUNT };
#define PART_BIT(part) ((uint8_t)(1 << (part)))

/* What a part hears of, and what `which` is then. */
#define DECOR_STEP 0      /* the link of a scene whose camera has had its turn */
#define DECOR_SHOW 1      /* nothing; the plain picture is done */
#define DECOR_LAYER_SET 2 /* the id of a layer that is set again, or whose scene ends */
#define DECOR_SCENE_END 3 /* its link */
typedef void (*decor_part)(MANAGER_ uint8_t event, scn_count which);

struct decor {
    moment_hook before;
    decor_part parts[PART_COUNT];
    uint8_t stepping, unshown; /* the PART_BIT()s that want those events */
    uint8_t changed;           /* PLAY.changed for this picture. Unless it is 0, all are shown. */
#if !SCN_SMALL
    void *states[PART_COUNT];
    size_t state_sizes[PART_COUNT];
#endif
};

struct text_line {
    scn_count layer_id, column, row;
    uint8_t length, typed, painted; /* each at most the one before */
    uint8_t attributes;
    uint8_t tiles[SCN_MAX_TEXT_WIDTH];
};

struct font {
    uint8_t first, count_less_1, tile, attributes;
};

/* The line that is being written. A Game Boy is slow to pass this as arguments. */
struct pen {
    scn_count layer_id, column, row;
    scn_count room[2]; /* the columns and rows from there to the layer's edges */
    uint8_t length, pace;
    uint8_t head, tail; /* the letters of an older line that lie before it and after it */
};

struct text {
    struct text_line *typing; /* the line that gets the next letter, or NULL */
    uint8_t wait, pace;
    struct text_line *fresh; /* the line that has new letters since the last picture, or NULL */
    uint8_t only_typed;      /* those are all that has changed, and the map has no text */
    struct font font;
    struct pen pen;
    scn_count line_count;
    scn_count stale_from[2], stale_end[2]; /* by layer: rows that have lost letters */
    scn_count corner[2];                   /* PLAY.map_corner at the last picture */
    uint8_t scratch[SCN_MAX_TEXT_WIDTH];
    struct text_line lines[SCN_MAX_TEXT_LINES];
};

#define MAX_BANDS (SCN_SMALL ? SCN_MAX_BANDS : 16 * SCN_MAX_BANDS)
struct band {
    uint16_t drifted; /* in sixteenths of a pixel */
    scn_band given;
    node_link scene;
    uint8_t layer_row; /* where the window's layer holds it */
};

/* A scene's split is its top rows, and above those its SCN_COVER_ bits. */
#define SPLIT_ROWS 0x1F
#define SPLIT_COVER_SHIFT 5

struct slices {
    uint8_t bands_changed;
    scn_coord scroll_y; /* that the table was laid out for */
    uint8_t band_count;
    uint8_t shown_bands[2]; /* the first that the map has, and the one past its last */
    uint8_t top_end, rest_start, rest_x, cover; /* the window, on the screen */
    uint8_t band_of[SCN_MAX_SLICES];            /* for each slice with SCN_SLICE_BAND */
    scn_slice table[SCN_MAX_SLICES];
    struct band bands[MAX_BANDS];
#if SCN_SMALL
    uint8_t splits[FIRST_OBJECT];
#endif
};

struct moving_tiles {
    node_link scene;
    uint8_t wait; /* 0 once it has ended */
    uint8_t state;
    uint8_t bank;
    const scn_animation_step *step;
    const scn_tile_animation *animation;
};
#define TILES_UNSHOWN 1
#define TILES_COVERED 2

struct tiles {
    scn_count count;
    struct moving_tiles items[SCN_MAX_TILE_ANIMATIONS];
};

struct palette_change {
    node_link scene;
    uint8_t palette;
    uint16_t colors[4]; /* for a DMG, the first has its shades */
};

struct palettes {
    uint8_t count;
    uint8_t unshown[3]; /* a bit for each palette */
    struct palette_change items[SCN_MAX_PALETTE_CHANGES];
};

#if SCN_SMALL
extern struct decor scn__decor;
extern struct text scn__text;
extern struct slices scn__slices;
extern struct tiles scn__tiles;
extern struct palettes scn__palettes;
#define DECOR scn__decor
#define TEXT scn__text
#define SLICES scn__slices
#define TILES scn__tiles
#define PALETTES scn__palettes
#define SPLIT(scene) scn__slices.splits[scene]
#define ATTACH_PART(part, function, state)                                                         \
    scn__decor_attach(part, function, sizeof(state), &(state))
#else
#define DECOR (*PLAY.decor)
#define TEXT (*(struct text *)DECOR.states[PART_TEXT])
#define SLICES (*(struct slices *)DECOR.states[PART_SLICES])
#define TILES (*(struct tiles *)DECOR.states[PART_TILES])
#define PALETTES (*(struct palettes *)DECOR.states[PART_PALETTES])
#define SPLIT(scene) SCENERY(AT(scene))->split
#define ATTACH_PART(part, function, state) scn__decor_attach(m, part, function, sizeof(state), NULL)
#endif
#define PEN TEXT.pen
#define EACH_LINE_BACKWARDS()                                                                      \
    for (struct text_line *line = TEXT.lines + TEXT.line_count; line != TEXT.lines && (--line, 1);)
#define HAS_PART(part) (G.hooks.play && PLAY.layer_set && DECOR.parts[part])

/* The GBDK backend's side of a part is linked with the part, and not with the backend. */
#ifdef __TARGET_gb
void scn__gbdk_link_slices(void);
void scn__gbdk_link_tiles(void);
#define LINK_BACKEND(name) scn__gbdk_link_##name()
#else
#define LINK_BACKEND(name) ((void)0)
#endif

/* attach.c. The part's state starts as zeros. False has set the error. */
scn_bool scn__decor_attach(MANAGER_ uint8_t part, decor_part function, size_t size, void *state);
scn_count scn__decor_height(MANAGER_ node_link scene); /* 1 + its index on the stack; 0 for none */

/* events.c, hook.c */
void scn__decor_tell(MANAGER_ uint8_t parts, uint8_t event, scn_count which);
void scn__decor_layer_hook(MANAGER_ scn_count layer_id);
void scn__decor_end_scene(MANAGER_ node_ref scene);
void scn__decor_hook(MANAGER_ uint8_t moment, node_ref node);

/* letters.c: puts the tiles of the line at `text` in TEXT.scratch, and gives its length or an
 * error, which is not set. */
int8_t scn__text_spell(MANAGER_ const char *text, uint8_t bank);

/* text_lines.c. The first two are about the pen's line, whose tiles are in TEXT.scratch. */
int8_t scn__text_lines_needed(MANAGER); /* by how much it would raise the count of lines */
void scn__text_lay(MANAGER);
void scn__text_erase(MANAGER); /* the lines from the pen's cell on */
void scn__text_finish_typing(MANAGER);
void scn__text_find_typing(MANAGER);

/* text_show.c */
void scn__text_part(MANAGER_ uint8_t event, scn_count which);

/* slices_layout.c, slices_step.c, slices_show.c */
void scn__slices_lay_out(MANAGER);
void scn__slices_scroll(MANAGER); /* sideways, those that are bands */
void scn__bands_drift(MANAGER_ node_link scene);
void scn__bands_drop(MANAGER_ node_link scene);
void scn__slices_part(MANAGER_ uint8_t event, scn_count which);

/* palettes_show.c */
void scn__palette_mark(MANAGER_ uint8_t palette); /* for the next picture to show */
void scn__palette_drop(MANAGER_ struct palette_change *change);
void scn__palettes_hook(MANAGER_ uint8_t event, scn_count which);

/* tiles_step.c, tiles_show.c */
void scn__tiles_step(MANAGER_ node_link scene);
void scn__tiles_upload(MANAGER);
void scn__tiles_part(MANAGER_ uint8_t event, scn_count which);

#endif
