/* The core's state, as far as the profiles share it. profile.h says how code reaches it, and each
 * folder's header says what holds of its part. */
#ifndef SCN_CORE_STATE_H
#define SCN_CORE_STATE_H

#include "../struct_size.h"
#include <scene/scene.h>

/* For the library's own invariants, with -Dassertions=true. A host's mistake gets an error code. */
#if defined(SCN_ASSERTIONS) && !defined(__SDCC)
#undef NDEBUG
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)0)
#endif

/* A node's kind. Each is a bit, so that a lookup can accept several. */
#define KIND_SCENE 0x01
#define KIND_OBJECT 0x02
#define KIND_EVENT 0x04
#define KIND_RESOURCE 0x08

/* NODE(n, flags). The small profile has no bit left, and large.h has the large one's others. */
#define NODE_USED 0x01
#define NODE_READY 0x02   /* init succeeded */
#define NODE_REMOVED 0x04 /* hidden, and waiting to be destroyed */
#define NODE_KILLED 0x08
#define NODE_UNPLACED 0x10  /* waiting for scn_placement_end() */
#define NODE_PLACED 0x20    /* has had init_after_placement */
#define NODE_SUSPEND 0x40   /* the last request */
#define NODE_REQUESTED 0x80 /* small profile: its skip bits change with the next frame */
#define NODE_HIDING (NODE_REMOVED | NODE_KILLED | NODE_UNPLACED)

/* NODE(n, skip): why a list passes an object over. */
#define SKIP_HIDDEN 0x01
#define SKIP_HELD 0x02      /* suspended, or waiting for the next frame */
#define SKIP_STOPPABLE 0x04 /* not exempt from stops */
#define SKIP_OFF(list) ((uint8_t)(0x08 << (list)))
#define SKIP_ALWAYS 0x80 /* set on every node, so that a full mask stops a list's loop */

/* SCENE(s, state) */
#define SCENE_SUBMITTED 0x01 /* has been set or pushed */
#define SCENE_STACKED 0x02
#define SCENE_LEAVING 0x04 /* ends at the next safe point */
#define SCENE_ENDING 0x08  /* its teardown has begun */
#define SCENE_UPDATES 0x10 /* these three are latched for the frame */
#define SCENE_ANIMATES 0x20
#define SCENE_STOPPED 0x40
#define SCENE_OUTLASTS 0x80 /* it is held, and was set after the bottom scene was hidden */

/* Queues, which chain nodes through NODE(n, queue). */
#define QUEUE_DEFERRED 0 /* objects to destroy at the next safe point */
#define QUEUE_DOOMED 1   /* objects to destroy as soon as their code has returned */
#define QUEUE_SIFTED 2   /* empty but while another queue is being sifted */
#define QUEUE_WAITING 3  /* scenes to start at the next safe point */
#define QUEUE_DUE 4      /* scenes to start as soon as the hidden ones have ended */
#define QUEUE_HELD 5     /* the scene to set once a module releases it, as a fade does */
#define QUEUE_IN_RUN 6   /* large: doomed objects that wait for their run to end */
#define QUEUE_COUNT (7 - SCN_SMALL)

/* The three ranges of type ids. */
#define TYPES_OBJECT 0
#define TYPES_SUBSYSTEM 1
#define TYPES_SCENE 2
#define TYPES_PACKED 3 /* for a registration only: TYPES_OBJECT, with the packed_ callbacks */

/* When the core calls the hooks `play` and `platform`, and the node that it passes. */
#define MOMENT_UPDATE_BEGIN 0 /* none; the platform first, before suspensions and timers */
#define MOMENT_DRAW_BEGIN 1   /* none; the platform first */
#define MOMENT_DRAW_END 2     /* none; the platform last */
#define MOMENT_CONTACTS 3     /* the scene, as its code: step 5, even during a stop */
#define MOMENT_CAMERA 4       /* the scene, as its code: step 7 */
#define MOMENT_DRAW_SCENE 5   /* the scene, as its code, before its view list */
#define MOMENT_OBJECT_END 6   /* the object, as its code, before its exit and destroy */
#define MOMENT_SCENE_END 7    /* the scene, after its objects; no callback may run */
#define MOMENT_RESTORED 8     /* none; a snapshot was put back, or the backend is new */
#define MOMENT_CLOSE 9        /* none; every scene has ended and the manager is about to go */
#define MOMENT_OBJECT_GONE 10 /* the object, as its code, after its destroy; no callback */
#define MOMENT_APPEAR 11      /* the object, which was killed; no callback may run */
#define MOMENT_DRAW_OVER 12   /* the scene, as its code, before its draw_over if it has one */

/* A HOT_PATH function has all that it calls inline, up to the SIDE_PATH ones: see
 * object/large/hot.c. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__) && !SCN_SMALL
#define HOT_PATH __attribute__((flatten))
#define SIDE_PATH __attribute__((noinline))
#else
#define HOT_PATH
#define SIDE_PATH
#endif

#define LOCKED_FOR_LOAD 2 /* G.locked, which then refuses only FOR_LIFE and FOR_CALL */
#define LOCKED_MID_CALL 3 /* G.locked in the error hook and a save, which interrupt any work */
#define IS_LOADING (!SCN_SMALL && G.locked == LOCKED_FOR_LOAD)

#define LIST_COUNT (SCN_WITH_ANIM_LISTS ? 4 : 2)

/* A callback at the limit can still end an object, whose end calls back once more. */
#define SPARE_CALLS 4

/* The fields that scn_scene_type and scn_obj_type both start with. */
struct type_head {
    scn_size struct_size, data_size;
    scn_flags flags;
    scn_count nerve_count;
    const char *name;
    void *user;
    const scn_nerve *nerves;
    scn_callback destroy;
    scn_message_callback on_message;
};

union any_alignment {
    void *pointer;
#ifndef __SDCC
    long double real;
    uint64_t integer;
#endif
};

struct listener {
    scn_error_hook hook;
    void *user;
};

struct member;
struct group_walk;

#include "profile.h"

/* An object's place in a group. */
struct member {
    struct member *prev, *next; /* the group's ring */
    struct member *sibling;     /* the object's chain */
    node_link group, obj;
#if !SCN_SMALL
    struct member **from; /* what points at it in that chain */
    uint64_t order;       /* grows along the ring, from 1 */
#endif
};

/* A post, a timer or a deferred function. Its node lies in the ring of posts or of timers. */
struct event {
    node_link owner, older, newer; /* the owner's chain */
    scn_frames left, period;       /* due at 0 */
    scn_deferred function;
    void *user;
    scn_handle sender;
    scn_size size;
    scn_id id;
#if SCN_SMALL
    uint8_t bank;
#endif
    union {
        uint8_t bytes[8]; /* on the large profile it runs on past the struct */
        union any_alignment alignment;
    } payload;
};

#if SCN_SMALL
extern struct event scn__events[SCN_MAX_QUEUED];
#endif

/* A change to a list that was running when it was asked for. */
struct list_edit {
    scn_list_before before; /* for a sort */
#if !SCN_SMALL
    scn_result (*order)(scn_manager *m, const struct list_edit *sort, struct category *c);
#endif
    void *user;
    union {
        scn_obj obj;
        scn_list_key key; /* for a sort; or NULL */
    } of;
    node_link scene;
    uint8_t action, list, category, bank;
};

typedef void (*moment_hook)(MANAGER_ uint8_t moment, node_ref node);

/* The only ways from a folder to one above it, or to an optional part. All but the first are NULL
 * until that part's first call, so a game that never calls it links none of it. */
struct hooks {
    void (*settle)(MANAGER);    /* stack: a leave has found G.unsettled */
    moment_hook platform, play; /* the backend and the 2D module; they may leave any bank mapped */
    void (*apply_edits)(MANAGER_ node_ref scene, uint8_t list); /* list: one has ended */
    scn_bool (*adopt)(MANAGER_ node_ref obj);                   /* placement: an object is new */
    void (*failure)(MANAGER); /* call: FAIL() has set the last error */
    moment_hook family;       /* parents: see FAMILY_FREE */
#if !SCN_SMALL
    void (*note_member)(scn_manager *m, node_ref n, scn_bool listed); /* group: see NOTE_GROUPS() */
    const struct colony_hooks *colonies;                              /* packed */
    void (*blank_picture)(scn_manager *m); /* the 2D module: a restore has taken it away */
    void (*return_loans)(scn_manager *m);  /* the 2D module: the heap is about to refuse a call */
#endif
#if SCN_WITH_MESSAGES
    void (*drop_events)(MANAGER_ node_ref owner);    /* message: it is about to end */
    void (*deliver_events)(MANAGER_ node_link ring); /* message: the ring's turn has come */
#endif
#if SCN_WITH_GROUPS
    scn_bool (*add_member)(MANAGER_ node_ref group, node_ref obj); /* group: a live actor is new */
    void (*drop_members)(MANAGER_ node_ref n);                     /* group: it is being freed */
#endif
};

struct scn_manager {
    /* The running callback, and below `depth` those that it was called from. */
    node_link self, selected;
    scn_count depth, max_depth;
    uint8_t unsettled; /* scn__settle() has work to do */
    uint8_t locked;    /* a callback that may only read is running */
    uint8_t destroying, changing, closing;
    uint8_t overfed; /* in `overfed_frame`: see scn__settle_objects() */
    scn_frames overfed_frame;

    node_link first[QUEUE_COUNT + 3 * SCN_SMALL]; /* The small profile queues its free nodes too. */
    node_link last[QUEUE_COUNT + 3 * SCN_SMALL];
    uint8_t requests; /* not 0 if the skip bits of any object change with the next frame */

    scn_count height;  /* of the stack */
    uint8_t leaving;   /* a change waits for the next safe point */
    uint8_t replace;   /* the next safe point ends the whole stack */
    uint8_t uncovered; /* the top scene has not been told that it is */
    uint8_t changed;   /* the stack changed in this frame */
    node_link awaited; /* the scene whose failure goes to a caller, not to the frame */
    scn_result awaited_error;

    scn_result error, frame_error;
    scn_frames frame;
    uint8_t quit, in_main_loop;
    uint16_t rate, max_steps;
    uint32_t step_rest; /* in millionths of a step */
    void *user;

    const scn_row *row; /* for the object that scn_obj_place() is about to make */
    uint8_t placing;

    struct hooks hooks;
    scn_count edit_count; /* of changes that wait for a list to end */

    scn_pad pads[SCN_MAX_PORTS];
    uint16_t previous_buttons[SCN_MAX_PORTS];
#if SCN_WITH_MESSAGES
    node_link next_event; /* where a delivery goes on */
#endif
#if SCN_WITH_GROUPS
    struct group_walk *group_walks;
    struct member *spare_members;
#endif
#if SCN_WITH_OBSERVER
    scn_observer observer;
    void *observer_user;
#endif
    struct store store;
};

#endif
