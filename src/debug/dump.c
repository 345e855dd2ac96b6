/* What a dump holds. It reads the core's nodes, since no public call walks a list without running
 * it. */
#include "describe.h"

struct dump {
    text_sink sink;
    scn_debug_filter filter;
    uint32_t room; /* what the limit leaves of the scene or the list that is being written */
};

/* The objects that were left out. The last count is of all the types that found no place. */
enum { CENSUS_TYPES = 32 };
struct census {
    type_ref types[CENSUS_TYPES];
    uint32_t counts[CENSUS_TYPES + 1];
};

static void census_add(struct census *census, type_ref type) {
    int at = 0;
    while (at != CENSUS_TYPES && census->counts[at] && census->types[at] != type) at++;
    if (at != CENSUS_TYPES) census->types[at] = type;
    census->counts[at]++;
}

static void census_write(const struct census *census, const text_sink *sink) {
    for (int at = 0; at <= CENSUS_TYPES && census->counts[at]; at++) {
        scn__text_number(sink, "  left out: ", census->counts[at]);
        if (at == CENSUS_TYPES) {
            scn__text_put(sink, " of other types");
        } else {
            scn__text_name(sink, " of type ", HEAD(census->types[at])->name);
        }
        scn__text_put(sink, "\n");
    }
}

static scn_bool dump_overlaps(const struct span *span, int64_t at, int64_t extent) {
    return extent > 0 && span->at < at + extent && at < span->at + (int64_t)span->size * SCN_PIXEL;
}

/* Whether the object passes the filter. One that does takes up room. */
static scn_bool dump_takes(scn_manager *m, struct dump *dump, node_ref n) {
    const scn_debug_filter *filter = &dump->filter;
    const scn_box *box = filter->box;
    if (!dump->room) return 0;
    if (filter->handle && filter->handle != HANDLE(n) && filter->handle != HANDLE(SCENE_OF(n)))
        return 0;
    if (filter->tags && !(filter->tags & TAGS(n))) return 0;
    if (filter->name && !scn__name_equal(filter->name, scn_obj_name(m, HANDLE(n)))) return 0;
    if (box && !(HAS_BODY(n) && dump_overlaps(&BODY(n)->span[0], box->x, box->width) &&
                 dump_overlaps(&BODY(n)->span[1], box->y, box->height)))
        return 0;
    dump->room--;
    return 1;
}

static void dump_make_room(struct dump *dump) {
    dump->room = dump->filter.limit ? dump->filter.limit : UINT32_MAX;
}

/* Leaves out what is killed, removed or disconnected. */
static void dump_member(scn_manager *m, struct dump *dump, uint8_t list, scn_id category,
                        node_ref n) {
    static const char *const labels[] = {"  movement ", "  draw ", "  calc_anim ", "  calc_view "};
    if (NODE(n, skip) & (SKIP_HIDDEN | SKIP_OFF(list)) || !dump_takes(m, dump, n)) return;
    scn__text_number(&dump->sink, labels[list], category);
    scn__describe_identity(m, &dump->sink, ": ", n);
    scn__text_put(&dump->sink, "\n");
}

static void dump_list(scn_manager *m, struct dump *dump, node_ref scene, uint8_t list) {
    dump_make_room(dump);
#if SCN_SMALL
    const struct list_columns *ring = &scn__nodes.lists[list];
    for (node_ref n = ring->next[scene]; n != scene; n = ring->next[n])
        dump_member(m, dump, list, ring->category[n], n);
#else
    const struct list *whole = &SCENE(scene, lists)[list];
    for (scn_id category = 0; category < whole->capacity; category++) {
        const struct category *part = &whole->categories[category];
        for (uint32_t i = 0; i < part->count; i++)
            if (part->entries[i].node)
                dump_member(m, dump, list, category, AT(part->entries[i].node));
    }
#endif
}

static void dump_scene(scn_manager *m, struct dump *dump, node_ref scene) {
    struct census left_out = {{0}, {0}};
    scn__describe_scene(m, &dump->sink, scene);
    dump_make_room(dump);
    for (node_ref n = AT(NODE(scene, next)); n != scene; n = AT(NODE(n, next))) {
        if (dump_takes(m, dump, n)) {
            scn__describe_object(m, &dump->sink, n);
        } else {
            census_add(&left_out, NODE(n, type));
        }
    }
    census_write(&left_out, &dump->sink);
    for (uint8_t list = 0; list != LIST_COUNT; list++) dump_list(m, dump, scene, list);
}

scn_result scn_debug_dump_filtered(scn_manager *m, const scn_debug_filter *filter,
                                   scn_debug_write write, void *user) {
    struct dump dump = {.sink = {write, user}};
    const text_sink *sink = &dump.sink;
    if (NO_MANAGER) return SCN_ERR_INVALID;
    if (!write) return FAIL(SCN_ERR_INVALID, "a dump needs a function to write with");
    if (!READ_STRUCT(scn_debug_filter, &dump.filter, filter, 0)) return LAST_ERROR;
#if SCN_SMALL
    /* It may be a name that the library returned, in the buffer that each object's overwrites. */
    char wanted[MAX_NAME + 1];
    if (dump.filter.name == scn__name_buffer) {
        scn__bytes_copy(wanted, scn__name_buffer, sizeof wanted);
        dump.filter.name = wanted;
    }
#endif
    scn__text_number(sink, "frame ", scn_frame(m));
    scn__text_number(sink, ", bytes in use: ", scn_memory_used(m));
    scn__text_put(sink, "\n");
    for (scn_count i = 0; i < G.height; i++) dump_scene(m, &dump, STACKED(i));
    if (scn_scene_pending(m)) {
        scn__text_name(sink, "queued: scene ", scn_scene_name(m, scn_scene_pending(m)));
        scn__text_put(sink, "\n");
    }
    return SCN_OK;
}

scn_result scn_debug_dump(scn_manager *m, scn_debug_write write, void *user) {
    static const scn_debug_filter everything = {.struct_size = sizeof everything};
    return scn_debug_dump_filtered(m, &everything, write, user);
}
