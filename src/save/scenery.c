/* Each scene's camera, layers and stream, the overrides, and the fade. */
#include "../play/stream/stream.h"
#include "save.h"

static void save_camera(SAVING, node_ref scene, struct scenery *scenery) {
    for (struct camera_axis *axis = scenery->camera; axis != scenery->camera + 2; ++axis) {
        SIGNED_FIELD(axis->at, MAX_PIXEL);
        axis->view = 1 + NUMBER(axis->view - 1, MAX_PIXEL - 1);
        FIELD(axis->zone_end, axis->view);
        FIELD(axis->zone_start, axis->zone_end);
    }
    node_ref target = scn__save_node(s, FOLLOW(scenery->target), KIND_OBJECT);
    if (s->loading && target && REQUIRE(SCENE_OF(target) == scene)) scenery->target = LINK(target);
}

void scn__save_scenery(SAVING, node_ref scene) {
    if (!NUMBER(SCENERY(scene) != NULL, 1) ||
        (s->loading && !ACCEPT(scn__scenery_of(m, scene) != NULL)))
        return;
    struct scenery *scenery = SCENERY(scene);
    for (uint8_t which = 0; which != 2; ++which)
        if (NUMBER(scenery->layers[which].id != 0, 1))
            scenery->layers[which].id = LINK(scene) << 1 | which;
    save_camera(SV, scene, scenery);
    FIELD(scenery->window_at[0], UINT8_MAX);
    FIELD(scenery->window_at[1], UINT8_MAX);
    FIELD(scenery->window_hidden, 1);
    FIELD(scenery->updates, UINT8_MAX);
}

const struct layer *scn__save_layer(SAVING, scn_count id) {
    node_ref scene = scn__save_node(s, FOLLOW(id >> 1), KIND_SCENE);
    if (!scene) return NULL;
    uint8_t which = NUMBER(id & 1, 1);
    if (s->loading && !REQUIRE(SCENERY(scene) && SCENERY(scene)->layers[which].id)) return NULL;
    return &SCENERY(scene)->layers[which];
}

void scn__save_overrides(SAVING) {
    for (scn_count i = 0;; ++i) {
        struct override cell = {0};
        if (!s->loading && G.hooks.play && i != PLAY.override_count) cell = PLAY.overrides[i];
        const struct layer *layer = scn__save_layer(SV, cell.layer_id);
        if (!layer) return;
        FIELD(cell.column, SCN_MAX_MAP_SIZE - 1);
        FIELD(cell.row, SCN_MAX_MAP_SIZE - 1);
        FIELD(cell.tile, UINT8_MAX);
        FIELD(cell.attributes, UINT8_MAX);
        if (!s->loading || !REQUIRE(!scn__override_find(m, layer, cell.column, cell.row))) continue;
        struct override *added = scn__override_add(m, layer, cell.column, cell.row);
        if (!ACCEPT(added != NULL)) return;
        added->tile = cell.tile;
        added->attributes = cell.attributes;
        added->unpainted = 0;
    }
}

/* A manager that has made no call of the module has these too. */
struct screen_state scn__screen_state(scn_manager *m) {
    if (!G.hooks.play) return (struct screen_state){.fade.level = SCN_BRIGHTNESS_FULL << 8};
    return (struct screen_state){PLAY.fade, PLAY.sprites.gap_at, PLAY.sprites.gap_wanted,
                                 PLAY.sprites.rotate};
}

void scn__screen_state_set(scn_manager *m, const struct screen_state *state) {
    PLAY.fade = state->fade;
    PLAY.sprites.gap_at = state->gap_at;
    PLAY.sprites.gap_wanted = state->gap_wanted;
    PLAY.sprites.rotate = state->flickers;
    scn__play_forget_picture(m);
}

void scn__save_fade(SAVING) {
    struct screen_state state = scn__screen_state(m);
    struct fade *fade = &state.fade;
    FIELD(fade->level, SCN_BRIGHTNESS_FULL << 8);
    if (FIELD(fade->frames_left, UINT8_MAX)) {
        FIELD(fade->step, UINT16_MAX);
        FIELD(fade->goal, UINT8_MAX);
    }
    FIELD(fade->frames_in, UINT8_MAX);
    FIELD(state.flickers, 1);
    FIELD(state.gap_wanted, UINT32_MAX);
    FIELD(state.gap_at, UINT32_MAX);
    if (!s->loading || !REQUIRE(fade->frames_left || !HOLDS_A_SCENE)) return;
    scn_bool is_needed =
        fade->level != SCN_BRIGHTNESS_FULL << 8 || fade->frames_left || state.flickers;
    if (G.hooks.play || (is_needed && ACCEPT(scn__play_open(m)))) scn__screen_state_set(m, &state);
}

/* Tells whether the scene had it and has it. */
static scn_bool check_given(SAVING, node_ref scene, const char *what, scn_bool exists) {
    if (!NUMBER(exists, 1)) return 0;
    return exists || REFUSE(SCN_ERR_INVALID, "\"%s\" had a %s, which no load has given again",
                            TYPE_NAME(scene->type), what);
}

/* `stream` is NULL if the scene no longer has one. */
static void save_origins(SAVING, node_ref scene, struct stream *stream) {
    enum { NOT_STREAMED, HAS_LEFT, FIRST_ROW };
    EACH_OBJECT(n, scene) {
        scn_size origin = s->loading ? 0 : ORIGIN_OR_0(n);
        origin = NUMBER(origin & ORIGIN_ROW ? origin - ORIGIN_ROW + FIRST_ROW : origin != 0,
                        (stream ? stream->count : 0) + HAS_LEFT);
        if (!s->loading || origin == NOT_STREAMED || !ACCEPT(ORIGIN_RESERVE(n))) continue;
        ORIGIN(n) = origin == HAS_LEFT ? ORIGIN_LEFT : ORIGIN_ROW | (origin - FIRST_ROW);
        if (stream && origin != HAS_LEFT) ADD_ROW(stream->taken, origin - FIRST_ROW);
    }
}

static void save_rows(SAVING, node_ref scene, struct stream *stream) {
    scn_size count = NUMBER(stream->count, UINT32_MAX), bytes = SCN_STREAM_BYTES(stream->count);
    if (count != stream->count)
        REFUSE(SCN_ERR_UNSUPPORTED, "the stream of \"%s\" has changed from %u rows to %u",
               TYPE_NAME(scene->type), (unsigned)count, (unsigned)stream->count);
    FIELD(stream->work, STREAM_ALL);
    for (int axis = 0; axis != 2 && !(stream->work & STREAM_NEW); ++axis) {
        SIGNED_FIELD(stream->square[axis], MAX_PIXEL);
        SIGNED_FIELD(stream->view[axis], MAX_PIXEL);
    }
    scn__save_bytes(s, stream->gone, bytes);
    if (!s->loading) return;
    scn__bytes_copy(stream->taken, stream->gone, bytes);
    scn__stream_seek(m, stream);
}

static scn_bool has_origins(scn_manager *m, node_ref scene) {
    if (!G.hooks.play || !LATE.stream) return 0;
    EACH_OBJECT(n, scene) if (ORIGIN_OR_0(n)) return 1;
    return 0;
}

void scn__save_given_again(SAVING, node_ref scene) {
    const struct scenery *scenery = SCENERY(scene);
    struct stream *stream = STREAM_OF(scene);
    check_given(SV, scene, "map", scenery && scenery->layers[SCN_LAYER_MAP].size[0]);
    check_given(SV, scene, "window", scenery && scenery->layers[SCN_LAYER_WINDOW].size[0]);
    scn_bool has_rows = check_given(SV, scene, "stream", stream && stream->source);
    if (has_rows) save_rows(SV, scene, stream);
    if (!NUMBER(has_origins(m, scene), 1) || (s->loading && !ACCEPT(scn__play_attach(m)))) return;
    save_origins(SV, scene, has_rows ? stream : NULL);
    if (!s->loading) return;
    LATE_ATTACH();
    LATE.stream = scn__stream_run;
}
