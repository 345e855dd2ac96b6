/* How a host's struct that starts with struct_size grows.
 *
 * A program that was compiled against 1.0 hands over the struct as it was then, with anything at
 * all behind it. So either copy the struct with struct_read.h, which fills the rest with zeros, or
 * read each field in place with GIVEN(). */
#ifndef SCN_STRUCT_SIZE_H
#define SCN_STRUCT_SIZE_H

#include <scene/error.h>

/* The last field that each struct had in its first release. These never change. */
#define FIRST_END_scn_backend set_brightness
#define FIRST_END_scn_config failure
#define FIRST_END_scn_const_table name
#define FIRST_END_scn_debug_filter name
#define FIRST_END_scn_headless_config user
#define FIRST_END_scn_map solid
#define FIRST_END_scn_obj_type on_contact
#define FIRST_END_scn_ogc_config user
#define FIRST_END_scn_placement on_unknown
#define FIRST_END_scn_save_config record_data
#define FIRST_END_scn_scene_type draw_over
#define FIRST_END_scn_sdl2_config pixels
#define FIRST_END_scn_stage_config directory
#define FIRST_END_scn_stream types
#define FIRST_END_scn_tileset frames
#define FIRST_END_scn_trace state

#define FIELD_END(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))
#define FIRST_SIZE(type) FIELD_END(type, FIRST_END_##type)
#define IS_FIRST_FIELD(type, field) (FIELD_END(type, field) <= FIRST_SIZE(type))

/* A field of a struct that has been checked, or 0 if the struct ends before it. For a field of the
 * first release, it compiles to a plain read. */
#define GIVEN(type, pointer, field)                                                                \
    (IS_FIRST_FIELD(type, field) ||                                                                \
             FIELD_END(type, field) <= ((const type *)(pointer))->struct_size                      \
         ? ((const type *)(pointer))->field                                                        \
         : 0)

/* An offset that is safe to read with no test. For a later field, it does not compile. */
#define FIRST_OFFSET(type, field)                                                                  \
    (offsetof(type, field) * sizeof(char[IS_FIRST_FIELD(type, field) ? 1 : -1]))

#endif
