/* The public names belong to the stubs in bank 0, and the functions behind them get these. */
#ifndef SCN_PLAY_BANKED_NAMES_H
#define SCN_PLAY_BANKED_NAMES_H

#define scn_body_set scn_banked_body_set
#define scn_body_remove scn_banked_body_remove
#define scn_body_place scn_banked_body_place
#define scn_body_move scn_banked_body_move
#define scn_body_x scn_banked_body_x
#define scn_body_y scn_banked_body_y
#define scn_body_find scn_banked_body_find
#define scn_body_set_velocity scn_banked_body_set_velocity
#define scn_body_dx scn_banked_body_dx
#define scn_body_dy scn_banked_body_dy
#define scn_map_set scn_banked_map_set
#define scn_map_set_tile scn_banked_map_set_tile
#define scn_map_tile scn_banked_map_tile
#define scn_window_set scn_banked_window_set
#define scn_window_set_tile scn_banked_window_set_tile
#define scn_window_place scn_banked_window_place
#define scn_window_show scn_banked_window_show
#define scn_camera_follow scn_banked_camera_follow
#define scn_camera_target scn_banked_camera_target
#define scn_camera_set_margins scn_banked_camera_set_margins
#define scn_camera_place scn_banked_camera_place
#define scn_camera_x scn_banked_camera_x
#define scn_camera_y scn_banked_camera_y
#define scn_sprite_draw scn_banked_sprite_draw
#define scn_sprite_set scn_banked_sprite_set
#define scn_sprite_set_flicker scn_banked_sprite_set_flicker

#endif
