#include "game.h"

#define NOTES ((struct recorded *)user)

struct recorded recorded;

static scn_bool wait_frame(void *user) { return ++NOTES->waits == 1; }
static uint32_t read_clock(void *user) { return NOTES->waits ? 16667 : 0; }
static void count_picture(void *user) { NOTES->pictures++; }
static void log_line(void *user, const char *line) { NOTES->log_letter = (uint8_t)*line; }
static void scroll(void *user, uint8_t x, uint8_t y) { NOTES->scroll_x = x + y; }
static void place_window(void *user, uint8_t x, uint8_t y) { NOTES->window_y = x + y; }
static void draw_sprites(void *user, scn_count count, scn_bool tall) {
    NOTES->parts = count + tall;
}
static void set_brightness(void *user, uint8_t brightness) { NOTES->brightness = brightness; }

static void read_pad(void *user, uint8_t port, scn_pad *pad) {
    (void)user, (void)port;
    pad->buttons = SCN_BUTTON_B;
    pad->connected = 1;
}

static int32_t read_file(void *user, const char *path, uint32_t offset, void *buffer, uint32_t size,
                         uint32_t *file_size) {
    (void)user, (void)path, (void)offset, (void)buffer, (void)size, (void)file_size;
    return SCN_ERR_NOT_FOUND;
}

static void load_tiles(void *user, uint8_t layer, uint16_t first, uint16_t count,
                       const uint8_t *tiles, uint8_t bank) {
    (void)tiles, (void)bank;
    if (layer == SCN_LAYER_SPRITES) NOTES->tiles = (uint8_t)(first + count);
}

static void load_palettes(void *user, uint8_t layer, uint8_t first, uint8_t count,
                          const uint16_t *colors, uint8_t bank) {
    (void)colors, (void)bank;
    if (layer == SCN_LAYER_SPRITES) NOTES->palettes = first + count;
}

/* The library fills this struct, so each field must stay where 1.0 has it. */
static void write_cells(void *user, const scn_cells *cells) {
    uint8_t *cell = NOTES->cells[cells->layer];
    uint8_t across = 1 - cells->column;
    if (!cells->tiles || cells->row || across >= cells->width || cells->height < 2) return;
    cell[0] = peek(cells->tiles + across, cells->bank);
    cell[1] = peek(cells->attributes + across, cells->bank);
    cell[2] = peek(cells->tiles + cells->stride + across, cells->bank);
}

static scn_screen_part table[RECORDER_PARTS];

STRUCT_1_0(scn_backend, backend, .struct_size = sizeof(scn_backend), .user = &recorded,
           .wait_frame = wait_frame, .read_clock = read_clock, .read_pad = read_pad,
           .begin_picture = count_picture, .end_picture = count_picture, .read_file = read_file,
           .log = log_line, .picture_user = &recorded, .parts = table,
           .part_capacity = RECORDER_PARTS, .load_tiles = load_tiles,
           .load_palettes = load_palettes, .write_cells = write_cells, .scroll = scroll,
           .place_window = place_window, .draw_sprites = draw_sprites,
           .set_brightness = set_brightness);

const scn_backend *recorder(scn_screen_part **parts) {
    *parts = table;
    return LENT(backend);
}
