/* Placing, moving and reading the bodies of a run, and the order in which velocities apply. */
#include "../harness.h"

#include <scene/play.h>
#include <scene/scene.h>
#include <stdbool.h>

enum { ANT };
enum { ANTS = SCN_SMALL ? 9 : 700, SIZE = 4, WALL_COLUMN = 10 };

struct ant {
    uint8_t hits;
    scn_point at, step;
};

static scn_manager *m;
static scn_obj ants[ANTS], ended[ANTS];
static int ended_count;
static void (*in_run)(struct ant *first, scn_count count);

static void run_ants(scn_manager *manager, void *first, scn_count count) {
    (void)manager;
    if (in_run) in_run(first, count);
}

static void note_end(scn_manager *manager, void *data) {
    (void)data;
    ended[ended_count++ % ANTS] = scn_self(manager);
}

/* On the large profile, whole pages of the table have none. */
static bool has_body(int i) { return i % 5 != 2 && (i < 100 || i >= 150); }

static struct ant *ant(int i) { return scn_data(m, ants[i]); }

int set_up(void **state) {
    (void)state;
    static const scn_scene_type level = {.struct_size = sizeof level};
    static const scn_obj_type type = {.struct_size = sizeof type,
                                      .data_size = sizeof(struct ant),
                                      .destroy = note_end,
                                      .packed_movement = run_ants};
    in_run = NULL, ended_count = 0;
    m = scn_manager_create(NULL);
    if (scn_scene_register(m, 0, &level) || scn_obj_register_packed(m, ANT, &type, 0) ||
        scn_scene_set(m, scn_scene_create(m, 0, NULL, 0)))
        return 1;
    for (int i = 0; i != ANTS; ++i) ants[i] = scn_obj_spawn(m, ANT, NULL, 0);
    return scn_last_error(m);
}

int tear_down(void **state) {
    (void)state;
    return scn_manager_destroy(m);
}

static void give_bodies(void) {
    for (int i = 0; i != ANTS; ++i)
        if (has_body(i)) OK(scn_body_set(m, ants[i], SIZE, SIZE, 1, 0));
}

static void build_wall(void) {
    static const uint8_t cells[WALL_COLUMN + 1] = {[WALL_COLUMN] = 1}, solid[] = {0, 1};
    const scn_map map = {.struct_size = sizeof map,
                         .width = sizeof cells,
                         .height = 1,
                         .cells = cells,
                         .solid = solid,
                         .solid_count = sizeof solid};
    OK(scn_map_set(m, &map, 0));
}

static void update_with(void (*action)(struct ant *, scn_count)) {
    in_run = action;
    OK(scn_update(m));
}

static void place_all(struct ant *first, scn_count count) {
    (void)count;
    OK(scn_body_place_run(m, &first->at));
}

static void move_all(struct ant *first, scn_count count) {
    (void)count;
    OK(scn_body_move_run(m, &first->step, &first->hits));
    OK(scn_body_read_run(m, &first->at));
}

TEST("queries see each place at once") {
    give_bodies();
    for (int round = 0; round != 12; ++round) {
        for (int i = 0; i != ANTS; ++i) /* by small steps, and by leaps */
            ant(i)->at = (scn_point){
                (scn_coord)(i % 27 * 200 + round * 9),
                (scn_coord)((i / 27 * 200 + (round / 4 * 1200 + 100) * (i % 2)) % 5600)};
        update_with(place_all);
        for (int i = 0; i != ANTS; ++i) {
            const scn_box corner = {(scn_coord)(ant(i)->at.x + SIZE * SCN_PIXEL - 1), ant(i)->at.y,
                                    1, 1};
            scn_obj found = 0;
            scn_body_find(m, &corner, 1, &found, 1);
            EQUAL(found, has_body(i) ? ants[i] : 0);
            if (has_body(i)) EQUAL(scn_body_x(m, ants[i]), ant(i)->at.x);
        }
    }
}

TEST("a place stops at the edge of the world") {
    give_bodies();
    for (int past = 0; past != 3; ++past) {
        const scn_coord last = SCN_MAX_COORD - SIZE * SCN_PIXEL;
        for (int i = 0; i != ANTS; ++i)
            ant(i)->at = (scn_point){(scn_coord)(last - i * 40 + past),
                                     (scn_coord)(-SCN_MAX_COORD + i * 40 - past)};
        update_with(place_all);
        EQUAL(scn_body_x(m, ants[0]), last);
        EQUAL(scn_body_y(m, ants[0]), -SCN_MAX_COORD);
        EQUAL(scn_body_find_nearest(m, last, -SCN_MAX_COORD, 0, 1, NULL, 0), 1);
    }
}

TEST("a move stops at walls and says so") {
    give_bodies();
    build_wall();
    const scn_coord flush = WALL_COLUMN * SCN_TILE - SIZE * SCN_PIXEL;
    for (int i = 0; i != ANTS; ++i)
        *ant(i) = (struct ant){.hits = 99, .at = {-1, -1}, .step = {(scn_coord)(i % 9 * 300), 3}};
    update_with(move_all);
    for (int i = 0; i != ANTS; ++i) {
        const bool hits = ant(i)->step.x > flush;
        EQUAL(ant(i)->hits, !has_body(i) ? 99 : hits ? SCN_HIT_RIGHT : 0);
        EQUAL(ant(i)->at.x, !has_body(i) ? -1 : hits ? flush : ant(i)->step.x);
        EQUAL(ant(i)->at.y, has_body(i) ? 3 : -1);
    }
}

TEST("a game with no bodies is left as it is") {
    ant(0)->at.x = 7;
    update_with(place_all);
    update_with(move_all);
    EQUAL(ant(0)->at.x, 7);
}

static void give_other_pointers(struct ant *first, scn_count count) {
    scn_point outside = {1, 1};
    (void)count;
    first->step.x = 1;
    EQUAL(scn_body_place_run(m, NULL), SCN_ERR_INVALID);
    EQUAL(scn_body_place_run(m, &outside), SCN_ERR_INVALID);
    EQUAL(scn_body_read_run(m, (scn_point *)&first->step.y), SCN_ERR_INVALID);
    EQUAL(scn_body_move_run(m, &first->step, (uint8_t *)(first + 1)), SCN_ERR_INVALID);
}

TEST("only a field of the first element is taken") {
    give_bodies();
    EQUAL(scn_body_place_run(m, &ant(0)->at), SCN_ERR_INVALID);
    update_with(give_other_pointers);
    EQUAL(scn_body_x(m, ants[0]), 0);
}

static void throw_at_wall(int i) {
    OK(scn_body_set_velocity(m, ants[i], 100, 0, SCN_WALL_REMOVE));
    scn_body_place(m, ants[i], (WALL_COLUMN - 1) * SCN_TILE, 0);
}

TEST("velocities apply in spawn order whenever they were set") {
    give_bodies();
    build_wall();
    scn_body_set_velocity(m, ants[3], 0, 1, SCN_WALL_PASS);
    update_with(NULL);
    throw_at_wall(5);
    throw_at_wall(6);
    update_with(NULL);
    throw_at_wall(8);
    throw_at_wall(4);
    throw_at_wall(1);
    scn_body_remove(m, ants[4]);
    throw_at_wall(0);
    update_with(NULL);
    const scn_obj expected[] = {ants[5], ants[6], ants[0], ants[1], ants[8]};
    EQUAL(ended_count, 5);
    assert_memory_equal(ended, expected, sizeof expected);
    update_with(NULL);
    EQUAL(scn_body_y(m, ants[3]), 4);
}
