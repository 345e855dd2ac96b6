; small/fail.c
        .include "macros.inc"

; scn__fail() of small/fail.c. Takes a: error. Keeps every register, and the flags too.
_scn__fail::
        STORE   G_error
        push    af
        push    bc
        push    de
        push    hl
        STATE   G_failure
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      h
        call    nz, 1$
        pop     hl
        pop     de
        pop     bc
        pop     af
        ret
1$:     jp      (hl)
