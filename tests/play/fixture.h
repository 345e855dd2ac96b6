/* A manager with a headless backend, one scene, and objects that record what they hear. */
#ifndef PLAY_FIXTURE_H
#define PLAY_FIXTURE_H

#include <scene/backend/headless.h>
#include <scene/play.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define PX(pixels) ((scn_coord)((pixels)*SCN_PIXEL))
#define FAILS(call, error) assert_int_equal(call, error)
#ifndef HARNESS_H /* for a test that lists its cases itself */
#define OK(call) assert_int_equal(call, SCN_OK)
#define TEST(name) static void name(void **state __attribute__((unused)))
#define NAMED(label, function)                                                                     \
    { label, function, game_start, game_end, NULL }
#define CASE(function) NAMED(#function, function)
#endif

enum { SCENE_LEVEL, SCENE_NEXT, SCENE_OVERLAY };
enum { OBJ_THING };
enum { MAP_WIDTH = 100, MAP_HEIGHT = 70, TILE_WALL = 200 };

struct thing {
    char name;
    int moves, draws;
};

extern struct game {
    scn_manager *m;
    scn_headless *screen;
    /* "X+Y" when X hears of Y's beginning, "=" for staying, "-" for ending; "~X" for a destroy;
     * "[" and "]" for a scene's init and destroy. Each has a space after it. */
    char log[4096];
    void (*on_contact)(char self, char other, uint8_t phase);
    void (*on_draw)(void);
    long allocations, bytes, allocations_left;
} game;

/* Tile n shows n in binary on its top row, as colours 0 and 3, above rows of colour 1. */
extern const scn_tileset numbered_tiles;
extern const scn_map world; /* the tile in each cell is world_tile(), which is never solid */
uint8_t world_tile(int column, int row);

int game_start(void **state);
int game_end(void **state);
void game_restart(uint32_t model, const scn_config *config);

/* A square of 8 pixels, on layer 1 and hearing it. */
scn_obj spawn(char name, int x, int y);
struct thing *thing(scn_obj obj);
void push_overlay(void);
void run(int frames);
void expect_log(const char *expected); /* and clears it */

uint32_t pixel(int x, int y); /* of the last picture */
uint32_t picture_hash(void);
int shown_tile(int x, int y); /* the numbered tile whose corner is on this pixel */
uint32_t random_below(uint32_t limit);

#endif
