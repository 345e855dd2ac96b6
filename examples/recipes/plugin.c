/* A plug-in that needs a free id. docs/recipes.md explains it. */
#include <scene/scene.h>
#include <stdio.h>

enum { SCENE_LEVEL };
enum { OBJ_HERO, OBJ_COIN };

static scn_id register_anywhere(scn_manager *m, const scn_obj_type *type) {
    for (scn_id id = 0;; id++) {
        scn_result result = scn_obj_register(m, id, type);
        if (result != SCN_ERR_DUPLICATE) return result == SCN_OK ? id : SCN_NO_ID;
    }
}

static scn_result plugin_start(scn_manager *m) {
    static const scn_obj_type cloud = {.struct_size = sizeof cloud, .name = "weather.Cloud"};
    return register_anywhere(m, &cloud) == SCN_NO_ID ? scn_last_error(m) : SCN_OK;
}

static scn_result plugin_stop(scn_manager *m) {
    return scn_obj_unregister(m, scn_obj_type_named(m, "weather.Cloud"));
}

static const scn_obj_type hero_type = {.struct_size = sizeof(scn_obj_type), .name = "Hero"};
static const scn_obj_type coin_type = {.struct_size = sizeof(scn_obj_type), .name = "Coin"};
static const scn_scene_type level_type = {.struct_size = sizeof(scn_scene_type)};

int main(void) {
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register(m, OBJ_HERO, &hero_type);
    scn_obj_register(m, OBJ_COIN, &coin_type);
    scn_scene_register(m, SCENE_LEVEL, &level_type);
    scn_result result = plugin_start(m);
    scn_scene_set(m, scn_scene_create(m, SCENE_LEVEL, NULL, 0));
    scn_obj cloud = scn_obj_spawn_named(m, "weather.Cloud", NULL, 0);
    if (cloud) printf("%s has the id %d\n", scn_obj_name(m, cloud), (int)scn_type_id(m, cloud));
    scn_obj_remove(m, cloud);
    if (result == SCN_OK) result = plugin_stop(m);
    scn_manager_destroy(m);
    return result != SCN_OK;
}
