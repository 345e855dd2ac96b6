; scn__observe() of observer.c
        .include "macros.inc"

; scn__observe() of observer.c. Takes a: event, e: subject. Gives nothing. Clobbers all.
_scn__observe::
        ld      c, a
        LOAD    G_selected
        ld      h, a
        ldh     a, (__current_bank)
        ld      l, a
        push    hl
        ld      d, #0
        inc     e
        dec     e
        jr      z, 1$
        NODE    NODE_generation, de
        ld      d, (hl)
1$:     push    de
        ld      b, c
        push    bc
        inc     sp
        LOAD    G_observer_bank
        MAP_BANK
        ld      a, #1
        STORE   G_locked
        STATE   G_observer+3            ; Its user follows it.
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      de, #_scn__state
        call    scn__jump
        xor     a
        STORE   G_locked
        pop     hl
        ld      a, h
        STORE   G_selected
        ld      a, l
        jp      _scn__bank_map
