/* Streams: the rows of a level that have an object only near the camera. It calls scenery, and is
 * the one folder of the module that spawns and removes objects.
 *
 * Invariants:
 * - A row is `taken` while it is gone or has an object, and an object's origin names its row for
 *   just that long. So a row is due if it is near and not taken, whichever way the camera came.
 * - An object leaves only once its row is far, so none appears in sight of where one has left.
 * - Only the rows from `first` up to `end` can reach the near zone, and none before `due` is due.
 * - Any callback may set the stream or its gone rows. That raises STREAM_NEW, and the step stops.
 */
#ifndef SCN_PLAY_STREAM_H
#define SCN_PLAY_STREAM_H

#include "../../stage/place.h"
#include "../scenery/scenery.h"

/* The world in squares of 16 pixels, and how many of them lie round the view in each zone. */
#define TO_SQUARES(coord) ((scn_coord)((coord) >> 8))
#define VIEW_SQUARES(scenery, axis) ((VIEW(scenery, axis) + 15) >> 4) /* past the camera's own */
#define ZONE_SEEN 0
#define ZONE_NEAR 1
#define ZONE_KEPT 2

/* stream.work */
#define STREAM_COME 1  /* rows may be due */
#define STREAM_LEAVE 2 /* objects may be far */
#define STREAM_HURRY 4 /* do it all in one update */
#define STREAM_NEW 8
#define STREAM_ALL 15

/* An object's origin: 0, or one of these. */
#define ORIGIN_LEFT ((scn_size)1 << (sizeof(scn_size) * 8 - 1))
#define ORIGIN_ROW (ORIGIN_LEFT >> 1) /* with the row's index */

#if SCN_SMALL
typedef int8_t stream_square;
#else
typedef scn_coord stream_square;
#endif

struct stream {
    uint8_t work;
    stream_square square[2]; /* of the camera's corner */
    uint8_t bank, axis;
    const scn_stream *source; /* NULL for none */
    const scn_stream_row *rows;
    scn_size count, first, due, end;
    stream_square reach; /* no row ends more squares than this after it starts, along the axis */
#if SCN_SMALL
    node_link scene;
    scn_id types[SCN_MAX_TYPES];
    uint8_t gone[SCN_STREAM_BYTES(SCN_MAX_STREAM_ROWS)],
        taken[SCN_STREAM_BYTES(SCN_MAX_STREAM_ROWS)];
#else
    scn_id *types; /* one block holds these and the bits */
    uint8_t *gone, *taken;
    size_t block_size;
    stream_square view[2];
#endif
};

/* A function that takes STREAMING reads the stream as STREAM, which on a Game Boy has a fixed
 * place. */
#if SCN_SMALL
extern struct stream scn__stream;
extern scn_size scn__origins[SCN_MAX_OBJECTS];
#define STREAMING void
#define STREAMING_
#define ST
#define ST_
#define STREAM scn__stream
#define STREAM_VIEW(axis) VIEW_SQUARES(NULL, axis)
#define STREAM_OF(s) (scn__stream.scene == (s) ? &scn__stream : NULL)
#define ORIGIN(n) scn__origins[(uint8_t)((n)-FIRST_OBJECT)]
#define ORIGIN_OR_0(n) ORIGIN(n)
#define ORIGIN_RESERVE(n) 1
#else
#define STREAMING scn_manager *m, struct stream *stream
#define STREAMING_ STREAMING,
#define ST m, stream
#define ST_ ST,
#define STREAM (*stream)
#define STREAM_VIEW(axis) STREAM.view[axis]
#define STREAM_OF(s) (SCENERY(s) ? SCENERY(s)->stream : NULL)
#define ORIGIN(n) (*BY_NODE(BY_NODE_ORIGINS, scn_size, n))
#define ORIGIN_OR_0(n) (HAS_BY_NODE(BY_NODE_ORIGINS, n) ? ORIGIN(n) : 0)
#define ORIGIN_RESERVE(n) scn__by_node_reserve(m, BY_NODE_ORIGINS, n, sizeof(scn_size))
#endif

#define ROW_BIT(index) ((uint8_t)(1 << ((uint8_t)(index)&7)))
#define HAS_ROW(bits, index) ((bits)[(index) / 8] & ROW_BIT(index))
#define ADD_ROW(bits, index) ((bits)[(index) / 8] |= ROW_BIT(index))
#define DROP_ROW(bits, index) ((bits)[(index) / 8] &= (uint8_t)~ROW_BIT(index))

/* scan.c: what the step asks of the rows and the objects. */
scn_bool scn__stream_follow(STREAMING_ node_ref scene); /* whether the camera has a new square */
void scn__stream_seek(STREAMING);                       /* brings the indexes up to date */
/* The first row from `index` on that is in the zone and not taken, or `count`. */
scn_size scn__stream_find_due(STREAMING_ uint8_t zone, scn_size index);
/* The next object of the ring that is out of ZONE_KEPT with its row, or the scene. */
node_ref scn__stream_find_far(STREAMING_ node_ref after);
scn_obj scn__stream_spawn(STREAMING_ scn_size index);

/* step.c */
void scn__stream_dismiss(STREAMING_ node_ref n, uint8_t queue);
scn_bool scn__stream_failed_row(STREAMING_ scn_size index); /* gone; or else it waits */
void scn__stream_run(MANAGER_ uint8_t moment, node_ref node);

#endif
