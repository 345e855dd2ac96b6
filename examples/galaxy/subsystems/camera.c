#include "subsystems/camera.h"

#include "draw/draw.h"

struct camera_director {
    bool following, has_shot;
    pose actor;       /* As last reported. */
    pose stand;       /* Trails the actor, and keeps its own heading. */
    struct rail rail; /* No points while it follows. */
    struct shot rail_shot;
    int rail_frame, rail_frames;
    struct shot blend_from;
    int blend_left;
};

static vec rail_point(const struct rail *rail, int index) {
    if (index >= rail->count) index = rail->count - 1;
    return rail->points[index < 0 ? 0 : index];
}

/* A Catmull-Rom spline, as the Bezier curve of one span. */
vec rail_at(const struct rail *rail, float t) {
    float place = clamp(t, 0, 1) * (float)(rail->count - 1);
    int span = (int)place;
    vec from = rail_point(rail, span);
    vec to = rail_point(rail, span + 1);
    vec curve[] = {from, vec_step(from, vec_sub(to, rail_point(rail, span - 1)), 1 / 6.0F),
                   vec_step(to, vec_sub(from, rail_point(rail, span + 2)), 1 / 6.0F), to};
    for (int count = 3; count > 0; count--)
        for (int i = 0; i < count; i++)
            curve[i] = vec_mix(curve[i], curve[i + 1], place - (float)span);
    return curve[0];
}

static float ease(int frame, int frames) {
    float t = (float)frame / (float)frames;
    return t * t * (3 - 2 * t);
}

static struct shot live_shot(const struct camera_director *camera) {
    if (!camera->rail.count)
        return (struct shot){pose_to_world(&camera->stand, vec_of(0, 12, -4.5F)),
                             pose_to_world(&camera->stand, vec_of(0, 0.8F, 0.5F)),
                             camera->stand.up};
    struct shot shot = camera->rail_shot;
    shot.eye = rail_at(&camera->rail, ease(camera->rail_frame, camera->rail_frames));
    return shot;
}

static void movement(scn_manager *m, void *data) {
    struct camera_director *camera = data;
    const pose *stand = &camera->stand;
    (void)m;
    if (camera->following)
        camera->stand = pose_standing(
            vec_mix(stand->position, camera->actor.position, 0.35F),
            vec_unit(vec_mix(stand->up, camera->actor.up, 0.25F), stand->up), stand->front);
    if (camera->rail_frame < camera->rail_frames) camera->rail_frame++;
    if (camera->blend_left) camera->blend_left--;
    camera->has_shot = camera->following || camera->rail.count;
}

static struct shot blended_shot(const struct camera_director *camera) {
    struct shot live = live_shot(camera);
    const struct shot *old = &camera->blend_from;
    float t = ease(camera->blend_left, CAMERA_BLEND_FRAMES);
    return (struct shot){vec_mix(live.eye, old->eye, t), vec_mix(live.target, old->target, t),
                         vec_mix(live.up, old->up, t)};
}

static void calc_view(scn_manager *m, void *data) {
    struct shot shot = blended_shot(data);
    (void)m;
    draw_set_view(shot.eye, shot.target, shot.up);
}

const scn_obj_type camera_director_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "CameraDirector",
    .data_size = sizeof(struct camera_director),
    .category = {[SCN_LIST_MOVEMENT] = MOVE_CAMERA, [SCN_LIST_CALC_VIEW] = VIEW_CAMERA},
    .movement = movement,
    .calc_view_and_entry = calc_view,
};

void camera_follow(scn_manager *m, const pose *actor) {
    struct camera_director *camera = subsystem_data(m, SUB_CAMERA);
    if (!camera) return;
    if (!camera->following) camera->stand = *actor;
    camera->following = true;
    camera->actor = *actor;
}

void camera_turn(scn_manager *m, float turns) {
    struct camera_director *camera = subsystem_data(m, SUB_CAMERA);
    if (camera) camera->stand.front = vec_turn(camera->stand.front, camera->stand.up, turns);
}

vec camera_ahead(scn_manager *m, vec up) {
    const struct camera_director *camera = subsystem_data(m, SUB_CAMERA);
    return pose_standing(up, up, camera ? camera->stand.front : up).front;
}

static void start_blend(struct camera_director *camera) {
    if (!camera->has_shot) return;
    camera->blend_from = blended_shot(camera);
    camera->blend_left = CAMERA_BLEND_FRAMES;
}

void camera_ride(scn_manager *m, const struct rail *rail, vec target, vec up, int frames) {
    struct camera_director *camera = subsystem_data(m, SUB_CAMERA);
    if (!camera) return;
    start_blend(camera);
    camera->rail = *rail;
    camera->rail_shot = (struct shot){.target = target, .up = up};
    camera->rail_frame = 0;
    camera->rail_frames = frames;
}

void camera_release(scn_manager *m) {
    struct camera_director *camera = subsystem_data(m, SUB_CAMERA);
    if (!camera) return;
    start_blend(camera);
    camera->rail.count = 0;
}

struct shot camera_shot(scn_manager *m) {
    const struct camera_director *camera = subsystem_data(m, SUB_CAMERA);
    return camera ? blended_shot(camera) : (struct shot){.up = {0, 1, 0}};
}
