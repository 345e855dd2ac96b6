/* The frame's number and the host's pointer. */
#include "frame.h"

void *scn_user(scn_manager *m) { return NO_MANAGER ? NULL : G.user; }

scn_frames scn_frame(scn_manager *m) { return NO_MANAGER ? 0 : G.frame; }
