/* The part of state.h that is about bodies and their contacts. */
#ifndef SCN_PLAY_BODIES_H
#define SCN_PLAY_BODIES_H

struct span {
    scn_count size; /* in pixels; 0 means no body */
    scn_coord at;
};

struct body {
    struct span span[2];
    scn_flags layers, mask;
#if !SCN_SMALL
    struct motion motion;
    uint32_t contacts; /* 1 + the index of its first */
    uint32_t rank;     /* among its scene's bodies, during a search */
#endif
};
#define BODY_EXTENT(body, axis) ((scn_coord)((body)->span[axis].size * SCN_PIXEL))
#define BODY_CENTRE(body, axis)                                                                    \
    ((scn_coord)(TO_PIXELS((body)->span[axis].at) + (scn_coord)((body)->span[axis].size / 2)))
#define BODY_ACTIVE(n) (!(NODE(n, flags) & (NODE_REMOVED | NODE_KILLED | NODE_UNPLACED)))
#define HELD_BY_STOP(n)                                                                            \
    ((NODE(n, skip) & SKIP_STOPPABLE) && (SCENE(SCENE_OF(n), state) & SCENE_STOPPED))

#define CONTACT_BROKEN 4 /* one of the two has been killed since */
struct contact {
    node_link node[2]; /* the older first; 0 once it is gone */
    uint8_t heard;     /* a bit for each side that has had a begin and no end; CONTACT_BROKEN */
#if !SCN_SMALL
    uint32_t next[2]; /* each side's chain, as in body.contacts */
#endif
};

#if SCN_SMALL
extern struct body scn__bodies[SCN_MAX_OBJECTS + 1]; /* contact/sm83/search.s uses the last */
#define BODY(n) (&scn__bodies[(uint8_t)((n)-FIRST_OBJECT)])
#define HAS_BODY(n) (BODY(n)->span[0].size != 0)
#else
#define BODY(n) ((struct body *)EXTRA(n, play))
#define HAS_BODY(n) (EXTRA_EXISTS(n) && BODY(n) && BODY(n)->span[0].size)
#endif

/* Whatever changes a body's spans says so afterwards. */
#define BODY_MOVED(n) ((void)0)

#if !SCN_SMALL
/* The working memory of large/search.c. */
struct search {
    struct search_body *bodies;
    struct search_bucket *buckets;
    struct search_pair *pairs; /* the second half is room for sorting */
    uint32_t body_capacity, bucket_capacity, pair_capacity;
    uint32_t body_count, bucket_bits, pair_count;
    uint32_t grids; /* a bit for each that is in use */
};
#endif

#endif
