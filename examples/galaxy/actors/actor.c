#include "actors/actor.h"

#include "subsystems/collision.h"
#include "subsystems/gravity.h"

static vec vec_from(const float xyz[3]) { return vec_of(xyz[0], xyz[1], xyz[2]); }

scn_result row_pose(scn_manager *m, const scn_row *row, pose *frame, vec *scale) {
    scn_transform place;
    scn_result result = scn_row_transform(m, row, &place);
    if (result) return result;
    *frame = (pose){vec_from(place.axes[0]), vec_from(place.axes[1]), vec_from(place.axes[2]),
                    vec_from(place.position)};
    if (scale) *scale = vec_from(place.scale);
    return SCN_OK;
}

scn_result row_rail(scn_manager *m, const scn_row *row, struct rail *rail) {
    scn_row path;
    scn_table points;
    if (scn_row_path(m, row, scn_row_int(m, row, "CommonPath_ID", -1), &path) ||
        scn_row_path_points(m, &path, &points))
        return scn_last_error(m);
    scn_size count = scn_table_count(m, &points);
    if (!count || count > (scn_size)(RAIL_MAX_POINTS - rail->count))
        return scn_fail(m, SCN_ERR_INVALID, "a path has no points, or more than a rail holds");
    for (scn_size i = 0; i < count; i++) {
        scn_row point;
        float xyz[3];
        if (scn_table_row(m, &points, i, &point) || scn_row_point(m, &point, "pnt0", xyz))
            return scn_last_error(m);
        rail->points[rail->count++] = vec_from(xyz);
    }
    return SCN_OK;
}

scn_result actor_init(scn_manager *m, struct actor *actor, const scn_row *row, float radius) {
    scn_result result = row_pose(m, row, &actor->pose, NULL);
    actor->radius = radius;
    return result ? result : scn_list_add_draw(m, scn_self(m), DRAW_SHADOW);
}

static bool find_ground(scn_manager *m, const pose *frame, float drop, struct hit *ground) {
    vec above = vec_add(frame->position, frame->up);
    return collision_ray(m, above, vec_scale(frame->up, -1), 1 + drop, ground);
}

bool actor_stand(scn_manager *m, struct actor *actor, float drop) {
    const pose *old = &actor->pose;
    pose upright = pose_standing(old->position, gravity_up(m, old->position, old->up), old->front);
    struct hit ground;
    if (!find_ground(m, &upright, drop, &ground)) return false;
    upright.position = ground.position;
    actor->pose = upright;
    return true;
}

void actor_settle(scn_manager *m, void *data) { actor_stand(m, data, 6); }

void actor_calc_view(scn_manager *m, void *data) {
    struct actor *actor = data;
    (void)m;
    actor->in_view = draw_sees(actor_centre(actor), actor->radius + 3);
}

bool actor_begin_draw(scn_manager *m, const struct actor *actor) {
    struct hit ground;
    if (!actor->in_view) return false;
    if (scn_list_category(m, SCN_LIST_DRAW) != DRAW_SHADOW) return true;
    if (find_ground(m, &actor->pose, 5, &ground))
        draw_disc(vec_step(ground.position, actor->pose.up, 0.08F), ground.normal,
                  actor->radius * 0.9F, 0x101038, 90);
    return false;
}

void draw_star(const pose *frame, float size, color fill) {
    const pose flat = {vec_scale(frame->side, -1), frame->front, frame->up, frame->position};
    draw_part(SHAPE_STAR, &flat, vec_of(0, 0, 0), vec_of(size, size * 0.35F, size), fill);
}
