/* A running scene, a file system in memory, and a record of what is placed. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include "../core/check.h"
#include "writer.h"
#include <scene/stage.h>
#include <stdio.h>

#define SAYS(text) assert_message_has(text)
#define STRING(actual, expected) assert_string_equal(actual, expected)
#define NEAR(actual, expected) assert_near(actual, expected, 0.01)

void assert_message_has(const char *text);
void assert_near(double actual, double expected, double within);

/* Each type of these names logs its `init` as "Name:l_id " and its `init_after_placement` as "+".
 */
enum { COIN, WALKER, PLAYER, LAMP, SLAB, BELL, LIFT, TRIGGER_BOX, FOG_BOX, GATE, TYPE_COUNT };
extern struct placed {
    char log[1024];
    scn_row rows[32];
    int count, moves;
    scn_result (*on_init)(const scn_row *row);
} placed;
extern scn_scene level;

/* Starts again, in a manager with this config. */
void restart_with(const scn_config *config);
const char *string_of(const scn_row *row, const char *column);
scn_row row_of(const scn_table *table, scn_size index);

#if !SCN_SMALL
extern struct disk {
    long reads, bytes, largest_read;
    long broken_read; /* That read of some bytes, from 1, gives an I/O error. */
} disk;

bytes fixture(const char *path);
/* A later file hides an earlier one. Others are looked for among the fixtures' stage. */
void add_file(const char *path, bytes content);
scn_archive open_archive(bytes archive);

/* Writes the scenario archive of the stage "Main". Scenario 1 selects `layers` of the main zone. */
void add_scenario(const char *zones, int layers);
void add_table(const char *path, const char *columns, const char *rows);
/* Makes the tables added so far a zone's archive. */
void add_zone(const char *name);
scn_stage start_stage(const char *name, uint32_t scenario);
scn_stage load_stage(const char *name, uint32_t scenario);
scn_table list_of(scn_stage stage, uint8_t list);
scn_row stage_row(scn_stage stage, uint8_t list, scn_size index);
#endif

#endif
