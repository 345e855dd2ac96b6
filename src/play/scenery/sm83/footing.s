; What a changed cell does to PLAY.footing. It has no C, which looks at the map in every move.
        .include "play.inc"
        IN_PLAY_BANK

; Takes a: column, and forgets the footing of the bodies that could reach it. Gives nothing.
; Clobbers all.
_scn__footings_forget_near::
        srl     a
        ld      d, a                    ; A coordinate's high byte counts pairs of columns.
        PLAY_LOAD PLAY_largest_body
        swap    a
        and     #15
        add     #2
        ld      e, a
        ld      c, #FIRST_OBJECT
        ld      hl, #_scn__bodies + 2
1$:     ld      a, d
        sub     (hl)
        cp      e
        jr      nc, 2$
        push    hl
        FORGET_FOOTING
        pop     hl
2$:     ld      a, l
        add     #8
        ld      l, a
        jr      nc, 3$
        inc     h
3$:     inc     c
        ld      a, c
        cp      #FIRST_EVENT
        jr      nz, 1$
        ret
