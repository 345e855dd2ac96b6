; A read of walk_calls.c that is short enough for bank 0.
        .include "play.inc"

; scn_body_hits() of walk_calls.c. Takes bc: handle. Gives a. Clobbers all.
_scn_body_hits::
        call    scn__find_body
        jp      z, _scn_body_hits_in_c
        ld      b, #0
        WALKER  1
        ld      a, (hl)
        ret
