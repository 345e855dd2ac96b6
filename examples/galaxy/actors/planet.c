#include "actors/planet.h"

#include "actors/actor.h"
#include "subsystems/collision.h"

/* The mesh is a cube's six faces, each a grid, pressed onto the surface. */
enum { GRID = 8, SQUARES = 6 * GRID * GRID, TRIANGLES = 2 * SQUARES };

struct planet {
    struct planet_form form;
    struct triangle triangles[TRIANGLES];
};

static vec surface_point(const struct planet_form *form, int face, int u, int v) {
    float sign = face < 3 ? 1 : -1;
    float on_cube[3];
    on_cube[face % 3] = sign;
    on_cube[(face + 1) % 3] = ((float)u * 2 / GRID - 1) * sign;
    on_cube[(face + 2) % 3] = (float)v * 2 / GRID - 1;
    vec outer = vec_of(on_cube[0] * (form->core.x + form->radius),
                       on_cube[1] * (form->core.y + form->radius),
                       on_cube[2] * (form->core.z + form->radius));
    vec inner = vec_clamp(outer, form->core);
    return pose_to_world(&form->frame,
                         vec_step(inner, vec_unit(vec_sub(outer, inner), outer), form->radius));
}

static scn_result init(scn_manager *m, void *data, const scn_row *row) {
    struct planet *planet = data;
    struct planet_form *form = &planet->form;
    if (row) {
        if (row_pose(m, row, &form->frame, &form->core)) return scn_last_error(m);
        form->radius = scn_row_float(m, row, "Radius", 1);
        form->palette = (int)(scn_row_uint(m, row, "Obj_arg0", 0) % PALETTE_COUNT);
    }
    struct triangle *next = planet->triangles;
    for (int square = 0; square < SQUARES; square++) {
        int face = square / (GRID * GRID);
        int u = square % GRID;
        int v = square / GRID % GRID;
        vec low = surface_point(form, face, u, v);
        vec high = surface_point(form, face, u + 1, v + 1);
        *next++ = (struct triangle){{low, surface_point(form, face, u + 1, v), high}};
        *next++ = (struct triangle){{low, high, surface_point(form, face, u, v + 1)}};
    }
    return collision_add(m, scn_self(m), planet->triangles, TRIANGLES);
}

static void draw(scn_manager *m, void *data) {
    static const color palettes[PALETTE_COUNT][2] = {
        {0x58C850, 0x48B448}, {0xFF9CC0, 0xFFE4D8}, {0xB8E4FF, 0x84B8F0}};
    const struct planet *planet = data;
    const struct planet_form *form = &planet->form;
    (void)m;
    if (!draw_sees(form->frame.position, vec_length(form->core) + form->radius)) return;
    for (int i = 0; i < TRIANGLES; i++)
        draw_triangle(planet->triangles[i].corners,
                      palettes[form->palette][(i / 2 + i / 2 / GRID) % 2]);
}

const scn_obj_type planet_type = {
    .struct_size = sizeof(scn_obj_type),
    .name = "Planet",
    .data_size = sizeof(struct planet),
    .category = {[SCN_LIST_DRAW] = DRAW_PLANET},
    .init = init,
    .draw = draw,
};
