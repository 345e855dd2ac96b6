/* The one static manager, and its columns. */
#include "../base.h"

scn_manager scn__state;
struct node_columns scn__nodes;
struct scene_columns scn__scenes;
struct type_columns scn__types;
struct call scn__calls[MAX_DEPTH + SPARE_CALLS];
union object_data scn__object_data[SCN_MAX_OBJECTS];
union scene_data scn__scene_data[SCN_MAX_SCENES];
uint8_t scn__run_mask;

#ifndef __SDCC /* call/sm83/call.s has the Game Boy's */
uint8_t scn__mapped_bank;

void scn__bank_map(uint8_t bank) { scn__mapped_bank = bank; }
#endif
