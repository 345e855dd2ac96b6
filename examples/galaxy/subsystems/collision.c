#include "subsystems/collision.h"

/* Triangles that follow each other usually lie together, so halving the array makes a fair tree. */
enum { LEAF_TRIANGLES = 4 };

struct branch {
    vec centre; /* With `radius`, a sphere round all of its triangles. */
    float radius;
    const struct triangle *triangles;
    int count;
    struct branch *halves; /* Two, or NULL in a leaf. */
};

struct mesh {
    struct mesh *next;
    scn_obj owner;
    struct branch root;
};

struct collision_director {
    struct mesh *meshes;
};

struct query {
    vec from, way;
    /* Improves `hit` if the triangle is nearer than hit->distance. */
    bool (*test)(const struct query *query, const vec *corners, vec normal, struct hit *hit);
};

const scn_obj_type collision_director_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "CollisionDirector",
    .data_size = sizeof(struct collision_director),
};

static bool grow(scn_manager *m, struct branch *branch, const struct triangle *triangles,
                 int count) {
    *branch = (struct branch){.triangles = triangles, .count = count};
    for (int i = 0; i < count; i++)
        branch->centre = vec_step(branch->centre, triangles[i].corners[0], 1 / (float)count);
    for (int i = 0; i < count * 3; i++) {
        vec apart = vec_sub(triangles[i / 3].corners[i % 3], branch->centre);
        if (vec_dot(apart, apart) > branch->radius * branch->radius)
            branch->radius = vec_length(apart);
    }
    if (count <= LEAF_TRIANGLES) return true;
    branch->halves = scn_scene_alloc(m, 2 * sizeof *branch);
    return branch->halves && grow(m, &branch->halves[0], triangles, count / 2) &&
           grow(m, &branch->halves[1], triangles + count / 2, count - count / 2);
}

scn_result collision_add(scn_manager *m, scn_obj owner, const struct triangle *triangles,
                         int count) {
    struct collision_director *director = subsystem_data(m, SUB_COLLISION);
    struct mesh *mesh = director ? scn_scene_alloc(m, sizeof *mesh) : NULL;
    if (!mesh || !grow(m, &mesh->root, triangles, count)) return scn_last_error(m);
    mesh->owner = owner;
    mesh->next = director->meshes;
    director->meshes = mesh;
    return SCN_OK;
}

/* Whether a point lies over the triangle. The slack closes the seams between neighbours. */
static bool over(const vec *corners, vec normal, vec point) {
    for (int i = 0; i < 3; i++) {
        vec edge = vec_sub(corners[(i + 1) % 3], corners[i]);
        if (vec_dot(vec_cross(edge, vec_sub(point, corners[i])), normal) < -1e-4F) return false;
    }
    return true;
}

static bool test_ray(const struct query *ray, const vec *corners, vec normal, struct hit *hit) {
    float height = vec_dot(vec_sub(ray->from, corners[0]), normal);
    float descent = -vec_dot(ray->way, normal);
    if (height >= descent * hit->distance) return false;
    vec point = vec_step(ray->from, ray->way, height / descent);
    if (!over(corners, normal, point)) return false;
    *hit = (struct hit){point, normal, height / descent, 0};
    return true;
}

static bool test_point(vec centre, vec point, vec normal, struct hit *hit) {
    float distance = vec_distance(centre, point);
    if (distance >= hit->distance) return false;
    *hit = (struct hit){point, vec_unit(vec_sub(centre, point), normal), distance, 0};
    return true;
}

static bool test_sphere(const struct query *sphere, const vec *corners, vec normal,
                        struct hit *hit) {
    vec centre = sphere->from;
    if (over(corners, normal, centre)) {
        vec foot = vec_add(corners[0], vec_flatten(vec_sub(centre, corners[0]), normal));
        return test_point(centre, foot, normal, hit);
    }
    bool found = false;
    for (int i = 0; i < 3; i++)
        found |= test_point(
            centre, vec_nearest_on_segment(centre, corners[i], corners[(i + 1) % 3]), normal, hit);
    return found;
}

static bool search_branch(const struct branch *branch, const struct query *query, struct hit *hit) {
    vec apart = vec_sub(query->from, branch->centre);
    float reach = hit->distance + branch->radius;
    bool found = false;
    if (vec_dot(apart, apart) > reach * reach) return false;
    if (branch->halves) {
        for (int i = 0; i < 2; i++) found |= search_branch(&branch->halves[i], query, hit);
        return found;
    }
    for (int i = 0; i < branch->count; i++) {
        const vec *corners = branch->triangles[i].corners;
        vec normal = vec_cross(vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0]));
        if (vec_dot(normal, vec_sub(query->from, corners[0])) > 0)
            found |= query->test(query, corners, vec_unit(normal, normal), hit);
    }
    return found;
}

static bool search(scn_manager *m, const struct query *query, float reach, struct hit *hit) {
    const struct collision_director *director = subsystem_data(m, SUB_COLLISION);
    *hit = (struct hit){.distance = reach};
    for (const struct mesh *mesh = director ? director->meshes : NULL; mesh; mesh = mesh->next)
        if (in_play(m, mesh->owner) && search_branch(&mesh->root, query, hit))
            hit->owner = mesh->owner;
    return hit->owner != 0;
}

bool collision_ray(scn_manager *m, vec from, vec way, float reach, struct hit *hit) {
    return search(m, &(struct query){from, way, test_ray}, reach, hit);
}

bool collision_sphere(scn_manager *m, vec centre, float radius, struct hit *hit) {
    return search(m, &(struct query){.from = centre, .test = test_sphere}, radius, hit);
}
