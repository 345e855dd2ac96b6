/* Saves: the whole state of a manager as bytes. It calls the core and the 2D module, and nothing
 * calls it. docs/save-format.md describes the bytes.
 *
 * Each part is one function for both directions. It hands every value to the codec, which in a save
 * writes it and gives it back, and in a load gives what it has read instead. So the two cannot
 * drift apart. This is the one module that builds the core's state itself.
 *
 * Invariants:
 * - Only what a game could notice is written, so two managers that play alike write the same bytes.
 *   Indexes, serials, gaps and capacities are made anew.
 * - A load trusts no value. After each step the manager is in a state that load.c can undo.
 * - Once `failure` is set, a save writes nothing and a load reads zeros, which end every loop. */
#ifndef SCN_SAVE_PRIVATE_H
#define SCN_SAVE_PRIVATE_H

#include "../play/state.h"

#define SAVE_BUFFER 2048

struct save {
    scn_manager *m;
    scn_save_config config;
    scn_bool loading;
    scn_result failure;
    uint8_t *at, *end;    /* in `buffer`; or in the file, which is only read */
    const uint8_t *start; /* of the file */
    uint64_t written, checksum;
    node_link last_link;
    uint32_t type_count, type_capacity;
    struct saved_type *types; /* a load's, by their number in the file */
    struct record *record;    /* while a callback runs */
    uint32_t loads_done;
    uint32_t unready; /* objects of a load that are neither ready nor removed */
    scn_bool objects_have_callbacks;
    uint8_t buffer[SAVE_BUFFER];
};

struct saved_type {
    type_ref type;
};

/* What the macros below need. */
#define SAVING scn_manager *m, struct save *s
#define SV m, s

/* codec.c */
uint64_t scn__save_number(struct save *s, uint64_t value, uint64_t most);
int32_t scn__save_signed(struct save *s, int32_t value, int32_t most); /* from -most */
void scn__save_put(struct save *s, const void *bytes, size_t size);
const uint8_t *scn__save_take(struct save *s, size_t size); /* NULL if the load has failed */
void scn__save_bytes(struct save *s, void *bytes, size_t size);
node_link scn__save_link(struct save *s, node_link link);           /* any slot, or 0 */
node_ref scn__save_node(struct save *s, node_ref n, uint8_t kinds); /* one in use, or NULL */
scn_bool scn__save_stop(struct save *s);                            /* with the last error; false */
scn_bool scn__save_reject(struct save *s);                          /* as corrupt; false */
void scn__save_blame(struct save *s); /* the limits, the memory or the file, for the last error */

/* Most numbers take one byte, and a crowd has millions. */
static inline uint32_t save_short_number(struct save *s, uint64_t value, uint64_t most) {
    if (s->end - s->at > 1) {
        uint64_t byte = s->loading ? *s->at : value;
        if (byte < 0x80 && byte <= most) {
            if (!s->loading) *s->at = (uint8_t)byte;
            ++s->at;
            return (uint32_t)byte;
        }
    }
    return (uint32_t)scn__save_number(s, value, most);
}

#define NUMBER(value, most) save_short_number(s, value, most)
#define FIELD(field, most) ((field) = NUMBER(field, most))
#define SIGNED_FIELD(field, most) ((field) = scn__save_signed(s, field, most))
/* These are false once anything has failed. ACCEPT() takes the outcome of a call that was given the
 * file's values, and so may have refused them. */
#define REQUIRE(condition) (!s->failure && ((condition) || scn__save_reject(s)))
#define ACCEPT(worked) (!s->failure && ((worked) || (scn__save_blame(s), 0)))
#define REFUSE(...) (s->failure ? 0 : (FAIL(__VA_ARGS__), scn__save_stop(s)))
/* A list of nodes that ends with none. Only a save evaluates `first` and `next`. */
#define SAVED_NODES(n, kinds, first, next)                                                         \
    for (node_ref n = s->loading ? NULL : (first); ((n) = scn__save_node(s, n, kinds)) != NULL;    \
         (n) = s->loading ? NULL : (next))

#define EACH_STACKED(scene)                                                                        \
    for (scn_count level = 0; level != G.height && ((scene) = STACKED(level)); ++level)
#define EACH_OBJECT(n, scene)                                                                      \
    for (node_ref n = AT((scene)->next); (n) != (scene); (n) = AT((n)->next))
#define TYPE_NAME(type) scn__name_return(HEAD(type)->name)
#define IS_PLAIN(type)                                                                             \
    (HEAD(type)->flags & ((type)->range == TYPES_SCENE ? SCN_SCENE_PLAIN_DATA : SCN_OBJ_PLAIN_DATA))
#define SAVE_FIELD(type, field)                                                                    \
    ((type)->range == TYPES_SCENE ? SCENE_FIELD(type, field) : OBJ_FIELD(type, field))

/* file.c */
void scn__save_flush(struct save *s);
scn_bool scn__save_open(SAVING, const uint8_t *bytes, scn_size size);
scn_bool scn__save_begin(SAVING, const scn_save_config *config);

/* state.c: all the parts, in the file's order. */
void scn__save_state(SAVING);

/* types.c. Afterwards `saved_version` is that of the file. */
void scn__save_forget_type(scn_manager *m, type_ref type);
type_ref scn__save_type(SAVING, type_ref type); /* NULL if it has failed */

/* nodes.c */
scn_bool scn__save_aim(SAVING, node_link link); /* the next node that is created lies there */
node_ref scn__save_create_packed(SAVING, node_link link, type_ref type, node_ref scene);
void scn__save_pages(SAVING);
void scn__save_colonies(SAVING, node_ref scene);
void scn__save_open_shelves(SAVING, node_ref scene);
void scn__save_free_nodes(SAVING);
void scn__save_release_reserved(scn_manager *m);

/* objects.c */
void scn__save_scenes(SAVING);
void scn__save_removals(SAVING);

/* links.c */
void scn__save_lists(SAVING, node_ref scene);
void scn__save_subsystems(SAVING, node_ref scene);
void scn__save_groups(SAVING, node_ref scene);
void scn__save_parents(SAVING, node_ref scene);
void scn__save_events(SAVING);

/* records.c */
void scn__save_records(SAVING);
void scn__save_host_record(SAVING);
void scn__save_keep_loaded(SAVING); /* ready, so that only they get a `destroy` */

/* bodies.c, scenery.c, decor.c. What needs a thing that the game gives again comes after the loads.
 */
void scn__save_bodies(SAVING, node_ref scene);
void scn__save_contacts(SAVING);
void scn__save_fade(SAVING);
const struct layer *scn__save_layer(SAVING, scn_count id); /* NULL ends a list */
void scn__save_scenery(SAVING, node_ref scene);
void scn__save_overrides(SAVING);
void scn__save_given_again(SAVING, node_ref scene);
void scn__save_decor(SAVING, node_ref scene);
void scn__save_text(SAVING);

/* scenery.c: what the 2D module has beside its scenes. */
struct screen_state {
    struct fade fade;
    scn_count gap_at, gap_wanted;
    uint8_t flickers;
};
struct screen_state scn__screen_state(scn_manager *m);
void scn__screen_state_set(scn_manager *m, const struct screen_state *state);

#endif
