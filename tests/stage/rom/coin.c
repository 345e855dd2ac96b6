/* In a third bank, as are the names of the columns that it reads. */
#include "probe.h"
#include <scene/stage.h>

static scn_result coin_init(scn_manager *m, void *data, const scn_row *row) {
    char text[8];
    (void)data;
    scn_row_string(m, row, "text", "none", text, sizeof text);
    probe_text(text);
    probe_text(" ");
    probe_hex((uint32_t)scn_row_int(m, row, "x", 0));
    probe_text("\n");
    return SCN_OK;
}

static void coin_placed(scn_manager *m, void *data) {
    (void)m, (void)data;
    probe_text("placed\n");
}

const scn_obj_type coin_type = {.struct_size = sizeof(scn_obj_type),
                                .name = "Coin",
                                .init = coin_init,
                                .init_after_placement = coin_placed};
