/* The calls that write text and numbers. */
#include "decor.h"

#if SCN_SMALL
struct text scn__text;
#endif

scn_result scn_text_set_font(scn_manager *m, uint8_t first, uint8_t last, uint8_t tile,
                             uint8_t attributes) {
    if (last < first || (uint8_t)(last - first) > (uint8_t)~tile)
        return FAIL(SCN_ERR_INVALID, "the font's characters are out of order, or pass tile 255");
    if (!scn__play_attach(M) || !ATTACH_PART(PART_TEXT, scn__text_part, TEXT)) return LAST_ERROR;
    TEXT.font.first = first;
    TEXT.font.count_less_1 = (uint8_t)(last - first);
    TEXT.font.tile = tile;
    TEXT.font.attributes = attributes;
    return SCN_OK;
}

scn_bool scn_text_typing(scn_manager *m) {
    return !NO_MANAGER && HAS_PART(PART_TEXT) && TEXT.typing;
}

/* The small profile has no messages, so it need not tell these causes apart. */
#if SCN_SMALL
#define REFUSE_CELL(which, layer, column, row) FAIL(SCN_ERR_INVALID, "")
#define REFUSE_LETTERS(cause, text) FAIL(cause, "")
#else
#define REFUSE_CELL(...) refuse_cell(m, __VA_ARGS__)
#define REFUSE_LETTERS(...) refuse_letters(m, __VA_ARGS__)

static scn_result refuse_cell(scn_manager *m, uint8_t which, const struct layer *layer,
                              scn_count column, scn_count row) {
    const char *name = which == SCN_LAYER_MAP ? "map" : "window";
    if (which > SCN_LAYER_WINDOW)
        return FAIL(SCN_ERR_INVALID, "text goes on SCN_LAYER_MAP or SCN_LAYER_WINDOW");
    if (!layer || !layer->size[0])
        return FAIL(SCN_ERR_INVALID, "the current scene has no %s of its own to write on", name);
    return FAIL(SCN_ERR_INVALID, "the scene's %s has no cell (%u, %u)", name, (unsigned)column,
                (unsigned)row);
}

static scn_result refuse_letters(scn_manager *m, int8_t cause, const char *text) {
    if (cause == SCN_ERR_TOO_BIG)
        return FAIL(cause, "a line can have %u letters", (unsigned)SCN_MAX_TEXT_WIDTH);
    char letter[2] = "";
    do letter[0] = *text++;
    while (scn__text_spell(m, letter, 0) > 0);
    return FAIL(cause, "the font lacks the character %u, \"%s\"", (unsigned)(uint8_t)letter[0],
                letter[0] >= ' ' && letter[0] <= '~' ? letter : "?");
}
#endif

/* Puts the pen on a cell of the current scene. */
static scn_result take_pen(MANAGER_ uint8_t which, scn_count column, scn_count row) {
    node_ref scene = scn__scene_find(M_ FOR_CHANGE);
    if (!scene) return LAST_ERROR;
    if (!HAS_PART(PART_TEXT)) return FAIL(SCN_ERR_INVALID, "text needs a font: set one first");
    const struct layer *layer = which > SCN_LAYER_WINDOW ? NULL : (const void *)SCENERY(scene);
    if (layer && which) ++layer;
    if (!layer || column >= layer->size[0] || row >= layer->size[1])
        return REFUSE_CELL(which, layer, column, row);
    PEN.layer_id = layer->id;
    PEN.column = column;
    PEN.row = row;
    PEN.room[0] = layer->size[0] - column;
    PEN.room[1] = layer->size[1] - row;
    return SCN_OK;
}

#define REFUSE_LINE()                                                                              \
    FAIL(SCN_ERR_FULL, "there can be %u lines of text", (unsigned)SCN_MAX_TEXT_LINES)
#define REFUSE_LENGTH() FAIL(SCN_ERR_INVALID, "the text runs past the edge of its map or window")

/* Goes through the lines of a text, and either checks them or writes them. */
static scn_result write_lines(MANAGER_ const char *text, uint8_t bank, scn_bool for_real) {
    scn_count first_row = PEN.row;
    int16_t count = (int16_t)TEXT.line_count;
    for (scn_count below = 0;; ++text) {
        int8_t length = scn__text_spell(M_ text, bank);
        if (length < 0) return REFUSE_LETTERS(length, text);
        PEN.length = (uint8_t)length;
        text += length;
        if (length) {
            if (PEN.length > PEN.room[0] || below >= PEN.room[1]) return REFUSE_LENGTH();
            PEN.row = first_row + below;
            if (for_real)
                scn__text_lay(M);
            else if ((count = (int16_t)(count + scn__text_lines_needed(M))) > SCN_MAX_TEXT_LINES)
                return REFUSE_LINE();
        }
        if (!PEEK((const uint8_t *)text, bank)) break;
        if (below != PEN.room[1]) ++below;
    }
    PEN.row = first_row;
    return SCN_OK;
}

scn_result scn_text_write(scn_manager *m, uint8_t layer, scn_count column, scn_count row,
                          const char *text, uint8_t pace) {
    uint8_t bank = CALLER_BANK;
    if (take_pen(M_ layer, column, row)) return LAST_ERROR;
    PEN.pace = pace;
    if (!text) {
        scn__text_erase(M);
        return SCN_OK;
    }
    if (write_lines(M_ text, bank, 0)) return LAST_ERROR;
    if (pace) {
        scn__text_finish_typing(M);
        TEXT.wait = TEXT.pace = pace;
        DECOR.stepping |= PART_BIT(PART_TEXT);
    }
    write_lines(M_ text, bank, 1);
    if (pace) scn__text_find_typing(M);
    return SCN_OK;
}

/* A Game Boy cannot divide, and is slow with 32 bits. */
static void spell_decimal(char *digit, uint32_t number) {
    static const uint32_t high_powers[] = {1000000000, 100000000, 10000000, 1000000, 100000, 10000};
    static const uint16_t low_powers[] = {1000, 100, 10, 1, 0};
    scn_bool large = number >= 10000;
    for (uint8_t i = 0; i != sizeof high_powers / sizeof *high_powers; ++i, ++digit)
        for (*digit = '0'; large && number >= high_powers[i]; ++*digit) number -= high_powers[i];
    uint16_t rest = (uint16_t)number;
    for (const uint16_t *power = low_powers; *power; ++power) {
        char figure = '0';
        for (uint16_t step = *power; rest >= step; rest -= step) ++figure;
        *digit++ = figure;
    }
    *digit = 0;
}

scn_result scn_text_write_number(scn_manager *m, uint8_t layer, scn_count column, scn_count row,
                                 uint32_t number, uint8_t digits) {
    enum { MOST_DIGITS = 10 };
    char decimal[MOST_DIGITS + 1];
    if (take_pen(M_ layer, column, row)) return LAST_ERROR;
    if (digits > MOST_DIGITS) return FAIL(SCN_ERR_TOO_BIG, "a number can have 10 digits");
    spell_decimal(decimal, number);
    uint8_t needed = MOST_DIGITS;
    for (const char *digit = decimal; needed != 1 && *digit == '0'; ++digit) --needed;
    if (!digits) digits = needed;
    char *start = decimal + MOST_DIGITS - digits;
    if (digits < needed)
        for (char *digit = start; *digit; ++digit) *digit = '9';
    PEN.pace = 0;
    PEN.length = digits;
    if (digits > PEN.room[0]) return REFUSE_LENGTH();
    if (scn__text_spell(M_ start, BANK_NOW) < 0) return REFUSE_LETTERS(SCN_ERR_INVALID, start);
    int16_t room = (int16_t)(SCN_MAX_TEXT_LINES - TEXT.line_count);
    if (room < 2 && room < scn__text_lines_needed(M)) return REFUSE_LINE();
    scn__text_lay(M);
    return SCN_OK;
}
