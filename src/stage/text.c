/* Strings from files, which may be long, shared or without a NUL. */
#include "formats.h"
#include <string.h>

scn__text scn__text_of(const char *string, size_t limit) {
    scn__text text = {string, 0};
    while (text.length < limit && string[text.length]) text.length++;
    return text;
}

/* Not tolower(), which follows the host's locale. */
static int text_lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

scn_bool scn__text_matches(scn__text a, scn__text b) {
    if (a.length != b.length) return 0;
    for (size_t i = 0; i < a.length; i++)
        if (text_lower(a.bytes[i]) != text_lower(b.bytes[i])) return 0;
    return 1;
}

scn_bool scn__text_is(scn__text text, const char *string) {
    return scn__text_matches(text, scn__text_of(string, SIZE_MAX));
}

scn_size scn__text_copy(scn__text text, char *buffer, scn_size size) {
    if (buffer && size) {
        size_t kept = text.length < size ? text.length : size - 1;
        memmove(buffer, text.bytes, kept); /* A fallback may be the buffer itself. */
        buffer[kept] = '\0';
    }
    return (scn_size)text.length;
}
