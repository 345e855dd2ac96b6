/* Setting a scene's stream, and which of its rows are gone. */
#include "stream.h"

#if SCN_SMALL
struct stream scn__stream;
scn_size scn__origins[SCN_MAX_OBJECTS];
#define MAX_STREAM_ROWS SCN_MAX_STREAM_ROWS
#define MAX_STREAM_TYPES SCN_MAX_TYPES
#else
#define MAX_STREAM_ROWS 0x1000000
#define MAX_STREAM_TYPES 0x10000
#endif

static scn_bool row_fits(scn_coord at, scn_count pixels) {
#if !SCN_SMALL
    if (pixels > MAX_PIXEL) return 0;
#endif
    return at >= -SCN_MAX_COORD &&
           at <= SCN_MAX_COORD - (scn_coord)((pixels ? pixels : 1) * SCN_PIXEL);
}

/* Gives stream.reach, or -1 with the error set. */
static scn_coord measure_rows(MANAGER_ const scn_stream *given, uint8_t bank) {
    scn_coord before = -SCN_MAX_COORD;
    scn_count longest = 0;
    for (scn_size index = 0; index != given->row_count; ++index) {
        scn_stream_row row;
        scn_bank_copy(&G, &row, given->rows + index, sizeof row, bank);
        scn_coord at = given->by_y ? row.y : row.x;
        scn_count pixels = given->by_y ? row.height : row.width;
        if (at < before || row.type >= given->type_count || !row_fits(row.x, row.width) ||
            !row_fits(row.y, row.height)) {
            FAIL(SCN_ERR_INVALID,
                 "row %u is out of order, lacks a type, or lies past SCN_MAX_COORD",
                 (unsigned)index);
            return -1;
        }
        before = at;
        if (pixels > longest) longest = pixels;
    }
    return (scn_coord)(longest / 16 + 1);
}

static scn_bool find_types(MANAGER_ const scn_stream *given, uint8_t bank, scn_id *types) {
    for (scn_size i = 0; i != given->type_count; ++i) {
        const char *name;
        scn_bank_copy(&G, &name, given->types + i, sizeof name, bank);
#ifdef __SDCC
        char copy[MAX_NAME + 2];
        if (name) {
            scn_bank_copy(&G, copy, name, sizeof copy - 1, bank);
            copy[sizeof copy - 1] = '\0';
            name = copy;
        }
#endif
        if ((types[i] = scn_obj_type_named(&G, name)) == SCN_NO_ID) return 0;
    }
    return 1;
}

static scn_result read_stream(MANAGER_ scn_stream *given, const scn_stream *from, uint8_t bank) {
    if (!READ_STRUCT(scn_stream, given, from, bank)) return LAST_ERROR;
    if (given->by_y > 1 || (given->row_count && !given->rows) ||
        (given->type_count && !given->types))
        return FAIL(SCN_ERR_INVALID, "the stream's by_y is past 1, or one of its arrays is NULL");
    if (given->row_count > MAX_STREAM_ROWS || given->type_count > MAX_STREAM_TYPES)
        return FAIL(SCN_ERR_TOO_BIG, "a stream can have %u rows and %u types",
                    (unsigned)MAX_STREAM_ROWS, (unsigned)MAX_STREAM_TYPES);
    return SCN_OK;
}

static void dismiss_all(STREAMING_ node_ref scene) {
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next)))
        if (ORIGIN_OR_0(n) & ORIGIN_ROW) scn__stream_dismiss(ST_ n, QUEUE_DEFERRED);
}

/* Finds the types, and only then lets the stream before go. */
static scn_bool renew_storage(STREAMING_ node_ref scene, const scn_stream *given, uint8_t bank) {
#if SCN_SMALL
    scn_id types[SCN_MAX_TYPES] = {0};
    if (!find_types(given, bank, types)) return 0;
    dismiss_all(scene);
    scn__bytes_copy(STREAM.types, types, sizeof types);
    scn__bytes_zero(STREAM.gone, sizeof STREAM.gone);
    scn__bytes_zero(STREAM.taken, sizeof STREAM.taken);
    STREAM.scene = given->struct_size ? scene : 0;
    scn__streamed_cells = scn__streamed_cells_hook;
#else
    struct pool *pool = &SCENE(scene, pool);
    size_t bytes = SCN_STREAM_BYTES(given->row_count);
    size_t size = (given->type_count + 1) * sizeof(scn_id) + 2 * bytes;
    scn_id *types = scn__pool_take(m, pool, size);
    if (!types) return 0;
    scn__bytes_zero(types, size);
    if (!find_types(m, given, bank, types)) {
        scn__pool_give(m, pool, types, size);
        return 0;
    }
    dismiss_all(ST_ scene);
    if (STREAM.types) scn__pool_give(m, pool, STREAM.types, STREAM.block_size);
    STREAM.types = types;
    STREAM.block_size = size;
    STREAM.gone = (uint8_t *)(types + given->type_count);
    STREAM.taken = STREAM.gone + bytes;
#endif
    return 1;
}

scn_result scn_stream_set(scn_manager *m, const scn_stream *source, uint8_t bank) {
    scn_stream given;
    scn__bytes_zero(&given, sizeof given);
    if (!bank) bank = CALLER_BANK;
    if (source && read_stream(M_ & given, source, bank)) return LAST_ERROR;
    scn_coord reach = measure_rows(M_ & given, bank);
    node_ref scene = reach < 0 ? 0 : scn__scene_find(M_ FOR_CHANGE | NOT_REMOVED);
    if (!scene || !scn__scenery_of(M_ scene)) return LAST_ERROR;
    const struct stream *before = STREAM_OF(scene);
    if (!source && !before) return SCN_OK;
#if SCN_SMALL
    if (STREAM.scene && STREAM.scene != scene) return FAIL(SCN_ERR_FULL, "");
#else
    struct stream *stream = STREAM_OF(scene);
    if (!stream) {
        if (!(stream = scn__pool_keep(m, &SCENE(scene, pool), sizeof *stream))) return LAST_ERROR;
        scn__bytes_zero(stream, sizeof *stream);
        SCENERY(scene)->stream = stream;
    }
#endif
    if (!renew_storage(ST_ scene, &given, bank)) return LAST_ERROR;
    STREAM.work = STREAM_ALL;
    STREAM.bank = bank;
    STREAM.axis = (uint8_t)given.by_y;
    STREAM.source = source;
    STREAM.rows = given.rows;
    STREAM.count = given.row_count;
    STREAM.first = STREAM.end = 0;
    STREAM.reach = (stream_square)reach;
    LATE_ATTACH();
    LATE.stream = scn__stream_run;
    return SCN_OK;
}

scn_bool scn_stream_left(scn_manager *m, scn_obj obj) {
    node_ref n = scn__node_find(M_ obj, KIND_OBJECT);
    return n && G.hooks.play && ORIGIN_OR_0(n) == ORIGIN_LEFT;
}

/* The current scene, if it has a stream and the bits can hold its rows. */
static node_ref scene_with_stream(MANAGER_ uint8_t need, const uint8_t *bits, scn_size size) {
    node_ref scene = scn__scene_find(M_ need);
    if (!scene) return 0;
    const struct stream *stream = STREAM_OF(scene);
    if (!stream || !stream->source)
        FAIL(SCN_ERR_NOT_FOUND, "the scene has no stream");
    else if (!bits || size < SCN_STREAM_BYTES(stream->count))
        FAIL(SCN_ERR_INVALID, "the bits are NULL, or too few for %u rows", (unsigned)stream->count);
    else
        return scene;
    return 0;
}

scn_result scn_stream_read_gone(scn_manager *m, uint8_t *bits, scn_size size) {
    node_ref scene = scene_with_stream(M_ 0, bits, size);
    if (!scene) return LAST_ERROR;
    const struct stream *stream = STREAM_OF(scene);
    scn__bytes_zero(bits, size);
    scn__bytes_copy(bits, stream->gone, SCN_STREAM_BYTES(stream->count));
    /* A scene's end marks only the object whose `destroy` is running. */
    node_link spared = SCENE(scene, state) & SCENE_ENDING ? G.self : 0;
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next)))
        if ((ORIGIN_OR_0(n) & ORIGIN_ROW) && IS_REMOVED(n) && LINK(n) != spared)
            ADD_ROW(bits, ORIGIN(n) - ORIGIN_ROW);
    return SCN_OK;
}

scn_result scn_stream_set_gone(scn_manager *m, const uint8_t *bits, scn_size size) {
    node_ref scene = scene_with_stream(M_ FOR_CHANGE, bits, size);
    if (!scene) return LAST_ERROR;
#if !SCN_SMALL
    struct stream *stream = STREAM_OF(scene);
#endif
    size = SCN_STREAM_BYTES(STREAM.count);
    scn_bank_copy(m, STREAM.gone, bits, size, CALLER_BANK);
    if (STREAM.count % 8) STREAM.gone[size - 1] &= (uint8_t)(ROW_BIT(STREAM.count) - 1);
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next)))
        if ((ORIGIN_OR_0(n) & ORIGIN_ROW) &&
            (IS_REMOVED(n) || HAS_ROW(STREAM.gone, ORIGIN(n) - ORIGIN_ROW)))
            scn__stream_dismiss(ST_ n, QUEUE_DEFERRED);
    scn__bytes_copy(STREAM.taken, STREAM.gone, size);
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next)))
        if (ORIGIN_OR_0(n) & ORIGIN_ROW) ADD_ROW(STREAM.taken, ORIGIN(n) - ORIGIN_ROW);
    STREAM.work = STREAM_ALL;
    return SCN_OK;
}
