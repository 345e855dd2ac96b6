/* StageSwitchContainer: flags that one placed object sets and others hear. The ids are those of
 * scn_row_switch(), so SCN_NO_ID is "none": it stays off, and setting it does nothing. */
#ifndef GALAXY_SWITCHES_H
#define GALAXY_SWITCHES_H

#include "subsystems/holder.h"

enum { MAX_SWITCHES = 128 * 32 }; /* The shared ones, and those of 31 zones. */

void switch_set(scn_manager *m, scn_id id, bool on);
bool switch_is_on(scn_manager *m, scn_id id);
/* Last in each movement pass, sends MSG_SWITCH_ON or MSG_SWITCH_OFF, with the id, if the switch
 * differs from what the listener last heard. A listener starts from off, and may be killed. */
scn_result switch_listen(scn_manager *m, scn_obj listener, scn_id id);

#endif
