<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libscene.so.1'>
  <elf-function-symbols>
    <elf-symbol name='scn_advance' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_alive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_archive_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_archive_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_archive_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_archive_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_archive_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_archive_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_archive_table' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_backend_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_backend_set_1_1' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_bank_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_bank_current' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_drop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_dx' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_dy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_find_nearest' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_follow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_hits' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_move_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_place_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_read_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_set_velocity' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_set_walk' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_terrain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_x' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_body_y' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_camera_follow' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_camera_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_camera_set_margins' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_camera_set_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_camera_target' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_camera_x' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_camera_y' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_column_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_debug_dump' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_debug_dump_filtered' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_defer' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_error_hook_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_fade_active' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_fade_brightness' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_fade_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_fail' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_frame' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_drop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_find_killed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_live_actors' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_remove_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_resume_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_send_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_group_suspend_all' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_headless_backend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_headless_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_headless_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_headless_pixels' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_headless_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_headless_screenshot' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_headless_set_pad' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_input_axis' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_input_connected' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_input_held' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_input_pressed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_input_released' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_last_error' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_last_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_add_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_category' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_connect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_disconnect' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_set_hook' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_sort' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_list_sort_by_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_load_poll' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_load_progress' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_load_release' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_log' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_manager_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_manager_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_map_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_map_set_bands' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_map_set_tile' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_map_tile' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_memory_used' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_nerve_current' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_nerve_is' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_nerve_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_nerve_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_nerve_step' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_nerve_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_nerve_user' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_appear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_find_by_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_find_by_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_find_by_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_kill' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_killed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_parent' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_register' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_register_banked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_register_packed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_remove_deferred' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_replace_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_resume' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_set_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_set_parent' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_set_tags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_spawn' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_spawn_named' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_suspend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_suspended' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_tags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_type_named' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_obj_unregister' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_observer_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_packed_handle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_palette_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_placement_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_post' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_post_after' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_quit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_quit_cancel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_quitting' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_column' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_float' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_index' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_int' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_path_points' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_point' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_string' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_switch' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_transform' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_uint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_row_zone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_run' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_save_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_save_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_save_values' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_save_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_alloc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_create_named' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_current' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_discard' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_of' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_pending' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_pop' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_pop_deferred' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_push' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_push_deferred' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_register' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_register_banked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_replace_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_restart_deferred' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_select' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_set_deferred' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_set_faded' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_scene_unregister' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_self' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_send' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_snapshot_restore' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_snapshot_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_snapshot_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_sprite_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_sprite_ended' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_sprite_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_sprite_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_sprite_set_flicker' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stage_archive' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stage_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stage_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stage_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stage_switch_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stage_table' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_step_fraction' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stop_active' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stop_begin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stop_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stop_for' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stop_set_exempt' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stream_left' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stream_read_gone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stream_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_stream_set_gone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_subsystem_exists' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_subsystem_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_subsystem_register' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_subsystem_register_banked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_subsystem_replace_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_subsystem_unregister' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_table_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_table_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_table_open_bcsv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_table_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_table_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_text_set_font' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_text_typing' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_text_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_text_write_number' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_tileset_animate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_tileset_load' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_timer_cancel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_trace_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_trace_event' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_type_id' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_type_user' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_update' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_user' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_window_place' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_window_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_window_set_tile' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_window_show' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='scn_window_split' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='headless.c' language='LANG_C99'>
    <class-decl name='scn_headless_config' size-in-bits='320' is-struct='yes' visibility='default' id='08ce506a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='model' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_pictures' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rate' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='root' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='log' type-id='8102f025' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_input_step' size-in-bits='32' is-struct='yes' visibility='default' id='3243201b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='frames' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='buttons' type-id='149c6638' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_headless' type-id='c68b77eb' id='61afcd0a'/>
    <typedef-decl name='scn_headless_config' type-id='08ce506a' id='311769fd'/>
    <typedef-decl name='scn_input_step' type-id='3243201b' id='c5410592'/>
    <qualified-type-def type-id='311769fd' const='yes' id='42d0420d'/>
    <pointer-type-def type-id='42d0420d' size-in-bits='64' id='54d82365'/>
    <qualified-type-def type-id='c5410592' const='yes' id='ed34f382'/>
    <pointer-type-def type-id='ed34f382' size-in-bits='64' id='125b9178'/>
    <qualified-type-def type-id='c60fa13e' const='yes' id='9728050e'/>
    <pointer-type-def type-id='9728050e' size-in-bits='64' id='180017ac'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <pointer-type-def type-id='61afcd0a' size-in-bits='64' id='044df6ab'/>
    <class-decl name='scn_headless' is-struct='yes' visibility='default' is-declaration-only='yes' id='c68b77eb'/>
    <function-decl name='scn_headless_create' mangled-name='scn_headless_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_headless_create'>
      <parameter type-id='54d82365'/>
      <return type-id='044df6ab'/>
    </function-decl>
    <function-decl name='scn_headless_destroy' mangled-name='scn_headless_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_headless_destroy'>
      <parameter type-id='044df6ab'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='scn_headless_backend' mangled-name='scn_headless_backend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_headless_backend'>
      <parameter type-id='044df6ab'/>
      <return type-id='c831375b'/>
    </function-decl>
    <function-decl name='scn_headless_set_pad' mangled-name='scn_headless_set_pad' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_headless_set_pad'>
      <parameter type-id='044df6ab'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='180017ac'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_headless_play' mangled-name='scn_headless_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_headless_play'>
      <parameter type-id='044df6ab'/>
      <parameter type-id='125b9178'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='scn_headless_pixels' mangled-name='scn_headless_pixels' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_headless_pixels'>
      <parameter type-id='044df6ab'/>
      <return type-id='a6798dcc'/>
    </function-decl>
    <function-decl name='scn_headless_screenshot' mangled-name='scn_headless_screenshot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_headless_screenshot'>
      <parameter type-id='044df6ab'/>
      <parameter type-id='80f4b756'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='fda39aa9'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='bank.c' language='LANG_C99'>
    <typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='scn_manager' type-id='d353952f' id='dfe08908'/>
    <typedef-decl name='scn_size' type-id='8f92235e' id='dced7438'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
    <pointer-type-def type-id='dfe08908' size-in-bits='64' id='30c17b07'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <class-decl name='scn_manager' is-struct='yes' visibility='default' is-declaration-only='yes' id='d353952f'/>
    <function-decl name='scn_bank_current' mangled-name='scn_bank_current' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_bank_current'>
      <parameter type-id='30c17b07'/>
      <return type-id='b96825af'/>
    </function-decl>
    <function-decl name='scn_bank_copy' mangled-name='scn_bank_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_bank_copy'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <parameter type-id='b96825af'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='error.c' language='LANG_C99'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='scn_result' type-id='3ff5601b' id='832a0588'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='scn_last_error' mangled-name='scn_last_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_last_error'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_fail' mangled-name='scn_fail' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_fail'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='832a0588'/>
      <parameter type-id='80f4b756'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_last_message' mangled-name='scn_last_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_last_message'>
      <parameter type-id='30c17b07'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='heap.c' language='LANG_C99'>
    <function-decl name='scn_memory_used' mangled-name='scn_memory_used' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_memory_used'>
      <parameter type-id='30c17b07'/>
      <return type-id='dced7438'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='version.c' language='LANG_C99'>
    <function-decl name='scn_version' mangled-name='scn_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_version'>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='error_hook.c' language='LANG_C99'>
    <typedef-decl name='scn_error_hook' type-id='66ca570e' id='99683eb1'/>
    <pointer-type-def type-id='edd073a4' size-in-bits='64' id='66ca570e'/>
    <function-decl name='scn_error_hook_set' mangled-name='scn_error_hook_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_error_hook_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='99683eb1'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='edd073a4'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='832a0588'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='observer.c' language='LANG_C99'>
    <typedef-decl name='scn_observer' type-id='6b62afc9' id='c9ecc13b'/>
    <pointer-type-def type-id='5adab0ed' size-in-bits='64' id='6b62afc9'/>
    <function-decl name='scn_observer_set' mangled-name='scn_observer_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_observer_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c9ecc13b'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='5adab0ed'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='a50832c7'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='parent.c' language='LANG_C99'>
    <function-decl name='scn_obj_set_parent' mangled-name='scn_obj_set_parent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_set_parent'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_parent' mangled-name='scn_obj_parent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_parent'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='advance.c' language='LANG_C99'>
    <function-decl name='scn_advance' mangled-name='scn_advance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_advance'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='8f92235e'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_step_fraction' mangled-name='scn_step_fraction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_step_fraction'>
      <parameter type-id='30c17b07'/>
      <return type-id='149c6638'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='backend.c' language='LANG_C99'>
    <array-type-def dimensions='1' type-id='23bd8cb5' size-in-bits='96' id='eaacb546'>
      <subrange length='6' type-id='f0981eec' id='52fa524b'/>
    </array-type-def>
    <type-decl name='short int' size-in-bits='16' id='95e97e5f'/>
    <class-decl name='scn_backend' size-in-bits='1344' is-struct='yes' visibility='default' id='e263d1f8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='wait_frame' type-id='fadedbed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='read_clock' type-id='caa804f2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='read_pad' type-id='f9fcb4d5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='begin_picture' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='end_picture' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='read_file' type-id='ca0b4e7c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='log' type-id='8102f025' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='picture_user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='parts' type-id='f901c54e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='part_capacity' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='reserved_2' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='load_tiles' type-id='b4a54a4e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='load_palettes' type-id='136f1ad9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='write_cells' type-id='2eefe0e7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='scroll' type-id='fd52566c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='place_window' type-id='fd52566c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='draw_sprites' type-id='138e80f7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='set_brightness' type-id='a06c02f5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='split_screen' type-id='4a99995a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='set_shades' type-id='23870248' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_cells' size-in-bits='256' is-struct='yes' visibility='default' id='6cb3577d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tiles' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='attributes' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='stride' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='bank' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='168'>
        <var-decl name='layer' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='176'>
        <var-decl name='column' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='184'>
        <var-decl name='row' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='width' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='200'>
        <var-decl name='height' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_pad' size-in-bits='128' is-struct='yes' visibility='default' id='98b6f235'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='buttons' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='axes' type-id='eaacb546' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='connected' type-id='149c6638' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_screen_part' size-in-bits='32' is-struct='yes' visibility='default' id='b876b848'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='y' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='x' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='tile' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='attributes' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_slice' size-in-bits='40' is-struct='yes' visibility='default' id='8623a972'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='flags' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='scroll_x' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='scroll_y' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='window_x' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='end' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int16_t' type-id='95e97e5f' id='03896e23'/>
    <typedef-decl name='__uint16_t' type-id='f0981eed' id='253c2d2a'/>
    <typedef-decl name='int16_t' type-id='03896e23' id='23bd8cb5'/>
    <typedef-decl name='scn_backend' type-id='e263d1f8' id='0d5046c3'/>
    <typedef-decl name='scn_cells' type-id='6cb3577d' id='232ea8f6'/>
    <typedef-decl name='scn_pad' type-id='98b6f235' id='c60fa13e'/>
    <typedef-decl name='scn_screen_part' type-id='b876b848' id='115281af'/>
    <typedef-decl name='scn_slice' type-id='8623a972' id='1125480d'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eed'/>
    <qualified-type-def type-id='0d5046c3' const='yes' id='daf4b033'/>
    <pointer-type-def type-id='daf4b033' size-in-bits='64' id='c831375b'/>
    <qualified-type-def type-id='232ea8f6' const='yes' id='c18fffc6'/>
    <pointer-type-def type-id='c18fffc6' size-in-bits='64' id='a1afe084'/>
    <qualified-type-def type-id='1125480d' const='yes' id='08aa34dd'/>
    <pointer-type-def type-id='08aa34dd' size-in-bits='64' id='9af160d5'/>
    <qualified-type-def type-id='149c6638' const='yes' id='b01a5ac8'/>
    <pointer-type-def type-id='b01a5ac8' size-in-bits='64' id='1b7d11c6'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <pointer-type-def type-id='c60fa13e' size-in-bits='64' id='8baf04f5'/>
    <pointer-type-def type-id='115281af' size-in-bits='64' id='f901c54e'/>
    <pointer-type-def type-id='50ad447a' size-in-bits='64' id='ca0b4e7c'/>
    <pointer-type-def type-id='60968be9' size-in-bits='64' id='fadedbed'/>
    <pointer-type-def type-id='2ea97d28' size-in-bits='64' id='caa804f2'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <pointer-type-def type-id='c5c76c9c' size-in-bits='64' id='b7f9d8e6'/>
    <pointer-type-def type-id='fda39aa9' size-in-bits='64' id='8102f025'/>
    <pointer-type-def type-id='678665b3' size-in-bits='64' id='2eefe0e7'/>
    <pointer-type-def type-id='022c2618' size-in-bits='64' id='4a99995a'/>
    <pointer-type-def type-id='1609960e' size-in-bits='64' id='23870248'/>
    <pointer-type-def type-id='26ec2603' size-in-bits='64' id='138e80f7'/>
    <pointer-type-def type-id='c2124981' size-in-bits='64' id='a06c02f5'/>
    <pointer-type-def type-id='91c3e711' size-in-bits='64' id='f9fcb4d5'/>
    <pointer-type-def type-id='acc4ed2c' size-in-bits='64' id='b4a54a4e'/>
    <pointer-type-def type-id='ede15372' size-in-bits='64' id='fd52566c'/>
    <pointer-type-def type-id='25af4cf5' size-in-bits='64' id='136f1ad9'/>
    <function-decl name='scn_backend_set_1_1' mangled-name='scn_backend_set_1_1' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_backend_set_1_1'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c831375b'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='50ad447a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='90421557'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='60968be9'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c607a499'/>
    </function-type>
    <function-type size-in-bits='64' id='2ea97d28'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='8f92235e'/>
    </function-type>
    <function-type size-in-bits='64' id='c5c76c9c'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='678665b3'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='a1afe084'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='022c2618'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9af160d5'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='1609960e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9f7200cf'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c2124981'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b96825af'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='91c3e711'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='8baf04f5'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='ede15372'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='25af4cf5'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='1b7d11c6'/>
      <parameter type-id='b96825af'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='acc4ed2c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='149c6638'/>
      <parameter type-id='149c6638'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='b96825af'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='26ec2603'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='c607a499'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='backend_1_0.c' language='LANG_C99'>
    <function-decl name='scn_backend_set' mangled-name='scn_backend_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_backend_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c831375b'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='frame.c' language='LANG_C99'>
    <function-decl name='scn_update' mangled-name='scn_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_update'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_draw' mangled-name='scn_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_draw'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='input.c' language='LANG_C99'>
    <function-decl name='scn_input_held' mangled-name='scn_input_held' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_input_held'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <return type-id='149c6638'/>
    </function-decl>
    <function-decl name='scn_input_pressed' mangled-name='scn_input_pressed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_input_pressed'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <return type-id='149c6638'/>
    </function-decl>
    <function-decl name='scn_input_released' mangled-name='scn_input_released' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_input_released'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <return type-id='149c6638'/>
    </function-decl>
    <function-decl name='scn_input_axis' mangled-name='scn_input_axis' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_input_axis'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='23bd8cb5'/>
    </function-decl>
    <function-decl name='scn_input_connected' mangled-name='scn_input_connected' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_input_connected'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <return type-id='c607a499'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='log.c' language='LANG_C99'>
    <function-decl name='scn_log' mangled-name='scn_log' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_log'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='quit.c' language='LANG_C99'>
    <function-decl name='scn_quit' mangled-name='scn_quit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_quit'>
      <parameter type-id='30c17b07'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='scn_quit_cancel' mangled-name='scn_quit_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_quit_cancel'>
      <parameter type-id='30c17b07'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='scn_quitting' mangled-name='scn_quitting' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_quitting'>
      <parameter type-id='30c17b07'/>
      <return type-id='c607a499'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='run.c' language='LANG_C99'>
    <function-decl name='scn_run' mangled-name='scn_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_run'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='status.c' language='LANG_C99'>
    <typedef-decl name='scn_frames' type-id='8f92235e' id='581b884b'/>
    <function-decl name='scn_user' mangled-name='scn_user' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_user'>
      <parameter type-id='30c17b07'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='scn_frame' mangled-name='scn_frame' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_frame'>
      <parameter type-id='30c17b07'/>
      <return type-id='581b884b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='group.c' language='LANG_C99'>
    <function-decl name='scn_group_add' mangled-name='scn_group_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_add'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_group_drop' mangled-name='scn_group_drop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_drop'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_group_count' mangled-name='scn_group_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_count'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='4c2a6730'/>
    </function-decl>
    <function-decl name='scn_group_next' mangled-name='scn_group_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_next'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
    <function-decl name='scn_group_find_killed' mangled-name='scn_group_find_killed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_find_killed'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
    <function-decl name='scn_group_suspend_all' mangled-name='scn_group_suspend_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_suspend_all'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_group_resume_all' mangled-name='scn_group_resume_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_resume_all'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_group_remove_all' mangled-name='scn_group_remove_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_remove_all'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_group_send_all' mangled-name='scn_group_send_all' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_send_all'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='live_actors.c' language='LANG_C99'>
    <function-decl name='scn_group_live_actors' mangled-name='scn_group_live_actors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_group_live_actors'>
      <parameter type-id='30c17b07'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='by_key.c' language='LANG_C99'>
    <typedef-decl name='scn_list_key' type-id='ef90db91' id='465df9a5'/>
    <pointer-type-def type-id='b35fd23d' size-in-bits='64' id='ef90db91'/>
    <function-decl name='scn_list_sort_by_key' mangled-name='scn_list_sort_by_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_sort_by_key'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='465df9a5'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='b35fd23d'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='edit.c' language='LANG_C99'>
    <typedef-decl name='scn_list_before' type-id='368ded87' id='3fcc8c59'/>
    <pointer-type-def type-id='0b3d79f3' size-in-bits='64' id='368ded87'/>
    <function-decl name='scn_list_connect' mangled-name='scn_list_connect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_connect'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_list_disconnect' mangled-name='scn_list_disconnect' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_disconnect'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_list_sort' mangled-name='scn_list_sort' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_sort'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='3fcc8c59'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_list_add_draw' mangled-name='scn_list_add_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_add_draw'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_list_category' mangled-name='scn_list_category' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_category'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <return type-id='f8d5f60c'/>
    </function-decl>
    <function-type size-in-bits='64' id='0b3d79f3'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c607a499'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='run.c' language='LANG_C99'>
    <typedef-decl name='scn_list_hook' type-id='5eb91eb8' id='d93a1099'/>
    <function-decl name='scn_list_set_hook' mangled-name='scn_list_set_hook' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_set_hook'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='d93a1099'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_list_run' mangled-name='scn_list_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_list_run'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='4dd8365e'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='close.c' language='LANG_C99'>
    <function-decl name='scn_manager_destroy' mangled-name='scn_manager_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_manager_destroy'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='manager.c' language='LANG_C99'>
    <class-decl name='scn_config' size-in-bits='640' is-struct='yes' visibility='default' id='74139dde'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='block_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_objects' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max_scenes' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_queued' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='max_depth' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='rate' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='max_steps' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='block' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='allocate' type-id='0bc7c9b4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='release' type-id='1f6ac5aa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='allocator_user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='failure' type-id='9adfa361' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_config' type-id='74139dde' id='68efda3b'/>
    <qualified-type-def type-id='68efda3b' const='yes' id='e5c84f4b'/>
    <pointer-type-def type-id='e5c84f4b' size-in-bits='64' id='1b54f5b3'/>
    <pointer-type-def type-id='832a0588' size-in-bits='64' id='9adfa361'/>
    <pointer-type-def type-id='65c9a2a8' size-in-bits='64' id='1f6ac5aa'/>
    <pointer-type-def type-id='3b757b4a' size-in-bits='64' id='0bc7c9b4'/>
    <function-decl name='scn_manager_create' mangled-name='scn_manager_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_manager_create'>
      <parameter type-id='1b54f5b3'/>
      <return type-id='30c17b07'/>
    </function-decl>
    <function-type size-in-bits='64' id='65c9a2a8'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3b757b4a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='reload.c' language='LANG_C99'>
    <function-decl name='scn_obj_replace_type' mangled-name='scn_obj_replace_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_replace_type'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='9a687373'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_unregister' mangled-name='scn_obj_unregister' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_unregister'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_subsystem_replace_type' mangled-name='scn_subsystem_replace_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_subsystem_replace_type'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='9a687373'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_subsystem_unregister' mangled-name='scn_subsystem_unregister' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_subsystem_unregister'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_replace_type' mangled-name='scn_scene_replace_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_replace_type'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='21451dde'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_unregister' mangled-name='scn_scene_unregister' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_unregister'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='snapshot.c' language='LANG_C99'>
    <function-decl name='scn_snapshot_size' mangled-name='scn_snapshot_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_snapshot_size'>
      <parameter type-id='30c17b07'/>
      <return type-id='dced7438'/>
    </function-decl>
    <function-decl name='scn_snapshot_save' mangled-name='scn_snapshot_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_snapshot_save'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_snapshot_restore' mangled-name='scn_snapshot_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_snapshot_restore'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='message.c' language='LANG_C99'>
    <typedef-decl name='scn_deferred' type-id='62ccabfb' id='a4fa2cee'/>
    <typedef-decl name='scn_timer' type-id='a50832c7' id='c0940f96'/>
    <pointer-type-def type-id='a34b7a3f' size-in-bits='64' id='62ccabfb'/>
    <function-decl name='scn_send' mangled-name='scn_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_send'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_post' mangled-name='scn_post' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_post'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_post_after' mangled-name='scn_post_after' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_post_after'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <parameter type-id='581b884b'/>
      <parameter type-id='581b884b'/>
      <return type-id='c0940f96'/>
    </function-decl>
    <function-decl name='scn_timer_cancel' mangled-name='scn_timer_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_timer_cancel'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c0940f96'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_defer' mangled-name='scn_defer' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_defer'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a4fa2cee'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='a34b7a3f'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c607a499'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='info.c' language='LANG_C99'>
    <function-decl name='scn_nerve_current' mangled-name='scn_nerve_current' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_nerve_current'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='f8d5f60c'/>
    </function-decl>
    <function-decl name='scn_nerve_name' mangled-name='scn_nerve_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_nerve_name'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='scn_nerve_user' mangled-name='scn_nerve_user' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_nerve_user'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='nerve.c' language='LANG_C99'>
    <function-decl name='scn_nerve_set' mangled-name='scn_nerve_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_nerve_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_nerve_is' mangled-name='scn_nerve_is' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_nerve_is'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_nerve_step' mangled-name='scn_nerve_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_nerve_step'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='581b884b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='sub_state.c' language='LANG_C99'>
    <function-decl name='scn_nerve_update' mangled-name='scn_nerve_update' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_nerve_update'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='basics.c' language='LANG_C99'>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='scn_bool' type-id='b96825af' id='c607a499'/>
    <typedef-decl name='scn_handle' type-id='9c313c2d' id='a50832c7'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <function-decl name='scn_self' mangled-name='scn_self' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_self'>
      <parameter type-id='30c17b07'/>
      <return type-id='a50832c7'/>
    </function-decl>
    <function-decl name='scn_alive' mangled-name='scn_alive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_alive'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_data' mangled-name='scn_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_data'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='hot.c' language='LANG_C99'>
    <function-decl name='scn_obj_remove_deferred' mangled-name='scn_obj_remove_deferred' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_remove_deferred'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_spawn' mangled-name='scn_obj_spawn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_spawn'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='name.c' language='LANG_C99'>
    <typedef-decl name='scn_scene' type-id='a50832c7' id='6bc9ead7'/>
    <pointer-type-def type-id='c4ca21ce' size-in-bits='64' id='a7bc8b95'/>
    <function-decl name='scn_obj_name' mangled-name='scn_obj_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_name'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='scn_scene_name' mangled-name='scn_scene_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_name'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='scn_obj_find_by_name' mangled-name='scn_obj_find_by_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_find_by_name'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a7bc8b95'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='4c2a6730'/>
    </function-decl>
    <function-decl name='scn_obj_set_name' mangled-name='scn_obj_set_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_set_name'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='80f4b756'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='named.c' language='LANG_C99'>
    <function-decl name='scn_obj_spawn_named' mangled-name='scn_obj_spawn_named' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_spawn_named'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='placement.c' language='LANG_C99'>
    <class-decl name='scn_row' size-in-bits='384' is-struct='yes' visibility='default' id='6eeb9154'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='owner' type-id='a50832c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='source' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='label' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='form' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='part' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='copy' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='extra' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <function-decl name='scn_obj_place' mangled-name='scn_obj_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_place'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='68945da7'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
    <function-decl name='scn_placement_end' mangled-name='scn_placement_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_placement_end'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='query.c' language='LANG_C99'>
    <function-decl name='scn_obj_tags' mangled-name='scn_obj_tags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_tags'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='3aa81414'/>
    </function-decl>
    <function-decl name='scn_obj_set_tags' mangled-name='scn_obj_set_tags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_set_tags'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='3aa81414'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_find_by_type' mangled-name='scn_obj_find_by_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_find_by_type'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='a7bc8b95'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='4c2a6730'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='query_tags.c' language='LANG_C99'>
    <function-decl name='scn_obj_find_by_tag' mangled-name='scn_obj_find_by_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_find_by_tag'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='3aa81414'/>
      <parameter type-id='a7bc8b95'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='4c2a6730'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='remove.c' language='LANG_C99'>
    <function-decl name='scn_obj_remove' mangled-name='scn_obj_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_remove'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='state.c' language='LANG_C99'>
    <function-decl name='scn_obj_suspend' mangled-name='scn_obj_suspend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_suspend'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_resume' mangled-name='scn_obj_resume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_resume'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_suspended' mangled-name='scn_obj_suspended' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_suspended'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_obj_kill' mangled-name='scn_obj_kill' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_kill'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_appear' mangled-name='scn_obj_appear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_appear'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_killed' mangled-name='scn_obj_killed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_killed'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c607a499'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='subsystem.c' language='LANG_C99'>
    <function-decl name='scn_subsystem_get' mangled-name='scn_subsystem_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_subsystem_get'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
    <function-decl name='scn_subsystem_exists' mangled-name='scn_subsystem_exists' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_subsystem_exists'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_subsystem_register_banked' mangled-name='scn_subsystem_register_banked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_subsystem_register_banked'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='9a687373'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_subsystem_register' mangled-name='scn_subsystem_register' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_subsystem_register'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='9a687373'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='handle.c' language='LANG_C99'>
    <function-decl name='scn_packed_handle' mangled-name='scn_packed_handle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_packed_handle'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='register.c' language='LANG_C99'>
    <function-decl name='scn_obj_register_packed' mangled-name='scn_obj_register_packed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_register_packed'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='9a687373'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='alloc.c' language='LANG_C99'>
    <function-decl name='scn_scene_alloc' mangled-name='scn_scene_alloc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_alloc'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='dced7438'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='info.c' language='LANG_C99'>
    <function-decl name='scn_scene_pending' mangled-name='scn_scene_pending' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_pending'>
      <parameter type-id='30c17b07'/>
      <return type-id='6bc9ead7'/>
    </function-decl>
    <function-decl name='scn_scene_current' mangled-name='scn_scene_current' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_current'>
      <parameter type-id='30c17b07'/>
      <return type-id='6bc9ead7'/>
    </function-decl>
    <function-decl name='scn_scene_select' mangled-name='scn_scene_select' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_select'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_count' mangled-name='scn_scene_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_count'>
      <parameter type-id='30c17b07'/>
      <return type-id='4c2a6730'/>
    </function-decl>
    <function-decl name='scn_scene_at' mangled-name='scn_scene_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_at'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='6bc9ead7'/>
    </function-decl>
    <function-decl name='scn_scene_of' mangled-name='scn_scene_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_of'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='6bc9ead7'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='named.c' language='LANG_C99'>
    <function-decl name='scn_scene_create_named' mangled-name='scn_scene_create_named' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_create_named'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='6bc9ead7'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='overlay.c' language='LANG_C99'>
    <function-decl name='scn_scene_push' mangled-name='scn_scene_push' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_push'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_push_deferred' mangled-name='scn_scene_push_deferred' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_push_deferred'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_pop_deferred' mangled-name='scn_scene_pop_deferred' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_pop_deferred'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_pop' mangled-name='scn_scene_pop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_pop'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_discard' mangled-name='scn_scene_discard' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_discard'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='restart.c' language='LANG_C99'>
    <function-decl name='scn_scene_restart_deferred' mangled-name='scn_scene_restart_deferred' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_restart_deferred'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='scene.c' language='LANG_C99'>
    <function-decl name='scn_scene_create' mangled-name='scn_scene_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_create'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='6bc9ead7'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stack.c' language='LANG_C99'>
    <function-decl name='scn_scene_set' mangled-name='scn_scene_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_set_deferred' mangled-name='scn_scene_set_deferred' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_set_deferred'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stop.c' language='LANG_C99'>
    <function-decl name='scn_stop_for' mangled-name='scn_stop_for' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stop_for'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='581b884b'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stop_begin' mangled-name='scn_stop_begin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stop_begin'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stop_end' mangled-name='scn_stop_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stop_end'>
      <parameter type-id='30c17b07'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stop_active' mangled-name='scn_stop_active' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stop_active'>
      <parameter type-id='30c17b07'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_stop_set_exempt' mangled-name='scn_stop_set_exempt' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stop_set_exempt'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='c607a499'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='info.c' language='LANG_C99'>
    <function-decl name='scn_type_id' mangled-name='scn_type_id' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_type_id'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='f8d5f60c'/>
    </function-decl>
    <function-decl name='scn_type_user' mangled-name='scn_type_user' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_type_user'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='named.c' language='LANG_C99'>
    <typedef-decl name='scn_id' type-id='8f92235e' id='f8d5f60c'/>
    <function-decl name='scn_obj_type_named' mangled-name='scn_obj_type_named' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_type_named'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='80f4b756'/>
      <return type-id='f8d5f60c'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='registry.c' language='LANG_C99'>
    <array-type-def dimensions='1' type-id='f8d5f60c' size-in-bits='128' id='475a9e05'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <class-decl name='scn_message' size-in-bits='192' is-struct='yes' visibility='default' id='b6d26367'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='sender' type-id='a50832c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='payload' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='id' type-id='f8d5f60c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_nerve' size-in-bits='320' is-struct='yes' visibility='default' id='f3d8acac'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='enter' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='execute' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='exit' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_obj_type' size-in-bits='1536' is-struct='yes' visibility='default' id='9d5359de'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='data_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flags' type-id='ffcadf80' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='nerve_count' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='nerves' type-id='3058dfdf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='destroy' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='on_message' type-id='f04ee7be' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='init' type-id='5423698d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='tags' type-id='3aa81414' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='category' type-id='475a9e05' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='init_after_placement' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='movement' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='draw' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='calc_anim' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='calc_view_and_entry' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='on_contact' type-id='aa49a8a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='packed_movement' type-id='cd0ab831' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='packed_draw' type-id='cd0ab831' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='packed_calc_anim' type-id='cd0ab831' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='packed_calc_view_and_entry' type-id='cd0ab831' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='save' type-id='80bf082a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='load' type-id='80bf082a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='save_version' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1504'>
        <var-decl name='reserved' type-id='dced7438' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_save_info' size-in-bits='64' is-struct='yes' visibility='default' id='30068fe6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='version' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='loading' type-id='c607a499' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='started' type-id='c607a499' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_scene_type' size-in-bits='1152' is-struct='yes' visibility='default' id='8eff480d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='data_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flags' type-id='ffcadf80' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='nerve_count' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='nerves' type-id='3058dfdf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='destroy' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='on_message' type-id='f04ee7be' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='init' type-id='851ab897' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='manual_lists' type-id='ffcadf80' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='reserved' type-id='ffcadf80' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='start' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='update' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='collide' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='calc_anim' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='draw' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='draw_over' type-id='03d7177a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='save' type-id='80bf082a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='load' type-id='80bf082a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='save_version' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='reserved_2' type-id='dced7438' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_callback' type-id='5eb91eb8' id='03d7177a'/>
    <typedef-decl name='scn_count' type-id='8f92235e' id='4c2a6730'/>
    <typedef-decl name='scn_flags' type-id='8f92235e' id='ffcadf80'/>
    <typedef-decl name='scn_message' type-id='b6d26367' id='5e048380'/>
    <typedef-decl name='scn_message_callback' type-id='c5817f84' id='f04ee7be'/>
    <typedef-decl name='scn_nerve' type-id='f3d8acac' id='860107bf'/>
    <typedef-decl name='scn_obj' type-id='a50832c7' id='c4ca21ce'/>
    <typedef-decl name='scn_obj_type' type-id='9d5359de' id='1d47e27b'/>
    <typedef-decl name='scn_packed_callback' type-id='d4bab49a' id='cd0ab831'/>
    <typedef-decl name='scn_row' type-id='6eeb9154' id='b03d7707'/>
    <typedef-decl name='scn_save_callback' type-id='f5986a6b' id='80bf082a'/>
    <typedef-decl name='scn_save_info' type-id='30068fe6' id='b493c421'/>
    <typedef-decl name='scn_scene_type' type-id='8eff480d' id='4df9b650'/>
    <typedef-decl name='scn_tags' type-id='9c313c2d' id='3aa81414'/>
    <qualified-type-def type-id='5e048380' const='yes' id='005556b0'/>
    <pointer-type-def type-id='005556b0' size-in-bits='64' id='2057546e'/>
    <qualified-type-def type-id='860107bf' const='yes' id='782ac82f'/>
    <pointer-type-def type-id='782ac82f' size-in-bits='64' id='3058dfdf'/>
    <qualified-type-def type-id='1d47e27b' const='yes' id='64fc728b'/>
    <pointer-type-def type-id='64fc728b' size-in-bits='64' id='9a687373'/>
    <qualified-type-def type-id='b03d7707' const='yes' id='5f791037'/>
    <pointer-type-def type-id='5f791037' size-in-bits='64' id='68945da7'/>
    <qualified-type-def type-id='b493c421' const='yes' id='8f032d31'/>
    <pointer-type-def type-id='8f032d31' size-in-bits='64' id='3d000181'/>
    <qualified-type-def type-id='4df9b650' const='yes' id='aa100d40'/>
    <pointer-type-def type-id='aa100d40' size-in-bits='64' id='21451dde'/>
    <pointer-type-def type-id='53e7d293' size-in-bits='64' id='851ab897'/>
    <pointer-type-def type-id='b7d47842' size-in-bits='64' id='c5817f84'/>
    <pointer-type-def type-id='e653c351' size-in-bits='64' id='5423698d'/>
    <pointer-type-def type-id='1d06296f' size-in-bits='64' id='f5986a6b'/>
    <pointer-type-def type-id='4dd8365e' size-in-bits='64' id='5eb91eb8'/>
    <pointer-type-def type-id='14d26cb8' size-in-bits='64' id='d4bab49a'/>
    <pointer-type-def type-id='709aa98d' size-in-bits='64' id='aa49a8a9'/>
    <function-decl name='scn_scene_register_banked' mangled-name='scn_scene_register_banked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_register_banked'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='21451dde'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_register_banked' mangled-name='scn_obj_register_banked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_register_banked'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='9a687373'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_scene_register' mangled-name='scn_scene_register' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_register'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='21451dde'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_obj_register' mangled-name='scn_obj_register' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_obj_register'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='9a687373'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='53e7d293'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-type>
    <function-type size-in-bits='64' id='b7d47842'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='2057546e'/>
      <return type-id='832a0588'/>
    </function-type>
    <function-type size-in-bits='64' id='e653c351'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='68945da7'/>
      <return type-id='832a0588'/>
    </function-type>
    <function-type size-in-bits='64' id='1d06296f'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3d000181'/>
      <return type-id='832a0588'/>
    </function-type>
    <function-type size-in-bits='64' id='14d26cb8'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='709aa98d'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='b96825af'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='dump.c' language='LANG_C99'>
    <class-decl name='scn_debug_filter' size-in-bits='320' is-struct='yes' visibility='default' id='c1cff76a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='limit' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='handle' type-id='a50832c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='tags' type-id='3aa81414' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='box' type-id='7c476494' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_debug_filter' type-id='c1cff76a' id='fbced933'/>
    <typedef-decl name='scn_debug_write' type-id='b06bf047' id='90011f88'/>
    <qualified-type-def type-id='fbced933' const='yes' id='568f6ac3'/>
    <pointer-type-def type-id='568f6ac3' size-in-bits='64' id='2cc54ccb'/>
    <pointer-type-def type-id='b82c546b' size-in-bits='64' id='b06bf047'/>
    <function-decl name='scn_debug_dump_filtered' mangled-name='scn_debug_dump_filtered' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_debug_dump_filtered'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='2cc54ccb'/>
      <parameter type-id='90011f88'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_debug_dump' mangled-name='scn_debug_dump' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_debug_dump'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='90011f88'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='b82c546b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='dced7438'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='trace.c' language='LANG_C99'>
    <class-decl name='scn_trace' size-in-bits='512' is-struct='yes' visibility='default' id='179aeaf9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='write' type-id='90011f88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='read_clock' type-id='caa804f2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='state' type-id='85c64d26' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_trace' type-id='179aeaf9' id='b8a09cea'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='256' id='85c64d26'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <pointer-type-def type-id='b8a09cea' size-in-bits='64' id='15a713d1'/>
    <class-decl name='scn_manager' is-struct='yes' visibility='default' is-declaration-only='yes' id='d3539530'/>
    <function-decl name='scn_trace_event' mangled-name='scn_trace_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_trace_event'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='a50832c7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='scn_trace_end' mangled-name='scn_trace_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_trace_end'>
      <parameter type-id='15a713d1'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='play.c' language='LANG_C99'>
    <class-decl name='scn_animation_step' size-in-bits='16' is-struct='yes' visibility='default' id='858f5571'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='frame' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='updates' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_animation_step' type-id='858f5571' id='b04e1738'/>
    <qualified-type-def type-id='b04e1738' const='yes' id='96e96468'/>
    <pointer-type-def type-id='96e96468' size-in-bits='64' id='d368d3e6'/>
    <function-decl name='scn_sprite_play' mangled-name='scn_sprite_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_sprite_play'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='d368d3e6'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_sprite_ended' mangled-name='scn_sprite_ended' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_sprite_ended'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c607a499'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='body.c' language='LANG_C99'>
    <typedef-decl name='scn_coord' type-id='3ff5601b' id='00786172'/>
    <function-decl name='scn_body_set' mangled-name='scn_body_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='ffcadf80'/>
      <parameter type-id='ffcadf80'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_body_remove' mangled-name='scn_body_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_remove'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_body_place' mangled-name='scn_body_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_place'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_body_x' mangled-name='scn_body_x' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_x'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='00786172'/>
    </function-decl>
    <function-decl name='scn_body_y' mangled-name='scn_body_y' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_y'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='00786172'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='find.c' language='LANG_C99'>
    <class-decl name='scn_box' size-in-bits='128' is-struct='yes' visibility='default' id='36318ab9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='00786172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='00786172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='00786172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='00786172' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_box' type-id='36318ab9' id='d5952ee6'/>
    <qualified-type-def type-id='d5952ee6' const='yes' id='242135b6'/>
    <pointer-type-def type-id='242135b6' size-in-bits='64' id='7c476494'/>
    <function-decl name='scn_body_find' mangled-name='scn_body_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_find'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='7c476494'/>
      <parameter type-id='ffcadf80'/>
      <parameter type-id='a7bc8b95'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='4c2a6730'/>
    </function-decl>
    <function-decl name='scn_body_find_nearest' mangled-name='scn_body_find_nearest' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_find_nearest'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <parameter type-id='ffcadf80'/>
      <parameter type-id='a7bc8b95'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='4c2a6730'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='palettes.c' language='LANG_C99'>
    <function-decl name='scn_palette_set' mangled-name='scn_palette_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_palette_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='1b7d11c6'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='slices.c' language='LANG_C99'>
    <type-decl name='signed char' size-in-bits='8' id='28577a57'/>
    <class-decl name='scn_band' size-in-bits='96' is-struct='yes' visibility='default' id='24185c5f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='row' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speed' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='72'>
        <var-decl name='drift' type-id='ee31ee44' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int8_t' type-id='28577a57' id='2171a512'/>
    <typedef-decl name='int8_t' type-id='2171a512' id='ee31ee44'/>
    <typedef-decl name='scn_band' type-id='24185c5f' id='f798a0ba'/>
    <qualified-type-def type-id='f798a0ba' const='yes' id='adb80d0a'/>
    <pointer-type-def type-id='adb80d0a' size-in-bits='64' id='98bca960'/>
    <function-decl name='scn_window_split' mangled-name='scn_window_split' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_window_split'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_map_set_bands' mangled-name='scn_map_set_bands' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_map_set_bands'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='98bca960'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='text.c' language='LANG_C99'>
    <function-decl name='scn_text_set_font' mangled-name='scn_text_set_font' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_text_set_font'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_text_typing' mangled-name='scn_text_typing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_text_typing'>
      <parameter type-id='30c17b07'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_text_write' mangled-name='scn_text_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_text_write'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_text_write_number' mangled-name='scn_text_write_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_text_write_number'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tiles.c' language='LANG_C99'>
    <class-decl name='scn_tile_animation' size-in-bits='192' is-struct='yes' visibility='default' id='b51a09e9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='steps' type-id='d368d3e6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tiles' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='first_tile' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='144'>
        <var-decl name='tile_count' type-id='149c6638' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_tile_animation' type-id='b51a09e9' id='f7ed178c'/>
    <qualified-type-def type-id='f7ed178c' const='yes' id='6ff25c7c'/>
    <pointer-type-def type-id='6ff25c7c' size-in-bits='64' id='90875b62'/>
    <function-decl name='scn_tileset_animate' mangled-name='scn_tileset_animate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_tileset_animate'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='90875b62'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='automatic.c' language='LANG_C99'>
    <function-decl name='scn_body_set_velocity' mangled-name='scn_body_set_velocity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_set_velocity'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_body_dx' mangled-name='scn_body_dx' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_dx'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='00786172'/>
    </function-decl>
    <function-decl name='scn_body_dy' mangled-name='scn_body_dy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_dy'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='00786172'/>
    </function-decl>
    <function-decl name='scn_sprite_set' mangled-name='scn_sprite_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_sprite_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='follow.c' language='LANG_C99'>
    <function-decl name='scn_body_follow' mangled-name='scn_body_follow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_follow'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='run.c' language='LANG_C99'>
    <class-decl name='scn_point' size-in-bits='64' is-struct='yes' visibility='default' id='d48df086'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='00786172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='00786172' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_point' type-id='d48df086' id='c8ca6f45'/>
    <qualified-type-def type-id='c8ca6f45' const='yes' id='b94f15b5'/>
    <pointer-type-def type-id='b94f15b5' size-in-bits='64' id='567f094d'/>
    <pointer-type-def type-id='c8ca6f45' size-in-bits='64' id='d2b33cfc'/>
    <function-decl name='scn_body_place_run' mangled-name='scn_body_place_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_place_run'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='567f094d'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_body_move_run' mangled-name='scn_body_move_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_move_run'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='567f094d'/>
      <parameter type-id='ae3e8ca6'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_body_read_run' mangled-name='scn_body_read_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_read_run'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='d2b33cfc'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='move.c' language='LANG_C99'>
    <function-decl name='scn_body_move' mangled-name='scn_body_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_move'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='terrain.c' language='LANG_C99'>
    <function-decl name='scn_body_terrain' mangled-name='scn_body_terrain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_terrain'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <return type-id='b96825af'/>
    </function-decl>
    <function-decl name='scn_body_drop' mangled-name='scn_body_drop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_drop'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='walk_calls.c' language='LANG_C99'>
    <function-decl name='scn_body_set_walk' mangled-name='scn_body_set_walk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_set_walk'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_body_hits' mangled-name='scn_body_hits' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_body_hits'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='b96825af'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='fade.c' language='LANG_C99'>
    <function-decl name='scn_fade_to' mangled-name='scn_fade_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_fade_to'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='581b884b'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_fade_brightness' mangled-name='scn_fade_brightness' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_fade_brightness'>
      <parameter type-id='30c17b07'/>
      <return type-id='b96825af'/>
    </function-decl>
    <function-decl name='scn_fade_active' mangled-name='scn_fade_active' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_fade_active'>
      <parameter type-id='30c17b07'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_scene_set_faded' mangled-name='scn_scene_set_faded' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_scene_set_faded'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6bc9ead7'/>
      <parameter type-id='581b884b'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='camera.c' language='LANG_C99'>
    <function-decl name='scn_camera_follow' mangled-name='scn_camera_follow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_camera_follow'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_camera_set_margins' mangled-name='scn_camera_set_margins' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_camera_set_margins'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_camera_set_view' mangled-name='scn_camera_set_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_camera_set_view'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_camera_place' mangled-name='scn_camera_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_camera_place'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_camera_target' mangled-name='scn_camera_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_camera_target'>
      <parameter type-id='30c17b07'/>
      <return type-id='c4ca21ce'/>
    </function-decl>
    <function-decl name='scn_camera_x' mangled-name='scn_camera_x' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_camera_x'>
      <parameter type-id='30c17b07'/>
      <return type-id='00786172'/>
    </function-decl>
    <function-decl name='scn_camera_y' mangled-name='scn_camera_y' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_camera_y'>
      <parameter type-id='30c17b07'/>
      <return type-id='00786172'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='map.c' language='LANG_C99'>
    <class-decl name='scn_map' size-in-bits='448' is-struct='yes' visibility='default' id='d8359326'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='width' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='height' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='solid_count' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bank' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='reserved' type-id='d3538ec5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='cells' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='attributes' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='solid' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='terrain' type-id='9f7200cf' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_map' type-id='d8359326' id='dd27ce05'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='56' id='d3538ec5'>
      <subrange length='7' type-id='f0981eec' id='16fc326e'/>
    </array-type-def>
    <qualified-type-def type-id='dd27ce05' const='yes' id='2c533895'/>
    <pointer-type-def type-id='2c533895' size-in-bits='64' id='860254ad'/>
    <function-decl name='scn_map_set_tile' mangled-name='scn_map_set_tile' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_map_set_tile'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_window_set_tile' mangled-name='scn_window_set_tile' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_window_set_tile'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_map_tile' mangled-name='scn_map_tile' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_map_tile'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='4c2a6730'/>
      <parameter type-id='4c2a6730'/>
      <return type-id='23bd8cb5'/>
    </function-decl>
    <function-decl name='scn_map_set' mangled-name='scn_map_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_map_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='860254ad'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_window_set' mangled-name='scn_window_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_window_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='860254ad'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_window_place' mangled-name='scn_window_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_window_place'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_window_show' mangled-name='scn_window_show' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_window_show'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c607a499'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='sprite.c' language='LANG_C99'>
    <function-decl name='scn_sprite_draw' mangled-name='scn_sprite_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_sprite_draw'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='00786172'/>
      <parameter type-id='00786172'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_sprite_set_flicker' mangled-name='scn_sprite_set_flicker' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_sprite_set_flicker'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c607a499'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tileset.c' language='LANG_C99'>
    <class-decl name='scn_tileset' size-in-bits='384' is-struct='yes' visibility='default' id='94d5bd4c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='tile_count' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first_tile' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='frame_count' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='kind' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='palette_count' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='144'>
        <var-decl name='first_palette' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='152'>
        <var-decl name='bank' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='d351502e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='tiles' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='palettes' type-id='1b7d11c6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='frames' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_tileset' type-id='94d5bd4c' id='97d5a093'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='32' id='d351502e'>
      <subrange length='4' type-id='f0981eec' id='16fe7105'/>
    </array-type-def>
    <qualified-type-def type-id='97d5a093' const='yes' id='41687063'/>
    <pointer-type-def type-id='41687063' size-in-bits='64' id='4068c2eb'/>
    <function-decl name='scn_tileset_load' mangled-name='scn_tileset_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_tileset_load'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='4068c2eb'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stream.c' language='LANG_C99'>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <class-decl name='scn_cell' size-in-bits='192' is-struct='yes' visibility='default' id='a4ff2cdc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='column' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='string' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='integer' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='real' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_stream' size-in-bits='256' is-struct='yes' visibility='default' id='ccd08330'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='row_count' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type_count' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='by_y' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rows' type-id='aa719f24' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='types' type-id='13956559' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_stream_row' size-in-bits='256' is-struct='yes' visibility='default' id='46132853'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='00786172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='00786172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='f8d5f60c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='id' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='cells' type-id='9a8fc261' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_cell' type-id='a4ff2cdc' id='9609a481'/>
    <typedef-decl name='scn_stream' type-id='ccd08330' id='4aaa5431'/>
    <typedef-decl name='scn_stream_row' type-id='46132853' id='585e9896'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <qualified-type-def type-id='9609a481' const='yes' id='4cc87491'/>
    <pointer-type-def type-id='4cc87491' size-in-bits='64' id='9a8fc261'/>
    <qualified-type-def type-id='4aaa5431' const='yes' id='67730aa1'/>
    <pointer-type-def type-id='67730aa1' size-in-bits='64' id='651998d1'/>
    <qualified-type-def type-id='585e9896' const='yes' id='cf00eae6'/>
    <pointer-type-def type-id='cf00eae6' size-in-bits='64' id='aa719f24'/>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <function-decl name='scn_stream_set' mangled-name='scn_stream_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stream_set'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='651998d1'/>
      <parameter type-id='b96825af'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stream_left' mangled-name='scn_stream_left' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stream_left'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='c4ca21ce'/>
      <return type-id='c607a499'/>
    </function-decl>
    <function-decl name='scn_stream_read_gone' mangled-name='scn_stream_read_gone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stream_read_gone'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='ae3e8ca6'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stream_set_gone' mangled-name='scn_stream_set_gone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stream_set_gone'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='file.c' language='LANG_C99'>
    <class-decl name='scn_save_config' size-in-bits='320' is-struct='yes' visibility='default' id='d8878c50'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='record_version' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='write' type-id='7f26c1cb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='record' type-id='80bf082a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='record_data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_save_config' type-id='d8878c50' id='600bbfab'/>
    <qualified-type-def type-id='600bbfab' const='yes' id='c4848b3b'/>
    <pointer-type-def type-id='c4848b3b' size-in-bits='64' id='6da6ebc3'/>
    <pointer-type-def type-id='f6703397' size-in-bits='64' id='7f26c1cb'/>
    <function-decl name='scn_save_write' mangled-name='scn_save_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_save_write'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6da6ebc3'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_save_hash' mangled-name='scn_save_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_save_hash'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6da6ebc3'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-type size-in-bits='64' id='f6703397'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='c607a499'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='load.c' language='LANG_C99'>
    <function-decl name='scn_save_load' mangled-name='scn_save_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_save_load'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6da6ebc3'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='records.c' language='LANG_C99'>
    <function-decl name='scn_save_values' mangled-name='scn_save_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_save_values'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='archive.c' language='LANG_C99'>
    <typedef-decl name='scn_archive' type-id='a50832c7' id='2fc4d421'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <pointer-type-def type-id='dced7438' size-in-bits='64' id='27ef5c29'/>
    <pointer-type-def type-id='a8ef9d03' size-in-bits='64' id='14f5d332'/>
    <function-decl name='scn_archive_load' mangled-name='scn_archive_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_archive_load'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='dced7438'/>
      <return type-id='2fc4d421'/>
    </function-decl>
    <function-decl name='scn_archive_open' mangled-name='scn_archive_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_archive_open'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <parameter type-id='dced7438'/>
      <return type-id='2fc4d421'/>
    </function-decl>
    <function-decl name='scn_archive_count' mangled-name='scn_archive_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_archive_count'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='2fc4d421'/>
      <return type-id='4c2a6730'/>
    </function-decl>
    <function-decl name='scn_archive_find' mangled-name='scn_archive_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_archive_find'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='2fc4d421'/>
      <parameter type-id='80f4b756'/>
      <return type-id='f8d5f60c'/>
    </function-decl>
    <function-decl name='scn_archive_path' mangled-name='scn_archive_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_archive_path'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='2fc4d421'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='dced7438'/>
      <return type-id='dced7438'/>
    </function-decl>
    <function-decl name='scn_archive_read' mangled-name='scn_archive_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_archive_read'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='2fc4d421'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='27ef5c29'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='scn_archive_table' mangled-name='scn_archive_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_archive_table'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='2fc4d421'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='14f5d332'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='bcsv.c' language='LANG_C99'>
    <function-decl name='scn_column_hash' mangled-name='scn_column_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_column_hash'>
      <parameter type-id='80f4b756'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='load.c' language='LANG_C99'>
    <function-decl name='scn_load_poll' mangled-name='scn_load_poll' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_load_poll'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <parameter type-id='dced7438'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_load_progress' mangled-name='scn_load_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_load_progress'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='4c2a6730'/>
    </function-decl>
    <function-decl name='scn_load_release' mangled-name='scn_load_release' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_load_release'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='a50832c7'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='place_call.c' language='LANG_C99'>
    <class-decl name='scn_placement' size-in-bits='384' is-struct='yes' visibility='default' id='d9b2c627'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='budget' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='done' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='total' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='flags' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='start_zone' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='start' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='on_unknown' type-id='2fee7664' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='scn_table' size-in-bits='384' is-struct='yes' visibility='default' id='146c8394'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rows' type-id='b03d7707' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_placement' type-id='d9b2c627' id='9694b32c'/>
    <typedef-decl name='scn_table' type-id='146c8394' id='a8ef9d03'/>
    <qualified-type-def type-id='a8ef9d03' const='yes' id='8f4e6113'/>
    <pointer-type-def type-id='8f4e6113' size-in-bits='64' id='d1630cbb'/>
    <pointer-type-def type-id='9694b32c' size-in-bits='64' id='783585cf'/>
    <pointer-type-def type-id='819b2d6a' size-in-bits='64' id='2fee7664'/>
    <function-decl name='scn_table_place' mangled-name='scn_table_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_table_place'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='d1630cbb'/>
      <parameter type-id='783585cf'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-type size-in-bits='64' id='819b2d6a'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <return type-id='832a0588'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='row.c' language='LANG_C99'>
    <function-decl name='scn_row_kind' mangled-name='scn_row_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_kind'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <return type-id='b96825af'/>
    </function-decl>
    <function-decl name='scn_row_int' mangled-name='scn_row_int' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_int'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='scn_row_uint' mangled-name='scn_row_uint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_uint'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='8f92235e'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='scn_row_float' mangled-name='scn_row_float' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_float'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='a6c45d85'/>
    </function-decl>
    <function-decl name='scn_row_string' mangled-name='scn_row_string' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_string'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='dced7438'/>
      <return type-id='dced7438'/>
    </function-decl>
    <function-decl name='scn_row_index' mangled-name='scn_row_index' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_index'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <return type-id='dced7438'/>
    </function-decl>
    <function-decl name='scn_row_file' mangled-name='scn_row_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_file'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='dced7438'/>
      <return type-id='dced7438'/>
    </function-decl>
    <function-decl name='scn_row_column' mangled-name='scn_row_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_column'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='dced7438'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='dced7438'/>
      <return type-id='dced7438'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stage.c' language='LANG_C99'>
    <typedef-decl name='scn_stage' type-id='a50832c7' id='72a27b11'/>
    <pointer-type-def type-id='b03d7707' size-in-bits='64' id='2f8dcc72'/>
    <function-decl name='scn_stage_table' mangled-name='scn_stage_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stage_table'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='72a27b11'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='14f5d332'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stage_start' mangled-name='scn_stage_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stage_start'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='72a27b11'/>
      <parameter type-id='f8d5f60c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='2f8dcc72'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stage_place' mangled-name='scn_stage_place' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stage_place'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='72a27b11'/>
      <parameter type-id='783585cf'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_stage_archive' mangled-name='scn_stage_archive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stage_archive'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='72a27b11'/>
      <parameter type-id='f8d5f60c'/>
      <return type-id='2fc4d421'/>
    </function-decl>
    <function-decl name='scn_stage_switch_count' mangled-name='scn_stage_switch_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stage_switch_count'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='72a27b11'/>
      <return type-id='4c2a6730'/>
    </function-decl>
    <function-decl name='scn_row_zone' mangled-name='scn_row_zone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_zone'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <return type-id='f8d5f60c'/>
    </function-decl>
    <function-decl name='scn_row_switch' mangled-name='scn_row_switch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_switch'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <return type-id='f8d5f60c'/>
    </function-decl>
    <function-decl name='scn_row_path' mangled-name='scn_row_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_path'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='2f8dcc72'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_row_path_points' mangled-name='scn_row_path_points' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_path_points'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='14f5d332'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stage_load.c' language='LANG_C99'>
    <class-decl name='scn_stage_config' size-in-bits='320' is-struct='yes' visibility='default' id='0e1ffd81'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='scenario' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max_rows' type-id='4c2a6730' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='share' type-id='72a27b11' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='directory' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_stage_config' type-id='0e1ffd81' id='c37b9b04'/>
    <qualified-type-def type-id='c37b9b04' const='yes' id='29eae534'/>
    <pointer-type-def type-id='29eae534' size-in-bits='64' id='1ac6ae3a'/>
    <function-decl name='scn_stage_load' mangled-name='scn_stage_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_stage_load'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='1ac6ae3a'/>
      <return type-id='72a27b11'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='table.c' language='LANG_C99'>
    <class-decl name='scn_const_table' size-in-bits='192' is-struct='yes' visibility='default' id='3680e7a8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='row_count' type-id='dced7438' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rows' type-id='a2ff197c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_const_table' type-id='3680e7a8' id='8bf2baef'/>
    <qualified-type-def type-id='9a8fc261' const='yes' id='a6c95e3e'/>
    <pointer-type-def type-id='a6c95e3e' size-in-bits='64' id='a2ff197c'/>
    <qualified-type-def type-id='8bf2baef' const='yes' id='d477e4df'/>
    <pointer-type-def type-id='d477e4df' size-in-bits='64' id='6dbd6daf'/>
    <function-decl name='scn_row_open' mangled-name='scn_row_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_open'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='9a8fc261'/>
      <parameter type-id='2f8dcc72'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_table_open' mangled-name='scn_table_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_table_open'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='6dbd6daf'/>
      <parameter type-id='b96825af'/>
      <parameter type-id='14f5d332'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_table_open_bcsv' mangled-name='scn_table_open_bcsv' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_table_open_bcsv'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='dced7438'/>
      <parameter type-id='c607a499'/>
      <parameter type-id='14f5d332'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_table_count' mangled-name='scn_table_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_table_count'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='d1630cbb'/>
      <return type-id='dced7438'/>
    </function-decl>
    <function-decl name='scn_table_row' mangled-name='scn_table_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_table_row'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='d1630cbb'/>
      <parameter type-id='dced7438'/>
      <parameter type-id='2f8dcc72'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='transform.c' language='LANG_C99'>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='96' id='c723f882'>
      <subrange length='3' type-id='f0981eec' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='288' id='3a9f573f'>
      <subrange length='3' type-id='f0981eec' id='56f209d2'/>
      <subrange length='3' type-id='f0981eec' id='56f209d2'/>
    </array-type-def>
    <class-decl name='scn_transform' size-in-bits='576' is-struct='yes' visibility='default' id='5111b8dc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rotation' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='scale' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='axes' type-id='3a9f573f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='scn_transform' type-id='5111b8dc' id='8d07e8af'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='8d07e8af' size-in-bits='64' id='11b9c95a'/>
    <function-decl name='scn_row_transform' mangled-name='scn_row_transform' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_transform'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='11b9c95a'/>
      <return type-id='832a0588'/>
    </function-decl>
    <function-decl name='scn_row_point' mangled-name='scn_row_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='scn_row_point'>
      <parameter type-id='30c17b07'/>
      <parameter type-id='68945da7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='361f7a7d'/>
      <return type-id='832a0588'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
