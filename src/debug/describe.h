/* The dump's lines about one scene or object. */
#ifndef SCN_DEBUG_DESCRIBE_H
#define SCN_DEBUG_DESCRIBE_H

#include "../play/state.h"
#include "text.h"

/* Writes `label`, the name and the handle, with no end of line. */
void scn__describe_identity(scn_manager *m, const text_sink *sink, const char *label, node_ref n);
void scn__describe_scene(scn_manager *m, const text_sink *sink, node_ref scene);
void scn__describe_object(scn_manager *m, const text_sink *sink, node_ref n);

#endif
