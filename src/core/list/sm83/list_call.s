; scn__list_call() of small/dispatch.c
        .include "macros.inc"

; scn__list_call() of small/dispatch.c. Takes a: list, e: node. Gives nothing. Clobbers all.
_scn__list_call::
        ld      d, #0
        ld      hl, #_scn__nodes + NODE_data_high
        ld      bc, #COLUMN
        srl     a
        jr      nc, 1$
        ld      hl, #_scn__nodes + NODE_bank
        ld      bc, #-COLUMN
1$:     jr      z, 2$
        add     hl, bc
        add     hl, bc
2$:     add     hl, de
        ld      a, e
        add     hl, bc
        ld      e, (hl)
        add     hl, bc
        ld      d, (hl)
        jp      scn__call_with_data
