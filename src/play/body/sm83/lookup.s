; The reads of body.c, which are short enough for bank 0.
        .include "play.inc"

; scn_body_x() of body.c. Takes bc: handle. Gives bc. Clobbers all.
_scn_body_x::
        call    scn__find_body
        jr      nz, read_at
        jp      _scn_body_x_in_c

; scn_body_y() of body.c. Takes bc: handle. Gives bc. Clobbers all.
_scn_body_y::
        call    scn__find_body
        jp      z, _scn_body_y_in_c
        inc     hl
        inc     hl
        inc     hl
read_at:
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ret

; scn__body_owner() of owner.c, with no error. Takes bc: handle, which it keeps. Gives hl: the body,
; or the zero flag for none, as in a free slot. Clobbers a and de.
scn__find_body::
        ld      e, c
        ld      d, #0
        FIND_BODY
