#include "lifecycle.h"

enum { WAIT, CHASE };

static void report(const char *text, const void *data) {
    say_number(BANK_HUNTER, text, *(const uint8_t *)data);
}

#define REPORTS(function, text)                                                                    \
    static void function(scn_manager *m, void *data) {                                             \
        (void)m;                                                                                   \
        report(text, data);                                                                        \
    }

REPORTS(hunter_movement, "hunter moves")
REPORTS(hunter_draw, "hunter draws")
REPORTS(chase_exit, "chase exit")

static scn_result hunter_init(scn_manager *m, void *data, const scn_row *row) {
    (void)row;
    scn_subsystem_get(m, SUBSYSTEM_SCORE);
    report("hunter init", data);
    return SCN_OK;
}

static void hunter_destroy(scn_manager *m, void *data) {
    scn_send(m, scn_subsystem_get(m, SUBSYSTEM_SCORE), MSG_PING, NULL, 0);
    report("hunter destroy", data);
}

static scn_result hunter_on_message(scn_manager *m, void *data, const scn_message *message) {
    report(message->id == MSG_ALARM ? "alarm for hunter" : "ping for hunter", data);
    if (message->size) say_name(BANK_HUNTER, "with the payload", message->payload);
    if (message->id == MSG_ALARM) scn_nerve_set(m, scn_self(m), CHASE);
    return 7;
}

/* The case bank-restored-after-callback. */
static void chase_execute(scn_manager *m, void *data) {
    if (scn_nerve_step(m, scn_self(m)) == 0) {
        scn_obj_spawn(m, OBJ_SPARK, NULL, 0);
        report("back from the spawn in hunter", data);
    } else {
        scn_obj_remove(m, scn_self(m));
        report("still running after its removal: hunter", data);
    }
}

static const scn_nerve hunter_nerves[] = {
    {.name = "Wait"},
    {.name = "Chase", .execute = chase_execute, .exit = chase_exit},
};

const scn_obj_type hunter_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = 1,
    .flags = SCN_OBJ_LIVE_ACTOR,
    .name = "Hunter",
    .tags = TAG_HUNTER,
    .category = {0, 1, 0, 0},
    .nerves = hunter_nerves,
    .nerve_count = 2,
    .init = hunter_init,
    .movement = hunter_movement,
    .draw = hunter_draw,
    .destroy = hunter_destroy,
    .on_message = hunter_on_message,
};
