#include "lifecycle.h"

static void spark_movement(scn_manager *m, void *data) {
    (void)data;
    scn_obj_remove_deferred(m, scn_self(m));
    say(BANK_EXTRAS, "spark moves, and removes itself");
}

static void spark_animate(scn_manager *m, void *data) {
    (void)m, (void)data;
    say(BANK_EXTRAS, "spark animates");
}

static void spark_view(scn_manager *m, void *data) {
    (void)m, (void)data;
    say(BANK_EXTRAS, "spark enters the view");
}

const scn_obj_type spark_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Spark",
    .init = spark_init,
    .movement = spark_movement,
    .calc_anim = spark_animate,
    .calc_view_and_entry = spark_view,
};

static scn_result score_on_message(scn_manager *m, void *data, const scn_message *message) {
    (void)m, (void)message;
    ++*(uint8_t *)data;
    return 0;
}

static void score_destroy(scn_manager *m, void *data) {
    (void)m;
    say_number(BANK_EXTRAS, "score ends at", *(uint8_t *)data);
}

const scn_obj_type score_type = {
    .struct_size = sizeof(scn_obj_type),
    .data_size = 1,
    .name = "Score",
    .on_message = score_on_message,
    .destroy = score_destroy,
};

static void pause_update(scn_manager *m, void *data) {
    (void)data;
    scn_scene_pop(m);
    say(BANK_EXTRAS, "pause pops itself");
}

const scn_scene_type pause_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "Pause",
    .update = pause_update,
};

static scn_result broken_init(scn_manager *m, void *data) {
    (void)data;
    scn_obj_spawn(m, OBJ_SPARK, NULL, 0);
    say(BANK_EXTRAS, "broken init fails");
    return SCN_ERR_HOST;
}

const scn_scene_type broken_type = {
    .struct_size = sizeof(scn_scene_type),
    .name = "Broken",
    .init = broken_init,
};
