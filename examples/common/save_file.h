/* The save file of the example games. Each function says why it failed on standard error. */
#ifndef SAVE_FILE_H
#define SAVE_FILE_H

#include <scene/scene.h>
#include <stdbool.h>

#if !SCN_SMALL
/* Replaces the file in one step, so that a crash or a full disk leaves the old one whole. The
 * config needs no `write`. */
bool save_file_write(scn_manager *m, scn_save_config config, const char *path);

bool save_file_load(scn_manager *m, const scn_save_config *config, const char *path);
#endif

#endif
