#include "options.h"

#include <getopt.h>
#include <scene/backend/headless.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: %s [OPTION]...\n"
    "  --demo                 play the scripted demo at full speed, with no window\n"
    "  --frames N             stop after N updates\n"
    "  --screenshot FILE.bmp  save the last picture\n"
    "  --trace FILE.json      write a trace that Perfetto opens\n"
    "  --record FILE          save the buttons that were pressed, as a demo script\n"
    "  --save FILE            save the game when it stops\n"
    "  --load FILE            go on from a saved game\n"
    "  --model color|dmg      draw tiles as that Game Boy does\n";

static void refuse(const char *problem, const char *text) {
    fprintf(stderr, "%s, not \"%s\". Try --help.\n", problem, text);
    exit(2);
}

static uint32_t parse_frames(const char *text) {
    char *end;
    long long frames = strtoll(text, &end, 10);
    if (*end || frames < 1 || frames > UINT32_MAX) refuse("--frames takes a number from 1", text);
    return (uint32_t)frames;
}

static uint32_t parse_model(const char *text) {
    if (strcmp(text, "dmg") == 0) return SCN_MODEL_DMG;
    if (strcmp(text, "color") != 0) refuse("--model takes color or dmg", text);
    return SCN_MODEL_COLOR;
}

void options_parse(int argc, char **argv, const host_game *game, host_options *options) {
    static const struct option known[] = {
        {"demo", no_argument, NULL, 'd'},
        {"frames", required_argument, NULL, 'f'},
        {"screenshot", required_argument, NULL, 's'},
        {"trace", required_argument, NULL, 't'},
        {"record", required_argument, NULL, 'r'},
        {"save", required_argument, NULL, 'S'},
        {"load", required_argument, NULL, 'L'},
        {"model", required_argument, NULL, 'm'},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'd': options->demo = 1; break;
        case 'f': options->frames = parse_frames(optarg); break;
        case 's': options->screenshot = optarg; break;
        case 't': options->trace = optarg; break;
        case 'r': options->record = optarg; break;
        case 'S': options->save = optarg; break;
        case 'L': options->load = optarg; break;
        case 'm': options->model = parse_model(optarg); break;
        case 'h':
            printf(usage, argv[0]);
            printf("\n%s\n", game->keys ? game->keys : "");
            exit(0);
        default: fprintf(stderr, usage, argv[0]); exit(2);
        }
    }
    if (optind < argc) refuse("Expected an option", argv[optind]);
    if ((options->save || options->load) && (SCN_SMALL || !game->prepare))
        refuse("--save and --load need hop or swarm on the large profile",
               SCN_SMALL ? "small" : game->name);
    if (SCN_SMALL && options->trace) refuse("--trace needs the large profile", "small");
}
