/* What lies round the state in a file, which stays the same in every version; and writing one. */
#include "save.h"

#define FORMAT_VERSION 1
#define HEADER_BYTES 12  /* the signature and the version */
#define TRAILER_BYTES 16 /* the file's size, the end mark and the checksum */
#define END_MARK 0x454E4F44U

static const uint8_t signature[8] = {'S', 'C', 'N', 'S', 'A', 'V', 'E', 0x1A};

/* Only the last stretch of a file may end inside a word. */
static uint64_t add_to_checksum(uint64_t sum, const uint8_t *bytes, size_t size) {
    uint8_t last[8] = {0};
    for (; size >= sizeof last; size -= sizeof last, bytes += sizeof last)
        sum = mix_word(sum, word_at(bytes));
    scn__bytes_copy(last, bytes, size);
    return size ? mix_word(sum, word_at(last)) : sum;
}

void scn__save_flush(struct save *s) {
    scn_manager *m = s->m;
    scn_size size = (scn_size)(s->at - s->buffer);
    s->at = s->buffer;
    s->written += size;
    if (s->written > UINT32_MAX - TRAILER_BYTES) REFUSE(SCN_ERR_TOO_BIG, "a save can have 4 GiB");
    if (s->failure || !size) return;
    s->checksum = add_to_checksum(s->checksum, s->buffer, size);
    if (s->config.write && !s->config.write(s->config.user, s->buffer, size))
        REFUSE(SCN_ERR_IO, "the host could not write the save");
}

static void put_fixed(struct save *s, uint64_t value, size_t size) {
    for (; size; --size, value >>= 8) scn__save_put(s, &(uint8_t){(uint8_t)value}, 1);
}

scn_bool scn__save_begin(SAVING, const scn_save_config *config) {
    *s = (struct save){.m = m};
    return !scn__frame_gate(m) && (!config || READ_STRUCT(scn_save_config, &s->config, config, 0));
}

/* Gives the checksum. */
static uint64_t write_file(SAVING) {
    s->at = s->buffer;
    s->end = s->buffer + sizeof s->buffer;
    G.locked = LOCKED_MID_CALL;
    scn__save_put(s, signature, sizeof signature);
    put_fixed(s, FORMAT_VERSION, 4);
    scn__save_state(SV);
    put_fixed(s, s->written + (size_t)(s->at - s->buffer) + TRAILER_BYTES, 4);
    put_fixed(s, END_MARK, 4);
    scn__save_flush(s);
    uint64_t checksum = s->checksum;
    put_fixed(s, checksum, 8);
    scn__save_flush(s);
    G.locked = 0;
    return checksum;
}

scn_result scn_save_write(scn_manager *m, const scn_save_config *config) {
    struct save save;
    if (!scn__save_begin(m, &save, config)) return LAST_ERROR;
    if (!save.config.write) return FAIL(SCN_ERR_INVALID, "the config or its write is NULL");
    write_file(m, &save);
    return save.failure;
}

uint64_t scn_save_hash(scn_manager *m, const scn_save_config *config) {
    struct save save;
    if (!scn__save_begin(m, &save, config)) return 0;
    save.config.write = NULL;
    uint64_t checksum = write_file(m, &save);
    return save.failure ? 0 : checksum + !checksum;
}

scn_bool scn__save_open(SAVING, const uint8_t *bytes, scn_size size) {
    scn_bool starts = 1, ends = 0;
    for (size_t i = 0; i != sizeof signature && i != size; ++i) starts &= bytes[i] == signature[i];
    if (size >= HEADER_BYTES + TRAILER_BYTES) {
        uint64_t trailer = word_at(bytes + size - TRAILER_BYTES);
        ends = (uint32_t)trailer == size || trailer >> 32 == END_MARK;
    }
    if (!ends)
        return REFUSE(SCN_ERR_CORRUPT, "%s",
                      starts ? "the save is cut short" : "the file is not a save");
    if (!starts || add_to_checksum(0, bytes, size - 8) != word_at(bytes + size - 8))
        return REFUSE(SCN_ERR_CORRUPT, "the save is damaged");
    uint32_t version = (uint32_t)word_at(bytes + sizeof signature);
    if (version > FORMAT_VERSION)
        return REFUSE(SCN_ERR_UNSUPPORTED, "the save is too new: it has format %u, and not %u",
                      (unsigned)version, (unsigned)FORMAT_VERSION);
    s->loading = 1;
    s->start = bytes;
    s->at = (uint8_t *)bytes + HEADER_BYTES;
    s->end = (uint8_t *)bytes + size - TRAILER_BYTES;
    return REQUIRE(version);
}
