/* Text on its way to the host. */
#ifndef SCN_DEBUG_TEXT_H
#define SCN_DEBUG_TEXT_H

#include <scene/debug.h>

typedef struct text_sink {
    scn_debug_write write;
    void *user;
} text_sink;

void scn__text_put(const text_sink *sink, const char *text);

/* Writes `label`, then the number in decimal. */
void scn__text_number(const text_sink *sink, const char *label, uint64_t number);

/* Writes `label`, then any bytes as a JSON string. NULL counts as empty. */
void scn__text_name(const text_sink *sink, const char *label, const char *name);

#endif
