; The calls of the backend, from backend.c.
        .include "macros.inc"

        .ifne   (G_previous_buttons - G_pads - PAD_BYTES) | MOMENT_UPDATE_BEGIN
        .error  1
        .endif

; scn__platform_hook() of backend.c. Takes a: moment. Gives nothing. Clobbers all.
_scn__platform_hook::
        or      a
        jr      z, latch_input
        cp      #MOMENT_DRAW_BEGIN
        ld      c, #BACKEND_begin_picture - BACKEND_user - 1
        jr      z, 1$
        ld      c, #BACKEND_end_picture - BACKEND_user - 1
1$:     call    find_function
        ret     z
        jp      (hl)

latch_input:
        STATE   G_pads
        ld      c, (hl)
        ld      (hl+), a
        ld      b, (hl)
        .rept   PAD_BYTES - 1
        ld      (hl+), a
        .endm
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        ld      c, #BACKEND_read_pad - BACKEND_user - 1
        call    find_function
        ret     z
        ld      bc, #_scn__state + G_pads
        push    bc
        xor     a
        call    scn__jump
        ret

; BACKEND_FIELD(). Takes c: its offset past `user`, less 1. Gives hl: the function, with the zero
; flag for none, and de: the user. Clobbers a and b.
find_function:
        LOAD    G_backend_bank
        MAP_BANK
        STATE   G_backend
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      h
        ret     z
        ld      de, #BACKEND_user
        add     hl, de
        ld      b, d
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        add     hl, bc
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      h
        ret
