/* Sorting a category by a key, which it asks for once. An entry that is nearly in its place is
 * inserted there. The strays get a radix sort and are merged in, so the time is always linear. */
#include "../list.h"

#define MOST_DIGIT_BITS 11
#define LOOK_AHEAD 16 /* in entries, since a list visits its nodes in no order */
#define DEEPEST_INSERTION 32

struct keyed {
    uint32_t key, at;
};

struct sorting {
    struct entry *entries, *strays; /* The first `kept` of the category's own are in order. */
    uint32_t *keys, *places;
    struct keyed *stray_keys, *spare;
    uint32_t kept, stray_count;
    uint32_t told; /* the entries before this one know their places */
};

static unsigned bits_in(uint32_t value) {
    unsigned bits = 0;
    for (; value; value >>= 1) ++bits;
    return bits;
}

static unsigned digit_bits_for(uint32_t count) {
    return bits_in(count) < MOST_DIGIT_BITS ? bits_in(count) : MOST_DIGIT_BITS;
}

/* Whatever follows a stray with the same key is a stray too, which keeps the sort stable. */
static void take_entry(struct sorting *s, struct entry entry, uint32_t key) {
    uint32_t at = s->kept;
    if (at > DEEPEST_INSERTION && s->keys[at - DEEPEST_INSERTION - 1] > key) {
        s->stray_keys[s->stray_count] = (struct keyed){key, s->stray_count};
        s->strays[s->stray_count++] = entry;
        return;
    }
    for (++s->kept; at && s->keys[at - 1] > key; --at) {
        s->keys[at] = s->keys[at - 1];
        s->entries[at] = s->entries[at - 1];
    }
    s->keys[at] = key;
    s->entries[at] = entry;
}

/* Entries learn their places as soon as no insertion can reach them, while their nodes are still in
 * the cache. So a list that has changed little visits each node once. */
static void read_keys(scn_manager *m, const struct list_edit *sort, struct sorting *s,
                      uint32_t count) {
    for (uint32_t at = 0; at != count; ++at) {
        const struct entry entry = s->entries[at];
        if (count - at > LOOK_AHEAD) {
            node_ref later = AT(s->entries[at + LOOK_AHEAD].node);
            PREFETCH(&later->index);
            PREFETCH(later->place);
            PREFETCH(s->entries[at + LOOK_AHEAD].data);
        }
        G.selected = 0;
        int32_t key = sort->of.key(m, sort->user, HANDLE(AT(entry.node)), entry.data);
        take_entry(s, entry, (uint32_t)key ^ 0x80000000U);
        if (s->kept - s->told < 2 * DEEPEST_INSERTION) continue;
        scn__list_reordered(m, sort, s->told, s->told + DEEPEST_INSERTION);
        s->told += DEEPEST_INSERTION;
    }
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

static void sort_strays(struct sorting *s) {
    struct digit digit = {.lowest = UINT32_MAX, .places = s->places};
    uint32_t highest = 0;
    for (uint32_t i = 0; i != s->stray_count; ++i) {
        uint32_t key = s->stray_keys[i].key;
        digit.lowest = key < digit.lowest ? key : digit.lowest;
        highest = key > highest ? key : highest;
    }
    unsigned key_bits = bits_in(highest - digit.lowest), most_bits = digit_bits_for(s->stray_count);
    if (!key_bits || !most_bits) return;
    unsigned passes = (key_bits + most_bits - 1) / most_bits;
    unsigned bits = (key_bits + passes - 1) / passes;
    for (digit.mask = (1U << bits) - 1; digit.shift < key_bits; digit.shift += bits) {
        struct keyed *sorted = s->spare;
        sort_by_digit(sorted, s->stray_keys, s->stray_count, digit);
        s->spare = s->stray_keys;
        s->stray_keys = sorted;
    }
}

/* From the end, so it needs no other room. */
static void merge_strays(struct sorting *s) {
    for (uint32_t left = s->stray_count; left; --left) {
        const struct keyed stray = s->stray_keys[left - 1];
        for (; s->kept && s->keys[s->kept - 1] > stray.key; --s->kept)
            s->entries[s->kept - 1 + left] = s->entries[s->kept - 1];
        s->entries[s->kept - 1 + left] = s->strays[stray.at];
    }
    if (s->kept < s->told) s->told = s->kept;
}

static scn_result order_by_key(scn_manager *m, const struct list_edit *sort, struct category *c) {
    const uint32_t count = c->count;
    struct sorting s = {.entries = c->entries};
    s.strays =
        scn__list_sort_space(m, count * (sizeof *s.strays + 2 * sizeof *s.spare + sizeof *s.keys) +
                                    (sizeof *s.places << digit_bits_for(count)));
    if (!s.strays) return LAST_ERROR;
    s.stray_keys = (struct keyed *)(s.strays + count);
    s.spare = s.stray_keys + count;
    s.keys = (uint32_t *)(s.spare + count);
    s.places = s.keys + count;
    read_keys(m, sort, &s, count);
    sort_strays(&s);
    merge_strays(&s);
    scn__list_reordered(m, sort, s.told, count);
    return SCN_OK;
}

void scn__list_use_keys(struct list_edit *sort) { sort->order = order_by_key; }
