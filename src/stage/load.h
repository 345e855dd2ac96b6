/* What archives and stages share: a resource node that loads in steps, and volumes. */
#ifndef SCN_STAGE_LOAD_H
#define SCN_STAGE_LOAD_H

#include "../core/core.h"
#include "formats.h"

/* Zeroed memory, even of size 0. NULL has set the error. */
void *scn__load_take(scn_manager *m, uint64_t size);
void scn__load_give(scn_manager *m, void *memory, uint64_t size);

/* The bytes of one archive, which handles and stages share. */
typedef struct scn__volume {
    uint32_t references;
    uint8_t step;
    uint32_t limit;
    uint8_t *stored; /* What is read from the file, until it is unpacked. */
    uint32_t stored_size, read;
    uint8_t *bytes;
    uint32_t size;
    scn__yaz0 yaz0;
    scn__rarc rarc;
    struct index *names; /* of the entries, by directory and name */
    char path[];         /* Empty if it came from memory. */
} scn__volume;

/* With a limit on its unpacked size. NULL has set the error. */
scn__volume *scn__volume_create(scn_manager *m, const char *path, uint32_t limit);
void scn__volume_release(scn_manager *m, scn__volume *volume);
/* Sets no error. */
scn_bool scn__volume_is_missing(scn_manager *m, const scn__volume *volume);
/* Takes the place of the file's reads; scn__volume_step() does the rest. */
scn_result scn__volume_fill(scn_manager *m, scn__volume *volume, const uint8_t *bytes,
                            uint32_t size);
/* Works, and takes the bytes from a positive `budget`. Returns SCN_OK once it is loaded. */
scn_result scn__volume_step(scn_manager *m, scn__volume *volume, int64_t *budget);
uint32_t scn__volume_progress(const scn__volume *volume);
/* Unpacking a file takes its size from `room`. NULL has set the error. */
const uint8_t *scn__volume_read(scn_manager *m, scn__volume *volume, uint32_t item, uint32_t *room,
                                uint32_t *size);
/* As that, for a file that must be a table. */
const uint8_t *scn__volume_read_table(scn_manager *m, scn__volume *volume, uint32_t item,
                                      uint32_t *room, uint32_t *size);
/* Opens a file for which that has succeeded. */
void scn__volume_open_table(const scn__volume *volume, uint32_t item, scn__bcsv *table);

#define VOLUME_LABEL_SIZE (2 * SCN_MAX_PATH)
/* Names the archive and, unless `item` is NO_INDEX, a file in it. */
const char *scn__volume_label(const scn__volume *volume, uint32_t item,
                              char buffer[VOLUME_LABEL_SIZE]);
/* Puts a file and, unless it is NO_INDEX, a row before the last error's message. */
scn_result scn__blame(scn_manager *m, const char *file, uint32_t row);
scn_result scn__volume_blame(scn_manager *m, const scn__volume *volume, uint32_t item,
                             uint32_t row);

#define LOAD_ARCHIVE 1
#define LOAD_STAGE 2

/* The start of an archive's or a stage's node. */
typedef struct scn__load {
    struct resource resource;
    /* Does a little, takes it from `budget`, and may put the next step in its place. */
    scn_result (*step)(scn_manager *m, struct scn__load *load);
    void (*close)(scn_manager *m, struct scn__load *load);
    scn__volume *volume; /* The archive, or a stage's scenario archive. */
    scn_handle handle;
    int64_t budget;
    scn_result state; /* SCN_PENDING, SCN_OK or the error. */
    uint32_t progress;
    uint32_t room; /* The bytes that may still be unpacked. */
    uint8_t kind;
    char message[256];
} scn__load;

/* NULL has set the error, in these and below. */
void *scn__load_create(scn_manager *m, size_t size, uint8_t kind, uint32_t key, scn_size max_size);
/* Finds a load that has finished. */
void *scn__load_find(scn_manager *m, scn_handle handle, uint8_t kind);
void scn__load_reach(scn__load *load, uint32_t progress);

/* archive.c: a new handle to a loaded volume. */
uint32_t scn__archive_find(const scn__volume *volume, const char *path); /* or NO_INDEX */
scn_archive scn__archive_share(scn_manager *m, scn__volume *volume, uint32_t room);

#endif
