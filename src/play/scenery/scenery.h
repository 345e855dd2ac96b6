/* Scenery: a scene's map, window and camera. It calls body and sprite.
 *
 * Invariants:
 * - A scene has no scenery until a call needs it, and SCENERY() is NULL until then.
 * - The host's arrays are never written. A changed cell is an override, which goes when its layer
 * is set again or its scene ends.
 * - The camera lies between its `least` and `most`, which follow the map.
 * - The camera's target is an object of the same scene, and is cleared before that is freed. */
#ifndef SCN_PLAY_SCENERY_H
#define SCN_PLAY_SCENERY_H

#include "../body/body.h"
#include "../sprite/sprite.h"

#define CELL_INDEX(layer, column, row) ((scn_size)((scn_size)(row) * (layer)->size[0] + (column)))

/* scenery.c. NULL has set the error. */
struct scenery *scn__scenery_of(MANAGER_ node_ref scene); /* made on first use */
struct scenery *scn__scenery_open(MANAGER);               /* the current scene's, to change it */
void scn__scenery_close(MANAGER_ node_ref scene);

/* map_read.c, override.c, map.c */
scn_result scn__map_read(MANAGER_ scn_map *map, const scn_map *from, uint8_t bank);
const struct override *scn__override_find(MANAGER_ const struct layer *layer, scn_count column,
                                          scn_count row);
void scn__overrides_drop(MANAGER_ scn_count layer_id);
#if !SCN_SMALL
struct override *scn__override_add(scn_manager *m, const struct layer *layer, scn_count column,
                                   scn_count row);
#endif
#ifdef __SDCC
void scn__footings_forget_near(uint8_t column); /* sm83/footing.s */
#endif

/* camera.c */
void scn__camera_fit(MANAGER_ struct scenery *scenery); /* to its map */
void scn__camera_step(MANAGER_ struct scenery *scenery);
void scn__camera_chase(struct camera_axis *camera, const struct body *body);

#endif
