/* A row's place in the world. */
#include "place.h"
#include "record.h"
#include <string.h>

static scn_result transform_refuse(scn_manager *m, const scn_row *row) {
    FAIL(SCN_ERR_CORRUPT, "the transform is not finite");
    return scn__row_blame(m, row);
}

/* `values` start as the defaults. Also finds the zone's pose, which is NULL for the world. */
static scn_result transform_read(scn_manager *m, const scn_row *row, const char *const *columns,
                                 unsigned count, double *values, const scn__pose **zone) {
    scn__record record;
    if (!scn__record_need(m, row, &record)) return LAST_ERROR;
    *zone = record.copy && record.copy->parent != NO_INDEX ? &record.copy->pose : NULL;
    for (unsigned i = 0; i < count; i++) {
        float value = (float)values[i];
        if (!scn__row_read_float(m, row, columns[i], &value)) return LAST_ERROR;
        values[i] = value;
    }
    return scn__pose_fits(values, count) ? SCN_OK : transform_refuse(m, row);
}

scn_result scn_row_transform(scn_manager *m, const scn_row *row, scn_transform *transform) {
    double local[POSE_COLUMNS] = {0, 0, 0, 0, 0, 0, 1, 1, 1};
    const scn__pose *zone = NULL;
    scn__pose world;
    if (!transform) return FAIL(SCN_ERR_INVALID, "the transform is NULL");
    scn_result result = transform_read(m, row, scn__pose_columns, POSE_COLUMNS, local, &zone);
    if (result != SCN_OK) return result;
    scn__pose_place(zone, local, &world);
    if (zone) scn__pose_angles(&world, local + 3);
    if (!scn__pose_fits(world.position, 3)) return transform_refuse(m, row);
    for (int i = 0; i < 3; i++) {
        transform->position[i] = (float)world.position[i];
        transform->rotation[i] = (float)local[3 + i];
        transform->scale[i] = (float)local[6 + i];
        for (int k = 0; k < 3; k++) transform->axes[i][k] = (float)world.turn[k][i];
    }
    return SCN_OK;
}

scn_result scn_row_point(scn_manager *m, const scn_row *row, const char *prefix, float point[3]) {
    char names[3][MAX_NAME_LENGTH + 1];
    const char *const columns[3] = {names[0], names[1], names[2]};
    double local[3] = {0};
    double world[3];
    const scn__pose *zone = NULL;
    if (!prefix || !point) return FAIL(SCN_ERR_INVALID, "the prefix or the point is NULL");
    size_t length = strlen(prefix);
    if (length + 2 > MAX_NAME_LENGTH)
        return FAIL(SCN_ERR_TOO_BIG, "the column is past the limit of 255 bytes");
    for (int i = 0; i < 3; i++) {
        const char suffix[] = {'_', (char)('x' + i), '\0'};
        memcpy(names[i], prefix, length + 1);
        memcpy(names[i] + length, suffix, sizeof suffix);
    }
    scn_result result = transform_read(m, row, columns, 3, local, &zone);
    if (result != SCN_OK) return result;
    scn__pose_point(zone, local, world);
    if (!scn__pose_fits(world, 3)) return transform_refuse(m, row);
    for (int i = 0; i < 3; i++) point[i] = (float)world[i];
    return SCN_OK;
}
