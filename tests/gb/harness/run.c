/* gb-run: the emulator as a command. */
#define _POSIX_C_SOURCE 200809L
#include "emulator.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char usage[] =
    "usage: gb-run [OPTION]... ROM\n"
    "Prints the ROM's log, and exits with the status that it gives to probe_exit().\n"
    "  --color                    be a Game Boy Color\n"
    "  --frames N                 succeed after N frames; without it, fail after 36000\n"
    "  --keys FRAME:a+right       hold these keys from that frame on; FRAME: releases all\n"
    "  --screenshot FRAME:FILE    save a PNG after that frame; FRAME may be `end`\n"
    "  --timing FILE              write a line for each frame: its number, its busy M-cycles,\n"
    "                             and ok, dropped, or off for a screen that was off\n"
    "  --no-drops-from FRAME      fail if that frame or a later one is dropped\n"
    "--keys and --screenshot may be repeated.\n";

enum { MAX_CUES = 1024, TIME_LIMIT = 36000, AT_END = -1 };

/* Something to do at a frame. */
struct cue {
    long frame;
    const char *screenshot; /* NULL for a change of keys. */
    uint8_t keys;
};

static struct {
    struct cue cues[MAX_CUES];
    size_t cue_count;
    bool color;
    long frames, no_drops_from;
    FILE *timing;
} plan = {.no_drops_from = LONG_MAX};

static void refuse(const char *problem, const char *text) {
    fprintf(stderr, "gb-run: %s: %s\n", problem, text);
    exit(2);
}

static long parse_frame(const char *text) {
    char *end;
    long frame = strtol(text, &end, 10);
    if (end == text || *end || frame < 0) refuse("not a frame number", text);
    return frame;
}

static uint8_t parse_keys(char *text) {
    static const char *const names[] = {EMULATOR_KEY_NAMES};
    uint8_t keys = 0;
    for (const char *name = strtok(text, "+"); name; name = strtok(NULL, "+")) {
        int bit = 0;
        while (bit < 8 && strcasecmp(name, names[bit]) != 0) bit++;
        if (bit == 8) refuse("no such key", name);
        keys |= 1 << bit;
    }
    return keys;
}

static void add_cue(char *text, bool screenshot) {
    char *value = text + strcspn(text, ":");
    if (!*value) refuse("expected FRAME:VALUE", text);
    if (plan.cue_count == MAX_CUES) refuse("too many cues", text);
    *value++ = '\0';
    struct cue *cue = &plan.cues[plan.cue_count++];
    cue->frame = screenshot && strcmp(text, "end") == 0 ? AT_END : parse_frame(text);
    cue->screenshot = screenshot ? value : NULL;
    cue->keys = screenshot ? 0 : parse_keys(value);
}

static const char *parse_arguments(int argc, char **argv) {
    static const struct option options[] = {
        {"color", no_argument, NULL, 'c'},
        {"frames", required_argument, NULL, 'f'},
        {"keys", required_argument, NULL, 'k'},
        {"screenshot", required_argument, NULL, 's'},
        {"timing", required_argument, NULL, 't'},
        {"no-drops-from", required_argument, NULL, 'n'},
        {0},
    };
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        switch (option) {
        case 'c': plan.color = true; break;
        case 'f': plan.frames = parse_frame(optarg); break;
        case 'k': add_cue(optarg, false); break;
        case 's': add_cue(optarg, true); break;
        case 'n': plan.no_drops_from = parse_frame(optarg); break;
        case 't':
            plan.timing = fopen(optarg, "w");
            if (!plan.timing) refuse("cannot write", optarg);
            break;
        default: return NULL;
        }
    }
    return optind == argc - 1 ? argv[optind] : NULL;
}

static uint8_t keys_at(long frame, uint8_t keys) {
    for (size_t i = 0; i < plan.cue_count; i++)
        if (plan.cues[i].frame == frame && !plan.cues[i].screenshot) keys = plan.cues[i].keys;
    return keys;
}

static void take_screenshots(long frame) {
    for (size_t i = 0; i < plan.cue_count; i++) {
        const char *path = plan.cues[i].screenshot;
        if (plan.cues[i].frame == frame && path && !emulator_save_png(path))
            refuse("cannot write", path);
    }
}

static int play(void) {
    int status = EMULATOR_RUNNING;
    long dropped = 0;
    uint8_t keys = 0;
    for (long number = 0; number < (plan.frames ? plan.frames : TIME_LIMIT); number++) {
        keys = keys_at(number, keys);
        struct emulator_frame frame = emulator_run_frame(keys);
        take_screenshots(number);
        status = frame.status;
        if (status != EMULATOR_RUNNING) break;
        dropped += frame.dropped && number >= plan.no_drops_from;
        const char *verdict = frame.dropped ? "dropped" : frame.screen_on ? "ok" : "off";
        if (plan.timing) fprintf(plan.timing, "%ld %u %s\n", number, frame.busy_cycles, verdict);
    }
    take_screenshots(AT_END);
    if (status == EMULATOR_RUNNING) {
        if (!plan.frames) fputs("gb-run: the ROM did not finish\n", stderr);
        status = !plan.frames;
    }
    if (dropped) fprintf(stderr, "gb-run: %ld frames were dropped\n", dropped);
    return status ? status : dropped > 0;
}

int main(int argc, char **argv) {
    const char *rom = parse_arguments(argc, argv);
    if (!rom) {
        fputs(usage, stderr);
        return 2;
    }
    if (!emulator_open(rom, plan.color, stdout)) refuse("not a Game Boy ROM", rom);
    int status = play();
    emulator_close();
    if (plan.timing) fclose(plan.timing);
    return status;
}
