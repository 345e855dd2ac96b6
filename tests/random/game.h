/* A random game, and what its parts ask of each other. test_random.c says how to run it. */
#ifndef GAME_H
#define GAME_H

#include "../harness.h"
#include "dice.h"

#include <scene/backend/headless.h>
#include <scene/debug.h>
#include <scene/play.h>
#include <scene/stage.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS = 400,     /* Calls from outside callbacks, for each seed. */
    MAX_CALLS = 512, /* Functions that can join. */
    TYPE_COUNT = 12,
    KEPT = 6,
    MAX_OBJECTS = 100,
    MAX_QUEUED = 60,
    MAX_LIVES = 2 * MAX_OBJECTS
};

/* A scene or an object whose init has begun. */
struct life {
    scn_handle handle;
    scn_scene scene;
    uint8_t *data;
    scn_size size;
    enum { STARTING, READY, FAILED } state;
    bool in_nerve, popped;
    uint8_t contact_count;
    scn_obj contacts[MAX_OBJECTS]; /* Those that it has heard begin, and not end. */
};

/* All the test's own state that a restore must rewind. */
extern struct game {
    uint64_t rolls, digest;
    scn_handle kept[KIND_COUNT][KEPT];
    struct life lives[MAX_LIVES];
    uint32_t life_count;
    bool deferred[MAX_QUEUED + 1]; /* Those that scn_defer() still owes. */
    bool may_be_empty;
    scn_table tables[KEPT];
    scn_row rows[KEPT];
    uint32_t table_count, row_count;
    scn_size placed;
    struct gift { /* A call that gave a scene what a save leaves out. */
        int64_t (*make)(uint64_t roll);
        uint64_t roll;
        scn_scene scene;
    } gifts[STEPS];
    uint32_t gift_count;
    struct host {
        scn_pad pads[SCN_MAX_PORTS];
        bool has_backend, has_observer, has_error_hook;
    } host;
} game;

/* What a seed fixes for its whole run. */
extern struct session {
    scn_config config;
    bool rewinds;      /* So nothing may depend on what a snapshot leaves out. */
    bool saves;        /* It goes back by a save and a load, and not by a snapshot. */
    bool covers_tiles; /* Tilesets in the last two slots cover every tile and palette. */
    uint32_t failing_inits, failing_requests; /* One in so many, or 0 for none. */
} session;

/* The step that is running. */
extern struct step {
    uint32_t fuel;      /* The calls that its callbacks may still make. */
    uint32_t callbacks; /* Those that have run. */
    uint32_t readers;   /* Of those, the ones that may only read. */
    uint32_t depth, reading, pictures;
    uint32_t failures; /* That the error hook has heard of. */
    uint32_t in_call;  /* Random calls that are running, as against the test's own. */
    bool in_error_hook;
    bool calm; /* Callbacks do nothing, and nothing fails on purpose. */
} step;

extern scn_manager *m;

/* test_random.c */
#define CHECK(condition, ...) ((condition) ? (void)0 : found(__VA_ARGS__))
__attribute__((noreturn, format(printf, 1, 2))) void found(const char *format, ...);
__attribute__((format(printf, 1, 2))) void tell(const char *format, ...); /* In a replay. */
void count_call(size_t index, bool worked);

/* session.c */
void play_seed(uint64_t seed, const bool skipped_steps[STEPS]);

/* caller.c */
enum callback { INIT, DESTROY, PLACED, SCRIPT, LIST, NERVE, HEARD, CONTACT, DEFERRED, READER };
const char *call_name(size_t index); /* NULL past the last. */
void weigh_calls(uint64_t roll);
void begin_step(uint64_t roll);
int64_t make_named_call(const char *name);
void make_any_call(void);
void act(enum callback callback, const char *name); /* What each callback does. */
int64_t fold(uint64_t value);                       /* Adds to the digest, and returns `value`. */
int64_t fold_text(const char *text);                /* Returns whether it is not NULL. */
void fold_bytes(void *digest, const char *bytes, scn_size size); /* An scn_debug_write. */

/* cast.c */
extern const char *const type_names[TYPE_COUNT];
extern scn_scene_type scene_types[TYPE_COUNT];
extern scn_obj_type obj_types[TYPE_COUNT];
extern uint8_t initial_bytes[5000], payload_bytes[SCN_MAX_PAYLOAD + 1];
void make_cast(void);
void register_cast(void);

/* ledger.c */
void life_begin(void *data, bool is_scene);
scn_result life_started(scn_result result);
void life_end(void *data);
struct life *life_of(scn_handle handle, const void *data);
struct life *life_of_self(const void *data);
void note_contact(struct life *life, scn_obj other, uint8_t phase);
void note_pop(void);
void find_data_again(void); /* After a load. */
void check_ledger(void);    /* Between steps. */
void check_all_ended(void);

/* host.c */
extern scn_headless *screen;
extern scn_trace trace;
void open_host(uint64_t roll);
void close_host(void);
scn_result attach_backend(bool attached);
scn_result attach_observer(bool attached);
scn_result attach_error_hook(bool attached);
void reset_host(struct host now); /* From how it is now, to game.host with no script or quit. */
void check_memory_used(void);
void fold_picture(void);

#if !SCN_SMALL
/* saves.c */
bool survives_saves(const char *call);
void note_gift(const char *name, int64_t (*make)(uint64_t), uint64_t roll);
scn_result save_data(scn_manager *manager, void *data, const scn_save_info *info);
bool save_game(void);
void load_game(const struct game *saved);
#endif

/* files.c */
void make_files(void);
int32_t read_game_file(const char *path, uint32_t offset, void *buffer, uint32_t size,
                       uint32_t *file_size);

/* calls_play.c and calls_stage.c */
bool cover_all_tiles(void);
void keep_row(const scn_row *row);

#endif
