/* The command line of the example games. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "host.h"

typedef struct host_options {
    scn_bool demo;
    uint32_t frames; /* 0 for no limit. */
    uint32_t model;
    const char *screenshot, *trace, *record, *save, *load;
} host_options;

/* Exits after --help, and with status 2 on a mistake. */
void options_parse(int argc, char **argv, const host_game *game, host_options *options);

#endif
