; The overlap of body.c.
        .include "play.inc"
        IN_PLAY_BANK

; Steps hl and de past a span each, and returns with no carry unless the two overlap.
        .macro  SPANS ?negated, ?positive, ?compare
        ld      b, (hl)
        inc     hl
        inc     de
        ld      a, (de)
        inc     de
        sub     (hl)
        inc     hl
        ld      c, a
        ld      a, (de)
        sbc     (hl)
        bit     7, a
        jr      z, positive
        cpl
        ld      b, a
        xor     a
        sub     c
        ld      c, a
        jr      nz, negated
        inc     b
negated:
        ld      a, b
        cp      #16
        ret     nc
        PIXELS  c
        ld      c, a
        dec     de
        dec     de
        ld      a, (de)
        inc     de
        inc     de
        ld      b, a
        ld      a, c
        jr      compare
positive:
        cp      #16
        ret     nc
        PIXELS  c
compare:
        cp      b
        .endm

; scn__bodies_overlap() of body.c. Takes de and hl: bodies. Gives the carry if so. Clobbers all.
scn__overlap::
        SPANS
        ret     nc
        inc     hl
        inc     de
        SPANS
        ret
