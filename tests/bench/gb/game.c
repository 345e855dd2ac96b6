/* The least that is a game: scenes, objects, lists and deferred removal. Linked for its size. */
#include "types.h"

int main(void) {
    scn_manager *m = scn_manager_create(NULL);
    scn_scene_register_banked(m, LEVEL, &level_type, TYPES_BANK);
    scn_obj_register_banked(m, PLAIN, &plain_type, TYPES_BANK);
    scn_scene_set(m, scn_scene_create(m, LEVEL, NULL, 0));
    while (scn_update(m) == SCN_OK && scn_draw(m) == SCN_OK) {
        scn_obj obj = scn_obj_spawn(m, PLAIN, NULL, 0);
        if (scn_data(m, obj) && !scn_self(m)) scn_obj_remove_deferred(m, obj);
        if (scn_frame(m) == 60) scn_scene_set_deferred(m, scn_scene_create(m, LEVEL, NULL, 0));
    }
    return 0;
}
