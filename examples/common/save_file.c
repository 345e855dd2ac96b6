#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include "save_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#if !SCN_SMALL
#define LARGEST_SAVE (64 << 20)

static scn_bool write_bytes(void *file, const void *bytes, scn_size size) {
    return fwrite(bytes, 1, size, file) == size;
}

static bool write_whole(scn_manager *m, scn_save_config config, FILE *file) {
    config.write = write_bytes;
    config.user = file;
    bool written = scn_save_write(m, &config) == SCN_OK;
    if (!written) fprintf(stderr, "%s\n", scn_last_message(m));
    written = written && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

bool save_file_write(scn_manager *m, scn_save_config config, const char *path) {
    char draft[FILENAME_MAX];
    bool fits = snprintf(draft, sizeof draft, "%s.new", path) < (int)sizeof draft;
    FILE *file = fits ? fopen(draft, "wb") : NULL;
    if (file && write_whole(m, config, file) && rename(draft, path) == 0) return true;
    fprintf(stderr, "%s: the game could not be saved\n", path);
    if (file) remove(draft);
    return false;
}

bool save_file_load(scn_manager *m, const scn_save_config *config, const char *path) {
    FILE *file = fopen(path, "rb");
    void *bytes = malloc(LARGEST_SAVE);
    size_t size = file && bytes ? fread(bytes, 1, LARGEST_SAVE, file) : 0;
    bool read = file && bytes && !ferror(file);
    if (!read) perror(path);
    bool loaded = read && scn_save_load(m, config, bytes, (scn_size)size) == SCN_OK;
    if (read && !loaded) fprintf(stderr, "%s: %s\n", path, scn_last_message(m));
    if (file) fclose(file);
    free(bytes);
    return loaded;
}
#endif
