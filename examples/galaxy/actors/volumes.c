/* The placed objects that cannot be seen. Each hands its row to a subsystem. */
#include "actors/actor.h"
#include "subsystems/areas.h"
#include "subsystems/gravity.h"

static scn_result gravity_init(scn_manager *m, void *data, const scn_row *row) {
    scn_id type = scn_type_id(m, scn_self(m));
    struct gravity_field field = {
        .shape = GRAVITY_POINT,
        .range = scn_row_float(m, row, "Range", -1),
        .priority = scn_row_int(m, row, "Priority", 0),
    };
    (void)data;
    if (type == OBJ_SEGMENT_GRAVITY) field.shape = GRAVITY_SEGMENT;
    if (type == OBJ_PARALLEL_GRAVITY) field.shape = GRAVITY_PARALLEL;
    scn_result result = row_pose(m, row, &field.frame, &field.size);
    return result ? result : gravity_add(m, scn_self(m), &field);
}

static scn_result area_init(scn_manager *m, void *data, const scn_row *row) {
    struct area area = {
        .kind = AREA_LIGHT,
        .shape = scn_row_int(m, row, "AreaShapeNo", 0) == AREA_SPHERE ? AREA_SPHERE : AREA_BOX,
        .argument = scn_row_int(m, row, "Obj_arg0", 0),
    };
    (void)data;
    if (scn_type_id(m, scn_self(m)) == OBJ_SWITCH_AREA) {
        area.kind = AREA_SWITCH;
        area.argument = (int)scn_row_switch(m, row, "SW_A");
    }
    scn_result result = row_pose(m, row, &area.frame, &area.size);
    return result ? result : area_add(m, scn_self(m), &area);
}

#define VOLUME(type_name, type_init)                                                               \
    { .struct_size = sizeof(scn_obj_type), .name = (type_name), .init = (type_init) }

const scn_obj_type point_gravity_type = VOLUME("PointGravity", gravity_init);
const scn_obj_type segment_gravity_type = VOLUME("SegmentGravity", gravity_init);
const scn_obj_type parallel_gravity_type = VOLUME("ParallelGravity", gravity_init);
const scn_obj_type light_area_type = VOLUME("LightArea", area_init);
const scn_obj_type switch_area_type = VOLUME("SwitchArea", area_init);
