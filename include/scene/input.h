/** @file
 * Controllers. */
#ifndef SCN_INPUT_H
#define SCN_INPUT_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup input Input
 * Each update starts by reading every port from the backend, so a whole frame sees one state. A
 * port that does not exist reads as nothing held.
 *
 * libscene's backends lose no press that a device reports. A button that went down and up between
 * two updates is down for one. Several presses of one button come one after another, with an update
 * between them in which it is up.
 * @{ */

#if SCN_SMALL
#define SCN_MAX_PORTS 1
#else
#define SCN_MAX_PORTS 4 /**< Controller ports. Small profile: 1. */
#endif

#define SCN_BUTTON_RIGHT 0x001  /**< The low eight bits are a Game Boy's, in GBDK's order. */
#define SCN_BUTTON_LEFT 0x002   /**< Left on the direction pad. */
#define SCN_BUTTON_UP 0x004     /**< Up on the direction pad. */
#define SCN_BUTTON_DOWN 0x008   /**< Down on the direction pad. */
#define SCN_BUTTON_A 0x010      /**< The main button. */
#define SCN_BUTTON_B 0x020      /**< The second button. */
#define SCN_BUTTON_SELECT 0x040 /**< Select, Back, Z or minus. */
#define SCN_BUTTON_START 0x080  /**< Start or plus. */
#define SCN_BUTTON_X 0x100      /**< The third button. */
#define SCN_BUTTON_Y 0x200      /**< The fourth button. */
#define SCN_BUTTON_L 0x400      /**< The left shoulder button. */
#define SCN_BUTTON_R 0x800      /**< The right shoulder button. */

#define SCN_AXIS_X 0       /**< The main stick, positive to the right. */
#define SCN_AXIS_Y 1       /**< The main stick, positive downwards. */
#define SCN_AXIS_RIGHT_X 2 /**< The second stick, positive to the right. */
#define SCN_AXIS_RIGHT_Y 3 /**< The second stick, positive downwards. */
#define SCN_AXIS_L 4       /**< The left trigger, from 0. */
#define SCN_AXIS_R 5       /**< The right trigger, from 0. */
#define SCN_AXIS_COUNT 6   /**< The number of axes. */

/** The `SCN_BUTTON_` bits that are down. */
SCN_API uint16_t scn_input_held(scn_manager *m, uint8_t port);

/** The buttons that are down in this update and were up in the last. */
SCN_API uint16_t scn_input_pressed(scn_manager *m, uint8_t port);

/** The buttons that are up in this update and were down in the last. */
SCN_API uint16_t scn_input_released(scn_manager *m, uint8_t port);

/** The position of an `SCN_AXIS_`, from -32,767 to 32,767. A stick or trigger at rest reads 0,
 * since the backend takes off its slack: with SDL2, the first 8,000 of a stick's travel. The rest
 * of the travel is spread over the whole range. */
SCN_API int16_t scn_input_axis(scn_manager *m, uint8_t port, uint8_t axis);

/** Whether a controller is plugged in. */
SCN_API scn_bool scn_input_connected(scn_manager *m, uint8_t port);

/** @} */
SCN_END_DECLS
#endif
