/* Files through the C library, found as on a file system that ignores letter case. */
#ifndef SCN_HEADLESS_FILES_H
#define SCN_HEADLESS_FILES_H

#include <scene/backend/headless.h>
#include <stddef.h>

enum { FILES_PATH_SIZE = 4096 };
#define FILES_CLASH "several files have this name in another case"

typedef struct scn__files {
    /* The last path that was found in another case, which spares the later parts a search. */
    char found[FILES_PATH_SIZE];
} scn__files;

/* As a backend's `read_file`, with the config's root and log. */
int32_t scn__files_read(scn__files *files, const scn_headless_config *config, const char *path,
                        uint32_t offset, void *buffer, uint32_t size, uint32_t *file_size);

/* Whether the first `length` bytes of `path` are all of `name`, but for the case of ASCII letters.
 */
scn_bool scn__files_same_name(const char *name, const char *path, size_t length);

#endif
