; override.c
        .include "play.inc"
        IN_PLAY_BANK

; scn__override_find() of override.c. Takes a: the head of the cell's chain, c: column, b: row, e: the
; layer's id. Gives hl: the override's tile, or the zero flag for none. Clobbers a and d.
scn__override_in_chain::
        push    de
        ld      l, a
        ld      h, #0
        ITEM    _scn__play+PLAY_overrides-8, de
        pop     de
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        cp      e
        jr      nz, 1$
        ld      a, (hl+)
        cp      c
        jr      nz, 1$
        ld      a, (hl+)
        cp      b
        jr      nz, 1$
        or      h
        ret
1$:     ld      a, d
        or      a
        jr      nz, scn__override_in_chain
        ret
