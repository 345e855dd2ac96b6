/* In a bank of its own. */
#include <scene/stage.h>

static const scn_cell cells[] = {SCN_CELL_STRING("name", "Coin"),
                                 SCN_CELL_INT("x", -70000L),
                                 SCN_CELL_STRING("text", "first"),
                                 SCN_CELL_END,
                                 SCN_CELL_STRING("type", "Ghost"),
                                 SCN_CELL_END,
                                 SCN_CELL_STRING("type", "coin"),
                                 SCN_CELL_FLOAT("x", 3, 2.5),
                                 SCN_CELL_END};
static const scn_cell *const rows[] = {cells, cells + 4, cells + 6};
const scn_const_table far_table = {sizeof(scn_const_table), 3, rows, "far"};
