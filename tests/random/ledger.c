/* What has begun and so must end, as the callbacks saw it: lives, nerves and contacts. */
#include "game.h"

#define EACH_LIFE for (struct life *life = game.lives; life != game.lives + game.life_count; life++)

static struct life *find_life(scn_handle handle) {
    EACH_LIFE if (life->handle == handle) return life;
    return NULL;
}

/* A sanitizer cannot see inside a fixed block, so each owner's data holds a mark of its own. */
static uint8_t mark_of(const struct life *life) { return (uint8_t)mix(life->handle); }

static void check_data(const struct life *life, const void *data) {
    CHECK(!life->size || data == life->data, "data moved");
    CHECK(!life->size ||
              (*life->data == mark_of(life) && !memcmp(life->data, life->data + 1, life->size - 1)),
          "data was overwritten");
}

struct life *life_of(scn_handle handle, const void *data) {
    struct life *life = find_life(handle);
    CHECK(life, "a callback ran before init or after destroy");
    check_data(life, data);
    return life;
}

struct life *life_of_self(const void *data) {
    return life_of(scn_self(m), data);
}

static bool drop_contact(struct life *life, scn_obj other) {
    for (uint8_t i = 0; i != life->contact_count; i++) {
        if (life->contacts[i] != other) continue;
        life->contacts[i] = life->contacts[--life->contact_count];
        return true;
    }
    return false;
}

void note_contact(struct life *life, scn_obj other, uint8_t phase) {
    const bool had_begun = drop_contact(life, other);
    CHECK(had_begun == (phase != SCN_CONTACT_BEGIN), "a contact began twice, or never began");
    if (phase != SCN_CONTACT_END) life->contacts[life->contact_count++] = other;
}

static void close_life(struct life *ended) {
    CHECK(!ended->in_nerve, "a nerve had no exit");
    EACH_LIFE {
        if (drop_contact(life, ended->handle) && life->state != FAILED)
            CHECK(!scn_alive(m, life->handle) || !scn_alive(m, life->scene),
                  "a contact had no end for its survivor");
    }
    *ended = game.lives[--game.life_count];
}

/* One whose init failed has no last callback, so it is closed once its handle is stale. */
static void close_failed_lives(void) {
    for (uint32_t i = game.life_count; i--;)
        if (game.lives[i].state == FAILED && !scn_type_user(m, game.lives[i].handle))
            close_life(&game.lives[i]);
}

void life_begin(void *data, bool is_scene) {
    const scn_handle self = scn_self(m);
    const void *type = scn_type_user(m, self);
    if (game.life_count == MAX_LIVES) close_failed_lives();
    struct life *earlier = find_life(self);
    if (earlier) { /* A small handle repeats, and a failed life may not have been closed yet. */
        CHECK(SCN_SMALL && earlier->state == FAILED, "init ran twice, or two have one handle");
        close_life(earlier);
    }
    CHECK(game.life_count != MAX_LIVES, "there are more objects than the config allows");
    struct life *life = &game.lives[game.life_count++];
    *life = (struct life){.handle = self,
                          .scene = is_scene ? self : scn_scene_of(m, self),
                          .data = data,
                          .size = is_scene ? ((const scn_scene_type *)type)->data_size
                                           : ((const scn_obj_type *)type)->data_size};
    if (life->size) memset(data, mark_of(life), life->size);
}

static bool is_bottom(scn_handle handle) {
    return scn_scene_count(m) && scn_scene_at(m, 0) == handle;
}

scn_result life_started(scn_result result) {
    struct life *life = find_life(scn_self(m));
    CHECK(life && life->state == STARTING, "something was destroyed during its init");
    life->state = result < 0 ? FAILED : READY;
    if (is_bottom(life->handle)) game.may_be_empty = result < 0;
    if (result < 0) tell("(the init fails)");
    return result;
}

/* The data of an object whose init failed is not saved. */
void find_data_again(void) {
    EACH_LIFE {
        life->data = scn_data(m, life->handle);
        if (life->state == FAILED && life->size) memset(life->data, mark_of(life), life->size);
    }
}

void note_pop(void) {
    struct life *life = find_life(scn_scene_current(m));
    if (life) life->popped = true;
}

void life_end(void *data) {
    struct life *life = life_of_self(data);
    CHECK(life->state == READY, "destroy ran, but init had not succeeded");
    if (is_bottom(life->handle)) game.may_be_empty = life->popped;
    close_life(life);
}

void check_ledger(void) {
    scn_count scenes = 0;
    close_failed_lives();
    EACH_LIFE {
        /* One that its init had removed with scn_obj_remove_deferred() waits for the safe point. */
        CHECK(life->state == READY || !scn_alive(m, life->handle),
              "something outlived its failed init");
        CHECK(scn_type_user(m, life->handle), "something was freed with no destroy");
        CHECK(find_life(life->scene), "an object outlived its scene");
        check_data(life, scn_data(m, life->handle));
        scenes += life->scene == life->handle;
    }
    CHECK(scenes == scn_scene_count(m), "the stack does not hold the scenes that started");
    /* A set from an ending scene drops the one that was about to start, and itself waits. */
    CHECK(scenes || game.may_be_empty || scn_scene_pending(m),
          "the stack is empty, and the game did not empty it");
    CHECK(!scn_self(m), "scn_self() is not 0 outside callbacks");
}

void check_all_ended(void) {
    EACH_LIFE CHECK(life->state == FAILED, "an init had no destroy");
    for (size_t i = 0; i != COUNT(game.deferred); i++)
        CHECK(!game.deferred[i], "a deferred function was never called");
}
