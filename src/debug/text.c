#include "text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_REPLACEMENT = 0xFFFD };

void scn__text_put(const text_sink *sink, const char *text) {
    if (*text) sink->write(sink->user, text, (scn_size)strlen(text));
}

void scn__text_number(const text_sink *sink, const char *label, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    scn__text_put(sink, label);
    scn__text_put(sink, digits);
}

/* Decodes one character and returns its length. A bad byte is a replacement character of length 1.
 * mbrtowc() would depend on the host's locale. */
static scn_size text_decode(const unsigned char *bytes, uint32_t *character) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    scn_size length = 1 + (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t value = bytes[0] & (0x7FU >> length);
    *character = bytes[0] < 0x80 ? bytes[0] : TEXT_REPLACEMENT;
    if (length == 1 || bytes[0] >= 0xF8) return 1;
    for (scn_size i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 1;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < lowest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 1;
    *character = value;
    return length;
}

/* Whether a terminal could take it for a command, a line end or a change of direction. */
static scn_bool text_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void scn__text_name(const text_sink *sink, const char *label, const char *name) {
    scn__text_put(sink, label);
    scn__text_put(sink, "\"");
    while (name && *name) {
        uint32_t character;
        scn_size length = text_decode((const unsigned char *)name, &character);
        if (text_is_control(character) || character == TEXT_REPLACEMENT) {
            char escape[sizeof "\\uffff"];
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned)(uint16_t)character);
            scn__text_put(sink, escape);
        } else {
            if (character == '"' || character == '\\') scn__text_put(sink, "\\");
            sink->write(sink->user, name, length);
        }
        name += length;
    }
    scn__text_put(sink, "\"");
}
