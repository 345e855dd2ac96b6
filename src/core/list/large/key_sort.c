/* Sorting a category by a key. It asks for each key once, and a radix sort needs no comparisons, so
 * its time is linear whatever has changed. */
#include "../list.h"

#define MOST_DIGIT_BITS 11

struct keyed {
    uint32_t key, at;
};

static unsigned bits_in(uint32_t value) {
    unsigned bits = 0;
    for (; value; value >>= 1) ++bits;
    return bits;
}

/* Gives how far the highest key lies above `*lowest`, or 0 if all are in order. */
static uint32_t read_keys(scn_manager *m, const struct list_edit *sort, const struct category *c,
                          struct keyed *keys, uint32_t *lowest) {
    uint32_t low = UINT32_MAX, high = 0;
    scn_bool in_order = 1;
    for (uint32_t at = 0; at != c->count; ++at) {
        const struct entry *entry = &c->entries[at];
        G.selected = 0;
        int32_t given = sort->of.key(m, sort->user, HANDLE(AT(entry->node)), entry->data);
        uint32_t key = (uint32_t)given ^ 0x80000000U;
        keys[at] = (struct keyed){key, at};
        in_order &= key >= high;
        low = key < low ? key : low;
        high = key > high ? key : high;
    }
    *lowest = low;
    return in_order ? 0 : high - low;
}

struct digit {
    uint32_t lowest, mask, *places;
    unsigned shift;
};

static void sort_by_digit(struct keyed *to, const struct keyed *from, uint32_t count,
                          struct digit digit) {
    scn__bytes_zero(digit.places, (digit.mask + (size_t)1) * sizeof *digit.places);
    for (uint32_t i = 0; i != count; ++i)
        ++digit.places[(from[i].key - digit.lowest) >> digit.shift & digit.mask];
    for (uint32_t value = 0, place = 0; value <= digit.mask; ++value) {
        place += digit.places[value];
        digit.places[value] = place - digit.places[value];
    }
    for (uint32_t i = 0; i != count; ++i)
        to[digit.places[(from[i].key - digit.lowest) >> digit.shift & digit.mask]++] = from[i];
}

static scn_result order_by_key(scn_manager *m, const struct list_edit *sort, struct category *c) {
    uint32_t count = c->count;
    unsigned most_bits = bits_in(count) < MOST_DIGIT_BITS ? bits_in(count) : MOST_DIGIT_BITS;
    struct entry *old = scn__list_sort_space(m, count * (sizeof *old + 2 * sizeof(struct keyed)) +
                                                    (sizeof(uint32_t) << most_bits));
    if (!old) return LAST_ERROR;
    struct keyed *keys = (struct keyed *)(old + count), *spare = keys + count;
    struct digit digit = {.places = (uint32_t *)(spare + count)};
    unsigned key_bits = bits_in(read_keys(m, sort, c, keys, &digit.lowest));
    if (!key_bits) return SCN_OK;

    unsigned passes = (key_bits + most_bits - 1) / most_bits,
             bits = (key_bits + passes - 1) / passes;
    for (digit.mask = (1U << bits) - 1; digit.shift < key_bits; digit.shift += bits) {
        struct keyed *sorted = spare;
        sort_by_digit(sorted, keys, count, digit);
        spare = keys;
        keys = sorted;
    }
    scn__bytes_copy(old, c->entries, count * sizeof *old);
    for (uint32_t i = 0; i != count; ++i) c->entries[i] = old[keys[i].at];
    scn__list_reordered(m, sort, c);
    return SCN_OK;
}

void scn__list_use_keys(struct list_edit *sort) { sort->order = order_by_key; }
