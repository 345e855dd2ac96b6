/* The free parts of a fixed block. A request gets the first hole that fits, and a loan the end of
 * the last. So loans lie together, and leave no scraps between the rest when they come back.
 *
 * The holes form a treap by address, in which each knows the largest hole below it, so no call
 * walks them all. A hole may have only 16 bytes, so a link is 1 + its offset in units of ALIGNMENT.
 */
#include "../base.h"

struct hole {
    uint32_t child[2];
    uint32_t size, largest; /* in those units */
};

#define HOLE(link) ((struct hole *)(void *)(heap->block + (size_t)((link)-1) * ALIGNMENT))
#define LARGEST_HOLE(link) ((link) ? HOLE(link)->largest : 0)

static uint32_t hole_priority(uint32_t link) {
    link *= 0x9E3779B1U;
    return (link ^ link >> 16) * 0x85EBCA6BU;
}

static uint32_t measure_holes(const struct heap *heap, uint32_t link) {
    struct hole *hole = HOLE(link);
    hole->largest = hole->size;
    for (int side = 0; side != 2; ++side)
        if (LARGEST_HOLE(hole->child[side]) > hole->largest)
            hole->largest = HOLE(hole->child[side])->largest;
    return link;
}

static uint32_t join_holes(const struct heap *heap, uint32_t low, uint32_t high) {
    if (!low || !high) return low | high;
    if (hole_priority(low) > hole_priority(high)) {
        HOLE(low)->child[1] = join_holes(heap, HOLE(low)->child[1], high);
        return measure_holes(heap, low);
    }
    HOLE(high)->child[0] = join_holes(heap, low, HOLE(high)->child[0]);
    return measure_holes(heap, high);
}

/* Leaves the holes before `link` in the tree, and gives the others as a new one. */
static uint32_t split_holes(const struct heap *heap, uint32_t *tree, uint32_t link) {
    uint32_t top = *tree;
    if (!top) return 0;
    if (top < link) {
        uint32_t high = split_holes(heap, &HOLE(top)->child[1], link);
        measure_holes(heap, top);
        return high;
    }
    *tree = HOLE(top)->child[0];
    HOLE(top)->child[0] = split_holes(heap, tree, link);
    return measure_holes(heap, top);
}

/* The first hole of that size or more, or with `side` 1 the last; 0 if there is none. */
static uint32_t fitting_hole(const struct heap *heap, uint32_t units, int side) {
    uint32_t link = heap->holes;
    if (!link || HOLE(link)->largest < units) return 0;
    for (;;) {
        const struct hole *hole = HOLE(link);
        scn_bool further = hole->child[side] && HOLE(hole->child[side])->largest >= units;
        if (!further && hole->size >= units) return link;
        link = hole->child[further ? side : !side];
    }
}

/* Drops the holes that start from `from` up to `end`, and makes one from `link` to `end`. */
static void set_hole(struct heap *heap, uint32_t from, uint32_t link, uint32_t end) {
    uint32_t inside = split_holes(heap, &heap->holes, from);
    uint32_t high = split_holes(heap, &inside, end);
    if (link != end) {
        *HOLE(link) = (struct hole){{0, 0}, end - link, end - link};
        high = join_holes(heap, link, high);
    }
    heap->holes = join_holes(heap, heap->holes, high);
}

void *scn__holes_take(struct heap *heap, size_t size, scn_bool loan) {
    uint32_t units = (uint32_t)(size / ALIGNMENT), link = fitting_hole(heap, units, loan);
    if (!link) return NULL;
    uint32_t end = link + HOLE(link)->size;
    if (!loan) {
        set_hole(heap, link, link + units, end);
        return HOLE(link);
    }
    set_hole(heap, link, end, end);
    if (link != end - units) set_hole(heap, link, link, end - units);
    return HOLE(end - units);
}

void scn__holes_give(struct heap *heap, void *memory, size_t size) {
    uint32_t link = (uint32_t)((size_t)((char *)memory - heap->block) / ALIGNMENT) + 1;
    uint32_t end = link + (uint32_t)(size / ALIGNMENT), neighbours[2] = {0, 0};
    for (uint32_t at = heap->holes; at; at = HOLE(at)->child[at < link])
        neighbours[at >= link] = at;
    uint32_t before = neighbours[0], after = neighbours[1];
    ASSERT((!before || before + HOLE(before)->size <= link) && (!after || end <= after));
    if (before && before + HOLE(before)->size == link) link = before;
    if (after == end) end += HOLE(after)->size;
    set_hole(heap, link, link, end);
}

struct stretch scn__holes_unused(const struct heap *heap) {
    if (!heap->holes)
        return (struct stretch){(uint32_t)heap->block_size, (uint32_t)heap->block_size};
    uint32_t link = fitting_hole(heap, HOLE(heap->holes)->largest, 1);
    return (struct stretch){link * ALIGNMENT, (link - 1 + HOLE(link)->size) * ALIGNMENT};
}
