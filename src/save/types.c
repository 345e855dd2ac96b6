/* Types, by kind and name. A file describes each where it first comes up, and numbers it. */
#include "save.h"

#define RANGE_ACTORS 3 /* beside the TYPES_ ones: the group of live actors */

/* type.saved_as, for a type that the file has described. */
void scn__save_forget_type(scn_manager *m, type_ref type) {
    (void)m;
    type->saved_as = 0;
}

/* What plain data depends on. */
static uint32_t machine_layout(void) {
    const uint16_t one = 1;
    return (uint32_t)sizeof(void *) * 2 + !*(const uint8_t *)&one;
}

static void check_savable(SAVING, type_ref type) {
    const char *name = HEAD(type)->name;
    if (!name || !*name) {
        REFUSE(SCN_ERR_INVALID, "%s type %u has no name, which a save needs",
               scn__range_name(type->range), (unsigned)type->id);
    } else if (!s->failure && !scn__type_named(m, type->range, name)) {
        scn__save_stop(s);
    } else if (SAVE_FIELD(type, save) ? !SAVE_FIELD(type, load)
                                      : HEAD(type)->data_size && !IS_PLAIN(type)) {
        REFUSE(SCN_ERR_INVALID, "\"%s\" needs its PLAIN_DATA flag, or a save and a load", name);
    }
}

/* With its NUL. */
static const char *save_name(struct save *s, const char *name) {
    size_t size = 0;
    if (!s->loading) {
        while (name[size++]) continue;
        scn__save_put(s, name, size);
        return name;
    }
    while (s->at + size != s->end && s->at[size]) ++size;
    return (const char *)scn__save_take(s, size + 1);
}

static scn_bool save_layout(SAVING, type_ref type) {
    const char *name = TYPE_NAME(type);
    scn_size version = SAVE_FIELD(type, save_version);
    scn_size size = IS_PLAIN(type) ? HEAD(type)->data_size : 0;
    if (NUMBER(type->packed, 1) != type->packed)
        REFUSE(SCN_ERR_UNSUPPORTED, "\"%s\" is packed in only one of the save and the game", name);
    type->saved_version = NUMBER(version, UINT32_MAX);
    scn_size saved_size = NUMBER(size, UINT32_MAX);
    if (type->saved_version > version)
        REFUSE(SCN_ERR_UNSUPPORTED, "the save is too new: it has version %u of \"%s\", and not %u",
               (unsigned)type->saved_version, name, (unsigned)version);
    if (saved_size != size || (size && type->saved_version != version))
        REFUSE(SCN_ERR_UNSUPPORTED,
               "the plain data of \"%s\" has changed: from %u bytes to %u, and version %u to %u",
               name, (unsigned)saved_size, (unsigned)size, (unsigned)type->saved_version,
               (unsigned)version);
    if (size && NUMBER(machine_layout(), UINT8_MAX) != machine_layout())
        REFUSE(SCN_ERR_UNSUPPORTED,
               "the plain data of \"%s\" has another machine's byte order or pointer size", name);
    type->saved_record = NUMBER(SAVE_FIELD(type, save) != NULL, 1);
    if (type->saved_record && !SAVE_FIELD(type, load))
        REFUSE(SCN_ERR_UNSUPPORTED, "\"%s\" was saved by a callback, but has no load", name);
    s->objects_have_callbacks |= type->range == TYPES_OBJECT && SAVE_FIELD(type, load);
    return !s->failure;
}

static type_ref describe_type(SAVING, type_ref type) {
    uint8_t range = NUMBER(!type                 ? 0
                           : type == ACTORS_TYPE ? RANGE_ACTORS
                                                 : type->range,
                           RANGE_ACTORS);
    if (range == RANGE_ACTORS) return scn__actors_type(m);
    if (type) check_savable(SV, type);
    const char *name = save_name(s, type ? TYPE_NAME(type) : "");
    if (!type && (s->failure || !(type = scn__type_named(m, range, name)))) {
        REFUSE(G.error, "the save has a type that cannot be found: %s", G.store.message);
        return NULL;
    }
    if (s->loading && !REQUIRE(!type->saved_as)) return NULL;
    return save_layout(SV, type) || !s->loading ? type : NULL;
}

static scn_bool keep_type(SAVING, type_ref type) {
    if (s->type_count == s->type_capacity) {
        void *grown =
            scn__heap_grow(m, s->types, &s->type_capacity, s->type_count + 1, sizeof *s->types);
        if (!grown) return scn__save_stop(s);
        s->types = grown;
    }
    s->types[s->type_count].type = type;
    return 1;
}

type_ref scn__save_type(SAVING, type_ref type) {
    uint32_t number = NUMBER(type ? type->saved_as : 0, s->type_count);
    if (number) return type ? type : s->types[number - 1].type;
    if (!(type = describe_type(SV, type)) || (s->loading && !keep_type(SV, type))) return NULL;
    type->saved_as = ++s->type_count;
    return type;
}
