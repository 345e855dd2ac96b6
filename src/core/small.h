/* The small profile's side of profile.h: one static array for each field, indexed by a byte, and
 * lists as rings through their scene. SDCC's code for this is half of that for structs behind
 * pointers. */
#ifndef SCN_CORE_SMALL_H
#define SCN_CORE_SMALL_H

/* Public functions ignore their manager, and internal ones take none. */
#ifdef __SDCC
#pragma disable_warning 85
#pragma disable_warning 110 /* These two come from tests that are constant in this profile. */
#pragma disable_warning 126
#else
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif
#define MANAGER void
#define MANAGER_
#define M
#define M_
#define G scn__state
#define NO_MANAGER 0

/* Each kind has its own range of nodes, so most columns end with the objects. */
#define FIRST_OBJECT (SCN_MAX_SCENES + 1)
#define FIRST_EVENT (FIRST_OBJECT + SCN_MAX_OBJECTS)
#if SCN_WITH_MESSAGES
#define NODE_COUNT (FIRST_EVENT + SCN_MAX_QUEUED)
#define RING_POSTS NODE_COUNT
#define RING_TIMERS (NODE_COUNT + 1)
#define RING_COUNT (NODE_COUNT + 2)
#else
#define NODE_COUNT FIRST_EVENT
#define RING_COUNT NODE_COUNT
#endif
#if RING_COUNT > 255
#error "max_scenes, max_objects and max_queued must add up to 252 at most"
#endif

#define QUEUE_FREE(kind) (QUEUE_COUNT + ((kind) >> 1))
#define MAX_DEPTH 8
#define MAX_OBJECT_DATA SCN_OBJECT_DATA
#define MAX_SCENE_DATA SCN_SCENE_DATA

#ifdef __SDCC
#define ALIGNED(size) (size)
#else
#define ALIGNED(size) (((size) + 15) / 16 * 16)
#endif

typedef uint8_t node_ref;
typedef uint8_t node_link;
typedef uint8_t type_ref;
typedef uint8_t node_flags;

struct list_columns {
    node_link next[FIRST_EVENT], prev[FIRST_EVENT]; /* prev is 0 outside the list */
    uint8_t category[FIRST_EVENT];
};

/* Every game pays for a column here. A new feature keeps its own array in its own file instead,
 * which only a game that calls the feature links. */
struct node_columns {
#ifdef __SDCC
    /* list/sm83/dispatch.s steps from column to column here, downwards for the odd lists. */
    uint8_t odd_callbacks[LIST_COUNT][FIRST_EVENT];
    uint8_t bank[FIRST_EVENT], skip[FIRST_EVENT], data_high[FIRST_EVENT];
    uint8_t even_callbacks[LIST_COUNT][FIRST_EVENT];
#else
    uint8_t bank[FIRST_EVENT], skip[FIRST_EVENT];
    scn_callback callbacks[LIST_COUNT][FIRST_EVENT];
#endif
    struct list_columns lists[LIST_COUNT];
    type_ref type[FIRST_EVENT];
    node_link scene[FIRST_EVENT];
    scn_tags tags[FIRST_EVENT];
    uint8_t flags[NODE_COUNT], generation[NODE_COUNT];
    node_link queue[NODE_COUNT];
    node_link prev[RING_COUNT], next[RING_COUNT]; /* an object: its scene's ring, in spawn order */
#if SCN_WITH_NERVES
    scn_id nerve[FIRST_EVENT], next_nerve[FIRST_EVENT];
    scn_frames nerve_step[FIRST_EVENT];
    uint8_t nerve_state[FIRST_EVENT];
#endif
#if SCN_WITH_MESSAGES
    node_link events[FIRST_EVENT];
#endif
#if SCN_WITH_GROUPS
    struct member *members[FIRST_EVENT], *memberships[FIRST_EVENT];
#endif
#if SCN_WITH_NAMES
    const char *name[FIRST_EVENT];
    uint8_t name_bank[FIRST_EVENT];
#endif
};

struct scene_columns {
    uint8_t state[FIRST_OBJECT], options[FIRST_OBJECT], manual[FIRST_OBJECT];
    uint8_t running[FIRST_OBJECT], hooked[FIRST_OBJECT], stop_depth[FIRST_OBJECT];
    scn_frames stop_left[FIRST_OBJECT];
    scn_size allocated[FIRST_OBJECT];
    node_link subsystems[FIRST_OBJECT], actors[FIRST_OBJECT];
};

/* A type is 1 + its range * SCN_MAX_TYPES + its id. The last is the group of live actors. */
#define ACTORS_TYPE (3 * SCN_MAX_TYPES + 1)
struct type_columns {
    const struct type_head *head[ACTORS_TYPE + 1];
    uint8_t bank[ACTORS_TYPE + 1];
#if SCN_WITH_NERVES
    scn_count nerve_count[ACTORS_TYPE + 1];
#endif
};

struct call {
    node_link self, selected;
    uint8_t bank;
};

union object_data {
    uint8_t bytes[ALIGNED(SCN_OBJECT_DATA)];
#ifndef __SDCC
    union any_alignment alignment;
#endif
};

union scene_data {
    uint8_t bytes[ALIGNED(SCN_SCENE_DATA)];
    union any_alignment alignment;
};

/* G.store.scripts: callbacks that some scene has had. frame/sm83/frame.s passes over the others. */
#define HAS_COLLIDE 1
#define HAS_CALC_ANIM 2
#define HAS_DRAW 4
#define HAS_DRAW_OVER 8

struct store {
    node_link stack[SCN_MAX_SCENES];
    uint8_t open, scripts;
    uint8_t observer_bank, backend_bank, members_used;
    const scn_backend *backend;
    void (*walk_with_hooks)(uint8_t list, uint8_t begun); /* set by the first scn_list_set_hook() */
    node_link list_next[LIST_COUNT][FIRST_OBJECT];        /* where a running list goes on */
};

extern scn_manager scn__state;
extern struct node_columns scn__nodes;
extern struct scene_columns scn__scenes;
extern struct type_columns scn__types;
extern struct call scn__calls[MAX_DEPTH + SPARE_CALLS];
extern union object_data scn__object_data[SCN_MAX_OBJECTS];
extern union scene_data scn__scene_data[SCN_MAX_SCENES];
extern uint8_t scn__run_mask; /* the skip bits that the running list's loop stops at */

#undef AT /* GBDK's <types.h> has one */
#define AT(link) (link)
#define FOLLOW(link) (link)
#define LINK(n) (n)
#define NODE(n, field) (scn__nodes.field[n])
#define KIND(n) ((n) < FIRST_OBJECT ? KIND_SCENE : (n) < FIRST_EVENT ? KIND_OBJECT : KIND_EVENT)
#define IS_SCENE(n) ((n) < FIRST_OBJECT)
#define DATA(n) scn__node_data(n)
#define HANDLE(n) scn__node_handle(n)
void *scn__node_data(node_ref n);
scn_handle scn__node_handle(node_ref n);

#define EXTRA(n, field) NODE(n, field)
#define EXTRA_EXISTS(n) 1
#define EXTRA_RESERVE(n) 1
#define TAGS(n) NODE(n, tags)

#define SCENE(s, field) (scn__scenes.field[s])
#define EVENT(n) (&scn__events[(uint8_t)((n)-FIRST_EVENT)])
#define CALL(level, field) (scn__calls[level].field)

#define HEAD(t) (scn__types.head[t])
#define OBJ_FIELD(t, field) GIVEN(scn_obj_type, (const void *)HEAD(t), field)
#define SCENE_FIELD(t, field) GIVEN(scn_scene_type, (const void *)HEAD(t), field)
/* A Game Boy would take 600 cycles for a remainder. */
#define TYPE_ID(t)                                                                                 \
    ((scn_id)((t) <= SCN_MAX_TYPES       ? (t)-1                                                   \
              : (t) <= 2 * SCN_MAX_TYPES ? (t) - (SCN_MAX_TYPES + 1)                               \
                                         : (t) - (2 * SCN_MAX_TYPES + 1)))
#define IS_SUBSYSTEM(t) ((t) > SCN_MAX_TYPES)
#define NERVE_COUNT(t) (scn__types.nerve_count[t])
#define TYPE_READ(n, field, to)                                                                    \
    scn_bank_copy(&G, &(to), &HEAD(NODE(n, type))->field, sizeof(to), NODE(n, bank))
#define BACKEND_FIELD(field) GIVEN(scn_backend, G.store.backend, field)
#define HAS_BACKEND (G.store.backend != NULL)
#define OBJECT_LIMIT 255
#define INTERRUPT_LIST() (scn__run_mask = 0xFF)

/* On a desktop the mapped bank is only a number, so that tests can follow it. */
#ifdef __SDCC
extern __sfr _current_bank;
#define BANK_NOW _current_bank
extern uint8_t scn__far_caller_bank;
#define CALLER_BANK scn__far_caller_bank
#else
extern uint8_t scn__mapped_bank;
#define BANK_NOW scn__mapped_bank
#define CALLER_BANK BANK_NOW
#endif
#define BANK_MAP(bank) scn__bank_map(bank)
#define BANK_MAP_TYPE(t) scn__bank_map(scn__types.bank[t])
#define BANK_SAVE uint8_t caller_bank = BANK_NOW
#define BANK_RESTORE scn__bank_map(caller_bank)
void scn__bank_map(uint8_t bank);

#define FAIL(code, ...) scn__fail(code)
#define FAIL_AGAIN(code, message) (G.error = (code))
#define LAST_ERROR G.error
#ifdef __SDCC
scn_result scn__fail(scn_result code) __preserves_regs(b, c, d, e, h, l);
#else
scn_result scn__fail(scn_result code);
#endif

#endif
