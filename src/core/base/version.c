#include <scene/basics.h>

uint32_t scn_version(void) { return SCN_VERSION; }
