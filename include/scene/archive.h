/** @file
 * RARC archives, and loading in steps. */
#ifndef SCN_ARCHIVE_H
#define SCN_ARCHIVE_H

#include <scene/table.h>

SCN_BEGIN_DECLS
#if !SCN_SMALL

/** @defgroup loads Loading
 * Archives and stages are handles. They belong to the manager, not to a scene, so one scene can
 * start a load and hand it to the next. They last until scn_load_release() or the manager's end.
 * Until a load has finished, other calls on it give #SCN_ERR_BUSY, or the error that it failed
 * with. They lie wholly in the manager's memory, so a snapshot rewinds them. Large profile only.
 * @{ */

#define SCN_DEFAULT_MAX_SIZE 0x4000000 /**< The limit on unpacked bytes, unless set: 64 MiB. */
#define SCN_PROGRESS_DONE 1000         /**< scn_load_progress() of a finished load. */

/** Reads, unpacks and checks about @p budget more bytes of an archive or a stage, or with 0 all
 * that is left. Returns #SCN_PENDING, #SCN_OK once it is loaded, or an error, whose message names
 * the file and the cause. A failed load repeats its error, and must still be released. */
SCN_API scn_result scn_load_poll(scn_manager *m, scn_handle load, scn_size budget);

/** How far a load is, from 0 to #SCN_PROGRESS_DONE. It never goes back. 0 on failure. */
SCN_API scn_count scn_load_progress(scn_manager *m, scn_handle load);

/** Frees an archive or a stage, now, and cancels its load. Its tables and rows become stale. */
SCN_API scn_result scn_load_release(scn_manager *m, scn_handle load);

/** @} */

/** @defgroup archives Archives
 * A RARC archive of either byte order, plain or inside Yaz0. Its files and directories are its
 * entries, numbered depth first. Given #SCN_NO_ID for an entry, a call fails and leaves the last
 * error alone, so scn_archive_find() can be its argument. Large profile only.
 * @{ */

typedef scn_handle scn_archive; /**< The handle of an archive. */

#define SCN_MAX_PATH 1024 /**< The most bytes in a path, with its NUL. */

/** Copies, unpacks and checks an archive, now; 0 on failure. @p max_size limits the unpacked bytes
 * of it and of the packed files that are read from it; 0 is #SCN_DEFAULT_MAX_SIZE. */
SCN_API scn_archive scn_archive_open(scn_manager *m, const void *bytes, scn_size size,
                                     scn_size max_size);

/** As scn_archive_open(), but only starts a load, which scn_load_poll() makes through the backend's
 * `read_file`. */
SCN_API scn_archive scn_archive_load(scn_manager *m, const char *path, scn_size max_size);

/** The number of entries; 0 on failure. */
SCN_API scn_count scn_archive_count(scn_manager *m, scn_archive archive);

/** The entry at @p path, ignoring ASCII case; #SCN_NO_ID on failure. The first `/` is optional.
 * Each part of the path costs O(log n), once a first call has indexed the archive. */
SCN_API scn_id scn_archive_find(scn_manager *m, scn_archive archive, const char *path);

/** Copies an entry's path, as scn_row_string() does; "" on failure. It starts with `/`, and a
 * directory's also ends with one. */
SCN_API scn_size scn_archive_path(scn_manager *m, scn_archive archive, scn_id entry, char *buffer,
                                  scn_size size);

/** A file's bytes, unpacked if it is flagged as Yaz0, and their number; NULL on failure. They last
 * until the archive is released, and may be unaligned. A directory gives #SCN_ERR_KIND. */
SCN_API const void *scn_archive_read(scn_manager *m, scn_archive archive, scn_id entry,
                                     scn_size *size);

/** Checks and opens a file as a BCSV table in the archive's byte order. Gives #SCN_ERR_CORRUPT if
 * it is none. */
SCN_API scn_result scn_archive_table(scn_manager *m, scn_archive archive, scn_id entry,
                                     scn_table *table);

/** @} */

#endif
SCN_END_DECLS
#endif
