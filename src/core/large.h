/* The large profile's side of profile.h: nodes in pages that never move, and lists in arrays. */
#ifndef SCN_CORE_LARGE_H
#define SCN_CORE_LARGE_H

#define MANAGER scn_manager *m
#define MANAGER_ scn_manager *m,
#define M m
#define M_ m,
#define G (*m)
#define NO_MANAGER (m == NULL)

#define INDEX_BITS 24
#define INDEX_LIMIT ((uint32_t)1 << INDEX_BITS)
#ifndef SCN_GENERATION_BITS
#define SCN_GENERATION_BITS 29
#endif
#define PAGE_NODES 64
#define SPARE_SIZES 7
#define MOST_CLAIMED_PAGES (1 << (SPARE_SIZES - 1))
#define LAST_GENERATION (((uint32_t)1 << SCN_GENERATION_BITS) - 1)
#define ALIGNMENT 16
#define ALIGNED(size) (((size) + (ALIGNMENT - 1)) & ~(size_t)(ALIGNMENT - 1))
#define MAX_OBJECT_DATA 0x40000000
#define MAX_SCENE_DATA 0x40000000
#define RING_POSTS 1
#define RING_TIMERS 2

typedef struct node *node_ref;
typedef uint32_t node_link;
typedef struct type *type_ref;
typedef uint16_t node_flags;

#define NODE_EXTRA 0x100  /* it has its struct extra */
#define NODE_PACKED 0x200 /* it lies on a shelf */
#define NODE_BARE                                                                                  \
    0x8000             /* a hint: see object/large/bare.c. A module that takes it up clears it.    \
                        */
#define NODE_KIN 0x400 /* it has a parent or a child */

struct type {
    union {
        struct type_head head;
        scn_obj_type obj;
        scn_scene_type scene;
    } is;
    type_ref next_by_id, next_by_name;
    type_ref *link_by_name; /* what points at it there, since any number may share a name */
    scn_id id;
    uint32_t name_hash;
    scn_count node_count; /* unless it is packed */
    uint32_t callbacks;   /* where its list callbacks start in G.store.callbacks */
    uint8_t range, needs_extra, packed;
    uint8_t lists; /* a bit for each list that it has an ordinary callback for */
    struct colony *colonies;
    scn_packed_callback runs[SCN_LIST_COUNT];
    /* What the save in progress says of it: its number there, or 0, and its version. */
    uint32_t saved_as;
    scn_size saved_version;
    scn_bool saved_record; /* a callback wrote its data */
};

struct node {
    type_ref type;
    node_link index;
    uint32_t generation;
    node_link scene;
    node_link prev, next; /* an object: its scene's ring, in spawn order */
    node_link queue;
    uint32_t serial; /* an object: see SPAWN_SERIAL(). A resource: its key. */
    node_flags flags;
    uint8_t skip;
    unsigned kind : 4;
    unsigned lists : 4; /* a bit for each list that it is in */
    /* A packed type with no ordinary list has narrow nodes, which end here. */
    void *data;        /* unless it is packed */
    uint32_t place[2]; /* in the movement and draw lists */
};

/* What most objects do without. scn__node_add_extra() zeroes it, so a new field starts as 0. */
struct extra {
    scn_tags tags;
    char *name;
    struct member *members, *memberships;
    struct more_draw *more_draws;
    uint32_t place[2]; /* in the animation and view lists */
    node_link events;
    scn_count member_count; /* that are not removed */
    scn_id nerve, next_nerve;
    scn_frames nerve_step;
    uint8_t nerve_state;
};

/* A node's place among parents and children: see family/family.h. */
struct kin {
    node_link parent, child; /* its first */
    node_link next, prev;    /* siblings. The last has no `next`, and is the first one's `prev`. */
    int32_t offset[2];       /* of its body from its parent's */
    uint8_t own;             /* what was asked of the object itself */
};

struct page {
    struct extra *extras;
    struct kin *kin;
    uint64_t requested;          /* a bit for each node that has a request */
    struct page *next_requested; /* if any has */
    uint64_t worn;               /* a bit for each packed slot whose generations are used up */
    node_link next_spare;
    scn_bool is_packed;  /* only colonies use it */
    struct node nodes[]; /* `stride` bytes apart */
};

struct page_entry {
    struct page *page;
    struct shelf *shelf; /* while a colony has the page */
    size_t stride;
    uintptr_t origin; /* where node 0 would lie, if the page reached back so far */
};

/* A colony's side of one page, with a bit for each slot. See packed/packed.h. */
struct shelf {
    uint64_t shown, held, fresh, exempt; /* the last three only matter where `shown` is set */
    uint64_t free;
    char *data;
    struct colony *colony;
    struct shelf *next_open; /* if it has a free slot */
    node_link first;
};

/* The objects of one packed type in one scene. */
struct colony {
    struct shelf *open;
    type_ref type;
    node_link scene;
    uint32_t shelf_count;
    scn_bool has_fresh;
    struct stand *stands, **end;
    struct colony *next_of_type, *next_of_scene, *next_in_list[SCN_LIST_COUNT];
};

struct colony_hooks {
    struct colony *(*grow)(scn_manager *m, type_ref type, node_ref scene); /* until it is open */
    /* These two go on along the category. */
    scn_bool (*has_due)(const struct colony *first, uint8_t list, scn_bool stopped);
    void (*walk)(scn_manager *m, const struct colony *first, uint8_t list, scn_bool stopped);
    void (*release_fresh)(scn_manager *m, node_ref scene);
    void (*close)(scn_manager *m, node_ref scene);
    scn_bool (*retire)(scn_manager *m, type_ref type); /* drops its colonies, if all are empty */
};

struct run {
    node_link first;
    scn_count count;
    const struct run *outer;
};

struct entry {
    void *data;
    node_link node;   /* 0 in a gap that a removal left */
    int32_t callback; /* in G.store.callbacks, if above 0 */
};
#define ENTRY_NEW INT32_MIN /* the bit that holds an object back until the next frame */

struct category {
    struct entry *entries;
    uint32_t count, capacity, gaps;
    uint32_t gaps_passed;    /* since the last compaction */
    uint32_t first_new;      /* no entry before it has ENTRY_NEW */
    struct colony *colonies; /* that run here, by type id */
    scn_list_hook hook;
    void *user;
};

struct list {
    struct category *categories;
    uint32_t capacity;
    scn_id running;
    scn_count first_edit; /* while it runs: the edits before this one wait for outer lists */
    scn_bool has_more_draws;
};

struct branch {
    struct branch *child[2];
    uint64_t minor;
    uint32_t major, value;
};

struct index {
    struct branch *root, *spares;
    struct slab *slabs;
    struct index **owner, *next, **from;
    node_link reach[4]; /* a scene's: the newest object that each QUERY_ kind has taken in */
};

/* Hands out blocks from chunks that it returns all at once, and reuses them by size. */
#define POOL_CLASSES 16
struct pool {
    struct chunk *chunks;
    char *rest;
    size_t rest_size, total;
    struct spare *spares[POOL_CLASSES];
    struct branch *bins; /* for the sizes above those */
};

/* It lies just before the scene's data. */
struct scene {
    struct pool pool;
    struct list lists[SCN_LIST_COUNT];
    void *play, *bodies; /* the 2D module's */
    struct index *index;
    struct colony *colonies;
    node_link subsystems, actors;
    node_link placed; /* scn_placement_end() is done with the objects up to this one; or 0 */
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
    char *block;
    uint32_t holes; /* of that block: see base/large/holes.c */
    size_t block_size, used;
};

struct store {
    const void *run_end;     /* NULL interrupts the running list's loop */
    scn_callback *callbacks; /* of all types, so that an entry needs only a small number */
    struct page_entry *pages;
    struct run run;
    struct call *calls;
    node_link *stack;
    struct page *first_requested;
    node_link free_nodes;
    node_link reserved; /* during a load: the slots of resources, which may be given again */
    struct save *save;  /* while a callback saves or loads */
    node_link spare_pages[2][SPARE_SIZES]; /* that colonies have returned, by width and by number */
    uint32_t last_serial, frame_serial;    /* the newest object's: now, and when this frame began */
    uint32_t renumberings;
    uint32_t node_count, page_capacity, callback_count, callback_capacity;
    scn_count counts[KIND_RESOURCE + 1], limits[KIND_RESOURCE + 1]; /* by kind */
    struct type_bucket *types;
    uint32_t type_count, type_buckets;
    type_ref spare_types;
    uint32_t code_changes; /* types that were replaced or unregistered */
    struct type actors_type;
    struct list_edit *edits;
    void *sort_space;
    uint32_t edit_capacity, sort_capacity; /* the last in bytes */
    struct heap heap;
    struct pool pool; /* for events */
    struct index *indexes;
    uint64_t member_count; /* of all that were ever added */
    scn_backend backend;
    struct listener listener;
    void *play_state;
    scn_bool blank_due;    /* the backend still shows a picture that a restore has undone */
    uint32_t failures;     /* so far, to tell whether a callback had one */
    uint32_t zero_failure; /* the last of those that was for a handle of 0 */
    char message[256], frame_message[256];
};

#define CACHE_LINE 64
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address, 1)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* The number of the lowest bit that is set. There must be one. */
static inline unsigned lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned number = 0;
    for (; !(bits & 1); bits >>= 1) ++number;
    return number;
#endif
}

/* Grows from 1 along a scene's ring. Once in 2^32 spawns all objects get new ones, in the same
 * order, and `renumberings` changes. */
#define SPAWN_SERIAL(n) ((n)->serial)

static inline node_ref node_at(const struct page_entry *pages, node_link link) {
    const struct page_entry *entry = &pages[link / PAGE_NODES];
    return (node_ref)(entry->origin + link * entry->stride); /* NOLINT(performance-no-int-to-ptr) */
}

static inline struct colony *colony_of(type_ref type, node_ref scene) {
    struct colony *colony = type->colonies;
    while (colony && colony->scene != scene->index) colony = colony->next_of_type;
    return colony;
}

#define PAGE_OF(link) (G.store.pages[(link) / PAGE_NODES].page)
#define SHELF_OF(link) (G.store.pages[(link) / PAGE_NODES].shelf)
#define SLOT_BIT(link) ((uint64_t)1 << (link) % PAGE_NODES)
#define PACKED_DATA(n)                                                                             \
    (SHELF_OF((n)->index)->data + (n)->index % PAGE_NODES * (size_t)HEAD((n)->type)->data_size)
#define AT(link) node_at(G.store.pages, link)
#define FOLLOW(link) ((link) ? AT(link) : NULL)
#define LINK(n) ((n)->index)
#define NODE(n, field) ((n)->field)
#define KIND(n) ((n)->kind)
#define IS_SCENE(n) ((n)->kind == KIND_SCENE)
#define DATA(n) ((n)->flags & NODE_PACKED ? (void *)PACKED_DATA(n) : (n)->data)
#define HANDLE(n) ((scn_handle)(n)->generation << INDEX_BITS | (n)->index)

#define EXTRA(n, field) (PAGE_OF((n)->index)->extras[(n)->index % PAGE_NODES].field)
#define EXTRA_EXISTS(n) ((n)->flags & NODE_EXTRA)
#define EXTRA_RESERVE(n) (EXTRA_EXISTS(n) || scn__node_add_extra(m, n))
scn_bool scn__node_add_extra(scn_manager *m, node_ref n);
#define TAGS(n) (EXTRA_EXISTS(n) ? EXTRA(n, tags) : (n)->type->is.obj.tags)

#define SCENE_BYTES ALIGNED(sizeof(struct scene))
#define SCENE(s, field) (((struct scene *)(void *)((char *)(s)->data - SCENE_BYTES))->field)
#define EVENT(n) ((struct event *)(n)->data)
#define CALL(level, field) (G.store.calls[level].field)

#define HEAD(t) (&(t)->is.head)
#define OBJ_FIELD(t, field) ((t)->is.obj.field)
#define SCENE_FIELD(t, field) ((t)->is.scene.field)
#define TYPE_ID(t) ((t)->id)
#define IS_SUBSYSTEM(t) ((t)->range == TYPES_SUBSYSTEM)
#define ACTORS_TYPE (&G.store.actors_type)
#define NERVE_COUNT(t) (HEAD(t)->nerve_count)
#define TYPE_READ(n, field, to) ((to) = HEAD((n)->type)->field)
#define BACKEND_FIELD(field) (G.store.backend.field)
#define HAS_BACKEND 1
#define OBJECT_LIMIT (G.store.limits[KIND_OBJECT] + 255)

#define INTERRUPT_LIST() (G.store.run_end = NULL)

#define BANK_NOW 0
#define CALLER_BANK 0
#define BANK_MAP(bank) ((void)0)
#define BANK_MAP_TYPE(t) ((void)0)
#define BANK_SAVE ((void)0)
#define BANK_RESTORE ((void)0)

#define FAIL(...) scn__error(m, __VA_ARGS__)
#define FAIL_AGAIN(code, message) scn__error_again(m, code, message)
#define LAST_ERROR scn_last_error(m)
scn_result scn__error_again(scn_manager *m, scn_result code, const char *message);
#ifdef __GNUC__
__attribute__((cold, format(printf, 3, 4)))
#endif
scn_result
scn__error(scn_manager *m, scn_result code, const char *format, ...);

#endif
