/* Whole games: going on after a load, stored saves, and loads that fail half way.
 * With STORE_SAVES set, it first writes the stored saves of a new format version. */
#include "../core/check.h"
#include "bytes.h"
#include "story.h"

#include <stdio.h>
#include <stdlib.h>

enum { FORMAT_VERSION = 1 };
static struct saved saved, again;

static void open_new(scn_id first_id) {
    const scn_config config = counted_config();
    OK(scn_manager_destroy(m));
    m = scn_manager_create(&config);
    OK(story_prepare(m, first_id));
    story = (struct story){0};
}

static void save_at(scn_frames frame) {
    open_new(0);
    OK(story_start(m));
    OK(story_play(m, frame));
    OK(save_into(m, &story_config, &saved));
}

static scn_result load(void) { return scn_save_load(m, &story_config, saved.bytes, saved.size); }

static uint64_t play_to_end(void) {
    OK(story_play(m, STORY_FRAMES));
    return scn_save_hash(m, &story_config);
}

TEST("a game goes on as it would have, from any frame and with other type ids") {
    save_at(0);
    const uint64_t unbroken = play_to_end();
    assert_true(unbroken);
    for (scn_frames frame = 0; frame != STORY_FRAMES; frame++) {
        save_at(frame);
        const int alive = story.inits - story.destroys;
        open_new(frame % 3 * 50);
        OK(load());
        EQUAL(story.loads, alive);
        EQUAL(story.inits + story.destroys, 0);
        OK(save_into(m, &story_config, &again));
        assert_memory_equal(again.bytes, saved.bytes, saved.size);
        EQUAL(play_to_end(), unbroken);
    }
}

TEST("the hash tells two games apart, and not their histories") {
    save_at(30);
    const uint64_t before = scn_save_hash(m, NULL);
    OK(scn_stop_begin(m));
    assert_true(scn_save_hash(m, NULL) != before);
    OK(scn_stop_end(m));
    scn_body_find(m, &(scn_box){0, 0, 9999, 9999}, 1, NULL, 0);
    EQUAL(scn_save_hash(m, NULL), before);
}

static FILE *open_stored(int version, scn_frames frame, const char *mode) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/version-%d-frame-%u.sav", STORED, version, (unsigned)frame);
    FILE *file = fopen(path, mode);
    assert_non_null(file);
    return file;
}

/* In a stop, under a menu, and in a fade to another scene. */
TEST("stored saves open, and every machine writes the same ones") {
    static const scn_frames stored[] = {30, 45, 75};
    for (size_t i = 0; i != COUNT(stored); i++) {
        save_at(stored[i]);
        again = saved;
        play_to_end();
        const uint32_t unbroken = story.digest;
        if (getenv("STORE_SAVES")) {
            FILE *file = open_stored(FORMAT_VERSION, stored[i], "wb");
            fwrite(saved.bytes, 1, saved.size, file);
            EQUAL(fclose(file), 0);
        }
        for (int version = 1; version <= FORMAT_VERSION; version++) {
            FILE *file = open_stored(version, stored[i], "rb");
            saved.size = (scn_size)fread(saved.bytes, 1, sizeof saved.bytes, file);
            fclose(file);
            open_new(0);
            OK(load());
            play_to_end();
            EQUAL(story.digest, unbroken);
        }
        assert_memory_equal(again.bytes, saved.bytes, saved.size);
    }
}

struct trace_of_manager {
    long bytes;
    uint64_t hash;
};

static struct trace_of_manager look_at_manager(void) {
    return (struct trace_of_manager){heap.bytes, scn_save_hash(m, NULL)};
}

static void is_as_before(struct trace_of_manager before) {
    EQUAL(story.loads, story.destroys);
    EQUAL(heap.bytes, before.bytes);
    EQUAL(scn_save_hash(m, NULL), before.hash);
}

TEST("each allocation of a load can fail, and leaves the manager as it was") {
    for (scn_frames frame = 15; frame < 90; frame += 30) {
        save_at(frame);
        const uint64_t unbroken = play_to_end();
        open_new(0);
        const struct trace_of_manager before = look_at_manager();
        long failures = 0;
        for (;; failures++) {
            heap.fail_at = heap.requests + failures + 1;
            const scn_result result = load();
            if (result == SCN_OK && heap.requests < heap.fail_at) break;
            heap.fail_at = 0;
            if (result == SCN_OK) { /* The story ignores that it could not give a tileset. */
                open_new(0);
                continue;
            }
            assert_true(result == SCN_ERR_MEMORY ||
                        strstr(scn_last_message(m), "no load has given"));
            is_as_before(before);
        }
        heap.fail_at = 0;
        assert_true(failures > 15);
        EQUAL(play_to_end(), unbroken);
    }
}

static void is_refused(scn_size size, scn_result error, const char *words) {
    REFUSED(scn_save_load(m, &story_config, saved.bytes, size), error);
    if (!strstr(scn_last_message(m), words))
        fail_msg("%s, at %u bytes", scn_last_message(m), (unsigned)size);
}

TEST("a bad file gets an error that says how it is bad") {
    save_at(45);
    open_new(0);
    for (scn_size size = 0; size != saved.size; size++)
        is_refused(size, SCN_ERR_CORRUPT, "cut short");
    for (scn_size at = 0; at != saved.size; at++) {
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
        is_refused(saved.size, SCN_ERR_CORRUPT, "damaged");
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    saved.bytes[8]++;
    seal(saved.bytes, saved.size);
    is_refused(saved.size, SCN_ERR_UNSUPPORTED, "too new");
    memset(saved.bytes, 'x', saved.size);
    is_refused(saved.size, SCN_ERR_CORRUPT, "not a save");
    EQUAL(story.loads, 0);
}

TEST("any byte may be wrong under a right checksum") {
    save_at(75);
    open_new(0);
    for (scn_size at = 12; at != saved.size - 16; at++) {
        const struct trace_of_manager before = look_at_manager();
        again = saved;
        again.bytes[at] =
            (uint8_t)(at % 2 ? again.bytes[at] + 1 : again.bytes[at] ^ 1 << at / 2 % 8);
        seal(again.bytes, again.size);
        if (scn_save_load(m, &story_config, again.bytes, again.size) != SCN_OK) {
            is_as_before(before);
            continue;
        }
        for (int i = 0; i != 3; i++) scn_update(m), scn_draw(m);
        open_new(0);
    }
}

TEST("a save that is past a limit names the limit") {
    static const char *const names[] = {"max_objects", "max_scenes", "max_queued"};
    save_at(45);
    for (size_t i = 0; i != COUNT(names); i++) {
        scn_config config = counted_config();
        *(i == 0 ? &config.max_objects : i == 1 ? &config.max_scenes : &config.max_queued) = 1;
        OK(scn_manager_destroy(m));
        m = scn_manager_create(&config);
        OK(story_prepare(m, 0));
        is_refused(saved.size, SCN_ERR_FULL, names[i]);
    }
}

TEST("a load fits a fixed block, and can be rewound there") {
    static uint8_t block[200000], snapshot[sizeof block];
    save_at(45);
    const uint64_t unbroken = play_to_end();
    OK(scn_manager_destroy(m));
    m = scn_manager_create(&(scn_config){
        .struct_size = sizeof(scn_config), .block = block, .block_size = sizeof block});
    OK(story_prepare(m, 0));
    OK(load());
    const uint32_t digest = story.digest;
    OK(scn_snapshot_save(m, snapshot, sizeof snapshot));
    EQUAL(play_to_end(), unbroken);
    OK(scn_snapshot_restore(m, snapshot, sizeof snapshot));
    story.digest = digest;
    EQUAL(play_to_end(), unbroken);
}

int set_up(void **state) {
    (void)state;
    return 0;
}

int tear_down(void **state) {
    (void)state;
    OK(scn_manager_destroy(m));
    m = NULL;
    EQUAL(heap.bytes, 0);
    return 0;
}
