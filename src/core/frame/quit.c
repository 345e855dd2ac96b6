/* The request to quit. */
#include "frame.h"

void scn_quit(scn_manager *m) {
    if (!scn__gate(M_ FOR_CHANGE)) G.quit = 1;
}

void scn_quit_cancel(scn_manager *m) {
    if (!scn__gate(M_ FOR_CHANGE)) G.quit = 0;
}

scn_bool scn_quitting(scn_manager *m) { return NO_MANAGER ? 0 : G.quit; }
