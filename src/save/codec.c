/* Numbers, bytes and links, in either direction. */
#include "save.h"

scn_bool scn__save_stop(struct save *s) {
    if (s->failure) return 0;
    s->failure = s->m->error;
    if (s->loading) s->at = s->end;
    return 0;
}

scn_bool scn__save_reject(struct save *s) {
    scn_manager *m = s->m;
    ASSERT(s->loading);
    return REFUSE(SCN_ERR_CORRUPT, "the save breaks its format at byte %u",
                  (unsigned)(s->at - s->start));
}

void scn__save_blame(struct save *s) {
    scn_manager *m = s->m;
    if (G.error == SCN_ERR_FULL) {
        REFUSE(SCN_ERR_FULL, "the save is past the manager's limits: %s", G.store.message);
    } else if (G.error == SCN_ERR_MEMORY) {
        scn__save_stop(s);
    } else {
        scn__save_reject(s);
    }
}

void scn__save_put(struct save *s, const void *bytes, size_t size) {
    for (const uint8_t *from = bytes; size;) {
        size_t room = (size_t)(s->end - s->at), part = size < room ? size : room;
        scn__bytes_copy(s->at, from, part);
        s->at += part;
        from += part;
        size -= part;
        if (s->at == s->end) scn__save_flush(s);
    }
}

const uint8_t *scn__save_take(struct save *s, size_t size) {
    if (!REQUIRE(size <= (size_t)(s->end - s->at))) return NULL;
    s->at += size;
    return s->at - size;
}

void scn__save_bytes(struct save *s, void *bytes, size_t size) {
    const uint8_t *from = s->loading ? scn__save_take(s, size) : NULL;
    if (from) scn__bytes_copy(bytes, from, size);
    if (!s->loading) scn__save_put(s, bytes, size);
}

static uint64_t read_saved_number(struct save *s, uint64_t most) {
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && s->at != s->end; shift += 7) {
        uint8_t byte = *s->at++;
        value |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return value <= most ? value : scn__save_reject(s);
    }
    return scn__save_reject(s);
}

uint64_t scn__save_number(struct save *s, uint64_t value, uint64_t most) {
    if (s->loading) return read_saved_number(s, most);
    ASSERT(value <= most);
    uint64_t rest = value;
    do {
        *s->at++ = (uint8_t)(rest < 0x80 ? rest : rest | 0x80);
        if (s->at == s->end) scn__save_flush(s);
    } while (rest >>= 7);
    return value;
}

int32_t scn__save_signed(struct save *s, int32_t value, int32_t most) {
    int64_t wide = value;
    uint32_t folded = NUMBER((uint64_t)(wide < 0 ? -2 * wide - 1 : 2 * wide), 2 * (uint64_t)most);
    return folded & 1 ? -(int32_t)(folded / 2) - 1 : (int32_t)(folded / 2);
}

/* As a step from the link before, which is mostly short. */
node_link scn__save_link(struct save *s, node_link link) {
    int32_t step = link ? (int32_t)link - (int32_t)s->last_link : 0;
    step = scn__save_signed(s, link && step >= 0 ? step + 1 : step, INDEX_LIMIT);
    if (!step) return 0;
    link = s->last_link + (node_link)(step > 0 ? step - 1 : step);
    if (s->loading && !REQUIRE(link > RING_TIMERS && link < s->m->store.node_count)) return 0;
    return s->last_link = link;
}

node_ref scn__save_node(struct save *s, node_ref n, uint8_t kinds) {
    scn_manager *m = s->m;
    node_link link = scn__save_link(s, n ? n->index : 0);
    if (!s->loading || !link) return s->loading ? NULL : n;
    n = AT(link);
    return REQUIRE((n->flags & NODE_USED) && (n->kind & kinds)) ? n : NULL;
}
