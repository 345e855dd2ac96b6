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
    union {
        struct cluster *leaf; /* BODY_FILED */
        node_link beside[2];  /* BODY_PENDING: the one before it and the one after */
    } in;
    unsigned state : 8;
    unsigned link : INDEX_BITS; /* its object's */
    uint32_t contacts;          /* 1 + the index of its first */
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
    uint32_t next[2]; /* each side's chain, as in body.contacts; a new pair's two serials */
    uint32_t first_alike, next_alike; /* large/search.c's hash table of the pairs */
#endif
};

#if SCN_SMALL
extern struct body scn__bodies[SCN_MAX_OBJECTS + 1]; /* contact/sm83/search.s uses the last */
#define BODY(n) (&scn__bodies[(uint8_t)((n)-FIRST_OBJECT)])
#define HAS_BODY(n) (BODY(n)->span[0].size != 0)
#define BODY_MOVED(n) ((void)0)
#else

/* body.state */
#define BODY_UNUSED 0
#define BODY_IDLE 1 /* nothing can find it: it has no layers and no mask, or its object is gone */
#define BODY_PENDING 2 /* it waits for a place in its scene's index */
#define BODY_FILED 3

/* Bodies lie in a table by their node's index, so they never move. */
#define PAGE_BODIES 16
struct body_page {
    struct body bodies[PAGE_BODIES];
    struct motion motions[PAGE_BODIES]; /* apart, since runs and searches do not read them */
    struct body_page *next_spare;
    uint32_t used;
};

struct body_table {
    struct body_page **pages, *spare_pages;
    uint32_t page_capacity, page_count;
};

/* The right and bottom edges are not part of it. */
struct bounds {
    scn_coord left, top, right, bottom;
};

/* How a fork and a leaf of an index start: with a summary of the bodies below. */
struct cluster {
    struct bounds bounds; /* may have room to spare */
    scn_flags layers, mask;
    uint32_t oldest; /* the lowest SPAWN_SERIAL() */
    uint8_t stale;   /* the summary is out of date, and so are those above */
    uint8_t bit;     /* of a key, on which a fork parts its bodies; or LEAF */
    uint8_t count;   /* of a leaf's bodies */
    uint8_t marks;   /* a leaf's LEAF_ bits */
    struct cluster *parent;
};

#define BODY_PAGE(link) (PLAY.bodies.pages[(link) / PAGE_BODIES])
#define BODY_AT(link) (&BODY_PAGE(link)->bodies[(link) % PAGE_BODIES])
#define MOTION_AT(link) (&BODY_PAGE(link)->motions[(link) % PAGE_BODIES])
#define MOTION(n) MOTION_AT(LINK(n))
#define BODY(n) BODY_AT(LINK(n))
#define HAS_BODY_PAGE(link) ((link) / PAGE_BODIES < PLAY.bodies.page_capacity && BODY_PAGE(link))
#define HAS_BODY(n) (G.store.play_state && HAS_BODY_PAGE(LINK(n)) && BODY(n)->span[0].size)

/* Whatever changes a body's spans says so afterwards. */
#define BODY_MOVED(n) body_moved(BODY(n))
#endif

#endif
