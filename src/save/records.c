/* What the game's callbacks save and load. A record is a list of runs of values, each of one width,
 * so a `load` that asks for other widths than were written is found out. */
#include "save.h"

struct record {
    const char *name;
    uint64_t left; /* of the run that is being read */
    scn_size width;
    scn_bool ended;
};

/* Gives the count of a run, or 0 at the record's end. */
static uint64_t save_run(struct save *s, struct record *record, scn_size width, uint64_t count) {
    uint64_t run = scn__save_number(s, count ? count << 2 | lowest_bit(width) : 0,
                                    (uint64_t)UINT32_MAX << 2 | 3);
    record->width = 1U << (run & 3);
    record->ended = run < 4;
    return run >> 2;
}

/* Files have the lowest byte first. */
static void copy_value(uint8_t *to, const uint8_t *from, scn_size width) {
    const uint16_t one = 1;
    for (scn_size i = 0; i != width; ++i) to[i] = from[*(const uint8_t *)&one ? i : width - 1 - i];
}

static void read_value(SAVING, uint8_t *value, scn_size width) {
    struct record *record = s->record;
    if (!record->left && !record->ended) record->left = save_run(s, record, 1, 0);
    if (!record->left)
        REFUSE(SCN_ERR_INVALID, "the load of \"%s\" asks for more than was saved", record->name);
    if (record->width != width)
        REFUSE(SCN_ERR_INVALID,
               "the load of \"%s\" asks for a value of %u bytes, where one of %u was saved",
               record->name, (unsigned)width, (unsigned)record->width);
    const uint8_t *bytes = scn__save_take(s, width), zeros[8] = {0};
    copy_value(value, bytes ? bytes : zeros, width);
    if (bytes) --record->left;
}

scn_result scn_save_values(scn_manager *m, void *values, scn_size width, scn_size count) {
    struct save *s = m ? G.store.save : NULL;
    if (!s) return FAIL(SCN_ERR_INVALID, "only a save or a load can move values");
    if (!width || width > 8 || (width & (width - 1)) || (count && !values)) {
        REFUSE(SCN_ERR_INVALID, "\"%s\" saves NULL, or values of %u bytes and not 1, 2, 4 or 8",
               s->record->name, (unsigned)width);
        return s->failure;
    }
    if (count && !s->loading) save_run(s, s->record, width, count);
    for (uint8_t *value = values, ordered[8]; count; --count, value += width) {
        if (s->loading) {
            read_value(SV, value, width);
        } else {
            copy_value(ordered, value, width);
            scn__save_put(s, ordered, width);
        }
    }
    return s->failure;
}

/* Tells whether any values were left. */
static scn_bool skip_rest(struct save *s, struct record *record) {
    scn_bool skipped = 0;
    while (record->left || (!record->ended && (record->left = save_run(s, record, 1, 0)))) {
        if (REQUIRE(record->left * record->width <= (size_t)(s->end - s->at)))
            s->at += record->left * record->width;
        record->left = 0;
        skipped = 1;
    }
    return skipped;
}

struct call_for_record {
    scn_save_callback callback;
    node_ref owner; /* NULL for the host */
    void *data;
    scn_save_info info;
    scn_size newest_version;
};

/* Tells whether the callback succeeded. */
static scn_bool run_callback(SAVING, struct record *record, const struct call_for_record *call) {
    uint8_t locked = G.locked;
    uint32_t failures = G.store.failures;
    G.locked = s->loading && call->info.started ? LOCKED_FOR_LOAD : LOCKED_MID_CALL;
    G.store.save = s;
    s->record = record;
    scn__call_enter(m, call->owner);
    scn_result result = call->callback(m, call->data, &call->info);
    scn__call_leave(m);
    G.store.save = NULL;
    G.locked = locked;
    /* A `load` that gives a scene its map need not ask whether the scene has started. */
    if (result == SCN_ERR_BUSY && s->loading && !call->info.started) result = SCN_OK;
    if (result < 0) {
        scn_bool has_cause = G.store.failures != failures && G.error == result;
        REFUSE(result, "the %s of \"%s\" failed%s%s", s->loading ? "load" : "save", record->name,
               has_cause ? ": " : "", has_cause ? G.store.message : "");
    }
    if (!s->loading) {
        if (!record->ended) save_run(s, record, 1, 0);
    } else if (skip_rest(s, record) && call->info.version == call->newest_version) {
        REFUSE(SCN_ERR_INVALID, "the load of \"%s\" asks for less than was saved", record->name);
    }
    return result >= 0;
}

static void save_record(SAVING, node_ref n, scn_bool started) {
    type_ref type = n->type;
    const struct call_for_record call = {s->loading ? SAVE_FIELD(type, load)
                                                    : SAVE_FIELD(type, save),
                                         n,
                                         DATA(n),
                                         {type->saved_version, s->loading, started},
                                         SAVE_FIELD(type, save_version)};
    struct record record = {.name = TYPE_NAME(type), .ended = !type->saved_record};
    if (!s->failure && call.callback && run_callback(SV, &record, &call)) s->loads_done += started;
}

static void save_waiting_scene(SAVING, node_ref scene) {
    const uint8_t *data = DATA(scene);
    scn_size size = scene->type->saved_record ? HEAD(scene->type)->data_size : 0;
    while (size && !data[size - 1]) --size;
    if (NUMBER(size != 0, scene->type->saved_record)) save_record(SV, scene, 0);
}

static void reverse_subsystems(scn_manager *m, node_ref scene) {
    node_link reversed = 0;
    for (node_ref n; (n = FOLLOW(SCENE(scene, subsystems))) != NULL; reversed = n->index) {
        SCENE(scene, subsystems) = n->queue;
        n->queue = reversed;
    }
    SCENE(scene, subsystems) = reversed;
}

/* In the order of their `load`. */
static void visit_ready(SAVING, void (*visit)(SAVING, node_ref n, scn_bool started),
                        scn_bool objects_too) {
    node_ref scene;
    EACH_STACKED(scene) {
        visit(SV, scene, 1);
        reverse_subsystems(m, scene);
        for (node_link link = SCENE(scene, subsystems); link; link = AT(link)->queue)
            visit(SV, AT(link), 1);
        reverse_subsystems(m, scene);
        if (!objects_too) continue;
        EACH_OBJECT(n, scene) {
            if (!IS_SUBSYSTEM(n->type) && (n->flags & NODE_READY)) visit(SV, n, 1);
        }
    }
}

void scn__save_records(SAVING) {
    for (node_link link = 0; G.store.counts[KIND_SCENE] != G.height && link != G.store.node_count;
         ++link) {
        node_ref n = AT(link);
        if ((n->flags & NODE_USED) && IS_SCENE(n) && !(SCENE(n, state) & SCENE_STACKED))
            save_waiting_scene(SV, n);
    }
    visit_ready(SV, save_record, s->objects_have_callbacks);
}

static void keep_if_loaded(SAVING, node_ref n, scn_bool started) {
    (void)m, (void)started;
    if (s->loads_done && SAVE_FIELD(n->type, load)) {
        --s->loads_done;
    } else {
        n->flags &= (node_flags)~NODE_READY;
    }
}

void scn__save_keep_loaded(SAVING) { visit_ready(SV, keep_if_loaded, 1); }

void scn__save_host_record(SAVING) {
    const scn_save_config *config = &s->config;
    struct record record = {.name = "the host's record"};
    scn_bool exists = NUMBER(config->record != NULL, 1);
    scn_size version = exists ? NUMBER(config->record_version, UINT32_MAX) : 0;
    if (s->loading) { /* All is checked first, since the host cannot undo its record. */
        uint8_t *start = s->at;
        if (exists) skip_rest(s, &(struct record){0});
        if (REQUIRE(s->at == s->end)) s->at = start;
    }
    if (!exists || !config->record) return;
    if (version > config->record_version)
        REFUSE(SCN_ERR_UNSUPPORTED,
               "the save is too new: it has version %u of the host's record, and not %u",
               (unsigned)version, (unsigned)config->record_version);
    const struct call_for_record call = {config->record,
                                         NULL,
                                         config->record_data,
                                         {version, s->loading, 1},
                                         config->record_version};
    if (!s->failure) run_callback(SV, &record, &call);
}
