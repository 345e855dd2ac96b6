#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Windows and the consoles' cards ignore case by themselves. */
#if defined(__unix__) || defined(__APPLE__)
#define FILES_MAY_MIND_CASE
#include <dirent.h>
#endif

/* strcasecmp would follow the host's locale. */
static int files_lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

scn_bool scn__files_same_name(const char *name, const char *path, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (files_lower(name[i]) != files_lower(path[i])) return 0;
    return !name[length];
}

#ifdef FILES_MAY_MIND_CASE
/* Counts the files that `path` names if case is ignored from byte `at` on, but stops at 2. It
 * respells `path` as it goes, and copies a match to `found`. */
static int files_search(char *path, size_t at, char *found) {
    at += strspn(path + at, "/");
    size_t length = strcspn(path + at, "/");
    if (!length) {
        memcpy(found, path, at + 1);
        return 1;
    }
    char first = path[at];
    path[at] = '\0';
    DIR *folder = opendir(at ? path : ".");
    path[at] = first;
    int matches = 0;
    scn_bool listed = 0;
    for (const struct dirent *entry; folder && matches < 2 && (entry = readdir(folder));) {
        if (!scn__files_same_name(entry->d_name, path + at, length)) continue;
        listed = 1;
        memcpy(path + at, entry->d_name, length);
        matches += files_search(path, at + length, found);
    }
    if (folder) (void)closedir(folder);
    /* A folder may let a path through without listing it, as a home folder often does. */
    scn_bool goes_on = path[at + length + strspn(path + at + length, "/")] != '\0';
    return !listed && goes_on ? files_search(path, at + length, found) : matches;
}
#else
#define files_search(path, at, found) ((void)(at), 0)
#endif

static int32_t files_read_open(FILE *file, uint32_t offset, void *buffer, uint32_t size,
                               uint32_t *file_size) {
    /* A folder opens, and only fails when it is read. */
    if (getc(file) == EOF && ferror(file)) return SCN_ERR_IO;
    long end = fseek(file, 0, SEEK_END) ? -1 : ftell(file);
    if (end < 0 || (unsigned long)end >> 31 >> 1) return SCN_ERR_IO;
    *file_size = (uint32_t)end;
    if (!size || offset >= *file_size) return 0;
    if (fseek(file, (long)offset, SEEK_SET)) return SCN_ERR_IO;
    size_t got = fread(buffer, 1, size, file);
    return ferror(file) || got > INT32_MAX ? SCN_ERR_IO : (int32_t)got;
}

static int32_t files_read_exact(const char *path, uint32_t offset, void *buffer, uint32_t size,
                                uint32_t *file_size) {
    FILE *file = fopen(path, "rb");
    if (!file) return errno == ENOENT || errno == ENOTDIR ? SCN_ERR_NOT_FOUND : SCN_ERR_IO;
    int32_t result = files_read_open(file, offset, buffer, size, file_size);
    (void)fclose(file);
    return result;
}

static void files_log_clash(const scn_headless_config *config, const char *path) {
    char line[256];
    (void)snprintf(line, sizeof line, "%.200s: " FILES_CLASH, path);
    if (config->log) config->log(config->user, line);
}

int32_t scn__files_read(scn__files *files, const scn_headless_config *config, const char *path,
                        uint32_t offset, void *buffer, uint32_t size, uint32_t *file_size) {
    const char *root = config->root ? config->root : "";
    char joined[FILES_PATH_SIZE];
    int length = snprintf(joined, sizeof joined, "%s%s%s", root, *root ? "/" : "", path);
    if (length < 0 || (size_t)length >= sizeof joined) return SCN_ERR_IO;
    int32_t result = files_read_exact(joined, offset, buffer, size, file_size);
    if (result != SCN_ERR_NOT_FOUND || !*path) return result;

    scn_bool known = offset && scn__files_same_name(files->found, joined, (size_t)length);
    int matches = known ? 1 : files_search(joined, strlen(root), files->found);
    if (matches == 1) return files_read_exact(files->found, offset, buffer, size, file_size);
    if (!matches) return SCN_ERR_NOT_FOUND;
    files->found[0] = '\0';
    files_log_clash(config, path);
    return SCN_ERR_IO;
}
