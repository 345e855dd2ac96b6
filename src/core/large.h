/* The large profile's storage: nodes in pages that never move, and lists in arrays. */
#ifndef SCN_CORE_LARGE_H
#define SCN_CORE_LARGE_H

/* Internal functions take the manager through these, since the small profile passes none. */
#define MANAGER scn_manager *m
#define MANAGER_ scn_manager *m,
#define M m
#define M_ m,
#define THE_MANAGER m
#define G (*m)
#define NO_MANAGER (m == NULL)

#define INDEX_BITS 24
#ifndef SCN_GENERATION_BITS
#define SCN_GENERATION_BITS 29
#endif
#define PAGE_NODES 64
#define ALIGNMENT 16
#define ALIGNED(size) (((size) + (ALIGNMENT - 1)) & ~(size_t)(ALIGNMENT - 1))
#define MAX_DATA_SIZE 0x40000000
#define DATA_LIMIT(range) MAX_DATA_SIZE
#define SNAPSHOT_HEADER                                                                            \
    32 /* left unused in a block, so that a snapshot is never larger than it                       \
        */
#define QUEUE_SLOTS QUEUE_COUNT

/* Two nodes that no handle names, as the heads of the rings of events. */
#define RING_POSTS 1
#define RING_TIMERS 2

typedef struct node *node_ref;
typedef uint32_t node_link;
typedef struct type *type_ref;

struct type {
    union {
        struct type_head head;
        scn_obj_type obj;
        scn_scene_type scene;
    } is;
    scn_id id;
    uint32_t callbacks; /* where its list callbacks start in G.callbacks */
    uint8_t range, needs_extra;
    uint8_t lists; /* a bit for each list that it has a callback for */
};

struct node {
    void *data;
    type_ref type;
    node_link index;
    uint32_t generation;
    node_link scene;
    node_link prev, next; /* an object: its scene's ring, in spawn order */
    node_link queue;
    node_link request; /* with NODE_REQUESTED; otherwise the frame that the object was spawned in */
    uint32_t place[2]; /* in the movement and draw lists */
    uint8_t flags, skip, kind;
    uint8_t has; /* a bit for each list that it is in, and HAS_EXTRA */
};
#define HAS_EXTRA 0x10

/* What most objects do without. */
struct extra {
    scn_tags tags;
    char *name;
    struct member *members, *memberships;
    struct more_draw *more_draws;
    void *play;
    uint32_t place[2]; /* in the animation and view lists */
    node_link events;
    scn_id nerve, next_nerve;
    scn_frames nerve_step;
    uint8_t nerve_state;
};

struct page {
    struct node nodes[PAGE_NODES];
    struct extra *extras;
};

struct entry {
    void *data;
    node_link node;   /* 0 in a gap that a removal left */
    int32_t callback; /* in G.callbacks, if above 0 */
};
#define ENTRY_NEW INT32_MIN /* the bit that holds an object back until the next frame */

struct category {
    struct entry *entries;
    uint32_t count, capacity, gaps;
    uint32_t gaps_passed; /* since the last compaction */
    uint32_t first_new;   /* no entry before it has ENTRY_NEW */
    scn_list_hook hook;
    void *user;
};

struct list {
    struct category *categories;
    uint32_t capacity;
    scn_id running;
    scn_bool has_more_draws;
};

/* Hands out blocks from chunks that it returns all at once, and reuses them by size. */
#define POOL_CLASSES 16
struct pool {
    struct chunk *chunks;
    char *rest;
    size_t rest_size, total;
    struct spare *spares[POOL_CLASSES];
    struct spare_bin *bins; /* for the sizes above those */
};

/* It lies just before the scene's data. */
struct scene {
    struct pool pool;
    struct list lists[SCN_LIST_COUNT];
    void *play;
    node_link subsystems, actors;
    scn_frames stop_left;
    uint8_t stop_depth, state, options, manual, running;
};

/* The start of a resource node's data. The manager's end releases those that are left. */
struct resource {
    void (*release)(scn_manager *m, node_ref node); /* must end in scn__node_release() */
    size_t size;
};

struct call {
    node_link self, selected;
};

struct heap {
    void *(*allocate)(void *user, scn_size size);
    void (*release)(void *user, void *memory, scn_size size);
    void *user;
    struct hole *holes; /* of a fixed block, by address */
    size_t block_size, used;
};

#define PROFILE_STATE                                                                              \
    const struct entry *run_end; /* NULL interrupts the running list's loop */                     \
    scn_callback *callbacks;                                                                       \
    struct page **pages;                                                                           \
    struct call *calls;                                                                            \
    node_link *stack;                                                                              \
    node_link free_nodes;                                                                          \
    uint32_t node_count, page_capacity, callback_count, callback_capacity;                         \
    scn_count counts[KIND_RESOURCE + 1], limits[KIND_RESOURCE + 1];                                \
    type_ref *types[3];                                                                            \
    uint32_t type_capacity[3];                                                                     \
    struct type actors_type;                                                                       \
    struct list_edit *edits;                                                                       \
    struct entry *sort_space;                                                                      \
    uint32_t edit_capacity, sort_capacity;                                                         \
    struct heap heap;                                                                              \
    struct pool pool;                                                                              \
    scn_backend backend;                                                                           \
    void *play_state;                                                                              \
    uint32_t failures, new_entries;                                                                \
    char message[256], frame_message[256];

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address, 1)
#else
#define PREFETCH(address) ((void)(address))
#endif

#define PAGE_OF(link) (G.pages[(link) / PAGE_NODES])
#define AT(link) (&PAGE_OF(link)->nodes[(link) % PAGE_NODES])
#define FOLLOW(link) ((link) ? AT(link) : NULL)
#define LINK(n) ((n)->index)
#define NODE(n, field) ((n)->field)
#define KIND(n) ((n)->kind)
#define IS_SCENE(n) ((n)->kind == KIND_SCENE)
#define DATA(n) ((n)->data)
#define HANDLE(n) ((scn_handle)(n)->generation << INDEX_BITS | (n)->index)

/* EXTRA() is there only if EXTRA_EXISTS(), which EXTRA_RESERVE() makes true, memory allowing. */
#define EXTRA(n, field) (PAGE_OF((n)->index)->extras[(n)->index % PAGE_NODES].field)
#define EXTRA_EXISTS(n) ((n)->has & HAS_EXTRA)
#define EXTRA_RESERVE(n) (EXTRA_EXISTS(n) || scn__node_add_extra(m, n))
#define END_IS_WATCHED(n) (EXTRA_EXISTS(n) || G.observer || G.play)
#define TAGS(n) (EXTRA_EXISTS(n) ? EXTRA(n, tags) : (n)->type->is.obj.tags)

#define SCENE_BYTES ALIGNED(sizeof(struct scene))
#define SCENE(s, field) (((struct scene *)(void *)((char *)(s)->data - SCENE_BYTES))->field)
#define EVENT(n) ((struct event *)(n)->data)
#define CALL(level, field) (G.calls[level].field)

#define HEAD(t) (&(t)->is.head)
#define OBJ_TYPE(t) (&(t)->is.obj)
#define SCENE_TYPE(t) (&(t)->is.scene)
#define TYPE_ID(t) ((t)->id)
#define IS_SUBSYSTEM(t) ((t)->range == TYPES_SUBSYSTEM)
#define ACTORS_TYPE (&G.actors_type)
#define NERVE_COUNT(t) (HEAD(t)->nerve_count)
#define TYPE_READ(n, field, to) ((to) = HEAD((n)->type)->field)
#define BACKEND (&G.backend)
#define HAS_BACKEND 1
#define OBJECT_LIMIT (G.limits[KIND_OBJECT] + 255)

/* A new object is held with no request: by ENTRY_NEW in the movement list, and by its frame. */
#define HOLD_NEW(n)                                                                                \
    ((n)->flags & NODE_REQUESTED ? (void)((n)->skip |= SKIP_HELD) : (void)((n)->request = G.frame))
#define IS_HELD(n)                                                                                 \
    (((n)->skip & SKIP_HELD) || (!((n)->flags & NODE_REQUESTED) && (n)->request == G.frame))
#define HAS_REQUESTS (G.requests || G.new_entries)
#define INTERRUPT_LIST() (G.run_end = NULL)
#define LIST_EMPTY(s, list) (!SCENE(s, lists)[list].capacity)

#define BANK_NOW 0
#define CALLER_BANK 0
#define BANK_MAP(bank) ((void)0)
#define BANK_MAP_TYPE(t) ((void)0)
#define BANK_SAVE ((void)0)
#define BANK_RESTORE ((void)0)

/* Sets the last error, and gives its code. The message knows %s, and %u for `unsigned`. */
#define FAIL(...) scn__error(m, __VA_ARGS__)
#define LAST_ERROR scn_last_error(m)
#ifdef __GNUC__
__attribute__((cold, format(printf, 3, 4)))
#endif
scn_result
scn__error(scn_manager *m, scn_result code, const char *format, ...);

/* large/manager.c */
void scn__manager_free(scn_manager *m);

/* large/heap.c. Memory that a call takes is not zeroed; NULL has set the error. */
scn_manager *scn__heap_open(const scn_config *config, size_t size);
void *scn__heap_take(scn_manager *m, size_t size);
void scn__heap_give(scn_manager *m, void *memory, size_t size);
/* Returns a larger, zero-extended copy of an array that is too short for `needed` items. */
void *scn__heap_grow(scn_manager *m, void *items, uint32_t *capacity, uint32_t needed, size_t size);
size_t scn__heap_extent(const scn_manager *m);

/* large/pool.c */
void *scn__pool_take(scn_manager *m, struct pool *pool, size_t size);
void scn__pool_give(scn_manager *m, struct pool *pool, void *memory, size_t size);
void *scn__pool_keep(scn_manager *m, struct pool *pool, size_t size); /* never given back */
void scn__pool_close(scn_manager *m, struct pool *pool);

/* large/nodes.c */
scn_bool scn__nodes_open(scn_manager *m);
void scn__nodes_close(scn_manager *m);
void scn__node_prefetch_end(scn_manager *m, node_link link); /* what destroying it will touch */
scn_bool scn__node_add_extra(scn_manager *m, node_ref n);
/* A node whose `size` zeroed bytes of data start with a struct resource. */
node_ref scn__resource_create(scn_manager *m, size_t size,
                              void (*release)(scn_manager *, node_ref));

/* object_name.c */
void scn__name_free(scn_manager *m, node_ref n);

/* large/types.c. Copies a host's struct if struct_size.h accepts it, and else sets the error. */
scn_bool scn__struct_read(scn_manager *m, void *to, scn_size size, const void *from);
void scn__types_close(scn_manager *m);

/* large/lists.c */
void scn__lists_release_new(scn_manager *m);
void scn__list_refresh(scn_manager *m, node_ref n);
scn_bool scn__list_join_more(scn_manager *m, node_ref n, uint8_t category);
void scn__lists_close(scn_manager *m, node_ref scene);
struct category *scn__list_open(scn_manager *m, node_ref scene, uint8_t list, uint8_t category);
/* Closes the gaps of a category, and tells each object its place. */
void scn__list_compact(scn_manager *m, node_ref scene, uint8_t list, uint8_t category);
#define LIST_REFRESH(n) scn__list_refresh(m, n)
#define LIST_HIDE(n) scn__list_leave_all(m, n)

#endif
