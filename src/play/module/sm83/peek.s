; PEEK() of module.h
        .include "play.inc"

; Takes de: address, a: bank. Gives a. Clobbers bc. In C it is a plain read.
_scn__play_peek::
        ld      b, a
        ldh     a, (__current_bank)
        ld      c, a
        ld      a, b
        MAP_BANK
        ld      a, (de)
        ld      b, a
        ld      a, c
        MAP_BANK
        ld      a, b
        ret
