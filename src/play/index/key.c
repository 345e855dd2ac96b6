/* The key that a body is filed under. */
#include "index.h"

#define FINEST_CELL 8 /* 16 pixels, as a shift */

/* The bits of the two halves, in turns. */
static uint64_t interleave(uint64_t bits) {
    uint64_t swap = (bits ^ bits >> 16) & 0x00000000FFFF0000U;
    bits ^= swap ^ swap << 16;
    swap = (bits ^ bits >> 8) & 0x0000FF000000FF00U;
    bits ^= swap ^ swap << 8;
    swap = (bits ^ bits >> 4) & 0x00F000F000F000F0U;
    bits ^= swap ^ swap << 4;
    swap = (bits ^ bits >> 2) & 0x0C0C0C0C0C0C0C0CU;
    bits ^= swap ^ swap << 2;
    swap = (bits ^ bits >> 1) & 0x2222222222222222U;
    return bits ^ swap ^ swap << 1;
}

/* A cell that holds the span is this many bits long. Each size of cell is four times the last. */
static unsigned cell_shift(const struct span *span) {
    unsigned shift = FINEST_CELL;
    for (uint32_t rest = (span->size * SCN_PIXEL - 1) >> shift; rest; rest >>= 2) shift += 2;
    return shift;
}

static uint64_t lowest_layer(scn_flags layers) {
    return (uint32_t)((layers & (0 - layers)) * 0x077CB531U) >> 27; /* differs for each bit */
}

/* The first word of a key: whether it listens or else its layer, its cell's size, and its cell. */
uint64_t scn__body_coarse_key(const struct body *body) {
    unsigned across = cell_shift(&body->span[0]), down = cell_shift(&body->span[1]);
    uint64_t column = (uint32_t)(body->span[0].at + SCN_MAX_COORD) >> across;
    uint64_t row = (uint32_t)(body->span[1].at + SCN_MAX_COORD) >> down;
    uint64_t group = body->mask ? 32 : lowest_layer(body->layers);
    return (group << 12 | across << 6 | down) << 46 | interleave(row << 32 | column);
}

/* The second parts a pile in one cell: by layer, by the edges in 256ths of it, and by node. */
uint64_t scn__body_fine_key(const struct body *body) {
    uint64_t edges = 0;
    for (int axis = 0; axis != 2; ++axis) {
        unsigned shift = cell_shift(&body->span[axis]) - 8;
        edges |= (uint64_t)((uint32_t)(body->span[axis].at + SCN_MAX_COORD) >> shift & 0xFF)
                 << (32 * axis + 8);
        edges |= (uint64_t)((uint32_t)(BODY_EXTENT(body, axis) - 1) >> shift) << 32 * axis;
    }
    edges = interleave(edges);
    edges = interleave(edges >> 16 << 32 | (edges & 0xFFFF));
    return lowest_layer(body->layers) << 56 | edges << INDEX_BITS | body->link;
}
