; CELL_INDEX() of scenery.h
        .include "play.inc"
        IN_PLAY_BANK

; Takes c: column, b: row, e: width. Gives hl. Clobbers de.
scn__cell_index::
        ld      d, #0
        ld      h, b
        ld      l, d
        .rept   8
        add     hl, hl
        jr      nc, .+3
        add     hl, de
        .endm
        ld      e, c
        add     hl, de
        ret
