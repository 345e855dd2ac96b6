; scn__list_call() of small/dispatch.c
        .include "macros.inc"

_scn__list_call::                        ; a: list, e: node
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
