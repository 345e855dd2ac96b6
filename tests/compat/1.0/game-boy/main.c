#include <gbdk/platform.h>
#include <scene/backend/gbdk.h>
#include <scene/play.h>

BANKREF_EXTERN(level)
extern const scn_scene_type level_type;

void main(void) {
    scn_manager *m = scn_manager_create(NULL);
    scn_backend_set(m, scn_gbdk_start());
    scn_scene_register_banked(m, 0, &level_type, BANK(level));
    scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
    scn_run(m);
}
