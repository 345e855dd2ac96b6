/* Two threads play the same game. With an argument they wrongly share one manager, which shows that
 * ThreadSanitizer is watching the library. */
#include <pthread.h>
#include <scene/play.h>

enum { FRAMES = 500, LIFETIME = 3 };

struct game {
    scn_manager *m;
    unsigned contacts, ended;
};

static scn_result spark_init(scn_manager *m, void *data, const scn_row *row) {
    (void)data, (void)row;
    scn_post_after(m, scn_self(m), 0, NULL, 0, LIFETIME, 0);
    return scn_body_set(m, scn_self(m), 8, 8, 1, 1);
}

static scn_result spark_expire(scn_manager *m, void *data, const scn_message *message) {
    (void)data, (void)message;
    return scn_obj_remove_deferred(m, scn_self(m));
}

static void spark_touch(scn_manager *m, void *data, scn_obj other, uint8_t phase) {
    (void)data, (void)other, (void)phase;
    ((struct game *)scn_user(m))->contacts++;
}

static void spark_destroy(scn_manager *m, void *data) {
    (void)data;
    ((struct game *)scn_user(m))->ended++;
}

static void level_update(scn_manager *m, void *data) {
    (void)data;
    scn_obj_spawn_named(m, "spark", NULL, 0);
    if (scn_frame(m) % 50 == 0) scn_scene_restart_deferred(m, NULL, 0);
}

static void set_up(struct game *game) {
    static const scn_obj_type spark = {.struct_size = sizeof spark,
                                       .name = "Spark",
                                       .init = spark_init,
                                       .on_message = spark_expire,
                                       .on_contact = spark_touch,
                                       .destroy = spark_destroy};
    static const scn_scene_type level = {.struct_size = sizeof level, .update = level_update};
    scn_config config = {.struct_size = sizeof config, .user = game};
    game->m = scn_manager_create(&config);
    scn_obj_register(game->m, 0, &spark);
    scn_scene_register(game->m, 0, &level);
    scn_scene_set(game->m, scn_scene_create(game->m, 0, NULL, 0));
}

static void *play(void *argument) {
    struct game *game = argument;
    if (!game->m) set_up(game);
    for (int frame = 0; frame < FRAMES; frame++) {
        scn_update(game->m);
        scn_draw(game->m);
    }
    return NULL;
}

int main(int argc, char **argv) {
    struct game games[2] = {{0}};
    pthread_t threads[2];
    (void)argv;
    if (argc > 1) {
        set_up(&games[0]);
        games[1] = games[0];
    }
    for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, play, &games[i]);
    for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
    /* Only now, or a thread that starts late would find a shared manager freed, and not race. */
    for (int i = 0; i < 2; i++) scn_manager_destroy(games[i].m);
    return !(games[0].ended == FRAMES && games[1].ended == FRAMES && games[0].contacts > 0 &&
             games[0].contacts == games[1].contacts);
}
