/* Prints the exact M-cycles of each operation, for measure.py to combine. */
#include "probe.h"
#include "types.h"

#define OBJECTS 32

static scn_manager *m;
static scn_obj objects[OBJECTS], found[OBJECTS];
static uint32_t total;

#define COUNT(statement)                                                                           \
    do {                                                                                           \
        PROBE_BEGIN();                                                                             \
        statement;                                                                                 \
        PROBE_END();                                                                               \
        total += probe_cycles();                                                                   \
    } while (0)

static void report(const char *name) {
    probe_text(name);
    probe_text(" ");
    probe_number(total);
    probe_text("\n");
    total = 0;
}

static void count_frame(const char *name) {
    COUNT(scn_update(m); scn_draw(m));
    report(name);
}

static void spawn(uint8_t first, uint8_t end) {
    static const struct position start = {80, 72};
    static scn_obj obj;
    static scn_id type;
    for (uint8_t i = first; i != end; ++i) {
        type = i % 8 == 7 ? TAGGED : PLAIN;
        COUNT(obj = scn_obj_spawn(m, type, &start, sizeof start));
        objects[i] = obj;
    }
}

static void remove(uint8_t first, uint8_t end) {
    static scn_obj obj;
    for (uint8_t i = first; i != end; ++i) {
        obj = objects[i];
        COUNT(scn_obj_remove_deferred(m, obj));
    }
}

int main(void) {
    static scn_count matches;
    m = scn_manager_create(NULL);
    scn_scene_register_banked(m, LEVEL, &level_type, TYPES_BANK);
    scn_obj_register_banked(m, PLAIN, &plain_type, TYPES_BANK);
    scn_obj_register_banked(m, TAGGED, &tagged_type, TYPES_BANK);
    scn_scene_set(m, scn_scene_create(m, LEVEL, NULL, 0));

    spawn(0, OBJECTS / 2);
    report("spawn16");
    count_frame("first_frame16");
    count_frame("frame16");
    spawn(OBJECTS / 2, OBJECTS - 1);
    scn_update(m);
    total = 0;
    spawn(OBJECTS - 1, OBJECTS);
    count_frame("spawn1_and_frame32");
    count_frame("frame32");
    COUNT(matches = scn_obj_find_by_tag(m, TAG_RARE, found, OBJECTS));
    report("tags");

    remove(OBJECTS / 2, OBJECTS);
    count_frame("remove16_and_frame16");
    spawn(OBJECTS / 2, OBJECTS / 2 + 1);
    scn_update(m);
    total = 0;
    remove(OBJECTS / 2, OBJECTS / 2 + 1);
    count_frame("remove1_and_frame16");

    scn_count left = scn_obj_find_by_tag(m, TAG_COMMON | TAG_RARE, NULL, OBJECTS);
    probe_exit(scn_last_error(m) || matches != 4 || left != OBJECTS / 2);
    return 0;
}
