/* Prints the line `growth-worst`: the loop whose processor time for each call grows most in a world
 * of ten times the size. With the argument `each`, it prints every loop first. */
#define _POSIX_C_SOURCE 200809L
#include "growth.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define TARGET 2.0
/* Noise only adds time, so each side counts with its best round. The worst loop so far gets more
 * rounds, until one stays the worst after all of its own. */
enum { FIRST_ROUNDS = 3, MOST_ROUNDS = 15, MAX_FIGURES = 800 };

extern const char *const public_functions[];

static struct figure {
    const struct loop *loop;
    bool from_movement;
    int rounds;
    struct costs best;
} figures[MAX_FIGURES];
static size_t figure_count;

static uint64_t processor_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static void add_rounds(struct figure *figure, int rounds) {
    for (; rounds; rounds--, figure->rounds++) {
        const struct costs costs =
            measure_loop(figure->loop, figure->from_movement, processor_nanoseconds);
        if (!figure->rounds || costs.large < figure->best.large) figure->best.large = costs.large;
        if (!figure->rounds || costs.small < figure->best.small) figure->best.small = costs.small;
    }
}

static void add_figure(const struct loop *loop, bool from_movement) {
    figures[figure_count] = (struct figure){.loop = loop, .from_movement = from_movement};
    add_rounds(&figures[figure_count++], FIRST_ROUNDS);
}

static double ratio_of(const struct figure *figure) {
    return figure->best.large / figure->best.small;
}

static const struct figure *settle_worst(void) {
    for (;;) {
        struct figure *worst = figures;
        for (size_t i = 0; i != figure_count; i++)
            if (ratio_of(&figures[i]) > ratio_of(worst)) worst = &figures[i];
        if (worst->rounds >= MOST_ROUNDS) return worst;
        add_rounds(worst, FIRST_ROUNDS);
    }
}

static void print_figure(const char *name, const struct figure *figure) {
    printf("%-26s %6.2f  %s%s%s: %.1f ns against %.1f", name, ratio_of(figure),
           figure->loop->function, figure->loop->variant,
           figure->from_movement ? ", from movement" : "", figure->best.large, figure->best.small);
}

static void print_functions_left_out(void) {
    for (const char *const *name = public_functions; *name; name++) {
        size_t i = 0;
        while (i != loop_count && strcmp(loops[i].function, *name) != 0) i++;
        if (i == loop_count) printf("; %s has NO LOOP", *name);
    }
}

int main(int argc, char **argv) {
    make_worlds(MOST_OBJECTS);
    for (size_t i = 0; i != loop_count; i++) {
        add_figure(&loops[i], false);
        if (!(loops[i].traits & ONLY_OUTSIDE)) add_figure(&loops[i], true);
    }
    const struct figure *worst = settle_worst();
    for (size_t i = 0; argc > 1 && !strcmp(argv[1], "each") && i != figure_count; i++) {
        print_figure("growth-each", &figures[i]);
        putchar('\n');
    }
    print_figure("growth-worst", worst);
    printf(", the worst of %u loops; target %.1f%s", (unsigned)figure_count, TARGET,
           ratio_of(worst) > TARGET ? ", MISSED" : "");
    print_functions_left_out();
    putchar('\n');
    return 0;
}
