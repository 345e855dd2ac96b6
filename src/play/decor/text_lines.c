/* The table of lines, in which a new one takes its cells from those that had them. */
#include "decor.h"

void scn__text_find_typing(MANAGER) {
    TEXT.typing = NULL;
    EACH_LINE_BACKWARDS() {
        if (line->typed != line->length && (!TEXT.typing || line->row < TEXT.typing->row))
            TEXT.typing = line;
    }
}

static void note_change(MANAGER) {
    TEXT.only_typed = 0;
    DECOR.unshown |= PART_BIT(PART_TEXT);
}

void scn__text_finish_typing(MANAGER) {
    if (!TEXT.typing) return;
    TEXT.typing = NULL;
    EACH_LINE_BACKWARDS() line->typed = line->length;
    note_change(M);
}

/* The row must show the layer's own cells again. */
static void uncover_row(MANAGER_ scn_count row) {
    uint8_t which = PEN.layer_id & 1;
    if (PEN.layer_id != PLAY.shown_id[which]) return;
    if (!TEXT.stale_end[which] || row < TEXT.stale_from[which]) TEXT.stale_from[which] = row;
    if (row >= TEXT.stale_end[which]) TEXT.stale_end[which] = row + 1;
}

/* The last line takes its place. */
static void drop_line(MANAGER_ struct text_line *line) {
    const struct text_line *last = &TEXT.lines[--TEXT.line_count];
    if (line == TEXT.typing) TEXT.typing = NULL;
    if (line == last) return;
    scn__bytes_copy(line, last, sizeof *line);
    if (last == TEXT.typing) TEXT.typing = line;
}

void scn__text_erase(MANAGER) {
    EACH_LINE_BACKWARDS() {
        if (line->layer_id != PEN.layer_id || line->column < PEN.column || line->row < PEN.row)
            continue;
        uncover_row(M_ line->row);
        drop_line(M_ line);
    }
    scn__text_find_typing(M);
    note_change(M);
}

/* The nearest line before `line` in the table that shares a cell with the pen's, or NULL. It sets
 * the pen's `head` and `tail`. */
static struct text_line *next_under_pen(MANAGER_ struct text_line *line) {
    while (line != TEXT.lines) {
        if ((--line)->row != PEN.row || line->layer_id != PEN.layer_id) continue;
        scn_count start = line->column, end = start + line->length;
        scn_count pen_end = PEN.column + PEN.length;
        if (start >= pen_end || end <= PEN.column) continue;
        PEN.head = start < PEN.column ? (uint8_t)(PEN.column - start) : 0;
        PEN.tail = end > pen_end ? (uint8_t)(end - pen_end) : 0;
        return line;
    }
    return NULL;
}
#define EACH_LINE_UNDER_PEN()                                                                      \
    for (struct text_line *line = TEXT.lines + TEXT.line_count; (line = next_under_pen(M_ line));)

/* Whether the pen's letters can simply take the place of some in that line. */
static scn_bool fits_into(MANAGER_ const struct text_line *line) {
    return !PEN.pace && line->attributes == TEXT.font.attributes &&
           (uint8_t)(PEN.head + PEN.length + PEN.tail) == line->length;
}

int8_t scn__text_lines_needed(MANAGER) {
    int8_t needed = 1;
    EACH_LINE_UNDER_PEN() {
        if (fits_into(M_ line)) return 0;
        if (PEN.head) ++needed;
        if (!PEN.tail) --needed;
    }
    return needed;
}

static void keep_tail(MANAGER_ struct text_line *line) {
    uint8_t cut = line->length - PEN.tail;
    for (uint8_t *tile = line->tiles, left = PEN.tail; left; --left, ++tile) *tile = tile[cut];
    line->column += cut;
    line->length = line->typed = PEN.tail;
    line->painted = 0;
}

static void cut_line(MANAGER_ struct text_line *line) {
    if (PEN.pace) uncover_row(M_ PEN.row);
    if (!PEN.head) {
        if (PEN.tail)
            keep_tail(M_ line);
        else
            drop_line(M_ line);
        return;
    }
    if (PEN.tail) {
        struct text_line *rest = &TEXT.lines[TEXT.line_count++];
        scn__bytes_copy(rest, line, sizeof *line);
        keep_tail(M_ rest);
    }
    line->length = line->typed = PEN.head;
    line->painted = 0;
}

void scn__text_lay(MANAGER) {
    note_change(M);
    EACH_LINE_UNDER_PEN() {
        if (line->typed != line->length) scn__text_finish_typing(M);
        if (fits_into(M_ line)) {
            scn__bytes_copy(line->tiles + PEN.head, TEXT.scratch, PEN.length);
            if (line->painted > PEN.head) line->painted = PEN.head;
            return;
        }
        cut_line(M_ line);
    }
    struct text_line *line = &TEXT.lines[TEXT.line_count++];
    line->layer_id = PEN.layer_id;
    line->column = PEN.column;
    line->row = PEN.row;
    line->length = PEN.length;
    line->typed = PEN.pace ? 0 : PEN.length;
    line->painted = 0;
    line->attributes = TEXT.font.attributes;
    scn__bytes_copy(line->tiles, TEXT.scratch, PEN.length);
}
