/* Scenes, which come and go above a large one. */
#include "growth.h"

#include <scene/bank.h>

#define SCENE (world->scenes[i])

LOOP(scn_scene_register, m, UNUSED_ID, &overlay_type)
LOOP(scn_scene_register_banked, m, UNUSED_ID, &overlay_type, 0)
static FOR_ITEM(register_scene) { scn_scene_register(m, UNUSED_ID, &overlay_type); }
LOOP_WITH(scn_scene_replace_type, "", ONLY_OUTSIDE, register_scene) {
    scn_scene_replace_type(m, UNUSED_ID, &overlay_type);
}
LOOP_WITH(scn_scene_unregister, "", ONLY_OUTSIDE, register_scene) {
    scn_scene_unregister(m, UNUSED_ID);
}
LOOP(scn_scene_create, m, SPARE_TYPE, NULL, 0)
LOOP(scn_scene_create_named, m, names[i / 5], NULL, 0)
LOOP(scn_scene_discard, m, SCENE)
LOOP(scn_scene_set_deferred, m, SCENE)
LOOP(scn_scene_set_faded, m, SCENE, 10)
LOOP(scn_scene_push_deferred, m, SCENE)
LOOP(scn_scene_select, m, world->level)
LOOP(scn_scene_of, m, OBJ)
LOOP(scn_scene_name, m, SCENE)
LOOP_WITH(scn_scene_set, "", ONLY_OUTSIDE, NULL) { scn_scene_set(m, SCENE); }

static FOR_ITEM(remove_pet) { scn_obj_remove_deferred(m, ITS_PET); }

static void push_and_select(scn_manager *m, scn_scene scene) {
    scn_scene_push(m, scene);
    scn_scene_select(m, scene);
}

LOOP_WITH(scn_scene_push, " and scn_scene_pop", 0, NULL) {
    push_and_select(m, SCENE);
    scn_scene_pop(m);
}

LOOP_WITH(scn_scene_push, " and scn_scene_pop, while removals wait", 0, remove_pet) {
    push_and_select(m, SCENE);
    scn_scene_pop(m);
}
