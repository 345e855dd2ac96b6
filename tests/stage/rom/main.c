/* A Game Boy ROM whose table, object, scene and library each lie in another bank. */
#include "probe.h"
#include <scene/scene.h>

#define COIN_BANK 3
#define LEVEL_BANK 4

extern const scn_obj_type coin_type;
extern const scn_scene_type level_type;

int main(void) {
    scn_manager *m = scn_manager_create(NULL);
    scn_obj_register_banked(m, 0, &coin_type, COIN_BANK);
    scn_scene_register_banked(m, 0, &level_type, LEVEL_BANK);
    probe_exit(scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)) != SCN_OK);
    return 0;
}
