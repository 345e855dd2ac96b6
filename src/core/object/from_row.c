/* An object that a module makes from a row, and sets up before its init. */
#include "object.h"

static scn_bool adopt_from_row(MANAGER_ node_ref n) {
    const struct from_row *from = (const void *)G.row;
    G.hooks.adopt = from->adopt;
    return (!from->adopt || from->adopt(M_ n)) && from->prepare(M_ n);
}

scn_obj scn__obj_create_from_row(MANAGER_ type_ref type, struct from_row *from) {
    from->adopt = G.hooks.adopt;
    G.hooks.adopt = adopt_from_row;
    G.row = &from->row;
    scn_obj obj = scn__obj_create(M_ type, NULL, 0);
    if (G.row) G.hooks.adopt = from->adopt; /* It did not get as far as its init. */
    G.row = NULL;
    return obj;
}
