/* Comparing names, and handing them to the host. */
#include "base.h"

static uint8_t lower_case(char c) { return (uint8_t)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

scn_bool scn__name_equal(const char *a, const char *b) {
    for (; lower_case(*a) == lower_case(*b); ++a, ++b) {
        if (!*a) return 1;
    }
    return 0;
}

#if SCN_SMALL
char scn__name_buffer[MAX_NAME + 1];

const char *scn__name_fetch(const char *name) {
    for (uint8_t i = 0; i != MAX_NAME; ++i) {
        if (!(scn__name_buffer[i] = *name++)) return scn__name_buffer;
    }
    return *name ? NULL : scn__name_buffer;
}

const char *scn__name_return(const char *name) {
    scn__name_fetch(name ? name : "");
    return scn__name_buffer;
}
#else
const char *scn__name_return(const char *name) { return name ? name : ""; }

uint32_t scn__name_hash(const char *name, size_t limit) {
    uint32_t hash = 2166136261U;
    for (; limit && *name; --limit) hash = (hash ^ lower_case(*name++)) * 16777619U;
    return hash;
}
#endif
