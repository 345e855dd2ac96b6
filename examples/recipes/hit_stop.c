/* A hit-stop. docs/recipes.md explains it. */
#include <scene/scene.h>
#include <stdio.h>

enum { SCENE_DOJO };
enum { OBJ_SWORD, OBJ_SPARK };

static void land_a_hit(scn_manager *m) {
    scn_stop_for(m, 3);
    scn_obj_spawn(m, OBJ_SPARK, NULL, 0);
}

static void spark_movement(scn_manager *m, void *data) {
    printf("frame %d: the spark flies\n", (int)scn_frame(m));
    if (!scn_stop_active(m)) scn_obj_remove_deferred(m, scn_self(m));
}

static const scn_obj_type spark_type = {
    .struct_size = sizeof(scn_obj_type),
    .flags = SCN_OBJ_STOP_EXEMPT,
    .movement = spark_movement,
};

static void sword_movement(scn_manager *m, void *data) {
    printf("frame %d: the sword swings\n", (int)scn_frame(m));
    if (scn_frame(m) == 1) land_a_hit(m);
}

static const scn_obj_type sword_type = {.struct_size = sizeof(scn_obj_type),
                                        .movement = sword_movement};
static const scn_scene_type dojo_type = {.struct_size = sizeof(scn_scene_type)};

int main(void) {
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_SWORD, &sword_type);
    scn_obj_register(m, OBJ_SPARK, &spark_type);
    scn_scene_register(m, SCENE_DOJO, &dojo_type);
    scn_scene_set(m, scn_scene_create(m, SCENE_DOJO, NULL, 0));
    scn_obj_spawn(m, OBJ_SWORD, NULL, 0);
    for (int frame = 0; frame != 6; frame++) scn_update(m);
    scn_result error = scn_last_error(m);
    scn_manager_destroy(m);
    return error != SCN_OK;
}
